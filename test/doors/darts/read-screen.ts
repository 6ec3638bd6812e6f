/** Playing darts as a caller does, from nothing but the terminal's screen. */

import type { Terminal } from '../../support/terminal.ts';

const YELLOW = 11;
const MAGENTA = 13;
const STEP_MS = 25;

/** The pointer's pixel in the magnifier, and whether it is lit for being on target. */
export async function pointerOn(terminal: Terminal) {
  const lines = await terminal.lines();
  const left = lines[0].indexOf('┌─ Magnifier') + 1;
  for (let row = 1; left > 0 && row < 9; row++) {
    for (let x = 0; x < 15; x++) {
      const { character, fg } = terminal.emulator.cell(left + x, row);
      if ('▀▄'.includes(character) && (fg === YELLOW || fg === MAGENTA))
        return { x, y: 2 * (row - 1) + Number(character === '▄'), isOnTarget: fg === YELLOW };
    }
  }
  return null;
}

/** The terminal answers only between steps, so the hub finds up to one step of lag. */
async function step(terminal: Terminal, clock) {
  await clock.advance(0);
  await terminal.lines();
  await clock.advance(STEP_MS);
}

/** Lets time pass until something shows. The computer thinks in real time, so there is no telling how much. */
export async function runUntil(terminal: Terminal, clock, wanted: RegExp) {
  for (let steps = 0; steps < 20_000 && !wanted.test(await terminal.text()); steps++) await step(terminal, clock);
  await terminal.sees(wanted);
}

/** Watches until the pointer is on target, for twelve seconds at most, and lets that step of lag go by. */
export async function awaitMoment(terminal: Terminal, clock) {
  for (let steps = 0; steps < 480; steps++) {
    await step(terminal, clock);
    if ((await terminal.text()).includes(' Throw ') && (await pointerOn(terminal))?.isOnTarget) break;
  }
  await step(terminal, clock);
}

/** Throws at each target in turn, with perfect timing. */
export async function throwAt(terminal: Terminal, clock, targets: string) {
  for (const target of targets.split(' ')) {
    await runUntil(terminal, clock, /Space Throw/);
    terminal.type(target);
    await awaitMoment(terminal, clock);
    terminal.type(' ');
    await clock.advance(1);
  }
}

/** As `awaitMoment`, in a compact layout, whose magnifier is under the word Aim. */
export async function awaitYellow(terminal: Terminal, clock) {
  const isYellow = async () => {
    const lines = await terminal.lines();
    const top = lines.findIndex((line) => line.includes('┬ Aim'));
    return (
      top >= 0 &&
      Array.from({ length: 15 * 8 }, (_, at) =>
        terminal.emulator.cell(lines[top].indexOf('┬') + 1 + (at % 15), top + 1 + Math.floor(at / 15)),
      ).some(({ character, fg }) => '▀▄'.includes(character) && fg === YELLOW)
    );
  };
  await step(terminal, clock);
  for (let steps = 0; steps < 480 && !(await isYellow()); steps++) await step(terminal, clock);
  await step(terminal, clock);
}

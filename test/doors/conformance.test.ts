import { describe, expect, test } from 'vitest';
import { loadDoors } from '../../src/cli/doors.ts';
import { matches } from '../support/matches-door.ts';
import { Playthrough } from './conformance.ts';

const SEEDS = ['a', 'b', 'c', 'd'];

for (const door of await loadDoors()) {
  const { nextMove } = await import(`./${door.id}/player.ts`);

  test(`${door.name} describes itself within the contract's limits`, () => {
    const longest = (texts: string[]) => Math.max(...texts.map(({ length }) => length));
    expect(longest([door.blurb, ...door.modes.map(({ blurb }) => blurb)])).toBeLessThanOrEqual(44);
    expect(longest(door.scoreTables.map(({ name }) => name))).toBeLessThanOrEqual(24);
    for (const { lines } of door.help)
      expect(lines.map((line) => `${line}\n`).join('')).toMatch(/^([ -~]{0,73}\n){1,18}$/);
  });

  describe.for(door.modes)(`${door.name}, $name`, (mode) => {
    test.for(SEEDS)('game %s comes to an end, the same way twice', (seed) => {
      const [first, second] = [1, 2].map(() => new Playthrough(door, mode, seed).play(nextMove));
      expect(first.isOver).toBe(true);
      expect(second.record).toEqual(first.record);
    });

    test.for(SEEDS)('game %s takes random keys, and ends when its players leave', (seed) => {
      const game = new Playthrough(door, mode, `keys ${seed}`).play(nextMove, 2).pressRandomKeys(120).everybodyLeaves();
      expect(game.isOver).toBe(true);
      game.pressRandomKeys(20);
    });
  });
}

test.each([
  ['draws in column 80', { draw: (_, __, canvas) => canvas.text(79, 0, 'x') }, /outside the door area/],
  [
    'keeps what JSON loses',
    { setup: (...given) => ({ ...matches.setup(...given), at: new Map() }) },
    /JSON round trip/,
  ],
  ['changes its state', { apply: (state) => ({ state: Object.assign(state, { left: 1 }) }) }, /read only/],
  ['narrates an escape byte', { narrate: () => ({ lines: ['\x1b[1m'], prompt: '' }) }, /narration/],
])('the check catches a door that %s', (_, fault, complaint) => {
  expect(() => new Playthrough({ ...matches, ...fault }, matches.modes[0], 'a').play(() => 1)).toThrow(complaint);
});

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import type { ModeId } from '../../../doors/mastermind/game.ts';
import door from '../../../doors/mastermind/index.ts';
import { DOOR_AREA, finish, type Seat, seededRng } from '../../../src/sdk/index.ts';
import { nextMove } from './player.ts';
import { nextGuess } from './read-screen.ts';
import { type Chair, type Setting, Table } from './table.ts';

const KEYS = [...'1123456789 .#yn', 'Enter', 'Enter', 'Left', 'Right', 'Up', 'Down', 'Backspace', 'PageUp'];
const LONGEST_NAMES = ['W', 'X', 'Y', 'Z'].map((letter) => letter.repeat(25));

const anySetting: fc.Arbitrary<Setting> = fc
  .record({
    mode: fc.constantFrom<ModeId>('classic', 'duel', 'duel', 'daily', 'breaker'),
    size: fc.constantFrom('13', '26', '64', '93', '45', '36'),
    timer: fc.constantFrom('off', 'up', '1min'),
    rivals: fc.array(fc.constantFrom<Seat['kind']>('caller', 'friend', 'computer'), { minLength: 1, maxLength: 3 }),
    screens: fc.boolean(),
    seed: fc.string(),
  })
  .map(({ mode, size, timer, rivals, screens, seed }) => ({
    ...{ mode, seed, code: null, names: LONGEST_NAMES },
    options: { symbols: size.charAt(0), length: size.charAt(1), ...(mode === 'classic' && { timer }) },
    kinds: mode === 'duel' ? ['caller', ...rivals] : ['caller'],
    config: { winner_screen: screens, loser_screen: screens, keys: '213456789' },
  }));

function expectSound(chair: Chair): void {
  const lines = chair.canvas().lines();
  expect(lines.filter((line, y) => line.length > (y < DOOR_AREA.height ? DOOR_AREA.width : 0))).toEqual([]);
  expect(lines.filter((line) => line.startsWith('║') && !/^║.{40}║ [│┌└├].{34}[│┐┘┤]$/.test(line))).toEqual([]);
  expect([...chair.told.lines, chair.told.prompt, chair.told.typed].join('')).toMatch(/^[ -~]*$/);
  expect(chair.hints().length).toBeLessThanOrEqual(chair.seen.ending ? 30 : 48);
}

describe('any game', () => {
  it('takes any keys, keeps within its frames, and is played to an end from what its seats see', () => {
    const play = (setting: Setting, keys: string[]): void => {
      const table = new Table(setting);
      const rng = seededRng('player');
      const chairs = [...table.state.players.keys(), null].map((seat) => table.at(seat));
      for (const key of keys) expectSound(table.at(0).press(key));
      for (let moves = 0; moves < 150 && !table.winners; moves++) {
        const seat = rng.pick(door.toMove?.(table.state) ?? []);
        const move = finish(nextMove(table.at(seat).seen, rng));
        if (move) table.move(seat, move);
        table.wait(2000);
        chairs.forEach(expectSound);
      }
      expect(table.winners).toBeDefined();
      expectSound(table.at(0).press(' '));
      const tables = door.scoreTables.map(({ id }) => id);
      expect(table.scores.filter((score) => !tables.includes(score.table) || !Number.isInteger(score.value))).toEqual(
        [],
      );
    };
    fc.assert(fc.property(anySetting, fc.array(fc.constantFrom(...KEYS), { maxLength: 30, size: 'max' }), play), {
      seed: 1,
      numRuns: 50,
    });
  });

  it.each([
    ['classic', 'screen'],
    ['classic', 'transcript'],
    ['duel', 'screen'],
    ['duel', 'transcript'],
    ['daily', 'screen'],
  ] as const)('a %s game can be won by reading the %s', (mode, source) => {
    const table = new Table({ mode, code: null });
    const chair = table.at(0);
    for (let guesses = 0; guesses < 12 && !table.winners; guesses++) {
      if (mode === 'duel') table.at(1).guess('1122');
      chair.guess(nextGuess(source === 'screen' ? chair.screen() : chair.transcript));
    }
    expect(table.winners).toEqual([0]);
    expect(chair.text()).toContain('Flawless logic');
  });
});

describe("the door's words", () => {
  it("fit the hub's menus and help", () => {
    const over = (most: number, texts: string[]): string[] =>
      texts.filter((text) => text.length > most || /[^ -~]/.test(text));
    const choices = door.modes.flatMap(({ options = [] }) => options.flatMap((option) => option.choices));
    expect([
      ...over(
        44,
        [door, ...door.modes].map(({ blurb }) => blurb),
      ),
      ...over(
        40,
        choices.map(({ blurb }) => blurb),
      ),
      ...over(
        24,
        door.scoreTables.map(({ name }) => name),
      ),
      ...over(
        73,
        door.help.flatMap(({ lines }) => lines),
      ),
      ...door.help.filter(({ lines }) => lines.length > 18),
    ]).toEqual([]);
  });
});

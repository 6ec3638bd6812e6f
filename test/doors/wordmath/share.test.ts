import { expect, it } from 'vitest';
import door from '../../../doors/wordmath/index.ts';
import { sharedLines } from '../../../src/sdk/limits.ts';
import { generated, Table } from './table.ts';

function daily(seed: number): Table {
  const table = new Table(generated('daily', 'normal', seed));
  table.now = 247_000;
  return table;
}

const unaided = (table: Table) => table.solve();
const hinted = (table: Table) => table.type('++').solve();
const stumped = (table: Table) => table.type('+.y');

function slipped(table: Table): Table {
  const [right, wrong] = table.seen.digits;
  const letter = table.state.key[right];
  return table.type(`${letter}${wrong}${letter}.`).solve();
}

const PLAYS = [
  [unaided, ['[#][#][#][#][#][#][#][#][#][#]', 'Cracked in 4:07, with no hints.', 'Done in ink: not one slip!']],
  [hinted, ['[#][#][#][#][#][#][#][#][?][?]', 'Cracked in 8:07, with 2 hints.', 'Done in ink: not one slip!']],
  [slipped, ['[#][#][#][#][#][#][#][#][#][#]', 'Cracked in 4:07, with no hints.', 'Done in pencil: 2 moves wasted.']],
  [stumped, ['[ ][ ][ ][ ][ ][ ][ ][ ][ ][?]', 'Stumped, after 1 hint.', 'Can you crack it?']],
] as const;

it.each(PLAYS)('says the same of any puzzle that is played in one way, and so spoils none (%#)', (play, lines) => {
  const tables = Array.from({ length: 6 }, (_, seed) => play(daily(seed)));
  expect(new Set(tables.map(({ seen }) => seen.digits.length))).toEqual(new Set([9, 10]));
  for (const { state } of tables) expect(sharedLines(door, state)).toEqual(lines);
});

it('is the same once the answer has been shown', () => {
  const { state } = stumped(daily(1));
  expect(door.share(door.reveal(state))).toEqual(door.share(state));
});

it('fits when the puzzle took all day', () => {
  const table = daily(1).type('++++');
  table.now = 23 * 3_600_000;
  expect(sharedLines(door, table.solve().state)[1]).toBe('Cracked in 23:08:00, with 4 hints.');
});

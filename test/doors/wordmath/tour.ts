import { DOOR_AREA, NARROW_AREA } from '../../../src/sdk/index.ts';
import { generated, Table } from './table.ts';

/** The least, a Commodore's, the first with rows to spare, a phone's and the most. */
export const NARROW_AREAS = [21, 22, 25, 30, 37].map((height) => ({ ...NARROW_AREA, height }));
export const AREAS = [DOOR_AREA, ...NARROW_AREAS];

/** The last two have some of the longest hints. */
export const GAMES = [
  ['classic', 'easy', 1],
  ['classic', 'hard', 2],
  ['daily', 'normal', 3],
  ['race', 'hard', 4],
  ['word', 'hard', 18],
  ['word', 'normal', 49],
] as const;

export function tableFor(mode: string, difficulty: string, seed: number, area = NARROW_AREA): Table {
  const state = generated(mode === 'race' ? 'classic' : mode, difficulty, seed);
  const table = new Table({ ...state, board: { ...state.board, mode } });
  table.engine.area = area;
  return table;
}

/** Plays through every prompt, every hint that is allowed and a win, and stops at each screen. */
export function* tour(table: Table): Generator<Table> {
  const { key } = table.state;
  const { digits } = table.seen;
  const [first, second, third] = digits.map((digit) => key[digit]);
  const press = function* (keys: Iterable<string>) {
    for (const each of keys) yield table.press(each);
  };
  yield table;
  yield* press(['%', 'Enter', '#', 'Enter', '-', first, `${digits[1]}`, second, `${digits[3]}`, 'Enter']);
  if (table.seen.mayGuess) yield* press([...'!ABCDEFGHJK      ', 'Enter']);
  // Every pair is wrong, so that the first hint has the most to say.
  for (const [at, digit] of digits.entries()) table.type(`${key[digit]}${digits.at(at - 1)}`);
  yield* press(['Enter', '/', 'n', '=', 'Enter', '.', 'n', third, '.', `${digits[0]}`, '.']);
  for (let hints = 0; hints < 10 && !table.seen.ending; hints++)
    yield* press(table.seen.hints < 9 ? ['+', 'Enter', '#'] : '+');
  if (!table.seen.ending) yield table.press('Enter').solve();
}

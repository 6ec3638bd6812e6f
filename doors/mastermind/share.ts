/** A daily result to pass on. */

import { clockTime } from '../../src/sdk/index.ts';
import { playerAt, type State } from './game.ts';
import { dailyTime } from './scoring.ts';
import { guessCount } from './wording.ts';

/** Of a longer game, this many guesses are shown from each end. */
const AT_EACH_END = 4;

/** Crosses alone, because any code can earn any number of them. Dots would show how little the code repeats itself. */
export function share(state: State): string[] {
  const { rows, status } = playerAt(state, 0);
  const chart = rows.map(({ exact }, index) => {
    const pegs = Array.from({ length: state.size.length }, (_, place) => (place < exact ? '(X)' : '(-)'));
    return `${pegs.join('')} ${index + 1}`;
  });
  const between = chart.length - 2 * AT_EACH_END;
  if (between > 1) chart.splice(AT_EACH_END, between, `...${between} more...`);
  if (status !== 'cracked') return [...chart, `Beaten after ${guessCount(rows.length)}.`];
  return [
    ...chart,
    `Cracked in ${guessCount(rows.length)}!`,
    `Time: ${clockTime(dailyTime(state.ending?.at ?? 0, rows.length))}`,
  ];
}

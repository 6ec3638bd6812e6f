/** A daily quiz as a few lines to pass on. They come from the marks and the score alone, so they spoil nothing. */

import { counted } from '../../src/sdk/index.ts';
import { risingDifficulty } from './cash-run.ts';
import { QUESTIONS_A_DAY } from './daily.ts';
import { playerAt, rightAnswers, type State } from './game.ts';

const LABELS = { easy: 'Easy', medium: 'Medium', hard: 'Hard' };
const SHORTEST_RUN_TOLD = 3;

function longestRun(marks: boolean[]): number {
  const runs = marks.map((_, index) => index - marks.lastIndexOf(false, index));
  return Math.max(0, ...runs);
}

/** A row for each difficulty. A quiz that a small bank has cut short does not rise in the usual steps. */
function grid(marks: boolean[], rounds: number): string[] {
  const boxes = Array.from({ length: rounds }, (_, index) =>
    index >= marks.length ? '[ ]' : marks[index] ? '[#]' : '[-]',
  );
  if (rounds < QUESTIONS_A_DAY) return [boxes.join(' ')];
  return Object.entries(LABELS).map(([difficulty, label]) => {
    const row = boxes.filter((_, index) => risingDifficulty({ round: index + 1, rounds }) === difficulty);
    return `${label.padEnd(7)}${row.join(' ')}`;
  });
}

function remarks(marks: boolean[], rounds: number): string[] {
  const run = longestRun(marks);
  if (marks.length < rounds) return [`Gave up at question ${marks.length + 1}.`];
  if (run === rounds) return ['Full marks!'];
  return run >= SHORTEST_RUN_TOLD ? [`Best run: ${run} in a row.`] : [];
}

export function share(state: State): string[] {
  const { rounds } = state;
  const { marks, score } = playerAt(state, 0);
  if (rounds === 0) return [];
  const total = `${rightAnswers(marks)} of ${rounds} right, for ${counted(score, 'point')}.`;
  return [...grid(marks, rounds), total, ...remarks(marks, rounds)];
}

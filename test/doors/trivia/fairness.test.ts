import { expect, test } from 'vitest';
import type { ModeId } from '../../../doors/trivia/game.ts';
import { type Difficulty, type Question, seededRng } from '../../../src/sdk/index.ts';
import { madeUp } from './bank.ts';
import { Table } from './table.ts';

const QUESTIONS = madeUp(['Cats', 'Dogs'], 45);
const KNOWN: Record<Difficulty, number> = { easy: 70, medium: 50, hard: 30 };
/** By chance alone, chi-squared exceeds these once in a hundred runs, for so many players. */
const CHI_SQUARED_LIMIT: Record<number, number> = { 2: 6.63, 4: 11.34, 9: 20.09 };

/** Every player is better at one category than the other, so a round of mixed categories would not be even. */
function percentRight({ category, difficulty }: Pick<Question, 'category' | 'difficulty'>): number {
  return KNOWN[difficulty] + (category === 'Cats' ? 15 : -15);
}

function winsBySeat(mode: ModeId, players: number, games: number, firstSeatsEdge = 0): number[] {
  const wins = new Array<number>(players).fill(0);
  for (let game = 0; game < games; game++) {
    const table = new Table({ mode, players, questions: QUESTIONS, seed: `${mode} ${players} ${game}` });
    const luck = seededRng(`luck ${mode} ${players} ${game}`);
    while (!table.winners) {
      const { card } = table.state;
      if (card) {
        const knows = luck.int(1, 100) <= percentRight(card) + (card.seat === 0 ? firstSeatsEdge : 0);
        table.move({ type: 'answer', question: card.number, picked: knows ? card.right : (card.right + 1) % 4 });
      } else table.move({ type: 'ask', plain: false });
    }
    for (const seat of table.winners) wins[seat]++;
  }
  return wins;
}

function chiSquared(wins: number[], games: number): number {
  const fair = games / wins.length;
  return wins.reduce((sum, won) => sum + (won - fair) ** 2 / fair, 0);
}

test.for([
  ['cash', 2, 2000],
  ['cash', 4, 1000],
  ['cash', 9, 900],
  ['pyramid', 2, 2000],
  ['pyramid', 4, 1000],
  ['pyramid', 9, 900],
] as const)(
  'in %s, %i equal players win equally often from each seat',
  async ([mode, players, games], { annotate }) => {
    const wins = winsBySeat(mode, players, games);
    await annotate(`wins ${wins.join(' ')}, chi-squared ${chiSquared(wins, games).toFixed(2)}`);
    expect(wins.reduce((sum, won) => sum + won)).toBe(games);
    expect(chiSquared(wins, games)).toBeLessThan(CHI_SQUARED_LIMIT[players]);
  },
);

test.each(['cash', 'pyramid'] as const)(
  'the simulation of %s notices a seat with an edge of five in a hundred',
  (mode) => {
    expect(chiSquared(winsBySeat(mode, 2, 1000, 5), 1000)).toBeGreaterThan(CHI_SQUARED_LIMIT[2]);
  },
);

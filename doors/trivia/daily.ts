import type { Difficulty, Question, QuestionBank } from '../../src/sdk/index.ts';
import { risingDifficulty } from './cash-run.ts';
import { ended, type Miss, type Rulebook } from './game.ts';

export const QUESTIONS_A_DAY = 10;

/** A perfect day makes 100. Speed earns nothing, since plain-text callers play without a clock. */
export const DAILY_POINTS: Record<Difficulty, number> = { easy: 5, medium: 10, hard: 15 };

/** A bank that is too small gives a shorter quiz, not the same question twice. */
function drawQuiz(draw: (difficulty: Difficulty, except: string[]) => Question | null): Question[] {
  const quiz: Question[] = [];
  for (let round = 1; round <= QUESTIONS_A_DAY; round++) {
    const drawn = quiz.map(({ id }) => id);
    const question = draw(risingDifficulty({ round, rounds: QUESTIONS_A_DAY }), drawn);
    if (question && !drawn.includes(question.id)) quiz.push(question);
  }
  return quiz;
}

export function drawDailyQuiz(bank: QuestionBank): Question[] {
  return drawQuiz((difficulty, except) => bank.drawForAll(difficulty, except));
}

/** Of those that the two players have seen least. */
export function drawRaceQuiz(bank: QuestionBank): Question[] {
  const categories = bank.categories().map(({ name }) => name);
  return drawQuiz((difficulty, except) => bank.draw({ categories, difficulty, except }));
}

export function missOf({ text, answers, right }: Pick<Question, 'text' | 'answers' | 'right'>): Miss {
  return { text, answer: answers[right] ?? '' };
}

export const DAILY_QUIZ: Rulebook = {
  chances: () => 1,
  difficulty: risingDifficulty,
  reward: (player, { difficulty }) => ({ ...player, score: player.score + DAILY_POINTS[difficulty] }),
  judgeRound: (state) => (state.round === state.rounds ? ended(state, 'played', [0]) : state),
};

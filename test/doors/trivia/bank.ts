/** A made-up question bank. The right answer always begins with "Yes". */

import type { Difficulty, Question, QuestionBank, QuestionWish, Rng } from '../../../src/sdk/index.ts';

const DIFFICULTIES: Difficulty[] = ['easy', 'medium', 'hard'];

export function question(changes: Partial<Question> = {}): Question {
  const { text = 'Is this made up?' } = changes;
  return {
    ...{
      id: `id of ${text}`,
      category: 'Samples',
      difficulty: 'easy',
      text,
      answers: ['Yes', 'No', 'Never', 'Hardly'],
    },
    ...{ right: 0, keepsLast: false, credit: 'Made up for a test' },
    ...changes,
  };
}

export function madeUp(categories = ['Cats', 'Dogs', 'Owls'], ofEachDifficulty = 60): Question[] {
  return categories.flatMap((category) =>
    DIFFICULTIES.flatMap((difficulty) =>
      Array.from({ length: ofEachDifficulty }, (_, index) =>
        question({ category, difficulty, text: `${category} ${difficulty} ${index}?` }),
      ),
    ),
  );
}

/** Of the questions that match, those earliest in the list stand for the least seen. */
export function bankOf(questions: Question[], rng: Rng, wishes: QuestionWish[] = []): QuestionBank {
  function draw({ categories, difficulty, exactly, except }: QuestionWish): Question | null {
    const category = categories.length > 0 ? rng.pick(categories) : null;
    const isAlike = (each: Question): boolean => each.category === category && each.difficulty === difficulty;
    const matches = (each: Question): boolean => (exactly ? isAlike(each) : categories.includes(each.category));
    const isFresh = ({ id }: Question): boolean => !except.includes(id);
    const fresh = questions.find((each) => isAlike(each) && isFresh(each));
    return fresh ?? questions.find((each) => matches(each) && isFresh(each)) ?? questions.find(matches) ?? null;
  }
  const names = (): string[] => [...new Set(questions.map(({ category }) => category))];
  return {
    categories: () => names().map((name) => ({ name, count: questions.filter((q) => q.category === name).length })),
    draw(wish) {
      wishes.push(wish);
      return draw(wish);
    },
    drawForAll: (difficulty, except) => draw({ categories: names(), difficulty, except }),
  };
}

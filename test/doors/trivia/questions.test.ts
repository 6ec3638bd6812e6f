import { describe, expect, test } from 'vitest';
import { madeUp, question } from './bank.ts';
import { Table } from './table.ts';

function answersInManyGames(changes: Parameters<typeof question>[0]): string[][] {
  const tables = Array.from(
    { length: 200 },
    (_, seed) => new Table({ seed: `${seed}`, questions: [question(changes)] }),
  );
  return tables.map((table) => table.next().state.card?.answers ?? []);
}

describe('answering', () => {
  test.each([
    [4, 'Up Left Right Down'],
    [3, 'Up Left Right'],
    [2, 'Left Right'],
  ])('%i answers take the keys %s, or their numbers', (count, arrows) => {
    const questions = [question({ answers: ['Yes', 'No', 'Never', 'Hardly'].slice(0, count) })];
    const picked = (key: string): number | null | undefined => {
      const table = new Table({ questions }).next();
      table.press(key);
      return table.state.reveal?.picked;
    };
    const places = [0, 1, 2, 3].slice(0, count);
    expect(arrows.split(' ').map(picked)).toEqual(places);
    expect(places.map((place) => picked(`${place + 1}`))).toEqual(places);
    expect(picked(`${count + 1}`)).toBeUndefined();
  });

  test('answers are shuffled into every order', () => {
    expect(new Set(answersInManyGames({}).map(String)).size).toBe(24);
  });

  test('"None of these" stays last', () => {
    const orders = answersInManyGames({ answers: ['Yes', 'No', 'Never', 'None of these'], keepsLast: true });
    expect(new Set(orders.map(String)).size).toBe(6);
    expect(new Set(orders.map((answers) => answers[3]))).toEqual(new Set(['None of these']));
  });

  test('the right answer is still right after the shuffle, and is shown afterwards with its credit', () => {
    const table = new Table({ questions: [question({ answers: ['No', 'Never', 'Yes', 'Hardly'], right: 2 })] });
    for (const answer of 'rwtrw') expect(table.play(answer).screen()).toMatch(/√ {2}Yes[\s\S]*Made up for a test/);
  });

  test('no seat or watcher can tell the right answer before the reveal, or see the questions to come', () => {
    const table = new Table({ players: 3, live: true }).next();
    const { state } = table;
    const sights = (): string => JSON.stringify([null, 0, 1].map((seat) => table.seen(seat)));
    const before = sights();
    table.state = { ...state, hand: [], card: state.card && { ...state.card, right: (state.card.right + 1) % 4 } };
    expect(state.hand).toHaveLength(2);
    expect(sights()).toBe(before);
  });

  test('a key pressed twice does not answer the next question', () => {
    const table = new Table({ players: 2 });
    for (const key of ['Down', 'Enter', 'Enter', 'Up', 'Up', '1', 'Enter', 'Enter']) table.press(key);
    expect(table.each('marks').map(({ length }) => length)).toEqual([1, 0]);
    expect(table.state.card?.number).toBe(2);
  });

  test('an answer to an earlier question is refused', () => {
    expect(new Table().play('t').next().move({ type: 'answer', question: 1, picked: 0 })).toMatch(/Too late/);
  });
});

describe('drawing', () => {
  test('a question counts as shown when it is put, and not when it is dealt', () => {
    const table = new Table({ players: 9 }).next();
    expect(table.shown).toEqual([table.state.card?.id]);
  });

  test('a player alone draws from all the chosen categories, at any difficulty that is left', () => {
    const table = new Table({ mode: 'pyramid' });
    table.press('2');
    table.play('wwr');
    expect(table.wishes.map(({ categories, exactly }) => [categories, exactly])).toEqual(
      new Array(3).fill([['Cats', 'Owls'], undefined]),
    );
  });

  test.each([
    ['cash', 'rrr rrr rrr rrr rrr', 3],
    ['pyramid', 'wwr r wwwwr wr wwr r wwr r r', 15],
  ] as const)("in %s, a round's questions differ but share a category and difficulty", (mode, answers, enough) => {
    const table = new Table({ mode, players: 3 });
    const subjects = [...answers.replaceAll(' ', '')].map((answer) => {
      const { round, category, difficulty } = table.play(answer).state.reveal ?? {};
      return `${round} ${category} ${difficulty}`;
    });
    expect(new Set(subjects).size).toBe(table.state.round - 1);
    expect(new Set(table.shown).size).toBe(subjects.length);
    expect(table.wishes[0]?.withAtLeast).toBe(enough);
  });

  test('the least-seen question of a round may go to any seat', () => {
    const questions = madeUp(['Cats']);
    const lucky = Array.from({ length: 30 }, (_, seed) =>
      new Table({ players: 3, questions, seed: `${seed}` }).play('rrr').shown.indexOf('id of Cats easy 0?'),
    );
    expect(new Set(lucky)).toEqual(new Set([0, 1, 2]));
  });

  test('a round goes on when its category is removed, and the game ends when the bank is emptied', () => {
    const table = new Table({ mode: 'pyramid', players: 2 }).play('w');
    table.questions = table.questions.filter(({ category }) => category !== table.state.reveal?.category);
    table.play('w').questions = [];
    expect(table.next().winners).toEqual([]);
    expect(table.screen()).toContain('There are no questions to ask.');
  });
});

describe('reporting', () => {
  test('any seat may report a question during its reveal, once', () => {
    const table = new Table({ players: 2, live: true }).play('w');
    const { timer } = table.state;
    table.now += 1000;
    table.press('r', 1);
    expect(table.press('R', 0)).toBe('That question has been reported already.');
    expect(table.reports).toEqual([{ seat: 1, question: table.shown[0] }]);
    expect(table.screen()).toContain('Reported to the sysop.');
    expect(table.state.timer).toEqual(timer);
  });

  test('not once the next has been put', () => {
    expect(new Table().play('w').next().move({ type: 'report', question: 1 })).toMatch(/Too late/);
  });
});

describe('choosing categories', () => {
  const chosen = ({ state }: Table): string[] => state.categories.flatMap((each) => (each.isChosen ? [each.name] : []));

  test('all are on at first, and a number, Space or A switches them', () => {
    const table = new Table();
    const after = (key: string): string => table.press(key) ?? chosen(table).join(' ');
    expect(['Down', ' ', '3', 'a', 'A', 'Enter', '1'].map(after)).toEqual([
      ...['Cats Dogs Owls', 'Cats Owls', 'Cats', 'Cats Dogs Owls'],
      ...['', 'Choose at least one category.', 'Cats'],
    ]);
  });

  test('only the first seat chooses, or the next if that one leaves', () => {
    const table = new Table({ players: 3, live: true });
    expect(table.press('1', 1)).toBe("It is Ann's turn.");
    table.leave(0).press('1', 1);
    expect(chosen(table)).toEqual(['Dogs', 'Owls']);
  });

  test('a hundred categories are shown a page at a time', () => {
    const names = Array.from({ length: 100 }, (_, index) => `Topic ${index + 1}`);
    const table = new Table({ questions: madeUp(names, 1) });
    for (const key of ['a', 'n', '2', 'Left', 'Left', '2', '1']) table.press(key);
    expect(chosen(table)).toEqual(['Topic 11', 'Topic 100']);
    expect(table.screen()).toMatch(/page 12 of 12[\s\S]*1 \[√\] {2}Topic 100/);
  });

  test.each(['cash', 'daily'] as const)('with an empty bank, %s says so and ends without a score', (mode) => {
    const table = new Table({ mode, questions: [] });
    expect(table.screen()).toContain('There are no questions to ask.');
    expect([table.next().winners, table.scores]).toEqual([[], []]);
  });
});

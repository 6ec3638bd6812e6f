import { describe, expect, test } from 'vitest';
import { madeUp } from './bank.ts';
import { Table } from './table.ts';

describe('plain text', () => {
  const questions = madeUp(['Cats', 'Dogs']);

  test('tells a game at a live table in order', () => {
    const table = new Table({ players: 2, live: true, plain: true, rounds: 3, questions });
    const steps = [
      () => table,
      () => table.press('2'),
      () => table.next(),
      () => table.play('r'),
      () => table.next(),
      () => table.play('w'),
      () => table.press('r', 0),
      () => table.play('rr rr').next(),
    ];
    const told = steps.flatMap((step) => {
      step();
      return table.told(0);
    });
    expect(`\n${told.join('\n')}\n`).toMatchInlineSnapshot(`
      "
      Choose the categories, Ann.
      1. Cats, 180 questions: on
      2. Dogs, 180 questions: on
      Enter to start, or a number to switch (30 seconds): 
      2. Dogs, 180 questions: off
      Chosen: 180 questions. It takes 500, or all, to count for the score tables.
      Enter to start, or a number to switch (30 seconds): 

      Round 1 of 3. Cats, easy. Your turn, Ann.
      Cats easy 0?
      1. No
      2. Yes
      3. Hardly
      4. Never
      Your answer, 1 to 4 (20 seconds): 
      Right! $5 for Ann. The answer is: Yes
      Source: Made up for a test
      Next: Bob.
      Enter to go on, or R to report this question: 

      Round 1 of 3. Cats, easy. Bob's turn.
      Cats easy 1?
      1. Hardly
      2. Yes
      3. No
      4. Never
      Waiting for Bob: 
      Bob said: No
      Wrong, Bob. The answer is: Yes
      So far: Ann $5, Bob $0.
      Next: Ann.
      Waiting for Bob, or R to report this question: 
      Reported to the sysop.
      Waiting for Bob: 
      Cats medium 2?
      Right! $5 for Bob. The answer is: Yes

      Ann wins with $15!
      Ann $15, 3 of 3 right.
      Bob $10, 2 of 3 right.
      Too few questions for the score tables.

      "
    `);
  });

  test('tells the answer before the next question, to a caller who types a number and Enter together', () => {
    const table = new Table({ plain: true, questions }).next();
    table.told();
    expect(table.play('w').next().told().join('\n')).toMatch(/^Wrong, Ann\. The answer is: Yes\n[\s\S]*Round 2 of 10/);
  });
});

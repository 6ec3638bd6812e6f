import { describe, expect, it } from 'vitest';
import type { Seen } from '../../../doors/mastermind/game.ts';
import { codeOf, type Setting, Table } from './table.ts';

/** Two games that differ in their code and in seat 0's guess, though not in its marks. */
function twins(setting: Setting, guesses = ['1234', '4321'], codes = ['1652', '4653']): Table[] {
  return codes.map((code, index) => {
    const table = new Table({ ...setting, code });
    table.at(0).guess(guesses[index] ?? '');
    return table;
  });
}

function expectAlike(tables: Table[], seat: number | null): void {
  const [one, other]: Seen[] = tables.map((table) => table.at(seat).seen);
  expect(one?.players[0]?.rows.length).toBeGreaterThan(0);
  expect(one).toEqual(other);
}

describe('secrets', () => {
  it('a player learns nothing of the code but its marks', () => {
    expectAlike(twins({}, ['1234', '1234'], ['1652', '5251']), 0);
  });

  it("rivals see each other's marks but not the guesses", () => {
    const tables = twins({ mode: 'duel' });
    expectAlike(tables, 1);
    expect(tables[0]?.at(1).seen.players[0]?.rows).toEqual([{ exact: 1, misplaced: 1, guess: null, review: null }]);
  });

  it.each(['classic', 'duel'] as const)(
    'a watcher of a %s game sees neither code nor guesses until the end',
    (mode) => {
      const tables = twins({ mode });
      expectAlike(tables, null);
      expect(tables[0]?.leave(0).at(null).seen.code).toEqual(codeOf('1652'));
    },
  );

  it('a watcher does not see the code that a caller sets', () => {
    const tables = twins({ mode: 'breaker' }, ['3456', '6543']).map((table) => table.wait(2000));
    expectAlike(tables, null);
  });

  it('a watcher never sees the daily code, even once it is cracked', () => {
    const tables = twins({ mode: 'daily' }, ['81726', '12345'], ['81726', '12345']);
    expectAlike(tables, null);
    expect(tables[0]?.at(null).text()).toContain("Today's code stays a secret from watchers.");
  });

  it('a duellist who quits cannot tell the others the code', () => {
    const tables = twins({ mode: 'duel', kinds: ['caller', 'caller', 'caller'] });
    for (const table of tables) table.at(1).press('.', 'y');
    expectAlike(tables, 1);
    expect(tables[0]?.at(1).told.prompt).toBe('You will see the code when the duel ends.');
  });

  it("at a shared keyboard, a seat's own guesses are hidden out of turn", () => {
    const tables = twins({ mode: 'duel', kinds: ['caller', 'friend'] });
    for (const table of tables) table.at(0).press('Enter');
    expectAlike(tables, 0);
  });
});

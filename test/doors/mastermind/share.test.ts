import { describe, expect, it } from 'vitest';
import door from '../../../doors/mastermind/index.ts';
import { seededRng } from '../../../src/sdk/index.ts';
import { sharedLines } from '../../../src/sdk/limits.ts';
import { miss } from './positions.ts';
import { Table } from './table.ts';

function daily(code: string, guesses: string[]) {
  const table = new Table({ mode: 'daily', code }).wait(102_000);
  table.at(0).guess(...guesses);
  return table;
}

const shared = (table: Table) => sharedLines(door, table.state);
const WON = ['11223', '44556', '81267', '81726'];

describe('a shared daily result', () => {
  it('shows how near each guess came, and the time that counts', () => {
    const table = daily('81726', WON);
    expect(shared(table)).toEqual([
      '(X)(X)(-)(-)(-) 1',
      '(X)(-)(-)(-)(-) 2',
      '(X)(X)(-)(-)(-) 3',
      '(X)(X)(X)(X)(X) 4',
      'Cracked in 4 guesses!',
      'Time: 3:42',
    ]);
    expect(table.scores.map(({ value }) => value)).toEqual([222_000]);
  });

  it('rules out no code: any other could have given the very same lines', () => {
    const rng = seededRng('codes');
    const drawn = Array.from({ length: 4 }, () => Array.from({ length: 5 }, () => rng.int(1, 8)).join(''));
    const lines = shared(daily('81726', WON));
    for (const code of ['11111', '12345', '77788', ...drawn]) {
      const absent = [...'12345678'].find((symbol) => !code.includes(symbol));
      const guesses = [2, 1, 2, 5].map((exact) => code.slice(0, exact).padEnd(5, absent));
      expect(shared(daily(code, guesses))).toEqual(lines);
    }
  });

  it('says no more of a game given up once its code is shown', () => {
    const table = daily('81726', ['44556']);
    table.at(0).press('.', 'y');
    const lines = shared(table);
    table.engine.endDay();
    expect([lines, shared(table)]).toEqual(Array(2).fill(['(X)(-)(-)(-)(-) 1', 'Beaten after 1 guess.']));
  });

  it('keeps a long game short', () => {
    const table = daily('81726', []);
    miss(table.at(0), 40).press('.', 'y');
    const numbers = shared(table).map((line) => line.replace(/^\(\S+ /, ''));
    expect(numbers).toEqual([...'1234', '...32 more...', '37', '38', '39', '40', 'Beaten after 40 guesses.']);
  });
});

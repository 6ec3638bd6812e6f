/** Every kind of screen, for the tests that hold all of them to one rule. */

import { madeUp } from './bank.ts';
import { LONG_NAMES, LONGEST } from './limits.ts';
import { type Plan, Table } from './table.ts';

const CATEGORIES = Array.from({ length: 20 }, (_, index) => `Category ${index}`.padEnd(30, '.'));
const BANKS = {
  usual: madeUp(['Cats'], 40),
  longest: Array.from({ length: 10 }, (_, index) => ({ ...LONGEST, id: String(index) })),
};
const RECORDS: Plan['view'] = {
  streak: 365,
  standing: () => ({ run: 0, best: 12_000 }),
  leader: () => ({ name: LONG_NAMES[8], score: 12_000 }),
};

/** A letter for each answer, as in `Table.play`. Each is played to its end. */
const GAMES: [Plan, string][] = [
  [{ mode: 'cash' }, 'rrrrwrrtrr'],
  [{ mode: 'cash', players: 2, rounds: 3 }, 'rr rr ww wr'],
  [{ mode: 'cash', players: 9, rounds: 3, live: true }, 'rrrrrrrrw rrwwwwwwt rrwwwwwww rw'],
  [{ mode: 'cash', players: 2, rounds: 3, live: true }, 'tt tt tt'],
  [{ mode: 'pyramid' }, 'r wr r r r'],
  [{ mode: 'pyramid', players: 3, live: true }, 'r r wwwww wwww wwww wwww r'],
  [{ mode: 'pyramid', players: 9, live: true }, `rr ${'wwwww'.repeat(7)} r wwww`],
  [{ mode: 'survival' }, 'rrrr wrrr rtw'],
  [{ mode: 'daily' }, 'rwwtwwwwww'],
  [{ mode: 'race' }, 'rrrrrrrrrr'],
];

/** Yields the same table again and again, at each step of each game. */
export function* tour(screen: Plan): Generator<Table> {
  const deal = (plan: Plan) => new Table({ names: LONG_NAMES, view: RECORDS, ...plan, ...screen });
  yield deal({ questions: [] });
  yield deal({ questions: [], mode: 'daily' });
  const choosing = deal({ questions: madeUp(CATEGORIES, 1), players: 2, live: true });
  for (const key of '12468nn') {
    choosing.press(key);
    yield choosing;
  }
  yield choosing.waitOut();

  for (const questions of Object.values(BANKS)) {
    const leaving = deal({ questions }).next();
    leaving.press('Escape');
    yield leaving;
    leaving.engine.putAway();
    yield leaving;
    for (const [plan, answers] of questions === BANKS.usual ? GAMES : GAMES.filter((_, index) => index % 2 === 0)) {
      const table = deal({ questions, ...plan });
      yield table;
      for (const letter of answers.replaceAll(' ', '').split('')) {
        if (table.next().state.phase === 'staking') {
          yield table;
          table.press('w');
        }
        yield table;
        yield table.play(letter);
      }
      table.press('r');
      yield table;
      if (table.next().state.phase !== 'over') throw new Error(`"${answers}" does not end the game`);
      yield table;
      table.engine.endDay();
      for (let page = 0; page < table.seen(0).missed.length; page++) {
        yield table;
        table.press(' ', 0);
      }
    }
  }
}

/** The seat that is to move, the last seat, and a watcher. */
export function viewersOf(table: Table) {
  return [...new Set([table.mover, table.state.players.length - 1, null])];
}

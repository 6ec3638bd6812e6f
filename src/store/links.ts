/** Links, by which a board's caller also calls directly. */

import type { LinkStore } from '../hub/ports/accounts.ts';
import type { Player, Store } from '../hub/ports/store.ts';
import { modeOf } from '../match/match.ts';
import { DIRECT_BOARD } from '../scores/boards.ts';
import { monthOf } from '../scores/calendar.ts';
import { addUp, awardDaily, dailyRankingsIn } from '../scores/championship.ts';
import type { Door } from '../sdk/index.ts';
import type { Database } from './database.ts';
import { merging } from './merge.ts';

/** Of a daily game that both have begun, `into`'s attempt stands. To keep the better would be a second attempt. */
function* droppingSecondAttempts(
  database: Database,
  store: Store,
  from: Player,
  into: Player,
  doors: Door[],
  today: string,
): Generator<void, void, void> {
  // Only the last few attempts are kept, so an earlier one is known by its score.
  const daysOf = `SELECT * FROM (SELECT door, day FROM daily_attempts WHERE player_id = ?
    UNION SELECT door, day FROM standings WHERE player_id = ? AND day != '')`;
  const shared = database.all<{ door: string; day: string }>(
    `${daysOf} INTERSECT ${daysOf}`,
    ...[from.id, from.id, into.id, into.id],
  );
  const saved = store.matches.of(from.id);
  for (const { door, day } of shared) {
    const key = { id: from.id, into: into.id, door, day };
    const theirs = 'player_id = :id AND door = :door AND day = :day';
    const game = doors.find(({ id }) => id === door);
    database.transaction(() => {
      for (const table of ['results', 'standings', 'daily_results'])
        database.run(`DELETE FROM ${table} WHERE ${theirs}`, key);
      database.run(`DELETE FROM championship_awards WHERE ${theirs} AND source NOT LIKE '#%'`, key);
      if (monthOf(day) === monthOf(today)) addUp(store, from.id, monthOf(day));
      // The longer streak goes on, but only through a day on which the attempt that stands has scored.
      if (!store.daily.streakOn(door, into.id, day)) database.run(`DELETE FROM daily_attempts WHERE ${theirs}`, key);
      for (const match of saved)
        if (match.id !== null && match.door === door && match.day === day && game && modeOf(game, match)?.daily)
          store.matches.remove(match.id);
    });
    yield;
  }
}

/** `store` is the one that this is a part of. */
export function linkStore(database: Database, store: () => Store): LinkStore {
  const handles = 'FROM logins WHERE player_id = :id AND board = :board';
  return {
    offer(playerId, codeHash, goodUntil) {
      database.run('INSERT OR REPLACE INTO link_codes VALUES (?, ?, ?)', playerId, codeHash, goodUntil);
    },

    take: (codeHash, now) =>
      database.transaction(() => {
        database.run('DELETE FROM link_codes WHERE good_until <= ?', now);
        const found = database.get<{ id: number }>('SELECT player_id AS id FROM link_codes WHERE hash = ?', codeHash);
        database.run('DELETE FROM link_codes WHERE hash = ?', codeHash);
        return found?.id ?? null;
      }),

    handlesOf: (id) =>
      database
        .all<{ user: string; isLink: number }>(`SELECT user, is_link AS isLink ${handles} ORDER BY user`, {
          id,
          board: DIRECT_BOARD,
        })
        .map(({ user, isLink }) => ({ user, isLink: isLink !== 0 })),

    comesFromBbs: (id) =>
      database.get('SELECT 1 FROM logins WHERE player_id = ? AND board != ?', id, DIRECT_BOARD) !== undefined,

    addHandle(playerId, user, passwordHash) {
      database.run('INSERT INTO logins VALUES (?, ?, ?, ?, 1)', DIRECT_BOARD, user, playerId, passwordHash);
    },

    remove: (id) =>
      database.transaction(() => {
        const key = { id, board: DIRECT_BOARD };
        // So that a hosted door's allow list does not let in whoever takes the handle next.
        database.run(`INSERT OR REPLACE INTO former_names SELECT board, user, player_id ${handles} AND is_link`, key);
        const { changes } = database.run(`DELETE ${handles} AND is_link`, key);
        database.run('DELETE FROM link_codes WHERE player_id = ?', id);
        if (!database.get(`SELECT 1 ${handles}`, key)) {
          store().credentials.removeAll(id);
          database.run('UPDATE players SET must_change_password = 0 WHERE id = ?', id);
        }
        return changes > 0;
      }),

    *merge(fromId, intoId, doors, now, today) {
      const { players } = store();
      const [from, into] = [players.byId(fromId), players.byId(intoId)];
      if (!from || !into) throw new Error('a player was merged away as a link was being made');
      const inOwnTransaction = <Value>(work: () => Value): Value => database.transaction(work);
      yield* droppingSecondAttempts(database, store(), from, into, doors, today);
      yield* merging({ database, store: store(), step: inOwnTransaction }, from, into, doors, {
        now,
        today,
        asLink: true,
      });
      for (const ranking of dailyRankingsIn(doors, today)) yield inOwnTransaction(() => awardDaily(store(), ranking));
    },
  };
}

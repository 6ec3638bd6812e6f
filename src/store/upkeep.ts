import { Problem } from '../home/problem.ts';
import { handleFault } from '../hub/accounts.ts';
import { foldName } from '../hub/boards.ts';
import { callOffChallengesOf } from '../hub/challenges/ending.ts';
import { skeletonOf } from '../hub/look-alikes.ts';
import type { Player } from '../hub/ports/store.ts';
import { boardLabel, DIRECT_BOARD, MAX_NAME_LENGTH } from '../scores/boards.ts';
import { dayOf } from '../scores/calendar.ts';
import { addUp, awardDaily, dailyRankingsIn } from '../scores/championship.ts';
import { cleanText } from '../screen/text.ts';
import { type Door, finish } from '../sdk/index.ts';
import type { Database } from './database.ts';
import { giveUpName, merging, ROWS_IN_A_STEP, STANDING_KEY } from './merge.ts';
import { type PlayerRow, playerOf } from './players.ts';
import { SEASON } from './ranks.ts';
import { storeIn } from './store.ts';

const MAX_SEASON_LENGTH = 40;
export interface ListedPlayer extends Player {
  calls: number;
  lastCallAt: number | null;
}

/** The sysop's changes to players and scores. Those that may touch many rows go in steps, and can be run again if cut short. */
export class Upkeep {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  players(): ListedPlayer[] {
    return this.database
      .all<PlayerRow & { calls: number; lastCallAt: number | null }>(
        `SELECT players.*, count(calls.id) AS calls, max(started_at) AS lastCallAt
         FROM players LEFT JOIN calls ON player_id = players.id GROUP BY players.id`,
      )
      .map((row) => ({ ...playerOf(row), calls: row.calls, lastCallAt: row.lastCallAt }));
  }

  /** `wanted` is a name in any letter case, or `id:` and a number from the list. */
  find(wanted: string): Player {
    const key = foldName(wanted);
    const found = this.players().filter(({ id, name }) => key === `id:${id}` || key === foldName(name));
    const [only] = found;
    if (!only) throw new Problem(`there is no player called ${wanted}; doorhouse user list shows them`);
    if (found.length === 1) return only;
    const choices = found.map(({ id, board }) => `id:${id} (${boardLabel(board)})`).join(' or ');
    throw new Problem(`${found.length} players are called ${wanted}; say ${choices}`);
  }

  /** A direct caller logs in by the new name. A BBS's caller is still known by what their drop file says. */
  rename(player: Player, newName: string): string {
    const name = cleanText(newName, MAX_NAME_LENGTH + 1);
    if (name === '' || name.length > MAX_NAME_LENGTH)
      throw new Problem(`a name has 1 to ${MAX_NAME_LENGTH} characters`);
    this.database.transaction(() => {
      if (player.board === DIRECT_BOARD) this.moveHandle(player, name);
      giveUpName(this.database, player);
      this.database.run('UPDATE players SET name = ?, skeleton = ? WHERE id = ?', name, skeletonOf(name), player.id);
    });
    return name;
  }

  merge(from: Player, into: Player, doors: Door[], now = Date.now(), timeZone = 'UTC'): void {
    const { database } = this;
    finish(
      merging({ database, store: storeIn(database), step: (work) => database.step(work) }, from, into, doors, {
        now,
        today: dayOf(now, timeZone),
      }),
    );
  }

  /** Whoever had the old password may have left a key or a browser behind, so those go too. */
  setPassword(player: Player, hash: string): void {
    const store = storeIn(this.database);
    store.transaction(() => {
      if (store.players.passwordHashOf(player.id) === null)
        throw new Problem(`${player.name} comes in through a BBS and has no password here; reset it on the BBS`);
      store.players.setPassword(player.id, hash, true);
      store.credentials.removeAll(player.id);
    });
  }

  /** What they log in by. A merge can leave several, or one that is not their name. */
  handlesOf(player: Player): string[] {
    return storeIn(this.database)
      .links.handlesOf(player.id)
      .map(({ user }) => user);
  }

  /** A ban calls off their challenges, so that nobody waits for them, and signs their browsers out. */
  setBanned(player: Player, banned: boolean): void {
    this.database.transaction(() => {
      this.database.run('UPDATE players SET banned = ? WHERE id = ?', Number(banned), player.id);
      if (!banned) return;
      const store = storeIn(this.database);
      callOffChallengesOf(store, player.id, Date.now());
      store.credentials.removeAll(player.id, 'browser');
    });
  }

  setMuted(player: Player, muted: boolean): void {
    this.database.run('UPDATE players SET muted = ? WHERE id = ?', Number(muted), player.id);
  }

  /** Their points in one month from one door or all, and the stories of those games. */
  removePoints(player: Player, door: string | null, month: string): void {
    const { database } = this;
    const parameters = { id: player.id, door, month };
    database.transaction(() => {
      database.run(
        'DELETE FROM championship_awards WHERE player_id = :id AND door = coalesce(:door, door) AND day >= :month',
        parameters,
      );
      database.run(
        'DELETE FROM stories WHERE :id IN (winner_id, loser_id) AND door = coalesce(:door, door)',
        parameters,
      );
      addUp(storeIn(database), player.id, month);
    });
  }

  /** After a removal or a merge, others may have moved up in this month's daily tables. */
  awardDailiesAgain(doors: Door[], today: string): void {
    const store = storeIn(this.database);
    for (const ranking of dailyRankingsIn(doors, today)) this.database.step(() => awardDaily(store, ranking));
  }

  /** From the current season, in one door or all, with their feats and streaks there. Returns how many table entries went. */
  removeScores(player: Player, door: string | null): number {
    const { database } = this;
    const parameters = { id: player.id, door, season: '' };
    // The plus keeps SQLite from walking the whole season's index.
    const theirs = `player_id = :id AND +season = ${SEASON} AND door = coalesce(:door, door)`;
    const removeAll = (table: string, key: string): number => {
      const sql = `DELETE FROM ${table} WHERE (${key}) IN (SELECT ${key} FROM ${table} WHERE ${theirs} LIMIT ${ROWS_IN_A_STEP})`;
      for (let total = 0; ; ) {
        const { changes } = database.step(() => database.run(sql, parameters));
        if (changes === 0) return total;
        total += changes;
      }
    };
    database.run('DELETE FROM feats WHERE player_id = :id AND door = coalesce(:door, door)', parameters);
    database.run(
      'UPDATE daily_attempts SET streak = 0 WHERE player_id = :id AND door = coalesce(:door, door)',
      parameters,
    );
    removeAll('results', 'id');
    return removeAll('standings', STANDING_KEY);
  }

  /** The oldest first. */
  seasons(): string[] {
    const sql = `SELECT name FROM seasons JOIN standings ON season = key WHERE name != '' GROUP BY name ORDER BY max(at)`;
    return this.database.all<{ name: string }>(sql).map(({ name }) => name);
  }

  /** `wanted` is in any letter case. */
  seasonNamed(wanted: string): string | undefined {
    return this.seasons().find((season) => foldName(season) === foldName(wanted));
  }

  /** Puts every table away under a name. Returns how many table entries that holds. */
  archive(season: string, today = ''): number {
    if (season === '' || season !== cleanText(season, MAX_SEASON_LENGTH))
      throw new Problem(`a season's name is 1 to ${MAX_SEASON_LENGTH} printable characters, such as 2026`);
    const { database } = this;
    const standings = `SELECT 1 FROM standings WHERE season = ${SEASON}`;
    database.transaction(() => {
      const names = database.all<{ name: string }>('SELECT name FROM seasons').map(({ name }) => name);
      const earlier = names.find((name) => foldName(name) === foldName(season));
      if (earlier) throw new Problem(`there is already a season ${earlier}; pick another name`);
      if (!database.get(standings, { season: '' }))
        throw new Problem('nobody has scored this season, so there is nothing to archive');
      database.run('DELETE FROM rank_marks');
      database.run("UPDATE seasons SET name = ? WHERE name = ''", season);
      // Seasons that 0.1.0 archived have their names for keys, and no name holds a tab.
      const key = `\t${names.length}`;
      database.run("INSERT INTO seasons VALUES (?, '')", key);
      // Or the rest of today's players would win its championship points a second time.
      database.run(
        `INSERT INTO standings SELECT :key, door, score_table, day, player_id, score, counts, sort_key, at
         FROM standings WHERE season = ${SEASON} AND day = :today AND day != ''`,
        { key, season, today },
      );
    });
    return database.get<{ count: number }>(`SELECT count(*) AS count FROM (${standings})`, { season })?.count ?? 0;
  }

  private moveHandle(player: Player, handle: string): void {
    const fault = handleFault(handle);
    if (fault) throw new Problem(`${handle} cannot be a handle. ${fault}`);
    const user = foldName(handle);
    const holder = this.database.get<{ id: number }>(
      'SELECT player_id AS id FROM logins WHERE board = ? AND user = ?',
      DIRECT_BOARD,
      user,
    );
    if (holder && holder.id !== player.id) throw new Problem(`the handle ${handle} is taken; pick another, or merge`);
    if (holder) return;
    this.database.run(
      'UPDATE logins SET user = ? WHERE board = ? AND user = ?',
      user,
      DIRECT_BOARD,
      foldName(player.name),
    );
  }
}

/** The ports of questions/port.ts, in SQLite. The two layers may not import each other, so cli/ checks the fit. */

import { Problem } from '../home/problem.ts';
import type { Question } from '../sdk/index.ts';
import type { Database } from './database.ts';

type Card = Omit<Question, 'id' | 'credit'> & { key: number };
type Place = Pick<Question, 'category' | 'difficulty'> & { packId: number };
type Pile = Place & { keys: Float64Array };
type CardRow = Omit<Card, 'answers' | 'keepsLast'> & { answers: string; keepsLast: number; credit: string };

const IN_READY_PACK = "JOIN question_packs ON question_packs.id = pack_id AND state = 'ready'";
const NEXT_REVISION = 'UPDATE question_revision SET revision = revision + 1';

export class StoredQuestions {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  revision(): number {
    return this.database.get<{ revision: number }>('SELECT revision FROM question_revision')?.revision ?? 0;
  }

  piles(): Pile[] {
    return this.database
      .all<Place & { keys: Buffer }>(
        `SELECT pack_id AS packId, category, difficulty, keys FROM question_piles ${IN_READY_PACK}
         ORDER BY pack_id, category, difficulty`,
      )
      .map((pile) => ({ ...pile, keys: new Float64Array(new Uint8Array(pile.keys).buffer) }));
  }

  card(key: number): (Card & { credit: string }) | null {
    const row = this.database.get<CardRow>(
      `SELECT key, category, difficulty, text, answers, right_answer AS "right", keeps_last AS keepsLast, credit
       FROM questions ${IN_READY_PACK} WHERE key = ?`,
      key,
    );
    return row ? { ...row, answers: JSON.parse(row.answers), keepsLast: row.keepsLast === 1 } : null;
  }

  placesOf(keys: number[]): (Place & { key: number })[] {
    return this.database.all(
      `SELECT questions.key, pack_id AS packId, category, difficulty
       FROM json_each(?) CROSS JOIN questions ON questions.key = value CROSS ${IN_READY_PACK}`,
      JSON.stringify(keys),
    );
  }

  timesSeen(playerIds: number[], keys: number[]): Map<number, number> {
    const rows = this.database.all<{ key: number; times: number }>(
      `SELECT key, sum(times) AS times FROM questions_seen
       WHERE player_id IN (SELECT value FROM json_each(?)) AND key IN (SELECT value FROM json_each(?)) GROUP BY key`,
      JSON.stringify(playerIds),
      JSON.stringify(keys),
    );
    return new Map(rows.map(({ key, times }) => [key, times]));
  }

  /** A player who has just been merged away is passed over. */
  markSeen(playerIds: number[], keys: number[]): void {
    this.database.run(
      `INSERT INTO questions_seen SELECT players.id, shown.value, 1 FROM players, json_each(:keys) AS shown
       WHERE players.id IN (SELECT value FROM json_each(:players)) ON CONFLICT DO UPDATE SET times = times + 1`,
      { players: JSON.stringify(playerIds), keys: JSON.stringify(keys) },
    );
  }

  report(key: number, reporter: string, at: number, reportsKept: number): void {
    this.database.run(
      `INSERT OR IGNORE INTO question_reports (key, reporter, at)
       SELECT :key, :reporter, :at WHERE :key NOT IN retired_questions`,
      { key, reporter, at },
    );
    this.database.run(
      'DELETE FROM question_reports WHERE id <= (SELECT id FROM question_reports ORDER BY id DESC LIMIT 1 OFFSET ?)',
      reportsKept,
    );
  }

  /** The most reported question first. */
  reports(): { key: number; reporters: string[]; lastAt: number }[] {
    return this.database
      .all<{ key: number; reporters: string; lastAt: number }>(
        `SELECT key, json_group_array(reporter ORDER BY id) AS reporters, max(at) AS lastAt
         FROM question_reports GROUP BY key ORDER BY count(*) DESC, lastAt DESC`,
      )
      .map((row) => ({ ...row, reporters: JSON.parse(row.reporters) }));
  }

  retired(): number[] {
    return this.database.all<{ key: number }>('SELECT key FROM retired_questions').map(({ key }) => key);
  }

  /** Either verdict answers the question's reports. */
  settle(key: number, verdict: 'retire' | 'keep'): void {
    this.database.transaction(() => {
      if (verdict === 'retire') this.database.run('INSERT OR IGNORE INTO retired_questions VALUES (?)', key);
      else this.database.run('DELETE FROM retired_questions WHERE key = ?', key);
      this.database.run('DELETE FROM question_reports WHERE key = ?', key);
      this.database.run(NEXT_REVISION);
    });
  }
}

/** Packs come and go in many short transactions, out of callers' sight, and one more shows or hides them. */
export class StoredPacks {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  list(): { name: string; credit: string; questions: number }[] {
    return this.database.all(
      `SELECT name, credit, sum(length(keys)) / ${Float64Array.BYTES_PER_ELEMENT} AS questions
       FROM question_piles ${IN_READY_PACK} GROUP BY name, credit ORDER BY min(pack_id)`,
    );
  }

  has(key: number): boolean {
    return this.database.get('SELECT 1 FROM questions WHERE key = ?', key) !== undefined;
  }

  begin(name: string, credit: string): number {
    const sql = "INSERT INTO question_packs (name, credit, state) VALUES (?, ?, 'arriving')";
    return this.database.run(sql, name, credit).id;
  }

  add(packId: number, cards: Card[]): void {
    this.database.transaction(() => {
      this.needArriving(packId);
      for (const { key, category, difficulty, text, answers, right, keepsLast } of cards) {
        const row = [key, packId, category, difficulty, text, JSON.stringify(answers), right, Number(keepsLast)];
        this.database.run('INSERT INTO questions VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...row);
      }
    });
  }

  publish(piles: Pile[]): void {
    this.database.transaction(() => {
      for (const packId of new Set(piles.map((pile) => pile.packId))) {
        this.needArriving(packId);
        this.database.run("UPDATE question_packs SET state = 'ready' WHERE id = ?", packId);
      }
      for (const pile of piles) {
        const keys = Buffer.from(pile.keys.buffer, pile.keys.byteOffset, pile.keys.byteLength);
        const sql = 'INSERT INTO question_piles VALUES (:packId, :category, :difficulty, :keys)';
        this.database.run(sql, { ...pile, keys });
      }
      this.database.run(NEXT_REVISION);
    });
  }

  /** Callers stop seeing the pack at once. Its rows are left for `sweep`. */
  withdraw(name: string): void {
    this.database.transaction(() => {
      this.database.run("UPDATE question_packs SET state = 'leaving' WHERE name = ? AND state = 'ready'", name);
      this.database.run(NEXT_REVISION);
    });
  }

  abandonUnpublished(): void {
    this.database.run("UPDATE question_packs SET state = 'leaving' WHERE state = 'arriving'");
  }

  sweep(most: number): boolean {
    return this.database.transaction(() => {
      const pack = this.database.get<{ id: number }>("SELECT id FROM question_packs WHERE state = 'leaving'");
      if (!pack) return false;
      const sql = 'DELETE FROM questions WHERE key IN (SELECT key FROM questions WHERE pack_id = ? LIMIT ?)';
      if (this.database.run(sql, pack.id, most).changes < most)
        this.database.run('DELETE FROM question_packs WHERE id = ?', pack.id);
      return true;
    });
  }

  private needArriving(packId: number): void {
    if (!this.database.get("SELECT 1 FROM question_packs WHERE id = ? AND state = 'arriving'", packId))
      throw new Problem('another import began, so this one added nothing; run it again when that has finished');
  }
}

/** The ports of questions/port.ts, in SQLite. The two layers may not import each other, so cli/ checks the fit. */

import type { Question } from '../sdk/index.ts';
import type { Database } from './database.ts';

export type Card = Omit<Question, 'id' | 'credit'> & { key: number };
export type Bucket = Pick<Question, 'category' | 'difficulty'> & { packId: number; keys: Float64Array };
type CardRow = Omit<Card, 'answers' | 'keepsLast'> & { answers: string; keepsLast: number; credit: string };

export const IN_READY_PACK = "JOIN question_packs ON question_packs.id = pack_id AND state = 'ready'";
export const NEXT_REVISION = 'UPDATE question_revision SET revision = revision + 1';
/** A full row of sightings still fits in one page of the database. */
const SIGHTINGS_ROW_BYTES = 3600;

export function packed(keys: Float64Array): Buffer {
  return Buffer.from(keys.buffer, keys.byteOffset, keys.byteLength);
}

/** Copied, since a Buffer may start at any byte. */
function unpacked(bytes: Buffer): Float64Array {
  return new Float64Array(new Uint8Array(bytes).buffer);
}

export class StoredQuestions {
  private readonly database: Database;

  constructor(database: Database) {
    this.database = database;
  }

  revision(): number {
    return this.database.get<{ revision: number }>('SELECT revision FROM question_revision')?.revision ?? 0;
  }

  buckets(): Bucket[] {
    return this.database
      .all<Omit<Bucket, 'keys'> & { keys: Buffer }>(
        `SELECT pack_id AS packId, category, difficulty, keys FROM question_piles ${IN_READY_PACK}
         ORDER BY pack_id, category, difficulty`,
      )
      .map((bucket) => ({ ...bucket, keys: unpacked(bucket.keys) }));
  }

  card(key: number): (Card & { credit: string }) | null {
    const row = this.database.get<CardRow>(
      `SELECT key, category, difficulty, text, answers, right_answer AS "right", keeps_last AS keepsLast, credit
       FROM questions ${IN_READY_PACK} WHERE key = ?`,
      key,
    );
    return row ? { ...row, answers: JSON.parse(row.answers), keepsLast: row.keepsLast === 1 } : null;
  }

  sightings(playerIds: number[]): Float64Array[] {
    const sql = 'SELECT keys FROM questions_seen WHERE player_id IN (SELECT value FROM json_each(?))';
    return this.database.all<{ keys: Buffer }>(sql, JSON.stringify(playerIds)).map(({ keys }) => unpacked(keys));
  }

  /** A player who has just been merged away is ignored. */
  markSeen(playerIds: number[], keys: number[]): void {
    const added = packed(Float64Array.from(keys));
    for (const playerId of new Set(playerIds)) {
      const last = this.database.get<{ id: number; keys: Buffer }>(
        'SELECT id, keys FROM questions_seen WHERE player_id = ? ORDER BY id DESC LIMIT 1',
        playerId,
      );
      if (last && last.keys.length < SIGHTINGS_ROW_BYTES)
        this.database.run(
          'UPDATE questions_seen SET keys = ? WHERE id = ?',
          Buffer.concat([last.keys, added]),
          last.id,
        );
      else
        this.database.run('INSERT INTO questions_seen SELECT NULL, id, ? FROM players WHERE id = ?', added, playerId);
    }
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
  reports(): { key: number; reporters: string[] }[] {
    return this.database
      .all<{ key: number; reporters: string }>(
        `SELECT key, json_group_array(reporter ORDER BY id) AS reporters
         FROM question_reports GROUP BY key ORDER BY count(*) DESC, max(at) DESC`,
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

import { Problem } from '../home/problem.ts';
import type { Database } from './database.ts';
import { type Bucket, type Card, IN_READY_PACK, NEXT_REVISION, packed } from './questions.ts';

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

  publish(buckets: Bucket[]): void {
    this.database.transaction(() => {
      for (const packId of new Set(buckets.map((bucket) => bucket.packId))) {
        this.needArriving(packId);
        this.database.run("UPDATE question_packs SET state = 'ready' WHERE id = ?", packId);
      }
      for (const bucket of buckets) {
        const sql = 'INSERT INTO question_piles VALUES (:packId, :category, :difficulty, :keys)';
        this.database.run(sql, { ...bucket, keys: packed(bucket.keys) });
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

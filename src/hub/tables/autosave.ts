import { Alarm, SECOND } from '../ports/clock.ts';
import type { Services } from '../ports/services.ts';

/** With the wait for the next sync, it stays under the one second of play that a crash may cost. */
const DELAY_MS = 600;
/** In a full house saves go in small batches, so that no key waits long behind one. */
const BATCH = { everyMs: 20, most: 50 };
const LONGEST_OVERDUE_MS = 100;
const RETRY_AFTER_FAULT = SECOND;

interface Saveable {
  save(): void;
}

/** Moves that score nothing are saved shortly afterwards, so a key never waits for the disk. */
export class Autosave {
  private readonly services: Pick<Services, 'store' | 'log' | 'clock'>;
  private readonly alarm: Alarm;
  /** When each is due, the earliest first. */
  private readonly unsaved = new Map<Saveable, number>();
  private nextSaveAt = Infinity;
  private isBehind = false;

  constructor(services: Pick<Services, 'store' | 'log' | 'clock'>) {
    this.services = services;
    this.alarm = new Alarm(services.clock);
  }

  soon(game: Saveable): void {
    const now = this.services.clock.ticks();
    if (!this.unsaved.has(game)) this.unsaved.set(game, now + DELAY_MS);
    if (!this.alarm.isSet) this.saveIn(DELAY_MS);
    else if (now > this.nextSaveAt + LONGEST_OVERDUE_MS) {
      // Timers wait while keys keep coming. The move in hand is finished first.
      this.nextSaveAt = Infinity;
      queueMicrotask(() => this.alarm.isSet && this.saveDue());
    }
  }

  forget(game: Saveable): void {
    this.unsaved.delete(game);
    if (this.unsaved.size === 0) this.alarm.clear();
  }

  /** For a game that the store has refused, and whose caller may have gone. */
  retry(game: Saveable): void {
    this.isBehind = true;
    this.soon(game);
  }

  /** After a fault the store may hold an older copy of a game than we do. Throws if it still cannot be written. */
  catchUp(): void {
    if (this.isBehind) this.save([...this.unsaved.keys()]);
    this.isBehind = false;
  }

  close(): void {
    try {
      this.catchUp();
    } catch (error) {
      this.services.log.error('The latest moves of some games are lost', error);
    }
    this.alarm.clear();
  }

  private save(games: Saveable[]): void {
    if (games.length === 0) return;
    this.services.store.transaction(() => {
      for (const game of games) game.save();
    });
    for (const game of games) this.unsaved.delete(game);
  }

  private saveIn(milliseconds: number, soonest = 0): void {
    this.nextSaveAt = this.services.clock.ticks() + milliseconds;
    this.alarm.set(Math.max(soonest, milliseconds), () => this.saveDue());
  }

  private saveDue(): void {
    this.alarm.clear();
    const now = this.services.clock.ticks();
    const due: Saveable[] = [];
    for (const [game, at] of this.unsaved) if (at > now || due.push(game) === BATCH.most) break;
    try {
      this.save(due);
      const [next] = this.unsaved.values();
      if (next === undefined) this.isBehind = false;
      else this.saveIn(next - now, due.length === BATCH.most ? 0 : BATCH.everyMs);
    } catch (error) {
      this.isBehind = true;
      this.services.log.error('Games in progress could not be saved', error);
      this.saveIn(RETRY_AFTER_FAULT);
    }
  }
}

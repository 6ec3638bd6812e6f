import { Alarm } from '../ports/clock.ts';
import type { Services } from '../ports/services.ts';

const DELAY_MS = 400;

interface Saveable {
  save(): void;
}

/** Moves that score nothing are saved together shortly afterwards, so a key never waits for the disk. */
export class Autosave {
  private readonly services: Pick<Services, 'store' | 'log'>;
  private readonly alarm: Alarm;
  private readonly unsaved = new Set<Saveable>();

  constructor(services: Pick<Services, 'store' | 'log' | 'clock'>) {
    this.services = services;
    this.alarm = new Alarm(services.clock);
  }

  soon(game: Saveable): void {
    this.unsaved.add(game);
    if (!this.alarm.isSet) this.alarm.set(DELAY_MS, () => this.saveAll());
  }

  forget(game: Saveable): void {
    this.unsaved.delete(game);
    if (this.unsaved.size === 0) this.alarm.clear();
  }

  /** After a failure, each game is tried again at its next key and when its caller leaves. */
  private saveAll(): void {
    const games = [...this.unsaved];
    this.unsaved.clear();
    try {
      this.services.store.transaction(() => {
        for (const game of games) game.save();
      });
    } catch (error) {
      this.services.log.error('Games in progress could not be saved', error);
    }
  }
}

import type { Config } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import type { Hub } from '../hub/hub.ts';
import { Alarm, MINUTE } from '../hub/ports/clock.ts';
import { type Press, type Published, publishNews, publishScores } from './publish.ts';

/** Midnight falls on a quarter of an hour in every time zone. */
const QUARTER_HOUR = 15 * MINUTE;

/** Keeps a running hub's bulletins true: after a score or other news, and when the day changes. */
export class BulletinKeeper {
  private readonly hub: Hub;
  private readonly home: Home;
  private readonly config: () => Config;
  private readonly alarm: Alarm;

  constructor(hub: Hub, home: Home, config: () => Config) {
    this.hub = hub;
    this.home = home;
    this.config = config;
    this.alarm = new Alarm(hub.clock);
    hub.events.on('scored', (door) => this.write((press) => publishScores(press, door)));
    hub.events.on('news', () => this.writeNews());
    this.writeAll();
    this.watchForMidnight(hub.today());
  }

  writeAll(): void {
    for (const door of this.hub.doors) this.write((press) => publishScores(press, door));
    this.writeNews();
  }

  stop(): void {
    this.alarm.clear();
  }

  private writeNews(): void {
    this.write((press) => publishNews(press, this.hub.news.items));
  }

  private write(publish: (press: Press) => Published): void {
    const { store, clock, log } = this.hub;
    const lead = 'A bulletin is out of date, but the scores are kept';
    try {
      const { failures } = publish({ home: this.home, config: this.config(), store, now: clock.now() });
      for (const failure of failures) log.error(lead, failure);
    } catch (error) {
      log.error(lead, error);
    }
  }

  private watchForMidnight(day: string): void {
    this.alarm.set(QUARTER_HOUR - (this.hub.clock.now() % QUARTER_HOUR), () => {
      const today = this.hub.today();
      if (today !== day) this.writeAll();
      this.watchForMidnight(today);
    });
  }
}

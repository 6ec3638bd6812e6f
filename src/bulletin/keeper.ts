import type { Config } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import type { Hub } from '../hub/hub.ts';
import { Alarm, MINUTE, SECOND } from '../hub/ports/clock.ts';
import { type Bulletin, catalogue } from './catalogue.ts';
import { publish } from './publish.ts';

/** Midnight falls on a quarter of an hour in every time zone. */
const QUARTER_HOUR = 15 * MINUTE;
/** The league reads every table and has a bulletin for each board, so it follows a burst of scores only once. */
const LEAGUE_DELAY = SECOND;

/** Keeps a running hub's bulletins true: after a score or other news, and when the day changes. */
export class BulletinKeeper {
  private readonly hub: Hub;
  private readonly home: Home;
  private readonly config: () => Config;
  private readonly midnight: Alarm;
  private readonly league: Alarm;

  constructor(hub: Hub, home: Home, config: () => Config) {
    this.hub = hub;
    this.home = home;
    this.config = config;
    this.midnight = new Alarm(hub.clock);
    this.league = new Alarm(hub.clock);
    hub.events.on('news', () => this.write('news'));
    hub.events.on('scored', (door) => {
      this.write(door);
      if (!this.league.isSet) this.league.set(LEAGUE_DELAY, () => this.write('scores'));
    });
    this.write();
    this.watchForMidnight(hub.today());
  }

  get bulletins(): Bulletin[] {
    const { store, doors, clock, news } = this.hub;
    return catalogue({ config: this.config(), store, doors, now: clock.now(), news: () => news.items });
  }

  /** Those that follow one thing, or all. */
  write(changed?: Bulletin['follows']): void {
    const lead = 'A bulletin is out of date, but the scores are kept';
    try {
      const due = this.bulletins.filter(({ follows }) => changed === undefined || follows === changed);
      for (const failure of publish(this.home, this.config(), due).failures) this.hub.log.error(lead, failure);
    } catch (error) {
      this.hub.log.error(lead, error);
    }
  }

  stop(): void {
    if (this.league.isSet) this.write('scores');
    this.league.clear();
    this.midnight.clear();
  }

  private watchForMidnight(day: string): void {
    this.midnight.set(QUARTER_HOUR - (this.hub.clock.now() % QUARTER_HOUR), () => {
      const today = this.hub.today();
      if (today !== day) this.write();
      this.watchForMidnight(today);
    });
  }
}

import type { NewsItem } from '../scores/news.ts';
import { frontPage, houseNews, scoreNews } from '../scores/news.ts';
import type { Door } from '../sdk/index.ts';
import { Alarm, SECOND } from './ports/clock.ts';
import type { Services } from './ports/services.ts';
import type { Gathering } from './tables/gathering.ts';
import { describeGame } from './tables/seats.ts';
import { withFullStop } from './tables/wording.ts';

interface NewsHub extends Pick<Services, 'clock' | 'doors' | 'settings' | 'store'> {
  isBusy: boolean;
  lobby: { gatherings: { open: Gathering[] } };
  events: { on(event: 'scored', listener: (door: Door) => void): void; emit(event: 'news'): void };
  today(): string;
  houseChanged(): void;
}

/** A running hub's news. Every main menu shows it, so each door's part is kept until that door next has a score. */
export class News {
  private readonly hub: NewsHub;
  private readonly byDoor = new Map<Door, { day: string; items: NewsItem[] }>();
  private readonly stale = new Set<Door>();
  private readonly alarm: Alarm;
  private ofHouse: { day: string; items: NewsItem[] } | null = null;
  private haveChallengesChanged = false;

  constructor(hub: NewsHub) {
    this.hub = hub;
    this.alarm = new Alarm(hub.clock);
    hub.events.on('scored', (door) => {
      this.stale.add(door);
      this.catchUpSoon();
    });
  }

  challengesChanged(): void {
    this.haveChallengesChanged = true;
    this.catchUpSoon();
  }

  close(): void {
    this.alarm.clear();
    for (const door of this.stale) this.byDoor.delete(door);
    this.ofHouse = null;
    if (this.stale.size > 0 || this.haveChallengesChanged) this.hub.events.emit('news');
  }

  get items(): NewsItem[] {
    const today = this.hub.today();
    const ofDoors = this.hub.doors.flatMap((door) => [...this.waiting(door), ...this.about(door, today)]);
    return frontPage([...ofDoors, ...this.aboutHouse(today)]);
  }

  waiting(door: Door): NewsItem[] {
    return this.hub.lobby.gatherings.open
      .filter(({ plan }) => plan.door === door)
      .map(({ hostName, plan }) => {
        const text = `${hostName} is waiting in the lobby: ${door.name}, ${withFullStop(describeGame(door, plan.choice))}`;
        return { kind: 'waiting', text, at: 0 };
      });
  }

  private catchUpSoon(): void {
    if (!this.hub.isBusy) this.catchUp();
    else if (!this.alarm.isSet) this.alarm.set(SECOND, () => this.catchUp());
  }

  private catchUp(): void {
    const { hub } = this;
    const changed = [...this.stale].filter((door) => {
      const before = this.byDoor.get(door)?.items;
      this.byDoor.delete(door);
      return JSON.stringify(this.about(door, hub.today())) !== JSON.stringify(before);
    });
    this.stale.clear();
    const before = JSON.stringify(this.ofHouse?.items);
    this.ofHouse = null;
    const isSame = JSON.stringify(this.aboutHouse(hub.today())) === before && !this.haveChallengesChanged;
    this.haveChallengesChanged = false;
    if (changed.length === 0 && isSame) return;
    hub.events.emit('news');
    hub.houseChanged();
  }

  private aboutHouse(day: string): NewsItem[] {
    const { store, doors, clock, settings } = this.hub;
    if (this.ofHouse?.day !== day)
      this.ofHouse = { day, items: houseNews(store, doors, clock.now(), settings().board.time_zone) };
    return this.ofHouse.items;
  }

  private about(door: Door, day: string): NewsItem[] {
    const known = this.byDoor.get(door);
    if (known?.day === day) return known.items;
    const items = scoreNews(this.hub.store, door, day, this.hub.settings().board.time_zone);
    this.byDoor.set(door, { day, items });
    return items;
  }
}

import { clockTime } from '../../sdk/index.ts';
import type { Hub } from '../hub.ts';
import { Alarm, SECOND, Stopwatch } from '../ports/clock.ts';
import type { Table } from './table.ts';

const TURN_WARNING = 30 * SECOND;
/** Clocks that run out this close together have run out together. */
const SAME_MOMENT = SECOND;
const RETRY_AFTER_FAULT = 5 * SECOND;

/** How long one keyboard has kept the table waiting since its last move. */
interface Delay {
  thinking: Stopwatch;
  absent: Stopwatch;
  warned: boolean;
}

/** Sees that nobody holds up a live table: by sitting idle, by dropping the line, or by chatting with the sysop. */
export class Referee {
  private readonly hub: Hub;
  private readonly table: Table;
  private readonly alarm: Alarm;
  private readonly delays = new Map<string, Delay>();

  constructor(hub: Hub, table: Table) {
    this.hub = hub;
    this.table = table;
    this.alarm = new Alarm(hub.clock);
  }

  /** How much longer an absent player's seat is held. */
  graceLeft(owner: string): number {
    return this.hub.settings().tables.grace_seconds * SECOND - this.delayOf(owner).absent.elapsed;
  }

  /** Only a move starts the count again. Coming back does not, or dropping the line would buy time without end. */
  moved(owner: string): void {
    this.delays.delete(owner);
  }

  /** The door's own time limit has moved for them, so the table is not being held up. */
  movedFor(owner: string): void {
    const { absent } = this.delayOf(owner);
    this.delays.delete(owner);
    this.delayOf(owner).absent = absent;
  }

  update(): void {
    const { table } = this;
    this.alarm.clear();
    if (!table.isRunning) return;
    const { owners } = table;
    const waits = owners.map((owner) => {
      const delay = this.delayOf(owner);
      const call = table.attendeeOf(owner)?.call;
      const isAwaited = owners.length > 1 && table.seatsOf(owner).some((seat) => table.toMove.includes(seat));
      delay.thinking.running = isAwaited && call !== undefined && !call.chat;
      delay.absent.running = !call || (isAwaited && call.chat !== null);
      return this.timeLeft(owner) - (delay.thinking.running && !delay.warned ? TURN_WARNING : 0);
    });
    const wait = Math.min(...waits);
    if (wait < Infinity) this.alarm.set(wait, () => this.check());
  }

  private delayOf(owner: string): Delay {
    const stopped = (): Stopwatch => Object.assign(new Stopwatch(this.hub.clock), { running: false });
    const delay = this.delays.get(owner) ?? { thinking: stopped(), absent: stopped(), warned: false };
    this.delays.set(owner, delay);
    return delay;
  }

  private timeLeft(owner: string): number {
    const { thinking, absent } = this.delayOf(owner);
    if (absent.running) return this.graceLeft(owner);
    return thinking.running ? this.hub.settings().tables.turn_seconds * SECOND - thinking.elapsed : Infinity;
  }

  private async check(): Promise<void> {
    const { table } = this;
    try {
      const late = table.owners.find((owner) => this.timeLeft(owner) <= 0);
      if (late) await this.rule(late);
      else this.warn();
      this.update();
    } catch (error) {
      table.fail(error);
      if (table.isRunning) this.alarm.set(RETRY_AFTER_FAULT, () => this.update());
    }
  }

  private async rule(late: string): Promise<void> {
    const { table } = this;
    const deservesWin = (owner: string): boolean => this.timeLeft(owner) > SAME_MOMENT;
    if (!table.owners.some(deservesWin)) table.callOff('Nobody was playing, so the game has been called off.');
    else await table.forfeit(late, table.attendeeOf(late) ? 'took too long' : 'did not come back');
  }

  private warn(): void {
    for (const owner of this.table.owners) {
      const delay = this.delayOf(owner);
      const left = this.timeLeft(owner);
      if (delay.warned || !delay.thinking.running || left > TURN_WARNING) continue;
      delay.warned = true;
      const time = clockTime(Math.ceil(left / SECOND) * SECOND);
      this.table
        .attendeeOf(owner)
        ?.call.announce(`The table is waiting. Move within ${time}, or you forfeit the game.`);
    }
  }
}

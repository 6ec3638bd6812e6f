import { Agenda, type Due } from '../../match/agenda.ts';
import type { Match } from '../../match/match.ts';
import type { TimeLimits } from '../../match/referee.ts';
import { type Door, finish, type Rejection } from '../../sdk/index.ts';
import { Alarm, type Clock, SECOND } from '../ports/clock.ts';
import { askDoor, runWork } from './ask-door.ts';
import type { Scheduler } from './scheduler.ts';

const MOST_MOVES_CAUGHT_UP = 1000;
const RETRY_AFTER_FAULT = 5 * SECOND;

export type Verdict = Rejection | null;

interface RunningTable {
  readonly door: Door;
  readonly match: Match;
  readonly now: number;
  readonly isRunning: boolean;
  readonly limits: TimeLimits;
  /** It is dropped if `stillStands` is false when its turn comes. */
  playDue(due: Due, stillStands: () => boolean): Verdict | Promise<Verdict>;
  fail(error: unknown): void;
}

/** Runs a table's agenda by the clock. */
export class AgendaRunner {
  private readonly table: RunningTable;
  private readonly scheduler: Scheduler;
  private readonly agenda: Agenda;
  private readonly alarm: Alarm;
  private isMoving = false;

  constructor(table: RunningTable, clock: Clock, scheduler: Scheduler) {
    this.table = table;
    this.scheduler = scheduler;
    this.agenda = new Agenda(table.door);
    this.alarm = new Alarm(clock);
  }

  /** Call whenever the match, or whether its clock runs, has changed. */
  update(): void {
    const { table, agenda } = this;
    const { door, match } = table;
    this.alarm.clear();
    if (!table.isRunning || this.isMoving) return;
    try {
      for (const work of askDoor(door, () => agenda.thinking(match, table.now))) {
        const thought = runWork(this.scheduler, door, () => work);
        if (thought instanceof Promise)
          thought.then(
            () => this.update(),
            (error) => table.fail(error),
          );
      }
      const due = askDoor(door, () => agenda.next(match, table.limits));
      if (due) this.alarm.set(due.at - table.now, () => this.play(due, match.moves));
    } catch (error) {
      table.fail(error);
    }
  }

  /** Does what would have happened by a game time. `playAt` must step the match before it returns. */
  catchUp(until: number, playAt: (due: Due) => Verdict): void {
    const { table, agenda } = this;
    this.isMoving = true;
    for (let moves = 0; table.isRunning && moves < MOST_MOVES_CAUGHT_UP; moves++) {
      const { door, match } = table;
      const due = askDoor(door, () => {
        for (const work of agenda.thinking(match, match.elapsed)) finish(work);
        return agenda.next(match, table.limits);
      });
      if (!due || due.at > until) break;
      const verdict = playAt(due);
      askDoor(door, () => agenda.done(due, verdict));
    }
    this.isMoving = false;
  }

  private async play(due: Due, moves: number): Promise<void> {
    const { table } = this;
    this.isMoving = true;
    try {
      const verdict = await table.playDue(due, () => this.agenda.isPlanned(due) || table.match.moves === moves);
      askDoor(table.door, () => this.agenda.done(due, verdict));
      this.isMoving = false;
      this.update();
    } catch (error) {
      this.isMoving = false;
      table.fail(error);
      if (table.isRunning) this.alarm.set(RETRY_AFTER_FAULT, () => this.update());
    }
  }
}

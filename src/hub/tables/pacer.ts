import { type Door, seededRng } from '../../sdk/index.ts';
import type { Hub } from '../hub.ts';
import { Alarm, SECOND } from '../ports/clock.ts';
import { askDoor, DoorFault, runWork } from './ask-door.ts';
import type { Table } from './table.ts';

/** A plan can be overtaken by another seat's move, but not again and again. */
const MOST_REFUSALS_RUNNING = 3;
const RETRY_AFTER_FAULT = 5 * SECOND;

interface Plan {
  seat: number;
  move: unknown;
  /** Game time. Infinity while the computer is still thinking. */
  at: number;
}

/** Makes the moves that no caller makes: the computer's, and those that a door has set a deadline for. */
export class Pacer {
  private readonly hub: Hub;
  private readonly table: Table;
  private readonly door: Door;
  private readonly alarm: Alarm;
  private readonly plans = new Map<number, Plan>();
  private isMoving = false;
  private refusals = 0;

  constructor(hub: Hub, table: Table) {
    this.hub = hub;
    this.table = table;
    this.door = table.door;
    this.alarm = new Alarm(hub.clock);
  }

  /** Call whenever the state, or whether the game's clock runs, has changed. */
  update(): void {
    const { table, door, plans } = this;
    this.alarm.clear();
    if (!table.isRunning || this.isMoving) return;
    const { state, seats, moves } = table.game;
    const computers = table.toMove.filter((seat) => seats[seat]?.kind === 'computer');
    for (const seat of plans.keys()) if (!computers.includes(seat)) plans.delete(seat);
    for (const seat of computers) if (!plans.has(seat)) this.think(seat);

    const deadline = askDoor(door, () => door.deadline?.(state));
    const [next] = [...plans.values(), ...(deadline ? [deadline] : [])].sort((one, other) => one.at - other.at);
    if (!next || next.at === Infinity) return;
    const stillStands = (): boolean => next !== deadline || table.game.moves === moves;
    this.alarm.set(next.at - table.now, () => this.make(next, stillStands));
  }

  private async think(seat: number): Promise<void> {
    const { table, door } = this;
    const { seed, moves, seats } = table.game;
    const plan: Plan = { seat, move: null, at: Infinity };
    const began = table.now;
    this.plans.set(seat, plan);
    try {
      const { move, after } = await runWork(this.hub.scheduler, door, () => {
        if (!door.bot) throw new TypeError('a mode seats the computer, but the door has no bot');
        return door.bot(table.seenBy(seat), seats[seat]?.skill ?? 1, seededRng(`${seed} ${moves} bot ${seat}`));
      });
      Object.assign(plan, { move, at: began + after });
      this.update();
    } catch (error) {
      table.fail(error);
    }
  }

  private async make({ seat, move }: Plan, stillStands: () => boolean): Promise<void> {
    this.isMoving = true;
    this.plans.delete(seat);
    try {
      const refusal = await this.table.playFor(seat, move, stillStands);
      this.refusals = refusal ? this.refusals + 1 : 0;
      if (this.refusals >= MOST_REFUSALS_RUNNING)
        throw new DoorFault(this.door, new Error(`it refuses its own moves: ${refusal?.rejected}`));
      this.isMoving = false;
      this.update();
    } catch (error) {
      this.isMoving = false;
      this.table.fail(error);
      if (this.table.isRunning) this.alarm.set(RETRY_AFTER_FAULT, () => this.update());
    }
  }
}

import { ok } from 'node:assert';
import type { Canvas } from '../../screen/canvas.ts';
import type { Key } from '../../screen/keys.ts';
import type { Narration } from '../../screen/teletype.ts';
import type { WrittenDoor } from '../defaults.ts';
import type { Door, Result, Score } from '../door.ts';
import { asDoor } from '../shape.ts';
import { DOOR_AREA } from '../widgets.ts';
import { Bench, type TableOptions, type TimedMove } from './bench.ts';

const MOST_MOVES_IN_A_WAIT = 10_000;

/** Plays a door as the hub does, for its tests. Seats are numbered from 0, and a null seat is a watcher. */
export class TestTable<State, Move, Seen = State & { seat: number | null }, Ui = null> {
  readonly #bench: Bench<State, Move, Seen, Ui>;
  readonly #plans = new Map<number, TimedMove<Move>>();

  constructor(door: WrittenDoor<State, Move, Seen, Ui>, options: TableOptions = {}) {
    this.#bench = new Bench(asDoor(door) as Door<State, Move, Seen, Ui>, options);
  }

  get state(): State {
    return this.#bench.state;
  }

  /** Null until the game is over. */
  get result(): Result | null {
    return this.#bench.result;
  }

  /** Every score so far. */
  get scores(): Score[] {
    return [...this.#bench.scores];
  }

  /** Presses keys in turn. Throws the reason if the rules refuse a move. */
  press(seat: number, ...keys: Key[]): this {
    for (const key of keys) {
      const refusal = this.#bench.press(seat, key);
      if (refusal !== null) throw new Error(refusal);
    }
    return this;
  }

  /** Lets game time pass, in which the computer moves and deadlines fall. */
  wait(milliseconds: number): this {
    const bench = this.#bench;
    const until = bench.now + milliseconds;
    for (let moves = 0, next = this.#nextDue(); next && next.at <= until; moves++, next = this.#nextDue()) {
      ok(moves < MOST_MOVES_IN_A_WAIT, `the door has made ${MOST_MOVES_IN_A_WAIT} moves by itself, and goes on`);
      bench.now = Math.max(bench.now, next.at);
      // A plan may have been overtaken by another seat's move, and is then made afresh.
      const wasPlanned = this.#plans.delete(next.seat);
      const refusal = bench.apply(next.seat, next.move);
      ok(refusal === null || wasPlanned, `the door refuses its own move: ${refusal}`);
    }
    bench.now = until;
    return this;
  }

  /** The seat abandons the game. */
  leave(seat: number): this {
    this.#bench.leave(seat);
    return this;
  }

  /** The door's 22 rows, without colours or trailing spaces. */
  screen(seat: number | null): string {
    return this.canvas(seat).lines().slice(0, DOOR_AREA.height).join('\n');
  }

  /** The screen with its colours, cursor and buttons. */
  canvas(seat: number | null): Canvas {
    return this.#bench.draw(seat);
  }

  /** What a plain-text caller has been told since this was last asked. */
  told(seat: number | null): Narration {
    return this.#bench.narrate(seat);
  }

  #nextDue(): TimedMove<Move> | undefined {
    const [bench, plans] = [this.#bench, this.#plans];
    if (bench.result) return undefined;
    const computers = bench.toMove.filter((seat) => bench.seats[seat]?.kind === 'computer');
    for (const seat of plans.keys()) if (!computers.includes(seat)) plans.delete(seat);
    for (const seat of computers) if (!plans.has(seat)) plans.set(seat, bench.botMove(seat));
    const deadline = bench.door.deadline?.(bench.state);
    return [...plans.values(), ...(deadline ? [deadline] : [])].sort((one, other) => one.at - other.at)[0];
  }
}

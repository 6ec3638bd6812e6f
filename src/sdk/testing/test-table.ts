import type { Canvas } from '../../screen/canvas.ts';
import type { Key } from '../../screen/keys.ts';
import type { Narration } from '../../screen/teletype.ts';
import type { WrittenDoor } from '../defaults.ts';
import type { Door, Result, Score } from '../door.ts';
import { asDoor } from '../shape.ts';
import { LocalMatch, type TableOptions } from './local-match.ts';

/** Plays a door as the hub does, for its tests. Seats are numbered from 0, and a null seat is a watcher. */
export class TestTable<State, Move, Seen = State & { seat: number | null }, Ui = null> {
  readonly #match: LocalMatch<State, Move, Seen, Ui>;

  constructor(door: WrittenDoor<State, Move, Seen, Ui>, options: TableOptions = {}) {
    this.#match = new LocalMatch(asDoor(door) as Door<State, Move, Seen, Ui>, options);
  }

  get state(): State {
    return this.#match.state;
  }

  /** Null until the game is over. */
  get result(): Result | null {
    return this.#match.result;
  }

  /** Every score so far. */
  get scores(): Score[] {
    return [...this.#match.scores];
  }

  /** The ids of the feats that a seat has earned so far. */
  feats(seat: number): string[] {
    return this.#match.feats.flatMap((each) => (each.seat === seat ? each.feat : []));
  }

  /** Presses keys in turn. Throws the reason if the rules refuse a move. */
  press(seat: number, ...keys: Key[]): this {
    for (const key of keys) {
      if (key === 'Space' || key === 'Esc') throw new Error("those names are for hints; the keys are ' ' and 'Escape'");
      const refusal = this.#match.press(seat, key);
      if (refusal !== null) throw new Error(refusal);
    }
    return this;
  }

  /** Lets game time pass, in which the computer moves and deadlines fall. */
  wait(milliseconds: number): this {
    this.#match.wait(milliseconds);
    return this;
  }

  /** The seat abandons the game. */
  leave(seat: number): this {
    this.#match.leave(seat);
    return this;
  }

  /** The door's rows, without colours or trailing spaces. */
  screen(seat: number | null): string {
    return this.canvas(seat).lines().slice(0, this.#match.area.height).join('\n');
  }

  /** The screen with its colours, cursor and buttons. */
  canvas(seat: number | null): Canvas {
    return this.#match.draw(seat);
  }

  /** What a plain-text caller has been told since this was last asked. */
  told(seat: number | null): Narration {
    return this.#match.narrate(seat);
  }
}

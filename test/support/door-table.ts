import type { Door, Rng } from '../../src/sdk/index.ts';
import { LocalMatch, type TableOptions } from '../../src/sdk/testing/local-match.ts';

interface Manner {
  view?(): object;
  /** For simulations of many games: one stream of numbers, and no trip through JSON, which `checkDoor` covers. */
  rng?: Rng;
}

/** A match is dealt in its constructor, before a subclass can have fields. */
let beingDealt: Manner;

class Engine<State, Move, Seen, Ui> extends LocalMatch<State, Move, Seen, Ui> {
  declare manner?: Manner;

  override rngFor(moves: number) {
    return (this.manner ?? beingDealt).rng ?? super.rngFor(moves);
  }

  override stored(match, before) {
    return (this.manner ?? beingDealt).rng ? match : super.stored(match, before);
  }

  override get view() {
    return Object.assign(super.view, this.manner.view());
  }
}

/** The engine, for a door's own tests, which also start from positions of their choosing. */
export class DoorTable<State, Move, Seen, Ui> {
  readonly engine: LocalMatch<State, Move, Seen, Ui>;

  constructor(door: Door<State, Move, Seen, Ui>, options: TableOptions, { view = () => ({}), rng }: Manner = {}) {
    beingDealt = { view, rng };
    this.engine = Object.assign(new Engine(door, options), { manner: beingDealt });
  }

  get state() {
    return this.engine.state;
  }

  set state(state) {
    this.engine.match = { ...this.engine.match, state };
  }

  get now() {
    return this.engine.now;
  }

  set now(now) {
    this.engine.now = now;
  }

  get plain() {
    return this.engine.plain;
  }

  set plain(plain) {
    this.engine.plain = plain;
  }

  get scores() {
    return this.engine.scores;
  }

  get memories() {
    return this.engine.memories;
  }

  get winners() {
    return this.engine.result?.winners;
  }

  leave(seat: number) {
    this.engine.leave(seat);
    return this;
  }

  protected unlessRefused(refusal: string | null) {
    if (refusal !== null) throw new Error(refusal);
    return this;
  }
}

/** What every door must hold to, checked by playing it as the hub would. */

import { expect } from 'vitest';
import { Teletype } from '../../src/screen/teletype.ts';
import { Canvas, DOOR_AREA, finish, seededRng } from '../../src/sdk/index.ts';
import { testHub } from '../support/test-hub.ts';

const MOST_MOVES = 5000;
/** Screens are checked at every move at first, and then now and again. */
const MOVES_LOOKED_AT = 40;
const KEYS = [
  ...'0123456789abcdefghijklmnopqrstuvwxyz .+-/=!#?é',
  ...['Enter', 'Up', 'Down', 'Left', 'Right', 'Backspace', 'Escape', 'Home'].flatMap((key) => [key, key, key]),
];

/** A value as the hub would save and load it. It is frozen, so a door that changes what it is given throws. */
function saved(value) {
  const loaded = JSON.parse(JSON.stringify(value), (_, part) => Object.freeze(part));
  expect(loaded, 'JSON round trip').toEqual(value);
  return loaded;
}

export class Playthrough {
  /** Everything that happened, for comparing two runs. */
  readonly record: string[] = [];
  state;
  private readonly door;
  private readonly rng;
  private readonly config;
  private readonly seats;
  private readonly uis;
  private readonly memories = new Map();
  private readonly narrated = new Map();
  private readonly gone = new Set<number>();
  private readonly shelf;
  private readonly isPlain: boolean;
  private now = 0;

  constructor(door, mode, seed: string) {
    const rng = seededRng(seed);
    const { fewest = 1, most = 1 } = mode.seats ?? {};
    const kinds = ['caller', 'friend', ...(mode.computer ? ['computer'] : [])];
    this.door = door;
    this.rng = rng;
    const { settings, hub } = testHub({ doors: [door] });
    this.config = settings.doors[door.id];
    this.shelf = hub.questions;
    this.isPlain = rng.int(0, 2) === 0;
    this.seats = Array.from({ length: rng.int(fewest, most) }, (_, seat) => ({
      name: `Seat ${seat} with a long name.`.slice(0, rng.pick([6, 25])),
      kind: seat === 0 ? 'caller' : rng.pick(kinds),
    }));
    const options = Object.fromEntries((mode.options ?? []).map(({ id, choices }) => [id, rng.pick(choices).id]));
    this.state = saved(finish(door.setup({ mode: mode.id, options }, this.seats, this.world())));
    this.uis = this.seats.map((_, seat) => saved(door.initialUi(this.seen(seat))));
    this.look();
  }

  get isOver() {
    return this.door.result(this.state) !== null;
  }

  /** With the door's bot in the computer's seats, and `nextMove` in the others. */
  play(nextMove, most = MOST_MOVES) {
    for (let moves = 0; moves < most && !this.isOver; moves++) {
      const seat = this.toMove().length > 0 ? this.rng.pick(this.toMove()) : null;
      const planned = seat === null ? null : this.plan(seat, nextMove);
      const deadline = this.door.deadline?.(this.state);
      const next = planned && !(deadline && deadline.at <= planned.at) ? planned : deadline;
      expect(next, 'somebody can move').toBeTruthy();
      this.now = Math.max(this.now, next.at);
      expect(this.apply(next.seat, next.move), 'a refusal').toBeUndefined();
    }
    return this;
  }

  pressRandomKeys(count: number) {
    for (let pressed = 0; pressed < count; pressed++) {
      const seat = this.rng.pick([...this.seats.keys()].filter((each) => this.seats[each].kind !== 'computer'));
      this.now += this.rng.int(0, 700);
      const reaction = this.door.onKey(this.seen(seat), this.uis[seat], this.rng.pick(KEYS), this.view());
      const isRefused = reaction?.move !== undefined && !this.isOver && this.apply(seat, reaction.move);
      if (reaction && !isRefused) this.uis[seat] = saved(reaction.ui);
      this.lookAs(seat);
    }
    return this;
  }

  /** The people leave one by one, and any computers play on. */
  everybodyLeaves() {
    for (const seat of this.rng.shuffled([...this.seats.keys()])) {
      if (this.isOver || this.seats[seat].kind === 'computer') continue;
      this.gone.add(seat);
      this.accept(this.door.leave(this.state, seat, this.world()));
      if (!this.isOver) expect(this.door.toMove?.(this.state) ?? [], 'who is to move').not.toContain(seat);
    }
    return this.play(() => null);
  }

  private plan(seat: number, nextMove) {
    const seen = this.seen(seat);
    const { move, after } =
      this.seats[seat].kind === 'computer'
        ? finish(this.door.bot(seen, 1, this.rng))
        : { move: finish(nextMove(seen, this.rng)), after: 1000 };
    return move === null ? null : { seat, move, at: this.now + after };
  }

  private toMove() {
    return (this.door.toMove?.(this.state) ?? [...this.seats.keys()]).filter((seat) => !this.gone.has(seat));
  }

  private apply(seat: number, move) {
    const outcome = finish(this.door.apply(this.state, seat, saved(move), this.world()));
    if (!outcome.rejected) this.accept(outcome);
    return outcome.rejected;
  }

  private accept({ state, scores = [], memories = [] }) {
    this.state = saved(state);
    for (const { seat, memory } of memories) this.memories.set(seat, saved(memory));
    for (const { table, value } of scores) {
      expect(this.door.scoreTables.map(({ id }) => id)).toContain(table);
      expect(value).toSatisfy(Number.isSafeInteger);
    }
    this.record.push(JSON.stringify([state, scores, memories]));
    if (this.record.length < MOVES_LOOKED_AT || this.record.length % 25 === 0 || this.isOver) this.look();
  }

  private look() {
    for (const seat of [null, ...this.seats.keys()]) this.lookAs(seat);
  }

  private lookAs(seat: number | null) {
    const { door } = this;
    const seen = this.seen(seat);
    const ui = seat === null ? door.initialUi(seen) : this.uis[seat];
    const canvas = new Canvas(100, 40);
    door.draw(seen, ui, canvas, this.view());
    const blank = new Canvas(1, 1).cellAt(0, 0);
    const isOutside = (index) => index % 100 >= DOOR_AREA.width || index >= 100 * DOOR_AREA.height;
    expect(
      canvas.cells.findIndex((cell, index) => cell !== blank && isOutside(index)),
      'a cell outside the door area',
    ).toBe(-1);

    // Only a screen has a key bar to overflow.
    const hints = door.keys(seen, ui, { ...this.view(), plain: false });
    expect(
      hints.map(({ key, does }) => `${key} ${does}`).join(' ').length,
      'the width of the keys',
    ).toBeLessThanOrEqual(52);
    const narration = door.narrate(seen, ui, this.narrated.get(seat) ?? null, this.view());
    this.narrated.set(seat, { seen, ui });
    expect(JSON.stringify(narration), 'narration').not.toMatch(/\\u001b|undefined|NaN/);
    expect(new Teletype().write(narration), 'plain text').toMatch(/^[\r\n -~]*$/);
    this.record.push(canvas.lines().join('\n').trimEnd());
  }

  private seen(seat: number | null) {
    return this.door.seenBy(this.state, seat);
  }

  private world() {
    const rng = seededRng(String(this.rng.int(0, 1e9)));
    const memory = (seat) => this.memories.get(seat) ?? null;
    return { rng, memory, now: this.now, config: this.config, questions: this.shelf.bankFor([], rng) };
  }

  private view() {
    const figures = { guest: false, streak: 2, standing: () => ({ run: 0, best: null }), leader: () => null };
    return { ...figures, now: this.now, shownAt: this.now, plain: this.isPlain, config: this.config };
  }
}

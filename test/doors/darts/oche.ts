/** A game of darts with no hub, for tests to throw at. */

import { bedNamed } from '../../../doors/darts/bed-names.ts';
import { middleOf } from '../../../doors/darts/board.ts';
import darts from '../../../doors/darts/index.ts';
import { EVENT_IDS } from '../../../doors/darts/records.ts';
import { Canvas, finish, seededRng } from '../../../src/sdk/index.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

export class Oche {
  state;
  ui = darts.initialUi(null);
  now = 0;
  plain = false;
  readonly scores = [];
  readonly memories = new Map();
  readonly rng;

  constructor(game: string, { seats = 2, seed = 'a', names = NAMES } = {}) {
    const isSolo = EVENT_IDS.includes(game);
    const choice = isSolo ? { mode: 'records', options: { event: game } } : { mode: 'match', options: { game } };
    const seated = names.slice(0, isSolo ? 1 : seats).map((name) => ({ name, kind: 'caller' as const }));
    this.rng = seededRng(seed);
    this.state = finish(darts.setup(choice, seated, this.world()));
  }

  get game() {
    return this.state.game;
  }

  get seen() {
    return darts.seenBy(this.state, this.state.turn);
  }

  get winners() {
    return darts.result(this.state)?.winners ?? null;
  }

  get nextFrame() {
    return darts.nextFrameAt(this.seen, this.ui, this.now);
  }

  /** Starts from a position. */
  with(position) {
    this.state = { ...this.state, game: { ...this.game, ...position } };
    return this;
  }

  /** Perfect darts, such as "T20 5 B". A dash is a miss, and "=D" chooses a row. */
  throws(names: string) {
    for (const name of names.split(' ')) {
      if (name.startsWith('=')) this.play({ kind: 'choose', row: name.slice(1) });
      else this.play({ kind: 'throw', at: name === '-' ? { x: 180, y: 0 } : middleOf(bedNamed(name)) });
    }
    return this;
  }

  play(move, seat = this.state.turn) {
    return this.accept(finish(darts.apply(this.state, seat, move, this.world())));
  }

  leave(seat: number) {
    return this.accept(darts.leave(this.state, seat, this.world()));
  }

  botMove(skill: number) {
    return finish(darts.bot(this.seen, skill, this.rng)).move;
  }

  /** Has the computer play every seat, and gives up on a game that drags on. */
  playOut(skills: number[]) {
    for (let moves = 0; moves < 20_000 && !this.winners; moves++) this.play(this.botMove(skills[this.state.turn]));
    return this;
  }

  /** `lag` is the age of the frame that the caller is looking at. */
  press(keys: string[], lag = 0) {
    for (const key of keys) {
      const reaction = darts.onKey(this.seen, this.ui, key, { ...this.view(), shownAt: this.now - lag });
      if (reaction?.move) this.play(reaction.move);
      this.ui = reaction?.ui ?? this.ui;
    }
    return this;
  }

  wait(milliseconds: number) {
    this.now += milliseconds;
    return this;
  }

  picture() {
    const canvas = new Canvas();
    darts.draw(this.seen, this.ui, canvas, this.view());
    return canvas;
  }

  text() {
    return this.picture().lines().join('\n');
  }

  view() {
    const figures = { guest: false, streak: 0, standing: () => ({ run: 0, best: null }), leader: () => null };
    return { now: this.now, shownAt: this.now, plain: this.plain, config: {}, ...figures };
  }

  private accept(outcome) {
    if (outcome.rejected) throw new Error(outcome.rejected);
    this.state = outcome.state;
    this.scores.push(...(outcome.scores ?? []));
    for (const { seat, memory } of outcome.memories ?? []) this.memories.set(seat, memory);
    return this;
  }

  private world() {
    return { rng: this.rng, now: this.now, config: {}, memory: (seat) => this.memories.get(seat) ?? null };
  }
}

/** A game of darts with no hub, for tests to throw at. */

import { bedNamed } from '../../../doors/darts/bed-names.ts';
import { middleOf } from '../../../doors/darts/board.ts';
import darts from '../../../doors/darts/index.ts';
import { EVENT_IDS } from '../../../doors/darts/records.ts';
import { DOOR_AREA, finish, seededRng } from '../../../src/sdk/index.ts';
import { DoorTable } from '../../support/door-table.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

/** Its screen and keys are those of whoever is to throw. */
export class Oche extends DoorTable {
  readonly rng;

  constructor(
    game: string,
    { seats = 2, seed = 'a', names = NAMES, rung = 1, area = DOOR_AREA, slow = false, isRace = false } = {},
  ) {
    const mode = game === 'ladder' || game === 'daily' ? game : EVENT_IDS.includes(game) ? 'records' : 'match';
    const seated = names.slice(0, mode === 'match' && !isRace ? seats : 1).map((name) => ({ name }));
    const rng = seededRng(seed);
    const door = {
      ...darts,
      setup: (choice, all, world) => darts.setup(choice, all, { ...world, memory: () => ({ rung }) }),
    };
    super(door, { mode, options: { game, event: game }, seed, seats: seated, area, slow, isRace }, { rng });
    this.rng = rng;
    if (mode === 'ladder') this.memories.set(0, { rung });
  }

  get game() {
    return this.state.game;
  }

  get seen() {
    return this.engine.seen(this.state.turn);
  }

  get ui() {
    return this.engine.ui(this.state.turn);
  }

  set ui(ui) {
    this.engine.play({ type: 'key', seat: this.state.turn, ui });
  }

  override get winners() {
    return super.winners ?? null;
  }

  get nextFrame() {
    return darts.nextFrameAt(this.seen, this.ui, this.now, this.view());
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
    return this.unlessRefused(this.engine.play({ type: 'move', seat, move }));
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
    for (const key of keys)
      this.unlessRefused(this.engine.press(this.state.turn, key, { ...this.view(), shownAt: this.now - lag }));
    return this;
  }

  wait(milliseconds: number) {
    this.now += milliseconds;
    return this;
  }

  picture() {
    return this.engine.draw(this.state.ladder ? 0 : this.state.turn);
  }

  text() {
    return this.picture().lines().join('\n');
  }

  view() {
    return this.engine.view;
  }
}

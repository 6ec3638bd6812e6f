import type { Code } from '../../../doors/mastermind/code.ts';
import type { ModeId, Move, Seen, State } from '../../../doors/mastermind/game.ts';
import door from '../../../doors/mastermind/index.ts';
import type { Ui } from '../../../doors/mastermind/input.ts';
import type { Area, DoorConfig, Narration, Seat } from '../../../src/sdk/index.ts';
import { defaultSettings } from '../../../src/sdk/shape.ts';
import { DoorTable } from '../../support/door-table.ts';

export const DEFAULTS = defaultSettings(door);

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

export const codeOf = (digits: string): Code => [...digits].map((digit) => Number(digit) - 1);

export interface Setting {
  mode?: ModeId;
  options?: Record<string, string>;
  kinds?: Seat['kind'][];
  names?: string[];
  /** Null keeps the code that the door drew. */
  code?: string | null;
  config?: DoorConfig;
  seed?: string;
  memory?: unknown;
  area?: Area;
  slow?: boolean;
  isRace?: boolean;
}

/** One seat's screen and keyboard, or a watcher's screen. */
export class Chair {
  /** What a plain-text caller was told last, and every line so far. */
  told: Narration;
  transcript: string[] = [];
  /** Whether the door left the last key to the hub. */
  leftToHub = false;
  readonly engine: Table['engine'];
  private readonly seat: () => number | null;
  private previous: { seen: Seen; ui: Ui } | null = null;

  constructor({ engine }: Table, seat: () => number | null) {
    this.engine = engine;
    this.seat = seat;
    this.refresh();
  }

  get seen() {
    return this.engine.seen(this.seat());
  }

  get ui() {
    return this.engine.ui(this.seat());
  }

  refresh() {
    this.told = door.narrate(this.seen, this.ui, this.previous, this.engine.view);
    this.transcript.push(...this.told.lines);
    this.previous = { seen: this.seen, ui: this.ui };
  }

  press(...keys: string[]) {
    const { engine } = this;
    for (const key of keys) {
      const { moves } = engine.match;
      this.leftToHub = door.onKey(this.seen, this.ui, key, engine.view) === null;
      const refusal = engine.press(this.seat() ?? 0, key);
      if (refusal) throw new Error(refusal);
      if (engine.match.moves === moves) this.refresh();
    }
    return this;
  }

  guess(...guesses: string[]) {
    for (const guess of guesses) this.press(...guess, 'Enter');
    return this;
  }

  /** As after a resize, or a change of the line's speed. */
  resize(area: Area, slow = false) {
    Object.assign(this.engine, { area, slow });
    return this;
  }

  canvas() {
    return this.engine.draw(this.seat());
  }

  screen() {
    return this.canvas().lines().slice(0, this.engine.area.height);
  }

  text() {
    return this.screen().join('\n');
  }

  hints() {
    return door
      .keys(this.seen, this.ui, this.engine.view)
      .map(({ key, does }) => `${key} ${does}`)
      .join('  ');
  }
}

/** The code is 1652 unless chosen. */
export class Table extends DoorTable<State, Move, Seen, Ui> {
  guest = false;
  private readonly chairs = new Map<number | string | null, Chair>();

  constructor({
    mode = 'classic',
    options,
    kinds,
    names = NAMES,
    code = '1652',
    config,
    seed = 'seed',
    memory = null,
    ...rest
  }: Setting = {}) {
    const standing = (table: string) => ({ run: 0, best: table.startsWith('average') ? 5.4 : 83_000 });
    const seats =
      kinds?.map((kind, seat) => ({ kind, name: names[seat] })) ??
      names.slice(0, mode === 'duel' ? 2 : 1).map((name) => ({ name }));
    super(
      door,
      { mode, options, seats, config, seed, ...rest },
      { view: () => ({ guest: this.guest, streak: 3, standing }) },
    );
    if (code && this.state.code) this.state = { ...this.state, code: codeOf(code) };
    for (const seat of seats.keys()) this.memories.set(seat, memory);
    this.engine.onMove = () => {
      for (const chair of this.chairs.values()) chair.refresh();
    };
  }

  get memory() {
    return this.memories.get(0);
  }

  set config(config: DoorConfig) {
    this.engine.config = config;
  }

  get config() {
    return this.engine.config;
  }

  get view() {
    return this.engine.view;
  }

  /** The shared keyboard, which follows the seat that is to move. */
  get keyboard() {
    return this.chair('shared', () => this.engine.toMove[0] ?? 0);
  }

  at(seat: number | null) {
    return this.chair(seat, () => seat);
  }

  /** Throws if the rules refuse it. */
  move(seat: number, move: Move) {
    return this.unlessRefused(this.engine.play({ type: 'move', seat, move }));
  }

  wait(milliseconds: number) {
    this.engine.wait(milliseconds);
    return this;
  }

  private chair(name: number | string | null, seat: () => number | null) {
    const chair = this.chairs.get(name) ?? new Chair(this, seat);
    this.chairs.set(name, chair);
    return chair;
  }
}

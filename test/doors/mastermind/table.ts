import type { Code } from '../../../doors/mastermind/code.ts';
import type { ModeId, Move, Seen, State } from '../../../doors/mastermind/game.ts';
import door from '../../../doors/mastermind/index.ts';
import type { Ui } from '../../../doors/mastermind/input.ts';
import {
  Canvas,
  type DoorConfig,
  finish,
  type Narration,
  type Outcome,
  type Score,
  type Seat,
  seededRng,
  type View,
  type World,
} from '../../../src/sdk/index.ts';
import { defaultSettings } from '../../../src/sdk/shape.ts';
import { saved } from '../../../src/sdk/testing/bench.ts';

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
}

/** One seat's screen and keyboard, or a watcher's screen. */
export class Chair {
  ui: Ui;
  /** What a plain-text caller was told last, and every line so far. */
  told: Narration;
  transcript: string[];
  /** Whether the door left the last key to the hub. */
  leftToHub = false;
  private readonly table: Table;
  private readonly seat: () => number | null;
  private previous: { seen: Seen; ui: Ui };

  constructor(table: Table, seat: () => number | null) {
    this.table = table;
    this.seat = seat;
    this.ui = saved(door.initialUi(this.seen));
    this.told = door.narrate(this.seen, this.ui, null, table.view);
    this.transcript = [...this.told.lines];
    this.previous = { seen: this.seen, ui: this.ui };
  }

  get seen(): Seen {
    return door.seenBy(this.table.state, this.seat());
  }

  refresh(): void {
    this.told = door.narrate(this.seen, this.ui, this.previous, this.table.view);
    this.transcript.push(...this.told.lines);
    this.previous = { seen: this.seen, ui: this.ui };
  }

  press(...keys: string[]): this {
    for (const key of keys) {
      const reaction = door.onKey(this.seen, this.ui, key, this.table.view);
      this.leftToHub = reaction === null;
      if (reaction) this.ui = saved(reaction.ui);
      if (reaction?.move) this.table.move(this.seat() ?? 0, reaction.move);
      else this.refresh();
    }
    return this;
  }

  guess(...guesses: string[]): this {
    for (const guess of guesses) this.press(...guess, 'Enter');
    return this;
  }

  canvas(): Canvas {
    const canvas = new Canvas();
    door.draw(this.seen, this.ui, canvas, this.table.view);
    return canvas;
  }

  screen(): string[] {
    return this.canvas().lines().slice(0, 22);
  }

  text(): string {
    return this.screen().join('\n');
  }

  hints(): string {
    return door
      .keys(this.seen, this.ui, this.table.view)
      .map(({ key, does }) => `${key} ${does}`)
      .join('  ');
  }
}

/** Plays the door as the hub does, passing the game through JSON after every move. The code is 1652 unless chosen. */
export class Table {
  state: State;
  now = 0;
  guest = false;
  plain = false;
  config: DoorConfig;
  scores: Score[] = [];
  memory: unknown;
  private readonly chairs = new Map<number | string | null, Chair>();
  private readonly seed: string;
  private worlds = 0;

  constructor({
    mode = 'classic',
    options = {},
    kinds,
    names = NAMES,
    code = '1652',
    config,
    seed = 'seed',
    memory = null,
  }: Setting = {}) {
    this.config = { ...DEFAULTS, ...config };
    this.seed = seed;
    this.memory = memory;
    const usual: Seat['kind'][] = mode === 'duel' ? ['caller', 'caller'] : ['caller'];
    const seats = (kinds ?? usual).map((kind, seat) => ({ kind, name: names[seat] ?? '' }));
    const state = finish(door.setup({ mode, options }, seats, this.world()));
    this.state = saved(code && state.code ? { ...state, code: codeOf(code) } : state);
  }

  get view(): View {
    const standing = (table: string) => ({ run: 0, best: table.startsWith('average') ? 5.4 : 83_000 });
    const { now, config, guest, plain } = this;
    return { now, shownAt: now, plain, config, guest, streak: 3, standing, leader: () => null };
  }

  get winners(): number[] | undefined {
    return door.result(this.state)?.winners;
  }

  /** The shared keyboard, which follows the seat that is to move. */
  get keyboard(): Chair {
    return this.chair('shared', () => door.toMove?.(this.state)[0] ?? 0);
  }

  at(seat: number | null): Chair {
    return this.chair(seat, () => seat);
  }

  world(): World {
    return {
      rng: seededRng(`${this.seed} ${this.worlds++}`),
      now: this.now,
      wasPutAway: false,
      config: this.config,
      memory: () => this.memory,
      get questions(): never {
        throw new Error('Mastermind asks no questions');
      },
    };
  }

  /** Throws if the rules refuse it. */
  move(seat: number, move: Move): this {
    const outcome = finish(door.apply(this.state, seat, move, this.world()));
    if ('rejected' in outcome) throw new Error(outcome.rejected);
    return this.commit(outcome);
  }

  leave(seat: number): this {
    return this.commit(door.leave(this.state, seat, this.world()));
  }

  /** Lets time pass, making the moves that fall due. */
  wait(milliseconds: number): this {
    const until = this.now + milliseconds;
    for (let due = door.deadline?.(this.state); due && due.at <= until; due = door.deadline?.(this.state)) {
      this.now = due.at;
      this.move(due.seat, due.move);
    }
    this.now = until;
    return this;
  }

  private chair(name: number | string | null, seat: () => number | null): Chair {
    const chair = this.chairs.get(name) ?? new Chair(this, seat);
    this.chairs.set(name, chair);
    return chair;
  }

  private commit({ state, scores = [], memories = [] }: Outcome<State>): this {
    this.state = saved(state);
    this.scores.push(...scores);
    for (const { memory } of memories) this.memory = saved(memory);
    for (const chair of this.chairs.values()) chair.refresh();
    return this;
  }
}

/** The hub's engine with no hub round it. `TestTable` and `checkDoor` both play on this. */

import { fail, ok } from 'node:assert';
import { inspect } from 'node:util';
import { Agenda } from '../../match/agenda.ts';
import { type Match, type MatchSeat, seatsToMove } from '../../match/match.ts';
import { type Context, deal, type Effects, type MatchEvent, revealed, step } from '../../match/step.ts';
import { type Area, Canvas } from '../../screen/canvas.ts';
import type { Key } from '../../screen/keys.ts';
import type { Narration } from '../../screen/teletype.ts';
import { bareView } from '../bare-view.ts';
import type { Door, DoorConfig, Result, Score, Seat, View } from '../door.ts';
import { drawDoor } from '../layouts.ts';
import { withinLimit } from '../limits.ts';
import type { QuestionBank } from '../questions.ts';
import { type Rng, seededRng } from '../rng.ts';
import { defaultSettings } from '../shape.ts';
import { DOOR_AREA } from '../widgets.ts';
import { finish } from '../work.ts';

const MOST_MOVES_IN_A_WAIT = 10_000;
/** A test may take as long over a turn as it likes. */
const NO_LIMITS = { turn: Infinity, grace: Infinity };
const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida'];
const NO_QUESTIONS: QuestionBank = { categories: () => [], draw: () => null, drawForAll: () => null };

export interface TableOptions {
  /** The door's first, unless this gives another's id. */
  mode?: string;
  /** Those of the mode's options that are not to have their defaults. */
  options?: Record<string, string>;
  /** As few as the mode takes, unless you say. A seat is a caller, called Ann, Bob, Cy and so on, unless it says. */
  seats?: Partial<Seat>[];
  /** The computer's. The mode's usual one, unless you say. */
  skill?: number;
  /** Those of the door's settings that are not to have their defaults. */
  config?: DoorConfig;
  seed?: string;
  /** It is one side of a race, and has one seat. */
  isRace?: boolean;
  /** For `View.plain`. */
  plain?: boolean;
  /** For `View.area`: `DOOR_AREA`, unless you give `NARROW_AREA` or a taller one. */
  area?: Area;
  /** For `View.slow`. */
  slow?: boolean;
  /** For `World.questions`, which is otherwise empty. */
  questions?(rng: Rng): QuestionBank;
}

/** A value as the hub would save and load it. It is frozen, so a door that changes what it is given throws. */
export function saved<Value>(value: Value, what = 'a value'): Value {
  const copy = (part: unknown, name: string): unknown => {
    if (typeof part === 'string' || typeof part === 'boolean' || part === null) return part;
    // JSON has no negative zero.
    if (Number.isFinite(part)) return part || 0;
    const kind = part && Object.getPrototypeOf(part);
    if (Array.isArray(part) && kind === Array.prototype)
      return Object.freeze([...part].map((item) => copy(item, name)));
    if (kind !== Object.prototype)
      fail(`${what} does not survive a JSON round trip, as ${name} holds ${inspect(part)}; keep to plain data`);
    const members: [string, unknown][] = [];
    // A member that is undefined reads the same when it is missing.
    for (const [key, inner] of Object.entries(part as object))
      if (inner !== undefined) members.push([key, copy(inner, key)]);
    return Object.freeze(Object.fromEntries(members));
  };
  return copy(value, 'it') as Value;
}

export class LocalMatch<State = unknown, Move = unknown, Seen = unknown, Ui = unknown> {
  readonly door: Door<State, Move, Seen, Ui>;
  readonly scores: Score[] = [];
  readonly feats: { seat: number; feat: string }[] = [];
  /** By seat. */
  readonly memories = new Map<number, unknown>();
  match: Match;
  config: DoorConfig;
  plain: boolean;
  area: Area;
  slow: boolean;
  now = 0;
  onMove: (effects: Effects) => void = () => {};
  private readonly given: TableOptions;
  private readonly agenda: Agenda;
  private readonly narrated = new Map<number | null, { seen: Seen; ui: Ui }>();

  constructor(door: Door<State, Move, Seen, Ui>, given: TableOptions) {
    const mode = door.modes.find(({ id }) => id === (given.mode ?? id));
    ok(mode, `there is no mode ${given.mode}; the modes are: ${door.modes.map(({ id }) => id).join(', ')}`);
    const { isRace } = given;
    const { fewest = 1, most = 1 } = (!isRace && mode.seats) || {};
    const asked: Partial<Seat>[] = given.seats ?? Array.from({ length: fewest }, () => ({}));
    ok(asked.length >= fewest && asked.length <= most, `${mode.name} takes ${fewest} to ${most} seats`);
    this.door = door;
    this.given = given;
    this.agenda = new Agenda(door);
    this.plain = given.plain ?? false;
    this.area = given.area ?? DOOR_AREA;
    this.slow = given.slow ?? false;
    this.config = Object.freeze({ logo: true, ...defaultSettings(door), ...given.config });
    const skill = given.skill ?? mode.computer?.usualSkill ?? 1;
    // Each seat has a keyboard of its own, so that a test can have any one leave.
    const seats = asked.map(
      ({ name, kind = 'caller' }, seat): MatchSeat => ({
        name: name ?? NAMES[seat] ?? '',
        kind,
        skill,
        owner: `${seat}`,
        playerId: null,
        callId: null,
        hasLeft: false,
      }),
    );
    const usual = Object.fromEntries((mode.options ?? []).map((option) => [option.id, option.default]));
    const options = { ...usual, ...given.options };
    this.match = this.stored(
      finish(
        deal(
          door,
          { mode: mode.id, options, isRace, seats, seed: given.seed ?? '', day: '', startedAt: 0 },
          this.context,
        ),
      ),
    );
  }

  get state(): State {
    return this.match.state as State;
  }

  get result(): Result | null {
    return this.door.result(this.state);
  }

  get toMove(): number[] {
    return seatsToMove(this.door, this.match);
  }

  get view(): View {
    return Object.assign(bareView(this.now, this.config, this.plain), { area: this.area, slow: this.slow });
  }

  seen(seat: number | null): Seen {
    ok(seat === null || this.match.seats[seat], `there is no seat ${seat}; seats are numbered from 0`);
    return this.door.seenBy(this.state, seat);
  }

  ui(seat: number | null): Ui {
    return seat === null ? this.door.initialUi(this.seen(seat)) : (this.match.uis[seat] as Ui);
  }

  /** This and `play` return the refusal, if there is one. Nothing has then changed. */
  press(seat: number, key: Key, view = this.view): string | null {
    const reaction = this.door.onKey(this.seen(seat), this.ui(seat), key, view);
    ok(
      !reaction || reaction.ui !== undefined,
      'onKey must return { ui, move }, with the ui that it was given or a new one',
    );
    return reaction && this.play({ type: 'key', seat, ui: reaction.ui, move: reaction.move });
  }

  play(event: MatchEvent): string | null {
    const isMove = 'move' in event && event.move !== undefined;
    const stepped = finish(
      step(this.door, this.match, isMove ? { ...event, move: saved(event.move, 'a move') } : event, this.context),
    );
    if ('rejected' in stepped) return stepped.rejected;
    const { match, effects } = stepped;
    const hasMoved = match.moves > this.match.moves;
    this.match = this.stored(match, this.match);
    for (const { seat, memory } of effects.memories) {
      this.memories.set(seat, saved(memory, 'a memory'));
      if (memory !== null) withinLimit('the list of statistics', this.door.statistics?.(this.memories.get(seat)));
    }
    for (const { table, value } of effects.scores) {
      const { id, better, perfect = value } = table;
      ok(better === 'higher' ? value <= perfect : value >= perfect, `${value} is better than perfect in "${id}"`);
    }
    this.scores.push(...effects.scores.map(({ seat, table, value }) => ({ seat, table: table.id, value })));
    for (const { seat, feat } of effects.feats)
      if (!this.feats.some((had) => had.seat === seat && had.feat === feat.id))
        this.feats.push({ seat, feat: feat.id });
    if (hasMoved) this.onMove(effects);
    return null;
  }

  leave(seat: number): this {
    this.play({ type: 'leave', owner: `${seat}`, why: 'left' });
    return this;
  }

  putAway(): this {
    if (!this.result) this.play({ type: 'putAway' });
    this.match = { ...this.match, wasPutAway: true };
    return this;
  }

  /** The day of a finished daily game is over. */
  endDay(): this {
    this.match = this.stored(revealed(this.door, this.match) ?? this.match, this.match);
    return this;
  }

  /** Lets game time pass, in which the computer moves and deadlines fall. */
  wait(milliseconds: number): this {
    const { agenda } = this;
    const until = this.now + milliseconds;
    for (let moves = 0; !this.result; moves++) {
      ok(moves < MOST_MOVES_IN_A_WAIT, `the door has made ${MOST_MOVES_IN_A_WAIT} moves by itself, and goes on`);
      for (const work of agenda.thinking(this.match, this.now)) finish(work);
      const due = agenda.next(this.match, NO_LIMITS);
      if (!due || due.at > until) break;
      this.now = Math.max(this.now, due.at);
      const rejected = this.play(due.event);
      agenda.done(due, rejected === null ? null : { rejected });
    }
    this.now = until;
    return this;
  }

  draw(seat: number | null, canvas: Canvas = new Canvas(80, Math.max(24, this.area.height))): Canvas {
    drawDoor(this.door, this.seen(seat), this.ui(seat), canvas, this.view);
    return canvas;
  }

  /** What is new since this was last asked for the seat. */
  narrate(seat: number | null): Narration {
    const sight = { seen: this.seen(seat), ui: this.ui(seat) };
    const narration = this.door.narrate(sight.seen, sight.ui, this.narrated.get(seat) ?? null, this.view);
    this.narrated.set(seat, sight);
    return withinLimit('the narration', narration);
  }

  /** Doors' own tests count on the numbers that a seed has always given here. */
  protected rngFor(moves: number): Rng {
    return seededRng(`${this.given.seed ?? ''} ${moves} rules`);
  }

  protected stored(match: Match, before?: Match): Match {
    const state = match.state === before?.state ? match.state : saved(match.state, 'the state');
    return { ...match, state, uis: match.uis.map((ui, seat) => (ui === before?.uis[seat] ? ui : saved(ui, 'the ui'))) };
  }

  private get context(): Context {
    const { now, config, given } = this;
    return {
      now,
      config,
      limits: NO_LIMITS,
      memory: (seat) => this.memories.get(seat) ?? null,
      questions: (rng) => given.questions?.(rng) ?? NO_QUESTIONS,
      rngFor: (moves) => this.rngFor(moves),
    };
  }
}

/** The engine. It plays any door, and knows no call, clock or store. Whatever it throws is the door's fault. */

import type {
  Door,
  DoorConfig,
  Feat,
  Outcome,
  RaceResult,
  Rejection,
  Result,
  ScoreTable,
  Work,
  World,
} from '../sdk/door.ts';
import { checkOutcome, withinLimit } from '../sdk/limits.ts';
import type { QuestionBank } from '../sdk/questions.ts';
import { type Rng, seededRng } from '../sdk/rng.ts';
import { andThen } from '../sdk/work.ts';
import { type Match, type MatchSeat, ownersIn, type Presence, seatsOf } from './match.ts';
import { type Contender, contendersAt } from './ratings.ts';
import { advancedTo, rulingOn, type TimeLimits, withDelay } from './referee.ts';

/** What a match needs from whoever runs it. */
export interface Context {
  /** Game time. */
  now: number;
  config: DoorConfig;
  limits: TimeLimits;
  memory(seat: number): unknown;
  questions(rng: Rng): QuestionBank;
  /** In place of the numbers that the match's seed gives the rules. */
  rngFor?(moves: number): Rng;
}

export type ForfeitCause = 'left' | 'gone' | 'slow' | 'absent';

export type MatchEvent =
  /** A person's key. Its `ui` is kept only if its move is allowed. */
  | { type: 'key'; seat: number; ui: unknown; move?: unknown }
  /** The computer's move, or a deadline's. */
  | { type: 'move'; seat: number; move: unknown }
  | { type: 'leave'; owner: string; why: ForfeitCause }
  /** Its only keyboard has gone for now. */
  | { type: 'putAway' }
  | { type: 'presence'; owner: string; presence: Presence }
  /** A seat's caller has a new call or a new name. */
  | { type: 'reseat'; seats: MatchSeat[] }
  /** A time limit may have run out. */
  | { type: 'referee' };

/** What must be stored and told. */
export interface Effects {
  scores: { seat: number; table: ScoreTable; value: number }[];
  memories: { seat: number; memory: unknown }[];
  feats: { seat: number; feat: Feat }[];
  shown: string[];
  reported: Outcome<unknown>['reported'];
  /** Set by the step that ends the game. */
  result: Result | null;
  /** Set with the result of a race. */
  raceResult: RaceResult | null;
  /** Those whom that result rates. */
  contenders: Contender[];
  forfeit: { owner: string; why: ForfeitCause } | null;
  warning: { owner: string; timeLeft: number } | null;
  /** It has ended with no result. */
  calledOff: 'idle' | 'deserted' | null;
}

export interface Step {
  match: Match;
  effects: Effects;
}

export type NewMatch = Pick<Match, 'mode' | 'options' | 'isRace' | 'seats' | 'seed' | 'day' | 'startedAt'>;

const MOST_RACE_FIGURES = 6;

const NO_EFFECTS: Effects = {
  scores: [],
  memories: [],
  feats: [],
  shown: [],
  reported: undefined,
  result: null,
  raceResult: null,
  contenders: [],
  forfeit: null,
  warning: null,
  calledOff: null,
};

function worldOf({ now, config, memory, questions }: Context, rng: Rng, wasPutAway: boolean): World {
  return { rng, now, config, wasPutAway, memory, questions: questions(rng) };
}

/** Each move has numbers of its own, so a resumed game goes on as it would have. */
function worldForMove({ seed, moves, wasPutAway }: Match, context: Context): World {
  return worldOf(context, context.rngFor?.(moves) ?? seededRng(`${seed} ${moves}`), wasPutAway);
}

function withState(door: Door, state: unknown, seats: MatchSeat[]): Pick<Match, 'version' | 'state' | 'uis'> {
  withinLimit('the state', state);
  const uis = seats.map((_, seat) => withinLimit('the ui', door.initialUi(door.seenBy(state, seat))));
  return { version: door.version, state, uis };
}

export function deal(
  door: Door,
  { mode, options, isRace, seats, seed, day, startedAt }: NewMatch,
  context: Context,
): Work<Match> {
  const seen = seats.map(({ name, kind }) => ({ name, kind }));
  const world = worldOf(context, context.rngFor?.(0) ?? seededRng(seed), false);
  const start = { id: null, door: door.id, delays: {}, moves: 0, elapsed: 0, wasPutAway: false };
  const choice = isRace ? { mode, options, isRace } : { mode, options };
  return andThen(door.setup(choice, seen, world), (state) =>
    Object.assign(start, choice, { seats, seed, day, startedAt }, withState(door, state, seats)),
  );
}

/** A stored match, for today's version of its door and its seats as they now are. */
export function reopened(door: Door, match: Match, seats: MatchSeat[]): Match {
  if (match.version === door.version) return reseated(door, match, seats);
  const migrated = withState(door, door.migrate?.(match.state, match.version), seats);
  return reseated(door, { ...match, ...migrated, ...(match.lastSeen && { lastSeen: {} }) }, seats);
}

/** One side of a race, from the opening that both share, and the rival's own match if that is over. */
export function raceFrom(door: Door, opening: Match, seat: MatchSeat, rival: Match | null): Match {
  const match = reopened(door, opening, [seat]);
  if (!rival || !door.raceAgainst) return match;
  const state = door.raceAgainst(match.state, reopened(door, rival, rival.seats).state);
  return { ...match, ...withState(door, state, match.seats) };
}

/** A finished daily game as it may be shown once its day is over. Null if it has hidden nothing. */
export function revealed(door: Door, match: Match): Match | null {
  const state = door.reveal?.(match.state) ?? null;
  return state === null ? null : { ...match, ...withState(door, state, match.seats) };
}

export function tableOf(door: Door, id: string): ScoreTable {
  const table = door.scoreTables.find((each) => each.id === id);
  if (!table) throw new RangeError(`there is no score table "${id}"; add it to scoreTables`);
  return table;
}

function featOf(door: Door, id: string): Feat {
  const feat = door.feats?.find((each) => each.id === id);
  if (!feat) throw new RangeError(`there is no feat "${id}"; add it to feats`);
  return feat;
}

function raceResultOf(door: Door, state: unknown): RaceResult {
  const { score, figures } = withinLimit('the race result', door.raceResult?.(state)) ?? {};
  if (
    score === undefined ||
    !(score === null || Number.isFinite(score)) ||
    !Array.isArray(figures) ||
    figures.length > MOST_RACE_FIGURES
  )
    throw new TypeError(
      `raceResult must return { score, figures }: a number or null, and at most ${MOST_RACE_FIGURES}`,
    );
  return { score, figures: figures.map(({ label, value }) => ({ label: String(label), value: String(value) })) };
}

function withOutcome(door: Door, { match, effects }: Step, outcome: Outcome<unknown>): Step {
  if (!('state' in outcome)) throw new TypeError('apply and leave must return { state }, and cannot be async');
  checkOutcome(outcome);
  const { state, scores = [], memories = [], feats = [], shown = [], reported = effects.reported } = outcome;
  if (memories.some(({ memory }) => memory === undefined)) throw new TypeError('a memory is undefined; use null');
  const scored = scores.map(({ seat, table, value }) => {
    if (!Number.isSafeInteger(value)) throw new RangeError(`a score of ${value} is not a whole number`);
    return { seat, value, table: tableOf(door, table) };
  });
  const result = withinLimit('the result', door.result(state));
  if (result !== null && !Array.isArray(result?.winners))
    throw new TypeError('result must return null, or { winners: [seats] }');
  const gaveUp = (seat: number): boolean => match.seats[seat]?.hasLeft || door.whyOut?.(state, seat) === 'gaveUp';
  return {
    match: { ...match, state, moves: match.moves + 1 },
    effects: {
      ...effects,
      // A score table would show the rival how it went.
      scores: match.isRace ? [] : [...effects.scores, ...scored],
      memories: [...effects.memories, ...memories],
      feats: [...effects.feats, ...feats.map(({ seat, feat }) => ({ seat, feat: featOf(door, feat) }))],
      shown: [...effects.shown, ...shown],
      reported,
      result,
      raceResult: result && match.isRace ? raceResultOf(door, state) : null,
      contenders: result ? contendersAt(match.seats, result.winners, gaveUp) : [],
    },
  };
}

function withMove(door: Door, match: Match, seat: number, move: unknown, context: Context): Work<Step | Rejection> {
  return andThen(door.apply(match.state, seat, move, worldForMove(match, context)), (outcome) =>
    'rejected' in outcome
      ? withinLimit('a refusal', outcome)
      : withOutcome(door, { match, effects: NO_EFFECTS }, outcome),
  );
}

function withForfeit(door: Door, match: Match, owner: string, why: ForfeitCause, context: Context): Step {
  let next: Step = { match, effects: NO_EFFECTS };
  for (const seat of seatsOf(match, owner)) {
    if (next.effects.result) break;
    const outcome = door.leave(next.match.state, seat, worldForMove(next.match, context));
    const seats = next.match.seats.map((each, index) => (index === seat ? { ...each, hasLeft: true } : each));
    next = withOutcome(
      door,
      { match: { ...next.match, seats }, effects: { ...next.effects, forfeit: { owner, why } } },
      outcome,
    );
  }
  const isDeserted = !next.effects.result && ownersIn(door, next.match).length === 0;
  return isDeserted ? { ...next, effects: { ...next.effects, calledOff: 'deserted' } } : next;
}

function withRuling(door: Door, match: Match, context: Context): Step {
  const ruling = rulingOn(door, match, context.limits);
  if (ruling?.type === 'forfeit') return withForfeit(door, match, ruling.owner, ruling.why, context);
  if (ruling?.type !== 'warn') return { match, effects: { ...NO_EFFECTS, calledOff: ruling && 'idle' } };
  return { match: withDelay(match, ruling.owner, { isWarned: true }), effects: { ...NO_EFFECTS, warning: ruling } };
}

function reseated(door: Door, match: Match, seats: MatchSeat[]): Match {
  const state = seats.reduce(
    (before, { name }, seat) =>
      door.rename && name !== match.seats[seat]?.name ? door.rename(before, seat, name) : before,
    match.state,
  );
  // A guest who signs up has a new owner's name, and the same delays.
  const renamed = (owner: string): string =>
    seats[match.seats.findIndex((seat) => seat.owner === owner)]?.owner ?? owner;
  const delays = Object.fromEntries(Object.entries(match.delays).map(([owner, delay]) => [renamed(owner), delay]));
  return { ...match, seats, delays, state: state === match.state ? state : withinLimit('the state', state) };
}

export function step(door: Door, before: Match, event: MatchEvent, context: Context): Work<Step | Rejection> {
  const match = advancedTo(door, before, context.now);
  const quietly = (changed: Match): Step => ({ match: changed, effects: NO_EFFECTS });
  switch (event.type) {
    case 'key': {
      const { seat, ui, move } = event;
      const pressed = { ...match, uis: match.uis.with(seat, withinLimit('the ui', ui)) };
      if (move === undefined || door.result(match.state)) return quietly(pressed);
      // Only a move starts the counts again. Coming back does not, or dropping the line would buy time without end.
      const moved = withDelay(pressed, match.seats[seat]?.owner ?? '', { thinking: 0, absent: 0, isWarned: false });
      return withMove(door, moved, seat, move, context);
    }
    case 'move': {
      const owner = match.seats[event.seat]?.owner;
      // The door's own time limit has moved for them, so they are holding nobody up.
      const moved = owner ? withDelay(match, owner, { thinking: 0, isWarned: false }) : match;
      return withMove(door, moved, event.seat, event.move, context);
    }
    case 'leave':
      return withForfeit(door, match, event.owner, event.why, context);
    case 'putAway': {
      const outcome = door.putAway?.(match.state, worldForMove(match, context));
      return outcome ? withOutcome(door, quietly(match), outcome) : quietly(match);
    }
    case 'presence':
      return quietly(withDelay(match, event.owner, { presence: event.presence, isExcused: false }));
    case 'reseat':
      return quietly(reseated(door, match, event.seats));
    case 'referee':
      return withRuling(door, match, context);
  }
}

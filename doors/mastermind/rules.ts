/** How a game starts, what each move does, and how it ends. */

import type { GameChoice, Outcome, Rejection, Result, Seat, World } from '../../src/sdk/index.ts';
import { CLASSIC_SIZE, type Code, isCode, mark } from './code.ts';
import { featsOf } from './feats.ts';
import {
  MOST_GUESSES,
  type ModeId,
  type Move,
  type Player,
  playerAt,
  type State,
  type Status,
  taskOf,
} from './game.ts';
import { rungAfter, rungAt } from './ladder.ts';
import { DAILY_SIZE, timerFor } from './modes.ts';
import { memoriesOf, recordIn } from './record.ts';
import { reviewOf } from './review.ts';
import { scoresOf } from './scoring.ts';
import type { Sliced } from './search.ts';
import { bestGuess } from './solver.ts';
import { nextTurn, winnersOf } from './turns.ts';

const WARNING_TIME = 20_000;
/** Long enough to read one guess before the next. */
const COMPUTER_PAUSE = 2000;
const OUT_OF_TURN: Rejection = { rejected: 'You cannot do that now.' };

export function setup({ mode, options, isRace }: GameChoice, seats: Seat[], { rng, memory }: World): State {
  const rung = mode === 'ladder' ? rungAfter(recordIn(memory(0)).rungs) : undefined;
  const { symbols, length } = rung
    ? rungAt(rung)
    : {
        symbols: Number(options.symbols ?? CLASSIC_SIZE.symbols),
        length: Number(options.length ?? CLASSIC_SIZE.length),
      };
  const size = mode === 'daily' ? DAILY_SIZE : { symbols, length };
  return {
    mode: isRace ? 'race' : (mode as ModeId),
    size,
    timer: timerFor(mode === 'daily' || isRace ? 'up' : options.timer),
    code: mode === 'breaker' ? null : Array.from({ length: size.length }, () => rng.int(0, size.symbols - 1)),
    players: seats.map(({ name, kind }) => ({ name, kind, rows: [], status: 'playing' })),
    turn: seats.some(({ kind }) => kind === 'friend') ? { seat: 0, step: 'guessing' } : null,
    computerGuessesAt: null,
    ...(rung && { rung }),
    ending: null,
  };
}

function withPlayer(state: State, seat: number, change: Partial<Player>): State {
  return { ...state, players: state.players.with(seat, { ...playerAt(state, seat), ...change }) };
}

/** Ends the game if it is decided. Every score comes from here, so each is given once. */
function judged(state: State, world: World): Outcome<State> {
  const winners = winnersOf(state);
  if (!winners) return { state };
  const at = Math.round(Math.min(world.now, state.timer?.limit ?? world.now));
  const record = recordIn(world.memory(0));
  const ending = { at, winners, wasPutAway: world.wasPutAway, ...(record.hasJustLost && { followsLoss: true }) };
  const ended: State = { ...state, ending };
  return { state: ended, scores: scoresOf(ended), memories: memoriesOf(ended, record), feats: featsOf(ended, record) };
}

/** A seat that has cracked the code keeps that, though it leaves before the round is finished. */
function dropOut(state: State, seat: number, status: Status, world: World): Outcome<State> {
  const after = playerAt(state, seat).status === 'playing' ? withPlayer(state, seat, { status }) : state;
  return judged(state.turn?.seat === seat ? { ...after, turn: nextTurn(after) } : after, world);
}

function statusAfter(guesses: number, cracked: boolean): Status {
  if (cracked) return 'cracked';
  return guesses < MOST_GUESSES ? 'playing' : 'outOfGuesses';
}

function* makeGuess(state: State, seat: number, guess: Code, world: World): Sliced<Outcome<State>> {
  if (!state.code) throw new RangeError('there is no code to guess');
  const { rows, kind } = playerAt(state, seat);
  const clue = { guess, ...mark(state.code, guess) };
  const review = yield* reviewOf(state.size, rows, clue);
  const status = statusAfter(rows.length + 1, clue.exact === state.size.length);
  const after = withPlayer(state, seat, { rows: [...rows, { review, ...clue }], status });
  if (!state.turn) return judged(after, world);
  return judged({ ...after, turn: kind === 'computer' ? nextTurn(after) : { seat, step: 'reading' } }, world);
}

function isAllowed(state: State, seat: number, { type }: Move): boolean {
  if (state.ending) return false;
  if (type === 'quit') return state.players[seat]?.status === 'playing';
  if (type === 'warn' || type === 'timeUp' || type === 'computerGuess') return deadline(state)?.move.type === type;
  return taskOf(state, seat) === type;
}

export function* apply(state: State, seat: number, move: Move, world: World): Sliced<Outcome<State> | Rejection> {
  const { size, timer } = state;
  // A guess can arrive after the limit and before the deadline's own move.
  if (!state.ending && timer?.limit && world.now >= timer.limit) return dropOut(state, seat, 'outOfTime', world);
  if (!isAllowed(state, seat, move)) return OUT_OF_TURN;
  if ('code' in move && !isCode(move.code, size))
    return { rejected: `That is not ${size.length} of this game's symbols.` };
  switch (move.type) {
    case 'guess':
      return yield* makeGuess(state, seat, move.code, world);
    case 'setCode':
      return { state: { ...state, code: move.code, computerGuessesAt: world.now + COMPUTER_PAUSE } };
    case 'computerGuess': {
      const guess = yield* bestGuess(size, playerAt(state, seat).rows, world.rng);
      return yield* makeGuess({ ...state, computerGuessesAt: world.now + COMPUTER_PAUSE }, seat, guess, world);
    }
    case 'uncover':
      return { state: { ...state, turn: { seat, step: 'guessing' } } };
    case 'pass':
      return { state: { ...state, turn: nextTurn(state) } };
    case 'warn':
      return { state: { ...state, timer: timer && { ...timer, nearlyUp: true } } };
    case 'timeUp':
      return dropOut(state, seat, 'outOfTime', world);
    case 'quit':
      return dropOut(state, seat, 'quit', world);
  }
}

export function leave(state: State, seat: number, world: World): Outcome<State> {
  return state.ending ? { state } : dropOut(state, seat, 'left', world);
}

export function result({ mode, ending }: State): Result | null {
  // The computer always breaks the code in the end, so nobody wins when the tables are turned.
  return ending && { winners: mode === 'breaker' ? [] : ending.winners };
}

/** The warning is a move because plain-text callers see no clock, and are told only what changes. */
export function deadline({ ending, timer, computerGuessesAt }: State): { at: number; seat: number; move: Move } | null {
  if (ending) return null;
  if (computerGuessesAt !== null) return { at: computerGuessesAt, seat: 0, move: { type: 'computerGuess' } };
  if (!timer?.limit) return null;
  if (timer.nearlyUp) return { at: timer.limit, seat: 0, move: { type: 'timeUp' } };
  return { at: timer.limit - WARNING_TIME, seat: 0, move: { type: 'warn' } };
}

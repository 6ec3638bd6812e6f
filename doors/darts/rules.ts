/** What all the games share: turns, visits and the end. */

import type { GameChoice, Outcome, Rejection, Result, Score, Seat, Work, World } from '../../src/sdk/index.ts';
import { bedAt, type Spot, total } from './board.ts';
import { bot } from './bot.ts';
import { newCountdown, ruleCountdown } from './countdown.ts';
import { featsAfter } from './feats.ts';
import {
  type Call,
  DARTS_IN_A_VISIT,
  dartsSoFar,
  type Game,
  isIntroducing,
  isSolo,
  isWrongHanded,
  type Ladder,
  type Move,
  ofSeat,
  type Ruling,
  type State,
  seatsPresent,
  type Throw,
  undecidedDart,
  type Visit,
} from './game.ts';
import { killerWinners, markRow, mayConcede, newKiller, ruleKiller, usesOf } from './killer.ts';
import { hasClimbed, isRegularToThrow, LADDER_TABLE, nextRung } from './ladder.ts';
import { newNjm, ruleNjm, survivors } from './njm.ts';
import { landingOf } from './pull.ts';
import { afterRaceVisit, NEW_RACE, recordedDart } from './race.ts';
import { EVENT_IDS, figureOf, newAttempt, ruleAttempt, tableFor } from './records.ts';
import { regularAt } from './regulars.ts';
import { careerFrom, memoriesAfter } from './statistics.ts';
import { DAILY_TABLE, isWorthRecording, newTargets, ruleTargets, totalOf } from './targets.ts';

const CALLS_KEPT = 20;
const MAXIMUM = 180;
/** How long a visit's darts stay in the board before the next is in hand. */
const FETCHING_MS = 1250;
const CHEERING_MS = 2750;

export function setup(choice: GameChoice, callers: Seat[], world: World): State {
  const rung = choice.mode === 'ladder' ? careerFrom(world.memory(0)).rung : null;
  const seats: Seat[] = rung ? [...callers, { name: regularAt(rung).name, kind: 'computer' }] : callers;
  return {
    game: rung ? newMatch(regularAt(rung).game, seats.length) : newGame(choice, seats.length, world),
    players: seats.map(({ name, kind }) => ({ name, kind, hasLeft: false, darts: 0 })),
    turn: 0,
    visit: { seat: 0, darts: [], isOver: true, isMaximum: false },
    calls: [],
    readyAt: world.now,
    shake: newShake(world),
    pullSeed: newShake(world),
    winners: null,
    ...(choice.isRace && { race: NEW_RACE }),
    ...(rung && { ladder: { rung, hasBegun: false } }),
  };
}

function newGame({ mode, options }: GameChoice, seats: number, { rng }: World): Game {
  if (mode === 'records') return newAttempt(EVENT_IDS.find((event) => event === options.event) ?? 'three');
  return mode === 'daily' ? newTargets(rng) : newMatch(options.game, seats);
}

function newMatch(game: string | undefined, seats: number): Game {
  if (game === 'killer' || game === 'short-killer') return newKiller(seats, game === 'short-killer');
  return game === 'njm' ? newNjm(seats) : newCountdown(game === '501' ? 501 : 301, seats);
}

function newShake({ rng }: World): number {
  return rng.int(0, 2 ** 30);
}

type Verdict = Outcome<State> | Rejection;

export function apply(state: State, seat: number, move: Move, world: World): Work<Verdict> {
  const { ladder } = state;
  if (state.winners) return { rejected: 'The game is over.' };
  if (move.kind === 'replay') {
    const spot = recordedDart(state);
    return spot ? land(state, spot, world) : { rejected: 'There is no dart to replay.' };
  }
  if (ladder && move.kind === 'regular' && isRegularToThrow(state)) return playRegular(state, ladder, world);
  if (ladder && move.kind === 'begin' && isIntroducing(state)) return begin(state, ladder, world);
  return seat === state.turn && !isIntroducing(state)
    ? play(state, move, world)
    : { rejected: 'It is not your throw.' };
}

/** The rung is lost until it is won, since a new game is dealt before the one that it replaces is given up. */
function begin(state: State, ladder: Ladder, world: World): Outcome<State> {
  return {
    state: { ...state, ladder: { ...ladder, hasBegun: true }, readyAt: world.now },
    memories: [{ seat: 0, memory: { ...careerFrom(world.memory(0)), rung: nextRung(state, ladder.rung) } }],
  };
}

function* playRegular(state: State, { rung }: Ladder, world: World): Generator<void, Verdict, void> {
  const regular = regularAt(rung);
  return play(state, (yield* bot(state, regular.skill, world.rng, regular)).move, world);
}

function play(state: State, move: Move, world: World): Verdict {
  if (move.kind === 'choose') return chooseRow(state, move.row, world);
  if (undecidedDart(state)) return { rejected: 'First say which row that dart is for.' };
  if (move.kind === 'concede' && mayConcede(state)) return withdraw(state, state.turn, true, world);
  if (move.kind !== 'throw' && move.kind !== 'name') return { rejected: 'You cannot do that now.' };
  const { toBeat } = move;
  const isPlain = move.kind === 'name';
  const game =
    state.game.kind === 'record'
      ? { ...state.game, ...(isPlain && { isPlain }), ...(toBeat && { toBeat }) }
      : state.game;
  if (move.kind === 'throw') return land({ ...state, game }, move.at, world);
  const { spot, off } = landingOf(state, move.target, move.aimOff ?? { x: 0, y: 0 });
  return land({ ...state, game }, spot, world, off);
}

function land(before: State, spot: Spot, world: World, off?: Spot): Outcome<State> {
  const seat = before.turn;
  const dart = { x: spot.x, y: spot.y, ...bedAt(spot) };
  const darts = [...dartsSoFar(before), dart];
  const player = ofSeat(before.players, seat);
  const players = before.players.with(seat, { ...player, darts: player.darts + 1 });
  const ruling = rule(before.game, { seat, dart, visit: darts, players });
  const isCounted = ruling.game.kind === 'countdown' || ruling.game.kind === 'record';
  const isMaximum = isCounted && total(darts) === MAXIMUM && !ruling.endsVisit;
  const state = { ...before, players, visit: { seat, darts, isOver: false, isMaximum } };
  const words = isMaximum ? `One hundred and eighty! ${ruling.words}` : ruling.words;
  return settle(called(state, { seat, dart, words, at: world.now, ...(off && { off }) }), ruling, world);
}

function rule(game: Game, thrown: Throw): Ruling {
  switch (game.kind) {
    case 'countdown':
      return ruleCountdown(game, thrown);
    case 'killer':
      return ruleKiller(game, thrown);
    case 'njm':
      return ruleNjm(game, thrown);
    case 'record':
      return ruleAttempt(game, thrown);
    case 'targets':
      return ruleTargets(game, thrown);
  }
}

function chooseRow(state: State, row: string, world: World): Outcome<State> | Rejection {
  const { game, players, turn } = state;
  if (game.kind !== 'killer' || !game.undecided) return { rejected: 'There is nothing to choose.' };
  const use = usesOf(game, players, game.undecided).find((each) => each.row === row);
  if (!use) return { rejected: 'That dart cannot count on that row.' };
  return settleChoice(state, markRow(game, players, turn, use), world);
}

function settleChoice(state: State, ruling: Ruling, world: World): Outcome<State> {
  return settle(called(state, { seat: state.turn, dart: null, words: ruling.words, at: world.now }), ruling, world);
}

function settle(before: State, ruling: Ruling, world: World): Outcome<State> {
  const ruled = { ...before, game: ruling.game, readyAt: world.now, shake: newShake(world) };
  const winners = ruled.race ? null : (ruling.winners ?? lastOneLeft(ruled));
  const isThrownOut = ruled.visit.darts.length === DARTS_IN_A_VISIT && !undecidedDart(ruled);
  if (!winners && !ruling.winners && !ruling.endsVisit && !isThrownOut) return { state: ruled };

  const ended = endVisit({ ...ruled, winners }, world);
  const state = ended.race ? afterRaceVisit(ended, ended.race) : ended;
  return withRecords(state, state.visit, world);
}

function scoresOf(state: State): Score[] {
  const { game, players, winners, ladder } = state;
  if (ladder && hasClimbed(state)) return [{ seat: 0, table: LADDER_TABLE.id, value: ladder.rung }];
  if (winners && game.kind === 'targets' && isWorthRecording(game))
    return [{ seat: 0, table: DAILY_TABLE.id, value: totalOf(game) }];
  return winners?.length && game.kind === 'record'
    ? [{ seat: 0, table: tableFor(game), value: figureOf(game, players) }]
    : [];
}

/** At the end of a visit, or of the game. */
function withRecords(state: State, visit: Visit | null, world: World): Outcome<State> {
  return {
    state,
    scores: scoresOf(state),
    memories: memoriesAfter(state, visit, world),
    feats: featsAfter(state, visit),
  };
}

function endVisit(state: State, world: World): State {
  const playing = seatsPlaying(state);
  const throwsAgain = state.winners !== null || (isWrongHanded(state) && playing.includes(state.turn));
  return {
    ...state,
    game: state.game.kind === 'killer' ? { ...state.game, undecided: null } : state.game,
    turn: throwsAgain ? state.turn : (playing.find((seat) => seat > state.turn) ?? playing[0] ?? state.turn),
    visit: { ...state.visit, isOver: true },
    pullSeed: newShake(world),
    readyAt: world.now + (state.visit.isMaximum ? CHEERING_MS : FETCHING_MS),
  };
}

export function leave(state: State, seat: number, world: World): Outcome<State> {
  return state.winners || ofSeat(state.players, seat).hasConceded ? { state } : withdraw(state, seat, false, world);
}

function withdraw(before: State, seat: number, hasConceded: boolean, world: World): Outcome<State> {
  const players = before.players.with(seat, {
    ...ofSeat(before.players, seat),
    hasLeft: true,
    ...(hasConceded && { hasConceded }),
  });
  const words = hasConceded ? 'Concedes.' : 'Has left the game.';
  const left = called({ ...before, players }, { seat, dart: null, words, at: world.now });
  const { game } = left;
  const struckOut = game.kind === 'killer' ? killerWinners(game, players) : undefined;
  const winners = isSolo(game) || left.race ? [] : (lastOneLeft(left) ?? struckOut ?? null);
  if (!winners && seat !== left.turn) return recountUndecided(left, world);
  return withRecords(endVisit({ ...left, winners }, world), null, world);
}

/** A player's going can strike out a row between which the thrower was choosing. */
function recountUndecided(state: State, world: World): Outcome<State> {
  const { game, players, turn } = state;
  if (game.kind !== 'killer' || !game.undecided) return { state };
  const [use, another] = usesOf(game, players, game.undecided);
  if (another) return { state };
  const ruling = use ? markRow(game, players, turn, use) : { game: { ...game, undecided: null }, words: 'No mark.' };
  return settleChoice(state, ruling, world);
}

function seatsPlaying({ game, players }: State): number[] {
  return game.kind === 'njm' ? survivors(game, players) : seatsPresent(players);
}

function lastOneLeft(state: State): number[] | null {
  const playing = seatsPlaying(state);
  return state.players.length > 1 && playing.length < 2 ? playing : null;
}

function called(state: State, call: Omit<Call, 'serial'>): State {
  const serial = (state.calls.at(-1)?.serial ?? 0) + 1;
  return { ...state, calls: [...state.calls, { serial, ...call }].slice(-CALLS_KEPT) };
}

export function result({ winners }: State): Result | null {
  return winners && { winners };
}

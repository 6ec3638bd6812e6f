/** The moves of a game, whatever its mode. */

import { featsEarned } from '../../src/sdk/feats.ts';
import type { GameChoice, Outcome, Rejection, Result, Seat, World } from '../../src/sdk/index.ts';
import { USUAL_ROUNDS } from './cash-run.ts';
import { drawDailyQuiz, drawRaceQuiz, missOf } from './daily.ts';
import { dealCard, subjectOf } from './dealing.ts';
import { FEATS } from './feats.ts';
import {
  changePlayers,
  chosenCategories,
  contenders,
  ended,
  isAlone,
  isQuiz,
  type KeyedCard,
  type ModeId,
  type Move,
  type Player,
  playerAt,
  type Stake,
  type State,
  seatsWhere,
} from './game.ts';
import { RULEBOOKS } from './modes.ts';
import { recordAfter } from './record.ts';
import { isDodgeable, isRanked, scoresFor } from './scoring.ts';
import { drawForSurvival, stakeOf } from './survival.ts';
import { close, pause, startClock } from './timing.ts';
import { awaitedSeat, chancesLeft, passTurn } from './turns.ts';

type Ruling = Outcome<State> | Rejection;

const TOO_LATE: Rejection = { rejected: 'Too late: the game has moved on.' };

function newPlayer({ name }: Seat): Player {
  return { name, status: 'in', score: 0, marks: [], misses: 0, height: 0, hasFailedALevel: false };
}

export function setup({ mode, options, isRace }: GameChoice, seats: Seat[], { questions, now }: World): State {
  const state: State = {
    mode: isRace ? 'race' : (mode as ModeId),
    players: seats.map(newPlayer),
    isLive: seats.filter(({ kind }) => kind === 'caller').length > 1,
    categories: [],
    phase: 'ready',
    timer: null,
    rounds: Number(options.rounds ?? USUAL_ROUNDS),
    round: 1,
    level: 1,
    turn: 0,
    reveal: null,
    news: null,
    ending: null,
    card: null,
    hand: [],
    asked: [],
    subject: null,
    roundHasAnswer: false,
    silentRounds: 0,
  };
  if (isQuiz(state)) {
    const hand = (isRace ? drawRaceQuiz : drawDailyQuiz)(questions);
    const quiz = { ...state, hand, rounds: hand.length };
    // A game that is over as it is dealt spends no attempt.
    return hand.length > 0 ? quiz : close(ended(quiz, 'noQuestions', []));
  }
  const categories = questions.categories().map((category) => ({ isChosen: true, ...category }));
  return pause({ ...state, categories }, mode === 'survival' ? 'ready' : 'choosing', now);
}

function choose(state: State, isChosen: (was: boolean, index: number) => boolean): State {
  const categories = state.categories.map((each, index) => ({ ...each, isChosen: isChosen(each.isChosen, index) }));
  return { ...state, categories };
}

/** Scores are entered as soon as the ending is known, so that hanging up on the last reveal loses nothing. */
function withScores(state: State): Outcome<State> {
  const seats = state.ending ? seatsWhere(state, ({ status }) => status !== 'left') : [];
  return { state, scores: seats.flatMap((seat) => scoresFor(state, seat)) };
}

function offer(state: State, world: World): Outcome<State> {
  const question = drawForSurvival(state, world);
  if (!question) return withScores(close(ended(state, 'noQuestions', [])));
  return { state: { ...state, phase: 'staking', hand: [question] } };
}

function ask(state: State, plain: boolean, world: World, stake?: Stake): Ruling {
  if (state.ending) return { state: close(state) };
  if (state.mode === 'survival' && !stake) return offer(state, world);
  if (state.categories.length > 0 && chosenCategories(state).length === 0)
    return { rejected: 'Choose at least one category.' };
  const dealt = dealCard(state, world);
  if (!dealt) return withScores(close(ended(state, 'noQuestions', [])));
  const card = stake ? { ...dealt.card, stake } : dealt.card;
  const news = dealt.news?.kind === 'dodged' ? null : dealt.news;
  return { state: startClock({ ...dealt, card, news }, plain, world), shown: [card.id] };
}

/** A turn lasts until an answer is right or the chances run out. */
function answer(state: State, card: KeyedCard, given: number | null, world: World): Outcome<State> {
  const { seat } = card;
  const { reward, penalty } = RULEBOOKS[state.mode];
  const picked = state.timer && world.now >= state.timer.until ? null : given;
  const isRight = picked === card.right;
  const before = playerAt(state, seat);
  const after = isRight ? reward(before, card) : { ...(penalty?.(before, card) ?? before), misses: before.misses + 1 };
  const marked: State = {
    ...changePlayers(state, [seat], { ...after, marks: [...before.marks, isRight] }),
    ...(state.mode === 'daily' && !isRight && { missed: [...(state.missed ?? []), missOf(card)] }),
    card: null,
    news: null,
    reveal: { picked, isReported: false, ...card },
    roundHasAnswer: state.roundHasAnswer || picked !== null,
  };
  const isTurnOver = isRight || chancesLeft(marked, seat) === 0;
  const next = pause(isTurnOver ? passTurn(marked) : marked, 'revealed', world.now);
  const record = recordAfter(world.memory(seat), card.category, isRight);
  return {
    memories: [{ seat, memory: record }],
    feats: isRight && isRanked(next) ? featsEarned(FEATS, seat, { state: next, card, record }) : [],
    ...withScores(next),
  };
}

/** An open question could be looked up meanwhile, so it is never asked again, and its place is never worth more. */
export function putAway(state: State, world: World): Outcome<State> | null {
  const { card } = state;
  if (!card || !isDodgeable(state)) return null;
  if (state.mode !== 'cash') {
    const missed = answer(state, card, null, world);
    const { reveal } = missed.state;
    return { ...missed, state: { ...missed.state, reveal: reveal && { ...reveal, wasLeftOpen: true } } };
  }
  const dodged = [...new Set([...(playerAt(state, card.seat).dodged ?? []), card.round])];
  const withdrawn = changePlayers({ ...state, card: null, subject: subjectOf(card) }, [card.seat], { dodged });
  return { state: pause({ ...withdrawn, news: { kind: 'dodged' } }, 'ready', world.now) };
}

function report(state: State, seat: number, question: number): Ruling {
  const { phase, reveal } = state;
  if (phase !== 'revealed' || reveal?.number !== question) return TOO_LATE;
  if (reveal.isReported) return { rejected: 'That question has been reported already.' };
  return { state: { ...state, reveal: { ...reveal, isReported: true } }, reported: { seat, question: reveal.id } };
}

export function apply(state: State, seat: number, move: Move, world: World): Ruling {
  const { phase, card, categories } = state;
  if (phase === 'over') return TOO_LATE;
  if (move.type === 'report') return report(state, seat, move.question);
  if (seat !== awaitedSeat(state)) return { rejected: `It is ${playerAt(state, awaitedSeat(state)).name}'s turn.` };
  if (move.type === 'ask') return card || phase === 'staking' ? TOO_LATE : ask(state, move.plain, world);
  if (move.type === 'stake') {
    const stake = phase === 'staking' && stakeOf(state, move.size);
    return stake ? ask(state, move.plain, world, stake) : { rejected: 'There is no such stake.' };
  }
  if (move.type === 'answer') {
    if (card?.number !== move.question) return TOO_LATE;
    if (move.picked !== null && card.answers[move.picked] === undefined)
      return { rejected: 'There is no such answer.' };
    return answer(state, card, move.picked, world);
  }
  if (phase !== 'choosing') return TOO_LATE;

  const chosen = chosenCategories(state).length;
  if (move.type === 'toggle') return { state: choose(state, (was, index) => (index === move.category ? !was : was)) };
  if (move.type === 'toggleAll') return { state: choose(state, () => chosen < categories.length) };
  const settled = choose(state, (was) => was || chosen === 0);
  return { state: pause(settled, 'ready', world.now) };
}

/** The game when the seat whose turn it was has gone. */
function playOn(state: State, now: number): State {
  if (state.phase === 'choosing') return { ...state, turn: Math.min(...contenders(state)) };
  const passed = passTurn({ ...state, card: null, news: null });
  if (passed.ending) return close(passed);
  return state.phase === 'revealed' ? passed : pause(passed, 'ready', now);
}

/** Whoever leaves is scored as they stand, so that giving up a bad game does not hide it. */
export function leave(playing: State, seat: number, { now }: World): Outcome<State> {
  const { card, mode } = playing;
  const player = playerAt(playing, seat);
  const before =
    card?.seat === seat ? changePlayers(playing, [seat], RULEBOOKS[mode].penalty?.(player, card) ?? player) : playing;
  const state = changePlayers(before, [seat], { status: 'left' });
  if (before.ending) return { state: close(before) };
  const left = contenders(state);
  const isDecided = isAlone(state) || left.length === 1;
  const goesOn = seat === state.turn && !isDecided ? playOn(state, now) : state;
  const unasked = mode === 'daily' && {
    missed: [...(state.missed ?? []), ...[...(card ? [card] : []), ...state.hand].map(missOf)],
  };
  const outcome = withScores(isDecided ? close(ended({ ...state, ...unasked }, 'walkover', left)) : goesOn);
  return { ...outcome, scores: [...scoresFor(before, seat), ...(outcome.scores ?? [])] };
}

export function result({ phase, ending }: State): Result | null {
  return phase === 'over' && ending ? { winners: ending.winners } : null;
}

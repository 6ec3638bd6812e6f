/** Writes a match, and what a step leaves on record, which goes in the same transaction. */

import { isLive, type Match, modeOf, playerIdsAt } from '../../match/match.ts';
import { nextRulingAt, type TimeLimits } from '../../match/referee.ts';
import { type Effects, revealed, type Step } from '../../match/step.ts';
import { dayBefore, dayOf, daysAfter, monthOf } from '../../scores/calendar.ts';
import { awardDaily } from '../../scores/championship.ts';
import type { Ranking } from '../../scores/records.ts';
import { isWorthPlace, rankingOf, STREAK_TABLE } from '../../scores/standings.ts';
import type { Door } from '../../sdk/index.ts';
import type { ChallengeChange } from '../challenges/ending.ts';
import { recordProgress } from '../challenges/progress.ts';
import type { Services } from '../ports/services.ts';
import type { Store } from '../ports/store.ts';
import { askDoor } from './ask-door.ts';
import type { Occasion } from './places.ts';
import { watchingChampionship, watchingTable } from './places.ts';
import type { NewRating } from './rating.ts';
import { rate } from './rating.ts';

export interface Recorded {
  ratings: NewRating[];
  /** Those of the scores that beat everybody's best in an announced table. */
  records: Effects['scores'];
  /** Those of the feats that are new to their players. */
  feats: Effects['feats'];
  challenge: ChallengeChange | null;
}

/** A step with none of these can wait for the next autosave. */
export function mustBeRecorded(effects: Effects): boolean {
  const { result, scores, memories, feats, reported, forfeit, calledOff } = effects;
  const entries = scores.length + memories.length + feats.length;
  return Boolean(result ?? reported ?? forfeit ?? calledOff) || entries > 0;
}

/** Returns its id, or null for a guest's own match. */
export function saveMatch(
  { store, clock }: Pick<Services, 'store' | 'clock'>,
  door: Door,
  match: Match,
  limits: TimeLimits,
): number | null {
  if (!isLive(match) && match.id === null && playerIdsAt(match).length === 0) return null;
  const wait = isLive(match) ? askDoor(door, () => nextRulingAt(door, match, limits)) - match.elapsed : null;
  const now = clock.now();
  try {
    return store.matches.save(match, now, wait === null ? null : now + Math.ceil(Math.min(wait, limits.turn)));
  } catch (error) {
    // A state that is not JSON is the door's fault, and no retry would save it.
    askDoor(door, () => JSON.stringify(match));
    throw error;
  }
}

export function noteShown({ questions }: Pick<Services, 'questions'>, { match, effects: { shown } }: Step): void {
  if (shown.length > 0) questions.markShown(playerIdsAt(match), shown);
}

function isRecord(store: Store, ranking: Ranking, value: number): boolean {
  const [best] = store.scores.top(ranking, 1);
  return ranking.table.better === 'higher' ? value > (best?.score ?? 0) : value < (best?.score ?? Infinity);
}

function recordDaily(
  occasion: Occasion,
  ranking: Ranking,
  entry: { playerId: number; callId: number },
  today: string,
): void {
  const { store, at } = occasion;
  const { door, table, day } = ranking;
  const { playerId } = entry;
  const streak = (store.daily.streakOn(door, playerId, dayBefore(day)) ?? 0) + 1;
  store.daily.setStreak(door, playerId, day, streak);
  store.scores.record({ door, table: STREAK_TABLE, day: '' }, { ...entry, value: streak, at });
  store.notices.add(playerId, { kind: 'dayOver', door, table: table.id, day }, at, daysAfter(day, 1));
  // A month that is over has its champion.
  if (monthOf(day) === monthOf(today))
    watchingChampionship(occasion, monthOf(day), () => awardDaily(store, ranking, playerId));
}

function keepDailyResult(store: Store, door: Door, match: Match, at: number): void {
  const { seats, day } = match;
  const playerId = seats[0]?.playerId;
  if (!playerId) return;
  store.daily.keepResult(playerId, match);
  if (askDoor(door, () => revealed(door, match)))
    store.notices.add(playerId, { kind: 'answer', door: door.id, day }, at, daysAfter(day, 1));
}

export function record(
  services: Pick<Services, 'store' | 'questions' | 'clock' | 'settings'>,
  door: Door,
  step: Step,
): Recorded {
  const { store, questions, clock, settings } = services;
  const { match, effects } = step;
  const { seats, day } = match;
  const { reported, forfeit, calledOff, contenders } = effects;
  const at = clock.now();
  const today = dayOf(at, settings().board.time_zone);
  const occasion = { store, at, playerIds: seats.flatMap(({ playerId }) => playerId ?? []) };
  const records: Effects['scores'] = [];
  noteShown(services, step);
  if (reported) questions.report(reported.question, seats[reported.seat]?.name ?? '', at);
  for (const { seat, memory } of effects.memories) {
    const playerId = seats[seat]?.playerId;
    if (playerId) store.memories.set(playerId, door.id, JSON.stringify(memory));
  }
  for (const score of effects.scores) {
    const { seat, table, value } = score;
    const { playerId, callId } = seats[seat] ?? {};
    if (!playerId || !callId) continue;
    const ranking = rankingOf(door, table, day);
    if (table.announced && isRecord(store, ranking, value)) records.push(score);
    watchingTable(occasion, ranking, () => store.scores.record(ranking, { playerId, callId, value, at }));
    if (table.daily && isWorthPlace(table, value)) recordDaily(occasion, ranking, { playerId, callId }, today);
  }
  const feats = effects.feats.filter(({ seat, feat }) => {
    const playerId = seats[seat]?.playerId;
    return playerId && store.feats.add(playerId, door.id, feat.id, at, !match.isRace);
  });
  if (effects.result && modeOf(door, match)?.daily) keepDailyResult(store, door, match, at);
  if (match.challenge) return { records, feats, ratings: [], challenge: recordProgress(services, door, step) };
  // An absent player would otherwise find their game gone, and not know why.
  for (const { playerId, owner, hasLeft } of seats) {
    const kind =
      forfeit?.owner === owner && forfeit.why === 'absent' ? 'forfeited' : calledOff && !hasLeft && 'calledOff';
    if (kind && playerId && match.delays[owner ?? '']?.presence === 'away')
      store.notices.add(playerId, { kind, door: door.id }, at);
  }
  const game = { door: door.id, game: door.name, margin: '', day: today, at, contenders };
  return { records, feats, ratings: contenders.length > 1 ? rate(store, game) : [], challenge: null };
}

/** Sees that nobody holds up a live match: by sitting idle, by dropping the line, or by chatting with the sysop. */

import type { Door } from '../sdk/door.ts';
import { type Delay, isLive, type Match, ownersIn, seatsToMove } from './match.ts';

const TURN_WARNING = 30_000;
/** Clocks that run out this close together have run out together. */
const SAME_MOMENT = 1000;

const NO_DELAY: Delay = { presence: 'away', thinking: 0, absent: 0, isWarned: false, isExcused: false };

/** In milliseconds. */
export interface TimeLimits {
  turn: number;
  grace: number;
}

export type Ruling =
  | { type: 'warn'; owner: string; timeLeft: number }
  | { type: 'forfeit'; owner: string; why: 'slow' | 'absent' }
  | { type: 'callOff' };

interface RunningClock {
  owner: string;
  delay: Delay;
  counts: 'thinking' | 'absent' | null;
}

export function delayOf({ delays }: Match, owner: string): Delay {
  return delays[owner] ?? NO_DELAY;
}

export function withDelay(match: Match, owner: string, changes: Partial<Delay>): Match {
  if (!isLive(match)) return match;
  return { ...match, delays: { ...match.delays, [owner]: { ...delayOf(match, owner), ...changes } } };
}

function clocksOf(door: Door, match: Match): RunningClock[] {
  if (!isLive(match)) return [];
  const owners = ownersIn(door, match);
  const awaited = owners.length > 1 ? seatsToMove(door, match).map((seat) => match.seats[seat]?.owner) : [];
  return owners.map((owner) => {
    const delay = delayOf(match, owner);
    const whileAwaited = delay.presence === 'here' ? 'thinking' : 'absent';
    return { owner, delay, counts: delay.presence === 'away' || awaited.includes(owner) ? whileAwaited : null };
  });
}

function timeLeft({ delay, counts }: RunningClock, { turn, grace }: TimeLimits): number {
  return counts ? (counts === 'absent' ? grace : turn) - delay[counts] : Infinity;
}

function isToBeWarned({ delay, counts }: RunningClock): boolean {
  return counts === 'thinking' && !delay.isWarned;
}

/** The match at a later game time, with nothing having happened. */
export function advancedTo(door: Door, match: Match, now: number): Match {
  const passed = Math.max(0, now - match.elapsed);
  let later = { ...match, elapsed: match.elapsed + passed };
  for (const { owner, delay, counts } of clocksOf(door, match))
    if (counts) later = withDelay(later, owner, { [counts]: delay[counts] + passed });
  return later;
}

/** The game time of the next warning or time limit, or Infinity. */
export function nextRulingAt(door: Door, match: Match, limits: TimeLimits): number {
  const waits = clocksOf(door, match).map(
    (clock) => timeLeft(clock, limits) - (isToBeWarned(clock) ? TURN_WARNING : 0),
  );
  return match.elapsed + Math.max(0, Math.min(...waits));
}

export function rulingOn(door: Door, match: Match, limits: TimeLimits): Ruling | null {
  const clocks = clocksOf(door, match);
  const late = clocks.find((clock) => timeLeft(clock, limits) <= 0);
  if (!late) {
    const slow = clocks.find((clock) => isToBeWarned(clock) && timeLeft(clock, limits) <= TURN_WARNING);
    return slow ? { type: 'warn', owner: slow.owner, timeLeft: timeLeft(slow, limits) } : null;
  }
  if (late.delay.isExcused || clocks.every((clock) => timeLeft(clock, limits) <= SAME_MOMENT))
    return { type: 'callOff' };
  return { type: 'forfeit', owner: late.owner, why: late.delay.presence === 'away' ? 'absent' : 'slow' };
}

/** Whether its players had all gone by themselves, so that its clock has run on while no hub did. */
export function wasDeserted(door: Door, match: Match): boolean {
  return ownersIn(door, match).every((owner) => match.delays[owner]?.presence === 'away');
}

/** The house closed under its players, so every grace starts afresh. */
export function afterInterruption(door: Door, match: Match, isExcused: boolean): Match {
  const delays = ownersIn(door, match).map((owner) => [owner, { ...NO_DELAY, isExcused }]);
  return { ...match, delays: Object.fromEntries(delays) };
}

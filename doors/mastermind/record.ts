/** A player's personal figures. Duels are left to the hub's win-loss table. */

import type { Outcome, Statistic, World } from '../../src/sdk/index.ts';
import { playerAt, type State } from './game.ts';
import { isRanked } from './scoring.ts';
import { guessCount } from './wording.ts';

const BLANK = { played: 0, cracked: 0, guesses: 0, flawless: 0, run: 0, bestRun: 0, toughestCode: 0 };

type PlayerRecord = typeof BLANK;

function recordIn(memory: unknown): PlayerRecord {
  return { ...BLANK, ...(memory as Partial<PlayerRecord> | null) };
}

function recordAfter(record: PlayerRecord, state: State): PlayerRecord {
  const { rows, status } = playerAt(state, 0);
  if (state.mode === 'breaker') return { ...record, toughestCode: Math.max(record.toughestCode, rows.length) };
  if (status !== 'cracked') return { ...record, played: record.played + 1, run: 0 };
  return {
    ...record,
    played: record.played + 1,
    cracked: record.cracked + 1,
    guesses: record.guesses + rows.length,
    flawless: record.flawless + (rows.every(({ review }) => review.contradicts === null) ? 1 : 0),
    run: record.run + 1,
    bestRun: Math.max(record.bestRun, record.run + 1),
  };
}

export function memoriesOf(state: State, world: World): NonNullable<Outcome<State>['memories']> {
  if (state.mode === 'duel' || !isRanked(state.size) || playerAt(state, 0).rows.length === 0) return [];
  return [{ seat: 0, memory: recordAfter(recordIn(world.memory(0)), state) }];
}

export function mergeMemories(into: unknown, from: unknown): PlayerRecord {
  const [kept, added] = [recordIn(into), recordIn(from)];
  return {
    played: kept.played + added.played,
    cracked: kept.cracked + added.cracked,
    guesses: kept.guesses + added.guesses,
    flawless: kept.flawless + added.flawless,
    run: kept.run,
    bestRun: Math.max(kept.bestRun, added.bestRun),
    toughestCode: Math.max(kept.toughestCode, added.toughestCode),
  };
}

export function statistics(memory: unknown): Statistic[] {
  const { played, cracked, guesses, flawless, run, bestRun, toughestCode } = recordIn(memory);
  const breaking = [
    { label: 'Codes cracked', value: `${cracked} of ${played}` },
    { label: 'Guesses to crack one', value: cracked > 0 ? (guesses / cracked).toFixed(1) : '-' },
    { label: 'With no contradiction', value: String(flawless) },
    { label: 'Cracked in a row', value: `${run} (best ${bestRun})` },
  ];
  const setting = [{ label: 'Toughest code set', value: guessCount(toughestCode) }];
  return [...(played > 0 ? breaking : []), ...(toughestCode > 0 ? setting : [])];
}

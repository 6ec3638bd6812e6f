import type { Match } from '../match/match.ts';
import { DIRECT_BOARD } from '../scores/boards.ts';
import { dayBefore } from '../scores/calendar.ts';
import type { Titler } from '../scores/championship.ts';
import { titlerOn } from '../scores/championship.ts';
import type { Ranking } from '../scores/records.ts';
import type { Door, Standing } from '../sdk/index.ts';
import { SECOND } from './ports/clock.ts';
import type { CallEnd } from './ports/line.ts';
import type { Player, Store } from './ports/store.ts';

export function ownerFor(playerId: number): string {
  return `player ${playerId}`;
}

/** Who is on a call, and what the house has on record for them. A guest has no player, and nothing of theirs is kept. */
export class Visit {
  readonly callId: number;
  player: Player | null;
  /** The handle by which a board's player has called directly, through a link. */
  linkedAs: string | null = null;
  /** What they last chose on each set-up form. */
  readonly lastPicks = new Map<string, Record<string, number>>();
  /** By door, the last game that they finished in this call. */
  readonly lastResults = new Map<string, Match>();
  private readonly store: Store;
  private readonly titler: Titler;
  private readonly guestName: string;
  /** Views ask on every frame, so answers are kept until the next score. A guest's exist only here. */
  private readonly standings = new Map<string, Standing>();
  private lastStreak: { door: Door; day: string; streak: number } | null = null;

  constructor(store: Store, player: Player | null, callId: number, node: number, today: string) {
    this.titler = titlerOn(store, today);
    this.store = store;
    this.player = player;
    this.callId = callId;
    this.guestName = `Guest ${node}`;
  }

  get name(): string {
    return this.player?.name ?? this.guestName;
  }

  /** With their title, if they have one. */
  get titledName(): string {
    return this.player ? this.titler(this.player.id, this.name) : this.name;
  }

  get board(): string {
    return this.player?.board ?? DIRECT_BOARD;
  }

  /** Whom a hosted door's allow list is to judge. A link does not bring a board's rights with it. */
  get admittedAs(): Player | null {
    const { player, linkedAs } = this;
    return player && linkedAs !== null ? { ...player, board: DIRECT_BOARD, name: linkedAs } : player;
  }

  /** Names this keyboard at a table. A player's outlasts the call, so that they can come back to their seat. */
  get owner(): string {
    return this.player ? ownerFor(this.player.id) : `guest ${this.callId}`;
  }

  hasSeenDaily(door: Door, day: string): boolean {
    return this.player !== null && this.store.daily.streakOn(door.id, this.player.id, day) !== null;
  }

  /** A streak is alive until a whole day has passed without a score. */
  streak(door: Door, day: string): number {
    const { player } = this;
    if (!player) return 0;
    const known = this.lastStreak;
    if (known?.door === door && known.day === day) return known.streak;
    const on = (when: string): number => this.store.daily.streakOn(door.id, player.id, when) ?? 0;
    const streak = on(day) || on(dayBefore(day));
    this.lastStreak = { door, day, streak };
    return streak;
  }

  standing(ranking: Ranking): Standing {
    const { scores } = this.store;
    const key = `${ranking.door} ${ranking.table.id} ${ranking.day}`;
    const standing =
      this.standings.get(key) ??
      (this.player
        ? { run: scores.runTotal(ranking, this.callId), best: scores.best(ranking, this.player.id) }
        : { run: 0, best: null });
    this.standings.set(key, standing);
    return standing;
  }

  /** A guest's run is counted only here. */
  scored(ranking: Ranking, value: number): void {
    if (this.player) this.forgetStandings();
    else this.standing(ranking).run += value;
  }

  /** A guest has signed up, or a link has merged their player into this one. */
  become(player: Player): void {
    this.store.calls.giveTo(this.callId, player.id);
    this.player = player;
    this.forgetStandings();
  }

  forgetStandings(): void {
    if (this.player) this.standings.clear();
    this.lastStreak = null;
  }

  end(msUsed: number, end: CallEnd): void {
    this.store.calls.end(this.callId, Math.round(msUsed / SECOND), end);
  }
}

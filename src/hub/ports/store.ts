import type { Challenge, NamedPlayer } from '../../match/challenge.ts';
import type { Match } from '../../match/match.ts';
import type { ScoreRecords } from '../../scores/records.ts';
import type { CredentialStore, LinkStore } from './accounts.ts';
import type { DoorName } from './hosting.ts';
import type { CallEnd, Identity, TerminalKind } from './line.ts';

/** What the hub keeps. Every write outlives the hub once it returns, or once its transaction does. */
export interface Store extends ScoreRecords {
  players: PlayerStore;
  credentials: CredentialStore;
  links: LinkStore;
  doorNames: DoorNameStore;
  hostedUsage: HostedUsageStore;
  boards: BoardStore;
  matches: MatchStore;
  challenges: ChallengeStore;
  blocks: BlockStore;
  lines: LineStore;
  notices: NoticeStore;
  memories: MemoryStore;
  meetings: MeetingStore;
  daily: DailyStore;
  calls: CallStore;
  pages: PageStore;
  facts: FactStore;
  /** Resolves when what has been written would outlive a power cut too. Null if it would already. */
  synced(): Promise<void> | null;
  transaction<Value>(work: () => Value): Value;
}

export interface Player {
  id: number;
  board: string;
  name: string;
  /** Their own choice; null leaves it to detection. */
  terminal: TerminalKind | null;
  /** They have asked for the screens of a slow line. */
  slow: boolean;
  banned: boolean;
  /** They can leave no words for others. */
  muted: boolean;
}

export interface PlayerStore {
  byId(id: number): Player | null;
  byLogin(board: string, user: string): { player: Player; passwordHash: string | null } | null;
  /** Null for a player who cannot call directly. */
  passwordHashOf(id: number): string | null;
  /** For all their handles. One that the sysop made up is to be changed at the next log-in. */
  setPassword(id: number, hash: string, mustChange: boolean): void;
  mustChangePassword(id: number): boolean;
  /** Those whose name on that board, or whose handle, could be taken for this one. */
  lookingLike(board: string, name: string): Player[];
  /** Whether a player of another board has the same name. */
  hasNamesake(id: number): boolean;
  /** Those whose name begins so, in any letter case, and who are not banned. */
  beginningWith(start: string, count: number): Player[];
  /** Who last gave up this name, by a rename or a merge. */
  formerHolderOf(board: string, name: string): number | null;
  /** The name and alias by which the BBS on this machine sends a player in. */
  namesOnBbs(id: number): string[];
  create(identity: Identity, passwordHash: string | null, now: number): Player;
  setTerminal(id: number, terminal: TerminalKind | null): void;
  setSlow(id: number, isSlow: boolean): void;
}

/** A name is given once and never again, since a door may still hold its saved game. `key` is its form for comparing. */
export interface DoorNameStore {
  of(playerId: number): DoorName | null;
  isTaken(key: string): boolean;
  /** Whether a caller of the BBS on this machine goes by this name. */
  isOnBbs(name: string): boolean;
  add(playerId: number, name: string, key: string): DoorName;
}

export interface HostedUsage {
  calls: number;
  milliseconds: number;
  lastCallAt: number;
}

/** Doors are known by their codes. */
export interface HostedUsageStore {
  /** Adds to what that player has had of that door. */
  add(playerId: number, door: string, usage: HostedUsage): void;
  /** The latest first. */
  doorsOf(playerId: number): string[];
  byDoor(): Map<string, HostedUsage>;
}

/** A BBS elsewhere that sends its callers by RLogin. */
export interface Board {
  /** In capitals, so never one of the house's own boards. */
  tag: string;
  secretHash: string;
  /** Those from which it needs no secret. */
  addresses: string[];
}

/** Adding and removing say whether they changed anything. */
export interface BoardStore {
  all(): Board[];
  add(board: Board): boolean;
  remove(tag: string): boolean;
}

export interface MatchStore {
  byId(id: number): Match | null;
  has(id: number): boolean;
  /** The latest first. */
  of(playerId: number): Match[];
  /** Those that have a due time, and so must be run whether or not their players come. */
  due(): { match: Match; savedAt: number }[];
  /** Returns its id, which is new if it had none. */
  save(match: Match, savedAt: number, dueAt: number | null): number;
  /** A guest at it has become this player. */
  addPlayer(id: number, playerId: number): void;
  remove(id: number): void;
}

/** What a race's two sides are made from. */
export interface RaceDeal {
  opening: Match | null;
  /** The first to have been finished, if the door plays the second against it. */
  finished: Match | null;
}

export interface ChallengeStore {
  byId(id: number): Challenge | null;
  /** The latest first. */
  inProgress(count: number, first?: 'newest' | 'soonestDue'): Challenge[];
  /** Those in progress that a player is a side of, the soonest due first. */
  of(playerId: number): Challenge[];
  /** The latest first. */
  endedOf(playerId: number, count: number): Challenge[];
  /** Those that this player could take up, the oldest first. */
  openTo(playerId: number, count: number): Challenge[];
  issuedSince(playerId: number, at: number): number;
  soonestDue(): Challenge | null;
  /** Returns its id. */
  add(challenge: Omit<Challenge, 'id'>, opening: Match | null): number;
  save(challenge: Challenge): void;
  dealOf(id: number): RaceDeal;
  keepFinished(id: number, match: Match): void;
}

export interface BlockStore {
  /** Whom they have blocked. */
  of(playerId: number): NamedPlayer[];
  set(playerId: number, otherId: number, isBlocked: boolean): void;
}

/** Words that a player has left: on the wall, with a challenge, or after winning one. */
export interface WrittenLine {
  id: number;
  kind: 'wall' | 'challenge' | 'win';
  from: NamedPlayer;
  /** Their name, with their board if they have a namesake. */
  signature: string;
  text: string;
  at: number;
}

/** The lines of a muted or banned player are in no list. */
export interface LineStore {
  add(line: Pick<WrittenLine, 'kind' | 'text' | 'at'>, playerId: number, challengeId: number | null): void;
  /** The latest first. */
  latest(count: number, kind?: WrittenLine['kind']): WrittenLine[];
  ofChallenge(id: number): WrittenLine[];
  onWallSince(playerId: number, at: number): number;
  /** Says whether there was one. */
  remove(id: number): boolean;
}

/** What a player is to be told. It is put into words when it is read, from the records as they then stand. */
export type Notice = { door: string } & (
  | { kind: 'forfeited' | 'calledOff' }
  /** It has been issued to them, or has ended; or its winner has left a line. */
  | { kind: 'challenge' | 'line'; id: number }
  /** Somebody else has moved them from a rank. */
  | { kind: 'place'; table: string; day: string; from: number }
  | { kind: 'dayOver'; table: string; day: string }
  /** A daily game that kept its answer from them may now show it. */
  | { kind: 'answer'; day: string }
  /** These two belong to no door. */
  | { kind: 'championshipPlace'; month: string; from: number }
  | { kind: 'monthOver'; month: string }
);

export interface NoticeStore {
  /** One that says the same, but perhaps for `from`, is kept in its place. Nobody is given it before `fromDay`. */
  add(playerId: number, notice: Notice, at: number, fromDay?: string): void;
  /** Says whether it was still unread. */
  remove(playerId: number, notice: Notice): boolean;
  /** The oldest first. With a door, only its own and those of no door. */
  unread(playerId: number, today: string, door?: string): { id: number; notice: Notice }[];
  markRead(ids: number[]): void;
}

export interface MemoryStore {
  get(playerId: number, door: string): unknown;
  set(playerId: number, door: string, json: string): void;
}

/** How many rated games a player has had against an opponent on one day. */
export interface MeetingStore {
  count(door: string, day: string, playerId: number, opponentId: number): number;
  add(door: string, day: string, playerId: number, opponentId: number): void;
}

export interface DailyStore {
  /** Null when the player has not seen that day's game, and 0 when they have but did not score. */
  streakOn(door: string, playerId: number, day: string): number | null;
  setStreak(door: string, playerId: number, day: string, streak: number): void;
  /** A finished daily game is kept for at least a week. */
  keepResult(playerId: number, match: Match): void;
  resultOn(door: string, playerId: number, day: string): Match | null;
}

export interface CallRecord {
  name: string;
  board: string;
  node: number;
  wayIn: string;
  startedAt: number;
  seconds: number;
  /** Null when the hub died under it. */
  end: CallEnd | null;
}

export interface CallStore {
  begin(call: { playerId: number | null; node: number; wayIn: string; day: string; startedAt: number }): number;
  /** Adds to the time already charged. */
  end(id: number, seconds: number, end: CallEnd): void;
  /** A guest on it has become this player. */
  giveTo(id: number, playerId: number): void;
  belongsTo(id: number, playerId: number): boolean;
  latestOf(playerId: number): number | null;
  secondsUsed(playerId: number, day: string): number;
  /** Each of those who have called lately, but for guests and the banned. The latest first. */
  lastCallers(count: number): (NamedPlayer & { at: number })[];
  /** The latest first, without the given calls. */
  recent(count: number, except: number[]): CallRecord[];
}

export interface SysopPage {
  name: string;
  node: number;
  reason: string;
  at: number;
}

export interface PageStore {
  add(page: SysopPage): void;
  /** The latest first. */
  waiting(): SysopPage[];
  /** Those of one caller, or all. */
  clear(from?: { name: string; node: number }): void;
}

export type FactName = 'dailySecret' | 'boardName' | 'sysopName' | 'switches';

export interface FactStore {
  get(name: FactName): string | null;
  set(name: FactName, value: string): void;
}

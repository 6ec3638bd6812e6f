import type { EventEmitter } from 'node:events';
import type { Leaders } from '../scores/standings.ts';
import type { Door, DoorConfig } from '../sdk/index.ts';
import type { Accounts } from './accounts.ts';
import type { Call, CallHub } from './call.ts';
import type { Challenges } from './challenges/challenges.ts';
import type { Deadlines } from './challenges/deadlines.ts';
import type { Credentials } from './credentials.ts';
import type { HostedDoors } from './hosted/hosted-doors.ts';
import type { Links } from './links.ts';
import type { News } from './news.ts';
import type { Pager } from './pager.ts';
import type { Switches } from './ports/line.ts';
import type { Services } from './ports/services.ts';
import type { Lobby } from './tables/lobby.ts';

/** What screens may use of the hub. They cannot answer a line, or close the house. */
export interface House extends CallHub, Pick<Services, 'doors' | 'scoreFiles'> {
  readonly events: Pick<EventEmitter<HubEvents>, 'emit'>;
  readonly calls: ReadonlyMap<number, HubCall>;
  readonly callsByPlayer: Map<number, HubCall>;
  readonly accounts: Accounts;
  readonly credentials: Credentials;
  readonly links: Links;
  readonly challenges: Challenges;
  readonly deadlines: Deadlines;
  readonly hosted: HostedDoors;
  readonly leaders: Leaders;
  readonly lobby: Lobby;
  readonly news: News;
  readonly pager: Pager;
  readonly isClosing: boolean;
  readonly isFull: boolean;
  configOf(door: Door): DoorConfig;
  houseChanged(): void;
  reloadPlayers(): void;
  today(): string;
  usualSwitches(): Switches;
}

/** A call whose screen may use the whole house. */
export type HubCall = Call<House>;
/** A call whose screen uses only these parts of the house. */
export type CallWith<Parts extends keyof House> = Call<CallHub & Pick<House, Parts>>;

export interface HubEvents {
  /** We know who is on this call. */
  arrived: [Call];
  left: [Call];
  /** The list of calls or pages is different. */
  changed: [Call?];
  drawn: [Call];
  paged: [Call];
  bell: [Call];
  /** A door's score tables, or the names that head them, are different. */
  scored: [Door];
  /** A copy of the hosted door with this code has ended, and may have written new scores. */
  hostedEnded: [string];
  news: [];
}

/** Other people's doors, which are programs. The hub decides who is in one, and a `DoorHost` runs it. */

import type { Canvas } from '../../sdk/index.ts';

export const DOOR_LINES = ['pipes', 'socket', 'port', 'pty', 'dosbox'] as const;
export type DoorLine = (typeof DOOR_LINES)[number];

/** The hub's part of a `[hosted.CODE]` section. */
export interface HostedDoor {
  code: string;
  name: string;
  blurb: string;
  category?: string | undefined;
  /** In the menu, the lowest first. */
  order?: number | undefined;
  /** The door's own score file. */
  scores?: string | undefined;
  line: DoorLine;
  encoding: 'cp437' | 'utf8';
  nodes: number;
  /** For each visit. */
  minutes?: number | undefined;
  /** Boards, and players as `board:name`. */
  allow?: string[] | undefined;
}

/** What doors know a player by. They key their saved games on it, so it never changes. */
export interface DoorName {
  name: string;
  number: number;
}

/** What a door is told about a call. */
export interface Ticket extends DoorName {
  node: number;
  secondsLeft: number;
  ansi: boolean;
  rows: number;
  boardName: string;
  sysopName: string;
  time: string;
}

export interface ProgramListener {
  output(bytes: Uint8Array): void;
  /** It runs on, but has sent nothing for too long. `why` is for the log. */
  silent(why: string): void;
  /** Nothing of it is left, and its node is free. `fault` is for the log. */
  ended(fault: string | null): void;
}

export interface RunningProgram {
  write(bytes: Uint8Array): void;
  /** It is given time to save, and then ended. */
  hangUp(): void;
}

/** A copy that was hung up on is saving; the daily event is due; the sysop has it; its emulator is being tested. */
export type Closure = 'saving' | 'daily' | 'sysop' | 'test';

export type DoorState =
  | { closedFor: Closure }
  | {
      /** How a copy started now would share the door's files. Only copies that agree may meet. Null is not at all. */
      sharing: string | null;
    };

export interface DoorHost {
  /** Never throws, and never calls the listener before it returns. */
  start(door: HostedDoor, ticket: Ticket, listener: ProgramListener, sharing: string | null): RunningProgram;
  /** It sets going whatever must happen before the next caller, such as the daily event. */
  prepare(code: string): DoorState;
}

/** The doors' own score files, by their codes. */
export interface ScoreSource {
  /** Null when the door has written none, or it cannot be shown. Never throws. */
  get(code: string): Canvas | null;
  /** The same, with places to pause. */
  getting(code: string): Generator<void, Canvas | null, void>;
  /** The door has ended, so whatever its file holds now is whole. */
  forget(code: string): void;
}

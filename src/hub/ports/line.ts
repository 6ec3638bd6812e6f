/** What every way in hands to the hub: a line, and what is known about the caller on it. */

import type { Machine } from '../../screen/machines.ts';
import type { Canvas, KeyHint } from '../../sdk/index.ts';

export const TERMINAL_KINDS = ['cp437', 'utf8', 'plain'] as const;
export type TerminalKind = (typeof TERMINAL_KINDS)[number];

export interface Size {
  columns: number;
  rows: number;
}

export type CallEnd =
  | 'goodbye'
  | 'hangUp'
  /** No hang-up was signalled, but the terminal no longer answers. */
  | 'lost'
  | 'timeUp'
  | 'idle'
  | 'replaced'
  | 'kicked'
  | 'refused'
  | 'fault'
  | 'flood'
  | 'stopped'
  /** Another hub is taking over, and the relay should bring the caller to it. */
  | 'moving';

export interface Line {
  /** The far end is behind. Frames are skipped until the listener hears `drained`. */
  readonly congested: boolean;
  listen(listener: LineListener): void;
  write(bytes: Buffer): void;
  /** A line that can outlive the hub keeps the latest checkpoint, and brings it back in its next `Caller`. */
  keep?(checkpoint: Checkpoint): void;
  /** We now know who is on it. */
  admitted?(): void;
  /** What is written from now on is for a terminal of this kind and size. */
  drawsAs?(kind: TerminalKind, size: Size): void;
  /** After each frame, for a line with buttons of its own. The frame is good until the next call is drawn. */
  showed?(screen: { frame: Canvas; keys: KeyHint[]; isTyping: boolean }): void;
  /** Text that the caller may want to copy, for as long as it is on offer. */
  offerCopy?(text: string | null): void;
  answerForm?(answer: FormAnswer): void;
  /** The caller has themselves changed their password, or become another player. The next checkpoint is to be believed. */
  passwordChanged?(): void;
  close(end: CallEnd): void;
}

export interface LineListener {
  received(bytes: Uint8Array): void;
  resized(size: Size): void;
  drained(): void;
  hungUp(): void;
  flooded(): void;
  /** By a control outside the terminal. Null is automatic. */
  chose(kind: TerminalKind | null): void;
  submitted?(form: AccountForm): void;
}

/** From the page's own form, which a password manager can fill. */
export interface AccountForm {
  kind: 'logIn' | 'signUp';
  handle: string;
  password: string;
  /** What to call the browser, if it is to stay signed in. */
  staySignedInAs?: string | undefined;
}

/** With no fault, the form was accepted. A token may follow by itself, once the caller is in. */
export interface FormAnswer {
  fault?: string;
  token?: string;
}

/** An SSH key whose signature has been checked. */
export interface ProvedKey {
  /** Such as ED25519. */
  type: string;
  /** As `ssh-keygen -l` prints it: SHA256: and the hash. */
  fingerprint: string;
}

export type WayIn = 'telnet' | 'ssh' | 'web' | 'rlogin' | 'door' | 'local';

/** How the failed logins and sign-ups of a direct caller are counted. */
export interface Stranger {
  limitedAs: string;
  isUnlimited: boolean;
}

export interface Caller {
  wayIn: WayIn;
  /** An address, or the name of a drop file. */
  origin: string;
  terminal: TerminalFacts;
  /** Absent for a direct caller, who is asked. */
  identity?: Identity;
  /** Asked once the terminal is known, by when their board may have been removed. */
  isStillVouchedFor?: () => boolean;
  stranger?: Stranger;
  provedKey?: ProvedKey | undefined;
  /** What their browser was given when it chose to stay signed in. */
  token?: string | undefined;
  /** A browser is back with the ticket of a call that it lost, and need not log in again. */
  returning?: Pick<Checkpoint, 'callId' | 'playerId' | 'place'> | undefined;
  /** The node that their BBS gave them. */
  node?: number | undefined;
  /** The one door that they came for. */
  door?: string | undefined;
  /** The game that a link leads into. Unlike `door`, it leaves the rest of the house open. */
  opens?: { door: string; mode?: string | undefined } | undefined;
  /** As their BBS states it, odd values included; null when it does not say. */
  secondsLeft?: number | null;
  /** In bits a second, as their BBS states it. */
  speed?: number | undefined;
  /** Their BBS's deadline has passed. */
  expired?: boolean;
  names?: BoardNames;
  /** Present when their BBS reads these back after the call. */
  switches?: Switches | undefined;
  checkpoint?: Checkpoint | undefined;
}

export interface Identity {
  board: string;
  /** Names the player on that board, already case-folded. */
  user: string;
  name: string;
}

export interface BoardNames {
  board?: string | undefined;
  sysop?: string | undefined;
}

export interface TerminalFacts {
  /** The best guess so far. */
  kind: TerminalKind;
  /**
   * Whether to ask the terminal what it is: before the first screen, along with it, or not at all. With `presence`,
   * its kind is settled, and we learn only whether it answers.
   */
  probe: 'first' | 'meanwhile' | 'presence' | 'never';
  /**
   * A Commodore or an Atari. Its `kind` is `plain`, which is what a hub of 0.1.0 then sends. It belongs to the line,
   * and is never stored with a player, who may call from something else next time.
   */
  machine?: Machine | undefined;
  /** It answered an earlier hub. */
  answersQueries?: boolean | undefined;
  size?: Size | undefined;
  /** It is our own page, which has no CP437, whatever the player prefers elsewhere. */
  isOurs?: boolean;
  chosen?: TerminalKind;
}

/** The sysop's toggles for one call. */
export interface Switches {
  display: boolean;
  printer: boolean;
  pageBell: boolean;
  alarm: boolean;
  afterCall: 'nothing' | 'sysopNext' | 'exit';
}

export const FIRST_SWITCHES: Switches = {
  display: true,
  printer: false,
  pageBell: true,
  alarm: false,
  afterCall: 'nothing',
};

/** Enough for another hub to carry a call on. */
export interface Checkpoint {
  callId: number;
  playerId: number | null;
  node: number;
  /** Null when there is no limit. */
  msLeft: number | null;
  /** How long the caller may stay silent. */
  idleMs: number | null;
  /** How long their terminal may leave a query unanswered. A hub of 0.1.0 does not say. */
  noAnswerMs?: number | null;
  terminal: TerminalKind;
  answersQueries?: boolean;
  isSlow?: boolean;
  switches: Switches;
  /** The door that they are in, and the mode if a game is on. */
  place: Place | null;
}

export interface Place {
  door: string;
  mode: string | null;
  /** The id of the challenge that they are playing. */
  challenge?: number | undefined;
}

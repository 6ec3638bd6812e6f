import type { Area, Canvas, HelpPage, Key, KeyHint, Narration, Theme } from '../sdk/index.ts';
import type { HostedDoor } from './ports/hosting.ts';
import type { TableTalk } from './tables/talk.ts';

export interface HostedProgram {
  readonly door: HostedDoor;
  /** What it has written on rows that the caller's terminal has no room for. */
  readonly wordsLeftOut: string[];
  takeScrolledOff(): Uint16Array[];
  leave(): void;
}

/** One screen of a call. A call keeps a stack of them, and only the top one hears keys. */
export interface Scene {
  readonly theme: Theme;
  /** Drawn over the scene beneath it. */
  readonly isPopup?: boolean;
  /** It is a hosted door, which has the whole screen, and whose words are a stream that echoes keys by itself. */
  readonly hosted?: HostedProgram;
  /** It has no narrow layout, so a narrow screen gets plain text for as long as it is open. */
  readonly isWideOnly?: boolean;
  /** The mouse is left to the terminal, to select with. */
  readonly isForCopying?: boolean;
  /** It holds a secret, so no watcher sees it and the printer does not record it. */
  readonly isPrivate?: boolean;
  /** It takes free text, for which a phone raises its keyboard. */
  readonly isTyping?: boolean;
  /** The talk of the table that it is at. */
  readonly talk?: TableTalk;
  /** What `?` shows, if not the house's help. */
  readonly help?: HelpPage[] | undefined;
  /** False leaves the key to the call, which takes `?` for help and Escape to go back. */
  onKey(key: Key): boolean;
  keys(): KeyHint[];
  /** The area is wide or narrow, and may differ from one frame to the next. */
  draw(canvas: Canvas, area: Area): void;
  /** What is new since the last narration, or everything when `afresh`. The prompt goes through `nameKeys` anyway. */
  narrate(afresh: boolean, nameKeys: (words: string) => string): Narration;
  /** Milliseconds until the picture changes by itself. */
  nextFrameIn?(): number | null;
  /** What it last drew has gone to the caller. On a slow line, each frame has a round trip of its own. */
  sent?(roundTrip: number | null): void;
  /** It has come to the top, for the first time or again. */
  shown?(): void;
  /** Another scene, or a popup, has been opened over it. */
  covered?(): void;
  /** It will not be drawn again until it is next `shown`. */
  hidden?(): void;
  /** The lobby or the news has changed while it is on top. */
  houseChanged?(): void;
  /** It has left the stack, also by a hang-up. */
  closed?(): void;
}

export const HOUSE_THEME: Theme = { bar: 'blue', frame: 'cyan', accent: 'yellow' };

export function spokenKeys(hints: KeyHint[]): string {
  return `Keys: ${hints.map(({ key, does }) => `${key} ${does}`).join(', ')}.`;
}

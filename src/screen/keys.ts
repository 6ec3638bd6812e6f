import type { Point } from './canvas.ts';
import { glyphOf } from './cp437.ts';
import { MachineKeyboard } from './machine-keys.ts';
import type { Machine } from './machines.ts';

export type Charset = 'cp437' | 'utf8';

/**
 * A printable character, or a name: Enter, Escape, Backspace, Delete, Insert, Tab, BackTab, Up, Down, Left, Right,
 * Home, End, PageUp, PageDown, F1 to F12, Ctrl-A to Ctrl-Z. A left click is "Click x,y".
 */
export type Key = string;

/** A terminal's answer to "where is the cursor?", counted from 1. */
export interface CursorReport {
  row: number;
  column: number;
}

export function isCharacter(key: Key): boolean {
  return key.length === 1;
}

export function clickAt({ x, y }: Point): Key {
  return `Click ${x},${y}`;
}

/** The cell that was clicked, counted from 0, or null for any other key. */
export function clickOf(key: Key): Point | null {
  const [, x, y] = /^Click (\d+),(\d+)$/.exec(key) ?? [];
  return x && y ? { x: Number(x), y: Number(y) } : null;
}

const ESC = 0x1b;
const CR = 0x0d;
const LF = 0x0a;
const ATARI_RETURN = 0x9b;
const MAX_PARAMETER_BYTES = 32;
const LEGACY_MOUSE_BYTES = 3;
const LEFT_BUTTON = 0;
const MAX_MOUSE_PLACE = 999;

/** K, V, U and @ are SyncTERM's End, Page Up, Page Down and Insert. */
// biome-ignore format: a table
const BY_FINAL_LETTER: Record<string, Key> = {
  A: 'Up', B: 'Down', C: 'Right', D: 'Left', H: 'Home', F: 'End', Z: 'BackTab',
  K: 'End', V: 'PageUp', U: 'PageDown', '@': 'Insert',
};
const BY_SS3_LETTER: Record<string, Key> = { P: 'F1', Q: 'F2', R: 'F3', S: 'F4', t: 'F5', M: 'Enter' };
// biome-ignore format: a table
const BY_NUMBER: Record<number, Key> = {
  1: 'Home', 2: 'Insert', 3: 'Delete', 4: 'End', 5: 'PageUp', 6: 'PageDown', 7: 'Home', 8: 'End',
  11: 'F1', 12: 'F2', 13: 'F3', 14: 'F4', 15: 'F5', 17: 'F6',
  18: 'F7', 19: 'F8', 20: 'F9', 21: 'F10', 23: 'F11', 24: 'F12',
};

type State = 'ground' | 'afterCr' | 'escape' | 'csi' | 'ss3' | 'linuxFunctionKey' | 'mouse' | 'utf8';

export interface KeyListener {
  key(key: Key): void;
  cursorReport?(report: CursorReport): void;
  /** When present, ESC and a letter is Alt with that letter rather than two keys. */
  altKey?(letter: string): void;
  /** A byte that means nothing in UTF-8 has come, and it is an Atari's Return. */
  atariReturn?(): void;
}

/** Turns bytes into keys. It keeps its state between reads, so it does not matter where the bytes are split. */
export class KeyDecoder {
  charset: Charset = 'cp437';
  /** When set, its keyboard is read in place of the character set. */
  machine: Machine | undefined;
  private readonly keyboard = new MachineKeyboard();
  private readonly listener: KeyListener;
  private state: State = 'ground';
  private parameters = '';
  private bytesOwed = 0;
  private codePoint = 0;
  private mouseReport: number[] = [];

  constructor(listener: KeyListener) {
    this.listener = listener;
  }

  /** What has begun but not ended. Only time tells the Esc key from the start of a sequence: see `giveUp`. */
  get unfinished(): 'escape' | 'sequence' | null {
    if (this.state === 'ground' || this.state === 'afterCr') return null;
    return this.state === 'escape' ? 'escape' : 'sequence';
  }

  feed(bytes: Uint8Array): void {
    for (const byte of bytes) this.step(byte);
  }

  /** Ends the wait: a lone ESC was the Esc key, and a cut sequence (F1 in SyncTERM 1.2 to 1.7) is dropped. */
  giveUp(): void {
    const { unfinished } = this;
    if (unfinished) this.state = 'ground';
    if (unfinished === 'escape') this.listener.key('Escape');
  }

  private step(byte: number): void {
    const { state } = this;
    this.state = 'ground';
    if (state === 'ground') this.begin(byte);
    else if (state === 'afterCr') this.afterCr(byte);
    else if (state === 'escape') this.afterEscape(byte);
    else if (state === 'utf8') this.continueCharacter(byte);
    else if (state === 'mouse') this.continueLegacyMouse(byte);
    else if (byte < 0x20 || byte > 0x7e) this.begin(byte);
    else if (state === 'csi') this.continueCsi(String.fromCharCode(byte));
    else if (state === 'ss3') this.endSs3(String.fromCharCode(byte));
    else if (byte >= 0x41 && byte <= 0x45) this.listener.key(`F${byte - 0x40}`);
  }

  private begin(byte: number): void {
    const machineKey = this.machine && this.keyboard.keyOf(this.machine, byte);
    if (machineKey) this.listener.key(machineKey);
    else if (this.machine && byte >= 0x80) return;
    else if (byte === ESC) this.state = 'escape';
    else if (byte === CR || byte === LF) {
      if (byte === CR) this.state = 'afterCr';
      this.listener.key('Enter');
    } else if (byte === 0x08 || byte === 0x7f) this.listener.key('Backspace');
    else if (byte === 0x09) this.listener.key('Tab');
    else if (byte >= 0x01 && byte <= 0x1a) this.listener.key(`Ctrl-${String.fromCharCode(0x40 + byte)}`);
    else if (byte >= 0x80 && this.charset === 'utf8') this.beginCharacter(byte);
    else if (byte >= 0x20 && byte !== 0xff) this.listener.key(glyphOf(byte));
  }

  private afterCr(byte: number): void {
    if (byte !== LF && byte !== 0) this.begin(byte);
  }

  private afterEscape(byte: number): void {
    const character = String.fromCharCode(byte);
    this.parameters = '';
    if (character === '[') this.state = 'csi';
    else if (character === 'O') this.state = 'ss3';
    // fTelnet leaves the bracket out.
    else if (character === '@') this.listener.key('Insert');
    else if (this.listener.altKey && /[a-z]/i.test(character)) this.listener.altKey(character.toUpperCase());
    else {
      this.listener.key('Escape');
      this.begin(byte);
    }
  }

  private continueCsi(character: string): void {
    if (character < '@') {
      this.state = 'csi';
      if (this.parameters.length < MAX_PARAMETER_BYTES) this.parameters += character;
    } else if (character === '[' && this.parameters === '') {
      this.state = 'linuxFunctionKey';
    } else if (character === 'M' && this.parameters === '') {
      this.state = 'mouse';
      this.mouseReport = [];
    } else if (character === 'M' && /^<\d+;\d+;\d+$/.test(this.parameters)) {
      this.pressMouse(this.parameters.slice(1).split(';').map(Number));
    } else if (/^[\d;]*$/.test(this.parameters)) {
      this.endCsi(character);
    }
  }

  /** A terminal without SGR reports sends the button, column and row as bytes, each raised by 32. */
  private continueLegacyMouse(byte: number): void {
    if (this.mouseReport.push(byte - 0x20) < LEGACY_MOUSE_BYTES) this.state = 'mouse';
    else this.pressMouse(this.mouseReport);
  }

  private pressMouse([button, column = 0, row = 0]: number[]): void {
    const isOnScreen = [column, row].every((place) => place >= 1 && place <= MAX_MOUSE_PLACE);
    if (button === LEFT_BUTTON && isOnScreen) this.listener.key(clickAt({ x: column - 1, y: row - 1 }));
  }

  private endCsi(final: string): void {
    const [first = 0, second = 0] = this.parameters.split(';').map(Number);
    const key = final === '~' ? BY_NUMBER[first] : BY_FINAL_LETTER[final];
    if (key) this.listener.key(key);
    else if (final === 'R') this.listener.cursorReport?.({ row: first, column: second });
  }

  private endSs3(letter: string): void {
    const key = BY_SS3_LETTER[letter] ?? BY_FINAL_LETTER[letter];
    if (key) this.listener.key(key);
  }

  private beginCharacter(byte: number): void {
    if (byte === ATARI_RETURN) this.listener.atariReturn?.();
    if (byte < 0xc2 || byte > 0xf4) return;
    this.bytesOwed = byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
    this.codePoint = byte & (0x3f >> this.bytesOwed);
    this.state = 'utf8';
  }

  private continueCharacter(byte: number): void {
    if ((byte & 0xc0) !== 0x80) {
      this.begin(byte);
      return;
    }
    this.codePoint = (this.codePoint << 6) | (byte & 0x3f);
    if (--this.bytesOwed > 0) this.state = 'utf8';
    else if (this.codePoint >= 0xa0 && this.codePoint <= 0xffff) {
      const character = String.fromCharCode(this.codePoint);
      if (!/\p{C}/u.test(character)) this.listener.key(character);
    }
  }
}

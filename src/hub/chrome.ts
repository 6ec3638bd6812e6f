/** The rows under every screen: the keys that work now, and the status line. */

import {
  type Area,
  type BackgroundName,
  type Canvas,
  type ColourName,
  fit,
  isNarrow,
  type Key,
  type KeyHint,
  type Style,
  style,
  type Theme,
  wrap,
} from '../sdk/index.ts';
import { frameOf } from './layout.ts';

const LOW_ON_TIME_MINUTES = 5;
/** A door may offer any number, and two rows have no room for more. */
const MOST_NARROW_HINTS = 20;

const DIGITS_AND_LETTERS = '0123456789abcdefghijklmnopqrstuvwxyz';
const NAMED_KEYS: Record<string, Key[]> = {
  Enter: ['Enter'],
  Esc: ['Escape'],
  Tab: ['Tab'],
  Space: [' '],
  Backspace: ['Backspace'],
  'Up/Down': ['Up', 'Down'],
  'Left/Right': ['Left', 'Right'],
  Arrows: ['Left', 'Up', 'Down', 'Right'],
};

export function houseKeys(hasCompany: boolean): KeyHint[] {
  return [
    { key: '?', does: 'Help' },
    { key: 'Tab', does: hasCompany ? 'Talk' : 'Menu' },
  ];
}

export interface Banner {
  text: string;
  /** An outcome looks like talk, but in words it follows the move that it came of. */
  tone: 'alert' | 'talk' | 'outcome';
}

export interface Status {
  name: string;
  board: string;
  /** What the game has to say, in place of the board's name. */
  note: string | null;
  node: number;
  minutesLeft: number | null;
}

/** The keys that a hint stands for. None, where it is only words. */
export function keysOf({ key, presses }: KeyHint): Key[] {
  if (presses) return presses;
  if (key.length === 1) return [key.toLowerCase()];
  const [, first, last] = key[1] === '-' ? (/^([\da-z])-([\da-z])$/.exec(key.toLowerCase()) ?? []) : [];
  if (!first || !last) return NAMED_KEYS[key] ?? [];
  return [...DIGITS_AND_LETTERS].filter((each) => each >= first && each <= last);
}

const widthOf = ({ key, does }: KeyHint): number => key.length + (does ? 1 + does.length : 0);

function drawKeyRow(canvas: Canvas, { width }: Area, y: number, theme: Theme, hints: KeyHint[]): void {
  const textWidth = hints.reduce((sum, hint) => sum + widthOf(hint), 0);
  const gap = Math.max(1, Math.min(3, Math.floor((width - 1 - textWidth) / Math.max(1, hints.length - 1))));
  let x = 1;
  for (const hint of hints) {
    if (x + widthOf(hint) > width) break;
    const [pressed, another] = keysOf(hint);
    if (pressed && !another) canvas.button({ x, y, width: widthOf(hint), height: 1 }, pressed);
    x = canvas.text(x, y, hint.key, style(theme.accent));
    x = (hint.does ? canvas.text(x + 1, y, hint.does) : x) + gap;
  }
}

const lengthOf = (row: KeyHint[]): number => row.reduce((sum, hint) => sum + 1 + widthOf(hint), 0);

/** Breaks the list where the rows come out most nearly even. With too many, the last keys do without their words. */
function twoRows(hints: KeyHint[], width: number): KeyHint[][] {
  const longerRow = (at: number): number => Math.max(lengthOf(hints.slice(0, at)), lengthOf(hints.slice(at)));
  let at = hints.length;
  while (lengthOf(hints.slice(0, at)) > width || (at > 1 && longerRow(at - 1) < longerRow(at))) at--;
  const last = hints.findLastIndex(({ does }) => does);
  if (longerRow(at) <= width || last < 0) return [hints.slice(0, at), hints.slice(at)];
  return twoRows(
    hints.map((hint, index) => (index === last ? { ...hint, does: '' } : hint)),
    width,
  );
}

export function drawKeys(canvas: Canvas, area: Area, theme: Theme, hints: KeyHint[]): void {
  const rows = isNarrow(area) ? twoRows(hints.slice(0, MOST_NARROW_HINTS), area.width) : [hints];
  for (const [row, some] of rows.entries()) drawKeyRow(canvas, area, area.height + row, theme, some);
}

/** A warning in the colour of the door's own status line would go unseen. */
function standingOut({ bar }: Theme, ink: ColourName, paper: BackgroundName): Style {
  return paper === bar ? style('black', 'grey') : style(ink, paper);
}

/** A narrow one has room for the caller's name or the note. Their time gives way to a long note, until it runs low. */
export function drawStatus(canvas: Canvas, area: Area, theme: Theme, status: Status): void {
  const { name, board, note, node, minutesLeft } = status;
  const [narrow, y] = [isNarrow(area), frameOf(area).rows - 1];
  const limit = minutesLeft === null ? 'No time limit' : `${minutesLeft} min left`;
  const wideTime = ` ${name ? limit : 'Not logged in'} `;
  const low = name !== '' && minutesLeft !== null && minutesLeft <= LOW_ON_TIME_MINUTES;
  const shortTime = name && minutesLeft !== null ? ` ${minutesLeft} min ` : '';
  const isCrowded = note !== null && note.length + shortTime.length + 2 > area.width;
  const time = !narrow ? wideTime : low || !isCrowded ? shortTime : '';
  const place = node && !narrow ? `Node ${node} │` : '';
  const room = area.width - time.length - place.length - 1;
  const who = ` ${narrow ? (note ?? (name || board)) : name ? `${name} │ ${note ?? board}` : board}`;
  const ink = style('white', theme.bar);
  canvas.fill({ x: 0, y, width: area.width, height: 1 }, ' ', ink);
  canvas.text(0, y, who.length <= room ? who : fit(narrow ? (wrap(who, room)[0] ?? '') : who, room), ink);
  const x = canvas.text(room + 1, y, place, ink);
  canvas.text(x, y, time, low ? standingOut(theme, 'yellow', 'red') : style(theme.accent, theme.bar));
}

/** Unless it is given a top row, it covers the status line, and as many rows above that as it needs. */
export function drawBanner(canvas: Canvas, area: Area, theme: Theme, { text, tone }: Banner, top?: number): void {
  const colours = tone === 'alert' ? standingOut(theme, 'white', 'red') : standingOut(theme, 'black', 'cyan');
  const lines = wrap(text, area.width - 2);
  const y = top ?? frameOf(area).rows - lines.length;
  for (const [row, line] of lines.entries()) canvas.text(0, y + row, fit(` ${line}`, area.width), colours);
}

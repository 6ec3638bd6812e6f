/** The two rows under every screen: the keys that work now, and the status line. */

import {
  type BackgroundName,
  type Canvas,
  type ColourName,
  DOOR_AREA,
  fit,
  type KeyHint,
  type Style,
  style,
  type Theme,
  wrap,
} from '../sdk/index.ts';

const KEY_ROW = DOOR_AREA.height;
const STATUS_ROW = KEY_ROW + 1;
const LOW_ON_TIME_MINUTES = 5;

const NAMED_KEYS: Record<string, string> = { Enter: 'Enter', Esc: 'Escape', Tab: 'Tab', Space: ' ' };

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
  node: number;
  minutesLeft: number | null;
}

export function drawKeys(canvas: Canvas, theme: Theme, hints: KeyHint[]): void {
  const textWidth = hints.reduce((sum, { key, does }) => sum + key.length + 1 + does.length, 0);
  const gap = Math.max(1, Math.min(3, Math.floor((DOOR_AREA.width - 1 - textWidth) / Math.max(1, hints.length - 1))));
  let x = 1;
  for (const { key, does } of hints) {
    if (x + key.length + 1 + does.length > DOOR_AREA.width) break;
    const pressed = key.length === 1 ? key.toLowerCase() : NAMED_KEYS[key];
    if (pressed) canvas.button({ x, y: KEY_ROW, width: key.length + 1 + does.length, height: 1 }, pressed);
    x = canvas.text(x, KEY_ROW, key, style(theme.accent));
    x = canvas.text(x + 1, KEY_ROW, does) + gap;
  }
}

/** A warning in the colour of the door's own status line would go unseen. */
function standingOut({ bar }: Theme, ink: ColourName, paper: BackgroundName): Style {
  return paper === bar ? style('black', 'grey') : style(ink, paper);
}

export function drawStatus(canvas: Canvas, theme: Theme, { name, board, node, minutesLeft }: Status): void {
  const limit = minutesLeft === null ? 'No time limit' : `${minutesLeft} min left`;
  const time = ` ${name ? limit : 'Not logged in'} `;
  const place = node ? `Node ${node} │` : '';
  const room = DOOR_AREA.width - time.length - place.length - 1;
  const who = name ? ` ${name} │ ${board}` : ` ${board}`;
  const ink = style('white', theme.bar);
  canvas.fill({ x: 0, y: STATUS_ROW, width: DOOR_AREA.width, height: 1 }, ' ', ink);
  canvas.text(0, STATUS_ROW, who.length > room ? fit(who, room) : who, ink);
  const x = canvas.text(room + 1, STATUS_ROW, place, ink);
  const low = name !== '' && minutesLeft !== null && minutesLeft <= LOW_ON_TIME_MINUTES;
  canvas.text(x, STATUS_ROW, time, low ? standingOut(theme, 'yellow', 'red') : style(theme.accent, theme.bar));
}

/** Unless it is given a top row, it covers the status line, and the keys too if it needs two rows. */
export function drawBanner(canvas: Canvas, theme: Theme, { text, tone }: Banner, top?: number): void {
  const colours = tone === 'alert' ? standingOut(theme, 'white', 'red') : standingOut(theme, 'black', 'cyan');
  const lines = wrap(text, DOOR_AREA.width - 2);
  for (const [row, line] of lines.entries()) {
    canvas.text(0, (top ?? STATUS_ROW - lines.length + 1) + row, fit(` ${line}`, DOOR_AREA.width), colours);
  }
}

/** Shares a narrow screen's rows between the board and the message. */

import { type Area, centredIn, NARROW_AREA, splitRows, type View, wrap } from '../../src/sdk/index.ts';
import { KEY_ROWS, workingSize } from './draw-division.ts';
import { LETTERS_HEIGHT } from './draw-letters.ts';
import { fitsIn } from './draw-message.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { INK } from './palette.ts';
import { heightOf, inked, type Message, messageFor, type Paragraph } from './screen-text.ts';

/** Those of the longest division. */
const BOARD_ROWS = 15;
const ROOMY_HEIGHT = 25;
/** With a longer message under it, the board would take too long on a slow line. */
const MOST_SLOW_ROWS = 10;

export interface Line extends Paragraph {
  y: number;
}

/** The division at full size, with the message under it. */
export interface BoardPlan {
  shows: 'board';
  division: Area;
  key: Area | null;
  /** Null where the letters go in the corner under the divisor. */
  letters: Area | null;
  words: Area;
  isFramed: boolean;
  message: Message;
}

/** A long message in the board's place, with only the division, if there is room for that. */
export interface TextPlan {
  shows: 'text';
  division: (Area & { pitch: number }) | null;
  lines: Line[];
  message: Message;
}

export type Plan = (BoardPlan | TextPlan) & {
  /** The board and the message do not fit together, so Enter turns from one to the other. */
  takesEnter?: boolean;
};

export const pitchFor = ({ slow }: View): number => (slow ? 2 : 3);

/** There is a row to spare over the division, and another under it. */
export function isRoomy({ height } = NARROW_AREA): boolean {
  return height >= ROOMY_HEIGHT;
}

/** Wraps paragraphs down an area, short of whatever stands in its top right corner. */
export function flowed(paragraphs: Paragraph[], area: Area, corner: Area | null = null): Line[] {
  const lines: Line[] = [];
  for (const { text, ink } of paragraphs) {
    let rest = text;
    do {
      const y = area.y + lines.length;
      const [line = ''] = wrap(rest, corner && y < corner.y + corner.height ? corner.x - area.x - 1 : area.width);
      lines.push({ text: line, ink, y });
      rest = rest.slice(line.length).trimStart();
    } while (rest);
  }
  return lines;
}

/** At a column to a symbol, in an area's top right corner. */
export function smallDivisionIn(area: Area, { puzzle }: Seen): Area {
  const size = workingSize(puzzle, 1);
  return { ...size, x: area.x + area.width - size.width, y: area.y };
}

/** For a longer message the board gives up its large letters, and then its key. Null if that is not enough. */
function boardPlan(body: Area, message: Message, view: View): BoardPlan | null {
  const gap = isRoomy(view.area) ? 1 : 0;
  const [, division, underDivision] = splitRows(body, gap, BOARD_ROWS);
  const [, key, underKey] = splitRows(underDivision, gap, KEY_ROWS);
  const [letters, underLetters] = splitRows(underKey, LETTERS_HEIGHT);
  const choices = [
    { key, letters, words: underLetters },
    { key, letters: null, words: underKey },
    { key: null, letters: null, words: underDivision },
  ];
  for (const choice of choices) {
    const { width, height } = choice.words;
    const room = view.slow ? Math.min(height, MOST_SLOW_ROWS) : height;
    const paragraphs = [message.paragraphs, message.brief].find((each) => each && heightOf(each, width) <= room);
    if (!paragraphs) continue;
    const isFramed = fitsIn(choice.words, message);
    return { shows: 'board', ...choice, division, isFramed, message: { ...message, paragraphs } };
  }
  return null;
}

/** For a longer message the division shrinks and then goes. So does the title, and last the breaks between paragraphs. */
function textPlan(body: Area, seen: Seen, message: Message, view: View): TextPlan {
  const { title, paragraphs } = message;
  const titled = [...inked([title], INK.figure), ...paragraphs];
  const runOn = inked([paragraphs.map(({ text }) => text).join(' ')], INK.hint);
  const size = workingSize(seen.puzzle, pitchFor(view));
  const [, belowGap] = splitRows(body, isRoomy(view.area) ? 1 : 0);
  const [large, underLarge] = splitRows(belowGap, size.height);
  const small = smallDivisionIn(belowGap, seen);
  const planOf = (lines: Line[], division: TextPlan['division'] = null): TextPlan => ({
    shows: 'text',
    division,
    lines,
    message,
  });
  const choices = [
    planOf(flowed(paragraphs, underLarge), { ...centredIn(large, size), pitch: pitchFor(view) }),
    planOf(flowed(titled, belowGap, small), { ...small, pitch: 1 }),
    planOf(flowed(titled, body)),
    planOf(flowed(paragraphs, body)),
  ];
  return choices.find(({ lines }) => lines.every(({ y }) => y < body.y + body.height)) ?? planOf(flowed(runOn, body));
}

export function planFor(seen: Seen, ui: Ui, view: View): Plan {
  const area = view.area ?? NARROW_AREA;
  const hasPrompt = !seen.ending && !seen.isWatcher;
  const [, body] = splitRows(area, 1, area.height - (hasPrompt ? 2 : 1));
  const message = messageFor(seen, ui, view);
  const whole = boardPlan(body, message, view);
  if (whole) return whole;
  const isAtMain = ui.prompt.type === 'main';
  const isPutAside = ui.notice?.type === 'picture' || !isAtMain;
  const reminder = inked([`${message.title}.${isAtMain ? ' Enter shows why.' : ''}`], INK.hint);
  const board = isPutAside && boardPlan(body, { ...message, title: 'Hint', paragraphs: reminder }, view);
  return { ...(board || textPlan(body, seen, message, view)), takesEnter: true };
}

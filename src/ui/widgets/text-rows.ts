/** Rows of text, and how they are divided among the screens of a small terminal. */

import { type Area, type BackgroundName, type Canvas, type ColourName, fit, style, wrap } from '../../sdk/index.ts';

export interface TextRow {
  text: string;
  colour?: ColourName;
  paper?: BackgroundName;
  /** Set against the right edge. */
  right?: { text: string; colour?: ColourName };
  /** It goes on from the row above, and is kept on the same screen. */
  isMore?: boolean;
}

export const BLANK_ROW: TextRow = { text: '' };

const isBlank = (row: TextRow | undefined): boolean => row?.text === '' && !row.right && !row.isMore;

/** As many rows as it needs. Those after the first are indented, and any text at the right goes on the last. */
export function wrapped({ right, ...row }: TextRow, width: number, indent = 0): TextRow[] {
  const margin = ' '.repeat(indent);
  const [first = ''] = wrap(row.text, width);
  const rest = row.text.slice(first.length).trim();
  const lines = [first, ...(rest ? wrap(rest, width - indent).map((line) => margin + line) : [])];
  const rows = lines.map((text, index): TextRow => ({ ...row, text, ...(index > 0 && { isMore: true }) }));
  if (!right?.text) return rows;
  const last = rows.at(-1);
  if (last && last.text.length + right.text.length < width) return rows.with(-1, { ...last, right });
  const below = wrap(right.text, width - indent);
  return [...rows, ...below.map((text) => ({ ...row, text: '', right: { ...right, text }, isMore: true }))];
}

/** Each screenful ends at a blank row if there is one in its last third, and none begins with one. */
export function screenfuls(rows: TextRow[], height: number): TextRow[][] {
  if (rows.length <= height) return [rows];
  const ahead = rows.slice(0, height + 1);
  const [blank, start] = [ahead.findLastIndex(isBlank), ahead.findLastIndex(({ isMore }) => !isMore)];
  const end = blank > (height * 2) / 3 ? blank : start > 0 ? start : height;
  const rest = rows.slice(isBlank(rows[end]) ? end + 1 : end);
  return [rows.slice(0, end), ...(rest.length > 0 ? screenfuls(rest, height) : [])];
}

/** A table's screenfuls, each under its heading. */
export function headedScreenfuls(heading: TextRow, rows: TextRow[], { width, height }: Area): TextRow[][] {
  const top: TextRow[] = [heading, { text: '─'.repeat(width), colour: 'darkGrey' }];
  return screenfuls(rows, height - top.length).map((part) => [...top, ...part]);
}

/** A row may run one column into the margin. */
export function drawRows(canvas: Canvas, { x, y, width, height }: Area, rows: TextRow[]): void {
  for (const [row, { text, colour = 'grey', paper, right }] of rows.slice(0, height).entries()) {
    canvas.text(x, y + row, fit(text, text.length > width ? width + 1 : width), style(colour, paper));
    if (right) canvas.text(x + width - right.text.length, y + row, right.text, style(right.colour ?? colour, paper));
  }
}

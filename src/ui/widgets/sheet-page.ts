import { rankColour, SHEET_WIDTH } from '../../scores/sheet.ts';
import type { Area, Canvas, Theme } from '../../sdk/index.ts';
import { drawParagraphs, splitRows, style } from '../../sdk/index.ts';
import { type BookPage, screenfulParts } from './book.ts';
import { shortened } from './narrow.ts';
import { BLANK_ROW, headedScreenfuls, screenfuls, type TextRow, wrapped } from './text-rows.ts';

/** A row or a heading: the wide screen's line, and its columns for the narrow one. */
export interface SheetLine {
  text: string;
  name: string;
  figure: string;
  /** The lesser columns. */
  details: string[];
}

export interface SheetRow extends SheetLine {
  spoken: string;
  rank: number;
  isOwn: boolean;
  /** It is the reader's, from further down than the rest. */
  isApart?: boolean;
}

interface Sheet {
  theme: Theme;
  heading: SheetLine;
  rows: SheetRow[];
  notes: string[];
  isRanked: boolean;
}

function drawWide(canvas: Canvas, room: Area, { theme, heading, rows, notes }: Sheet): void {
  const { x } = room;
  let y = room.y + 2;
  canvas.text(x, room.y, heading.text, style(theme.accent));
  canvas.text(x, room.y + 1, '─'.repeat(SHEET_WIDTH), style('darkGrey'));
  for (const { text, rank, isOwn, isApart } of rows) {
    if (isApart) y++;
    canvas.text(
      x,
      y++,
      isOwn ? `»${text.slice(1)}` : text,
      isOwn ? style('white', theme.bar) : style(rankColour(rank)),
    );
  }
  drawParagraphs(canvas, splitRows(room, y + 1 - room.y)[1], notes, style('cyan'));
}

/** The lesser columns go under each name if the whole table then fits, and otherwise on a screen of their own. */
function narrowTable({ theme, heading, rows, isRanked }: Sheet, room: Area): TextRow[][] {
  const indent = 1 + (isRanked ? Math.max(1, ...rows.map(({ rank }) => String(rank).length)) + 2 : 0);
  const margin = ' '.repeat(indent);
  const table = (right: string, rowsOf: (row: SheetRow, lead: string, ink: TextRow) => TextRow[]): TextRow[][] => {
    const body = rows.flatMap((row) => {
      const lead = (row.isOwn ? '»' : ' ') + (isRanked ? `${row.rank}. `.padStart(indent - 1) : '');
      const ink: TextRow = row.isOwn
        ? { text: '', colour: 'white', paper: theme.bar }
        : { text: '', colour: rankColour(row.rank) };
      return [...(row.isApart ? [BLANK_ROW] : []), ...rowsOf(row, lead, ink)];
    });
    return headedScreenfuls({ text: margin + heading.name, colour: theme.accent, right: { text: right } }, body, room);
  };
  const scoreRows = ({ name, figure }: SheetRow, lead: string, ink: TextRow): TextRow[] =>
    wrapped({ ...ink, text: lead + name, right: { text: figure } }, room.width, indent);

  const whole = table(heading.figure, (row, lead, ink) => [
    ...scoreRows(row, lead, ink),
    { ...ink, text: margin + row.details.join(', '), colour: row.isOwn ? 'white' : 'cyan', isMore: true },
  ]);
  if (whole.length === 1) return whole;

  const widthOf = (column: number): number =>
    Math.max(...[heading, ...rows].map(({ details }) => details[column]?.length ?? 0));
  const detailsOf = ({ details }: SheetLine): string => details.map((text, at) => text.padEnd(widthOf(at))).join(' ');
  const nameWidth = room.width - indent - detailsOf(heading).length - 1;
  return [
    ...table(heading.figure, scoreRows),
    ...table(detailsOf(heading), (row, lead, ink) => [
      { ...ink, text: lead + shortened(row.name, nameWidth), right: { text: detailsOf(row) } },
    ]),
  ];
}

function narrowParts(sheet: Sheet, room: Area): TextRow[][] {
  const table = narrowTable(sheet, room);
  const notes = sheet.notes
    .filter(Boolean)
    .flatMap((text) => [BLANK_ROW, ...wrapped({ text, colour: 'cyan' }, room.width)]);
  const last = [...(table.at(-1) ?? []), ...notes];
  return last.length <= room.height ? table.with(-1, last) : [...table, ...screenfuls(notes.slice(1), room.height)];
}

/** A table, with any notes under it. */
export function sheetPage(
  title: string,
  theme: Theme,
  heading: SheetLine,
  rows: SheetRow[],
  { notes = [], isRanked = true }: Partial<Pick<Sheet, 'notes' | 'isRanked'>> = {},
): BookPage {
  const sheet = { theme, heading, rows, notes, isRanked };
  return {
    title,
    theme,
    spoken: [...rows.map(({ spoken }) => spoken), ...notes],
    ...screenfulParts(
      (room) => narrowParts(sheet, room),
      (canvas, room) => drawWide(canvas, room, sheet),
    ),
  };
}

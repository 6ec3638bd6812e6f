import type { Call } from '../../hub/call.ts';
import type { Scene } from '../../hub/scene.ts';
import {
  type Area,
  type Canvas,
  type ColourName,
  DOOR_AREA,
  drawHeading,
  drawPanel,
  fit,
  type HelpPage,
  isNarrow,
  type Key,
  type KeyHint,
  type Narration,
  style,
  type Theme,
  wrap,
} from '../../sdk/index.ts';
import { reflow } from './reflow.ts';

export interface BookPage {
  title: string;
  theme?: Theme;
  /** On a wide screen it needs the whole width, and has no panel or title. */
  isUnframed?: boolean;
  /** How many screens it takes in a narrow room, if more than one. `draw` is told which, from 0. */
  parts?(room: Area): number;
  draw(canvas: Canvas, room: Area, part: number): void;
  /** The same, for plain text. */
  spoken: string[];
}

const PANEL: Area = { x: 0, y: 1, width: DOOR_AREA.width, height: DOOR_AREA.height - 1 };
export const PAGE_ROOM: Area = { x: 3, y: 3, width: PANEL.width - 6, height: PANEL.height - 3 };

/** A narrow page has a rule in place of a frame, which leaves it 37 columns. */
function roomIn(area: Area): Area {
  return isNarrow(area) ? { x: 1, y: 2, width: area.width - 2, height: area.height - 3 } : PAGE_ROOM;
}

export interface TextRow {
  text: string;
  colour?: ColourName;
}

/** Screenfuls of rows. Each ends at a blank row if there is one in its last third, and none begins with one. */
function screenfuls(rows: TextRow[], height: number): TextRow[][] {
  if (rows.length <= height) return [rows];
  const blank = rows.slice(0, height + 1).findLastIndex(({ text }) => text === '');
  const end = blank > (height * 2) / 3 ? blank : height;
  const rest = rows.slice(rows[end]?.text === '' ? end + 1 : end);
  return [rows.slice(0, end), ...(rest.length > 0 ? screenfuls(rest, height) : [])];
}

/** The parts of a page that is rows of text, as many as its room needs. */
export function rowParts(rowsIn: (room: Area) => TextRow[]): Pick<BookPage, 'parts' | 'draw'> {
  return {
    parts: (room) => screenfuls(rowsIn(room), room.height).length,
    draw(canvas, room, part) {
      for (const [row, { text, colour = 'grey' }] of (screenfuls(rowsIn(room), room.height)[part] ?? []).entries())
        canvas.text(room.x, room.y + row, fit(text, room.width + 1), style(colour));
    },
  };
}

export function textPage({ title, lines, narrowLines }: HelpPage): BookPage {
  const linesIn = (room: Area): string[] => (isNarrow(room) ? (narrowLines ?? reflow(lines, room.width)) : lines);
  return { title, spoken: lines, ...rowParts((room) => linesIn(room).map((text) => ({ text }))) };
}

/** As many pages as some sentences need. */
export function prosePages(title: string, sentences: Required<TextRow>[]): BookPage[] {
  const rowsOf = ({ text, colour }: Required<TextRow>, { width }: Area): TextRow[] =>
    wrap(text, width - 2).map((line, row) => ({ text: row === 0 ? line : `  ${line}`, colour }));
  const pages: (typeof sentences)[] = [];
  let room = 0;
  for (const sentence of sentences) {
    const { length } = rowsOf(sentence, PAGE_ROOM);
    if (length > room) {
      pages.push([]);
      room = PAGE_ROOM.height;
    }
    pages.at(-1)?.push(sentence);
    room -= length;
  }
  return pages.map((shown) => ({
    title,
    spoken: shown.map(({ text }) => text),
    ...rowParts((area) => shown.flatMap((sentence) => rowsOf(sentence, area))),
  }));
}

/** Pages to read and leaf through: help, scores, who is on. */
export class BookScene implements Scene {
  private readonly call: Call;
  private readonly heading: string;
  private readonly pages: BookPage[];
  private readonly bookTheme: Theme;
  private index: number;
  private part = 0;
  private narratedIndex = -1;

  constructor(call: Call, heading: string, theme: Theme, pages: BookPage[], index = 0) {
    this.index = index;
    this.call = call;
    this.heading = heading;
    this.bookTheme = theme;
    this.pages = pages;
  }

  get theme(): Theme {
    return this.pages[this.index]?.theme ?? this.bookTheme;
  }

  private get onLastPage(): boolean {
    return this.index >= this.pages.length - 1 && this.part >= this.partsOf(this.index) - 1;
  }

  /** Plain text tells a page whole. */
  private partsOf(index: number, area = this.call.area): number {
    const isParted = isNarrow(area) && this.call.terminal.kind !== 'plain';
    return (isParted && this.pages[index]?.parts?.(roomIn(area))) || 1;
  }

  private turnOn(): void {
    if (this.onLastPage) return;
    if (++this.part < this.partsOf(this.index)) return;
    this.index++;
    this.part = 0;
  }

  private turnBack(): void {
    const part = Math.min(this.part, this.partsOf(this.index) - 1);
    if (part > 0) this.part = part - 1;
    else if (this.index > 0) this.part = this.partsOf(--this.index) - 1;
  }

  onKey(key: Key): boolean {
    if (key.toUpperCase() === 'Q' || (key === 'Enter' && this.onLastPage)) this.call.scenes.back();
    else if (['Enter', ' ', 'Right', 'Down', 'PageDown', 'n', 'N'].includes(key)) this.turnOn();
    else if (['Left', 'Up', 'PageUp', 'p', 'P'].includes(key)) this.turnBack();
    else return key === '?' && this.heading === HELP_HEADING;
    return true;
  }

  keys(): KeyHint[] {
    return [
      { key: 'Enter', does: this.onLastPage ? 'Done' : 'Next page' },
      ...(this.index + this.part > 0 ? [{ key: 'P', does: 'Previous page' }] : []),
      { key: 'Esc', does: 'Back' },
    ];
  }

  draw(canvas: Canvas, area: Area): void {
    const { theme, index } = this;
    const page = this.pages[index];
    const parts = this.partsOf(index, area);
    const part = Math.min(this.part, parts - 1);
    if (isNarrow(area)) {
      const position = this.pages.length > 1 ? `${index + 1} of ${this.pages.length}` : '';
      drawHeading(canvas, theme, fit(this.heading, area.width - 6 - position.length), position, area);
      const rule = (y: number): void => canvas.fill({ ...area, y, height: 1 }, '─', style(theme.frame));
      rule(1);
      rule(area.height - 1);
      if (page?.title) canvas.text(0, 1, ` ${fit(page.title, area.width - 2).trimEnd()} `, style(theme.accent));
      if (part < parts - 1) canvas.text(area.width - 8, area.height - 1, ' more ', style(theme.accent));
    } else {
      drawHeading(canvas, theme, this.heading, this.pages.length > 1 ? this.position : '');
      if (!page?.isUnframed) drawPanel(canvas, PANEL, theme, page?.title);
    }
    page?.draw(canvas, roomIn(area), part);
  }

  narrate(afresh: boolean): Narration {
    const page = this.pages[this.index];
    const isNew = afresh || this.narratedIndex !== this.index;
    this.narratedIndex = this.index;
    return {
      lines: isNew && page ? ['', page.title, ...page.spoken] : [],
      prompt: this.onLastPage ? 'Press Enter to go back: ' : `${this.position}. Enter for the next, Q to stop: `,
    };
  }

  private get position(): string {
    return `Page ${this.index + 1} of ${this.pages.length}`;
  }
}

const HELP_HEADING = 'Help';

export function helpScene(call: Call, theme: Theme, pages: HelpPage[]): Scene {
  return new BookScene(call, HELP_HEADING, theme, pages.map(textPage));
}

import type { Call } from '../../hub/call.ts';
import type { Scene } from '../../hub/scene.ts';
import {
  type Area,
  type Canvas,
  DOOR_AREA,
  drawHeading,
  drawPanel,
  type HelpPage,
  isNarrow,
  type Key,
  type KeyHint,
  type Narration,
  style,
  type Theme,
  wrap,
} from '../../sdk/index.ts';
import { drawAbridgedHeading, drawMore, seesNarrow } from './narrow.ts';
import { reflow } from './reflow.ts';
import { drawRows, screenfuls, type TextRow } from './text-rows.ts';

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

const titleRows = (page: BookPage | undefined, area: Area): string[] => wrap(page?.title ?? '', area.width - 2);

/** A narrow page has rules in place of a frame, which leaves it 37 columns. */
function roomIn(area: Area, page: BookPage | undefined): Area {
  if (!isNarrow(area)) return PAGE_ROOM;
  const y = 1 + titleRows(page, area).length;
  return { x: 1, y, width: area.width - 2, height: area.height - y - 1 };
}

type Parts = Required<Pick<BookPage, 'parts' | 'draw'>>;

/** A page that is screenfuls of rows, unless the screen is wide and it has a drawing for that. */
export function screenfulParts(partsIn: (room: Area) => TextRow[][], drawWide?: BookPage['draw']): Parts {
  return {
    parts: (room) => partsIn(room).length,
    draw(canvas, room, part) {
      if (drawWide && !isNarrow(room)) drawWide(canvas, room, part);
      else drawRows(canvas, room, partsIn(room)[part] ?? []);
    },
  };
}

/** The same, with as many screenfuls as its rows need. */
export function rowParts(rowsIn: (room: Area) => TextRow[], drawWide?: BookPage['draw']): Parts {
  return screenfulParts((room) => screenfuls(rowsIn(room), room.height), drawWide);
}

export function textPage({ title, lines, narrowLines }: HelpPage, reword = (words: string): string => words): BookPage {
  const spoken = lines.map(reword);
  const narrow = ({ width }: Area): string[] =>
    narrowLines?.flatMap((line) => wrap(reword(line), width + 1)) ?? reflow(lines, width, reword);
  return { title, spoken, ...rowParts((room) => (isNarrow(room) ? narrow(room) : spoken).map((text) => ({ text }))) };
}

/** As many pages as some sentences need. */
export function prosePages(title: string, sentences: TextRow[]): BookPage[] {
  const rowsOf = (sentence: TextRow, { width }: Area): TextRow[] =>
    wrap(sentence.text, width - 2).map((line, row) => ({
      ...sentence,
      text: row === 0 ? line : `  ${line}`,
      isMore: row > 0,
    }));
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

  private partsOf(index: number, area = this.call.area): number {
    const page = this.pages[index];
    return (seesNarrow({ area, terminal: this.call.terminal }) && page?.parts?.(roomIn(area, page))) || 1;
  }

  /** The screen may have grown since it was turned to. */
  private get partShown(): number {
    return Math.min(this.part, this.partsOf(this.index) - 1);
  }

  private turnOn(): void {
    if (this.onLastPage) return;
    if (++this.part < this.partsOf(this.index)) return;
    this.index++;
    this.part = 0;
  }

  private turnBack(): void {
    const part = this.partShown;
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
      ...(this.index + this.partShown > 0 ? [{ key: 'P', does: 'Previous page' }] : []),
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
      drawAbridgedHeading(canvas, area, theme, this.heading, position);
      for (const y of [1, area.height - 1]) canvas.fill({ ...area, y, height: 1 }, '─', style(theme.frame));
      for (const [row, line] of titleRows(page, area).entries())
        if (line) canvas.text(0, 1 + row, ` ${line} `, style(theme.accent));
      if (part < parts - 1) drawMore(canvas, area, area.height - 1, theme, 'Enter');
    } else {
      drawHeading(canvas, theme, this.heading, this.pages.length > 1 ? this.position : '');
      if (!page?.isUnframed) drawPanel(canvas, PANEL, theme, page?.title);
    }
    page?.draw(canvas, roomIn(area, page), part);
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
  const named = pages.map((page) => textPage(page, (words) => call.terminal.nameKeys(words)));
  return new BookScene(call, HELP_HEADING, theme, named);
}

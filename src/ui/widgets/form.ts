import type { Scene } from '../../hub/scene.ts';
import {
  type Area,
  type Canvas,
  drawParagraphs,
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
import { KEY_WIDTH } from './menu-parts.ts';
import { drawPopup, popupWidth } from './popup.ts';

export interface FormRow {
  name: string;
  value: string;
  blurb: string;
  /** Moves on through its values, or back, and round again. */
  step(by: number): void;
}

export interface Form {
  title: string;
  /** Asked again after every change, since one row may bear on another. */
  rows(): FormRow[];
  /** What Enter will do. */
  action(): string;
  submit(): void;
}

const STEPS: Record<Key, number> = { Right: 1, ' ': 1, '+': 1, '=': 1, Left: -1, '-': -1 };
const WIDTH = 64;
const NAME_WIDTH = 22;
const VALUE_WIDTH = 22;
const ARROWS_WIDTH = '«  »'.length;

function fitsOneRow({ name, value }: FormRow, width: number): boolean {
  return KEY_WIDTH + name.length + ARROWS_WIDTH + value.length < width;
}

/** Several choices on one screen, each with a default, so that Enter alone will do. */
export class FormScene implements Scene {
  readonly isPopup = true;
  readonly theme: Theme;
  readonly help: HelpPage[];
  private readonly form: Form;
  private selected = 0;
  private narrated: string[] = [];

  constructor(theme: Theme, help: HelpPage[], form: Form) {
    this.theme = theme;
    this.help = help;
    this.form = form;
  }

  onKey(key: Key): boolean {
    const rows = this.form.rows();
    const numbered = /^[1-9]$/.test(key) && Number(key) <= rows.length;
    if (numbered) this.selected = Number(key) - 1;
    const by = numbered ? 1 : STEPS[key];
    if (by) rows[this.selected]?.step(by);
    else if (key === 'Enter') this.form.submit();
    else if (key === 'Up' || key === 'Down')
      this.selected = (this.selected + (key === 'Up' ? rows.length - 1 : 1)) % rows.length;
    else return false;
    return true;
  }

  keys(): KeyHint[] {
    return [
      { key: 'Arrows', does: 'Change' },
      { key: 'Enter', does: this.form.action() },
      { key: 'Esc', does: 'Back' },
    ];
  }

  /** A form that is too long scrolls. */
  draw(canvas: Canvas, area: Area): void {
    const { theme, selected } = this;
    const rows = this.form.rows();
    const width = popupWidth(area, WIDTH);
    const blurbRows = isNarrow(area) ? Math.max(2, ...rows.map(({ blurb }) => wrap(blurb, width - 1).length)) : 1;
    const most = area.height - 6 - blurbRows;
    const heights = rows.map((row) => (isNarrow(area) && (2 * rows.length <= most || !fitsOneRow(row, width)) ? 2 : 1));
    const heightOf = (from: number, to?: number): number =>
      heights.slice(from, to).reduce((sum, each) => sum + each, 0);
    const first = rows.findIndex((_, index) => heightOf(index, selected + 1) <= most);
    const end = 1 + rows.findLastIndex((_, index) => heightOf(first, index + 1) <= most);
    const height = Math.min(most, heightOf(0)) + blurbRows + 2;
    const { x, y } = drawPopup(canvas, area, theme, this.form.title, { width, height });
    for (const [index, row] of [...rows.entries()].slice(first, end))
      this.drawRow(canvas, { x, y: y + heightOf(first, index), width, height: heightOf(index, index + 1) }, row, index);
    const last = y + height - 1;
    if (first > 0) canvas.text(x + width - 4, y - 1, 'more', style(theme.accent));
    if (end < rows.length) canvas.text(x + width - 4, last - blurbRows - 1, 'more', style(theme.accent));
    const blurbRoom = { x: x + 1, y: last - blurbRows, width: width - 1, height: blurbRows };
    drawParagraphs(canvas, blurbRoom, [rows[selected]?.blurb ?? ''], style('grey'));
    canvas.button({ x, y: last, width, height: 1 }, 'Enter');
    const after = canvas.text(x + 1, last, 'Enter', style(theme.accent));
    canvas.text(after + 1, last, this.form.action(), style('white'));
  }

  private drawRow(canvas: Canvas, room: Area, { name, value }: FormRow, index: number): void {
    const { theme } = this;
    const { x, y } = room;
    const isSelected = index === this.selected;
    const paper = isSelected ? theme.bar : 'black';
    const ink = style(isSelected ? 'white' : 'cyan', paper);
    const shown = fit(value, isNarrow(room) ? room.width - KEY_WIDTH - ARROWS_WIDTH : VALUE_WIDTH).trimEnd();
    const beside = isNarrow(room) ? room.width - shown.length - ARROWS_WIDTH : KEY_WIDTH + NAME_WIDTH;
    const at = room.height > 1 ? { x: x + KEY_WIDTH, y: y + 1 } : { x: x + beside, y };
    canvas.fill(room, ' ', ink);
    canvas.text(x + 1, y, '[ ]', ink);
    canvas.text(at.x, at.y, isSelected ? `« ${shown} »` : `  ${shown}`, ink);
    canvas.button(room, String(index + 1));
    if (isSelected) canvas.button({ x: at.x - 1, y: at.y, width: 3, height: 1 }, 'Left');
    canvas.text(x + 2, y, String(index + 1), style(theme.accent, paper));
    canvas.text(x + KEY_WIDTH, y, name.slice(0, room.width - KEY_WIDTH), style('white', paper));
  }

  narrate(afresh: boolean): Narration {
    const lines = this.form
      .rows()
      .map(({ name, value, blurb }, index) => `${index + 1}. ${name}: ${value}${blurb && ` (${blurb})`}`);
    const changed = lines.filter((line) => !this.narrated.includes(line));
    this.narrated = lines;
    return {
      lines: afresh ? ['', this.form.title, ...lines] : changed,
      prompt: `A number changes that line, and - steps it back. Enter: ${this.form.action()}: `,
    };
  }
}

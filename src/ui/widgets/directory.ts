import type { Call } from '../../hub/call.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import {
  type Area,
  type Canvas,
  editLine,
  type HelpPage,
  isNarrow,
  type Key,
  type KeyHint,
  type Narration,
} from '../../sdk/index.ts';
import { bare, type Category, type Directory, search } from './directory-search.ts';
import { COLUMN_LENGTH, drawDirectory, PAGE_LENGTH, pageLabel } from './draw-directory.ts';
import { drawNarrowDirectory, narrowPageLength } from './draw-narrow-directory.ts';
import { seesNarrow } from './narrow.ts';

const MAX_TYPED = 24;
const PAGE_TURNS: Record<Key, number> = { PageDown: 1, '>': 1, PageUp: -1, '<': -1 };

const HELP: HelpPage = {
  title: 'Finding a door',
  lines: [
    'Type part of its name or category, or its number, and press Enter.',
    '',
    '  Arrows   move among the doors. Left leads to the categories.',
    '  > and <  turn the page, as do PgDn and PgUp.',
    '  Esc      clears what you have typed, or goes back.',
    '',
    'In plain text, type the name of a category and press Enter to list it.',
    'Enter alone lists the next page.',
  ],
  narrowLines: [
    'Type part of its name or category,',
    'or its number, and press Enter.',
    '',
    'Up and Down     move among the doors.',
    'Left and Right  change the category.',
    '> and <         turn the page.',
  ],
};

/** A long list to choose from: by category, by page, by number, or by typing part of a name. */
export class DirectoryScene implements Scene {
  readonly theme = HOUSE_THEME;
  readonly help = [HELP];
  private readonly call: Call;
  private readonly heading: string;
  private readonly build: () => Directory;
  private directory: Directory;
  /** A category, or what a plain-text caller has searched for. */
  private opened: Category;
  /** What the typed text finds, unless that is empty or an entry's number. */
  private found: Category | null = null;
  private typed = '';
  private selected = 0;
  private isInCategories = false;
  private isListUntold = false;

  constructor(call: Call, heading: string, build: () => Directory) {
    this.call = call;
    this.heading = heading;
    this.build = build;
    this.directory = build();
    this.opened = this.directory.all;
  }

  private get listed(): Category {
    return this.found ?? this.opened;
  }

  private get isPlain(): boolean {
    return this.call.terminal.kind === 'plain';
  }

  /** Plain text has one column, and a page of it must not scroll off a 24-row screen. */
  private get pageLength(): number {
    if (seesNarrow(this.call)) return narrowPageLength(this.call.area);
    return this.isPlain ? COLUMN_LENGTH : PAGE_LENGTH;
  }

  shown(): void {
    const { id } = this.listed.entries[this.selected] ?? {};
    this.call.moveTo(null);
    this.directory = this.build();
    this.open(this.directory.categories.find(({ name }) => name === this.opened.name) ?? this.directory.all);
    this.moveTo(this.opened.entries.findIndex((entry) => entry.id === id));
  }

  onKey(key: Key): boolean {
    const { isPlain } = this;
    const [, clicked, index] = /^(Entry|Category):(\d+)$/.exec(key) ?? [];
    const edited = key === '?' ? null : editLine(this.typed, key, MAX_TYPED);
    const turn = PAGE_TURNS[key];
    const narrow = seesNarrow(this.call);
    if (narrow) this.isInCategories = false;
    if (clicked === 'Entry') this.choose(Number(index));
    else if (clicked) this.open(this.directory.categories[Number(index)]);
    else if (turn) this.turnPage(turn);
    else if (key === 'Enter' && isPlain) this.takeLine();
    else if (key === 'Enter' && this.isInCategories) this.isInCategories = false;
    else if (key === 'Enter') this.choose(this.selected);
    else if (key === 'Escape' && this.typed) this.type('');
    else if (edited !== null) this.type(edited.trimStart());
    else if (isPlain) return false;
    else if (narrow && (key === 'Left' || key === 'Right')) this.openNext(key === 'Left' ? -1 : 1);
    else return this.isInCategories ? this.moveInCategories(key) : this.moveInEntries(key);
    return true;
  }

  keys(): KeyHint[] {
    return [
      { key: 'Arrows', does: 'Move' },
      { key: 'Enter', does: 'Choose' },
      ...(this.listed.entries.length > this.pageLength ? [{ key: '>', does: 'Next page' }] : []),
      { key: 'Esc', does: this.typed ? 'Clear' : 'Back' },
    ];
  }

  draw(canvas: Canvas, area: Area): void {
    const { heading, listed, selected, typed, isInCategories } = this;
    const { categories } = this.directory;
    const view = { heading, categories, listed, selected, typed, isInCategories, isNumbered: this.found === null };
    if (isNarrow(area)) drawNarrowDirectory(canvas, area, this.theme, view);
    else drawDirectory(canvas, this.theme, view);
  }

  narrate(afresh: boolean): Narration {
    const { name, entries } = this.opened;
    const { pageLength } = this;
    const first = this.selected - (this.selected % pageLength);
    const isLong = entries.length > pageLength;
    const categories = this.directory.categories.map((each) => `${each.name} (${each.entries.length})`);
    const list = [
      '',
      isLong ? `${name}. ${pageLabel(entries, first, pageLength)}` : name,
      ...entries
        .slice(first, first + pageLength)
        .map(({ label, blurb }, row) => `${first + row + 1}. ${label}${blurb ? `: ${blurb}` : ''}`),
      ...(categories.length > 1 && first === 0 ? [`Categories: ${categories.join(', ')}.`] : []),
    ];
    const lines = afresh || this.isListUntold ? list : [];
    this.isListUntold = false;
    const prompt = `Number, name or category (${isLong ? 'Enter for more, ' : ''}Q to go back): `;
    return { lines, prompt, typed: this.typed };
  }

  private open(category = this.opened): void {
    this.opened = category;
    this.type('');
    this.isListUntold = true;
  }

  private type(text: string): void {
    const number = /^\d+$/.test(text) ? Number(text) : 0;
    const isNumber = number >= 1 && number <= this.opened.entries.length;
    this.typed = text;
    this.found = text && !isNumber ? { name: 'Found', entries: search(this.directory.all.entries, text) } : null;
    this.selected = isNumber ? number - 1 : 0;
    this.isInCategories = false;
  }

  private choose(index: number): void {
    const entry = this.listed.entries[index];
    this.selected = index;
    if (entry) entry.choose();
    else if (this.typed.toUpperCase() === 'Q') this.call.scenes.back();
    else this.call.complain(`No door is called "${this.typed}". Try fewer letters.`);
  }

  /** Plain text shows nothing until Enter, so several matches are then listed with numbers. */
  private takeLine(): void {
    const { typed, found } = this;
    const category = this.directory.categories.find(({ name }) => bare(name) === bare(typed));
    if (typed === '') this.turnPage(1);
    else if (typed.toUpperCase() === 'Q') this.call.scenes.back();
    else if (found && category) this.open(category);
    else if (found && found.entries.length > 1) this.open(found);
    else {
      this.choose(this.selected);
      if (found?.entries.length === 0) this.type('');
    }
  }

  private turnPage(by: number): void {
    if (!this.found || this.isPlain) {
      this.typed = '';
      this.found = null;
    }
    const { pageLength } = this;
    const pages = Math.max(1, Math.ceil(this.listed.entries.length / pageLength));
    this.selected = ((Math.floor(this.selected / pageLength) + by + pages) % pages) * pageLength;
    this.isListUntold = true;
  }

  private moveTo(index: number): void {
    this.selected = Math.max(0, Math.min(this.listed.entries.length - 1, index));
    // A number that was typed no longer says what Enter will take.
    if (!this.found) this.typed = '';
  }

  private moveInEntries(key: Key): boolean {
    const steps: Record<Key, number> = {
      ...{ Up: -1, Down: 1, Left: -COLUMN_LENGTH, Right: COLUMN_LENGTH },
      ...{ Home: -Infinity, End: Infinity },
    };
    const step = steps[key];
    if (key === 'Left' && this.selected % PAGE_LENGTH < COLUMN_LENGTH) {
      if (this.typed) this.type('');
      this.isInCategories = true;
    } else if (step) this.moveTo(this.selected + step);
    return step !== undefined;
  }

  private openNext(by: number): void {
    const { categories } = this.directory;
    this.open(categories.at((categories.indexOf(this.opened) + by) % categories.length));
  }

  private moveInCategories(key: Key): boolean {
    if (key === 'Up' || key === 'Down') this.openNext(key === 'Up' ? -1 : 1);
    this.isInCategories = key !== 'Right';
    return ['Up', 'Down', 'Right'].includes(key);
  }
}

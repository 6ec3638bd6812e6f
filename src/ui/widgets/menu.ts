import type { Call } from '../../hub/call.ts';
import type { Scene } from '../../hub/scene.ts';
import type { NewsItem } from '../../scores/news.ts';
import {
  type Area,
  type Canvas,
  type HelpPage,
  isCharacter,
  isNarrow,
  type Key,
  type KeyHint,
  type Narration,
  type Theme,
} from '../../sdk/index.ts';
import { drawMenuPage, drawMenuPopup } from './draw-menu.ts';
import { drawNarrowMenu, drawNarrowMenuPage } from './draw-narrow-menu.ts';
import { drawSlowMenu } from './draw-slow-menu.ts';
import type { Menu, MenuItem } from './menu-parts.ts';
import { MORE, seesNarrow } from './narrow.ts';
import { type Plan, pageShown, planPage, planPopup } from './narrow-menu-plan.ts';

const MOST_NEWS_SPOKEN = 4;

export type { Menu, MenuItem };

export interface Footer {
  spoken: string[];
  /** As much as fits in the room that the menu has left, which may be nothing. */
  draw(canvas: Canvas, room: Area): void;
}

export interface MenuOptions {
  theme: Theme;
  /** With a heading a menu fills the screen; without, it is a popup. */
  heading?: string;
  /** Shown in place of the heading. `rows` is the most that fits. */
  art?: { name: string; rows: number };
  help?: HelpPage[];
  /** As much of it as fits goes under the menu. */
  news?(): NewsItem[];
  footer?(): Footer;
  /** It is built again whenever the house changes. */
  isLive?: boolean;
  onShown?(): void;
  onEscape?(): void;
}

/** The key for a place in a list. */
export function hotKeyAt(index: number): string {
  return index < 9 ? String(index + 1) : '';
}

/** For a list whose only other key is Q, unless `taken` names more. */
export function keyed(items: Omit<MenuItem, 'key'>[], taken = ''): MenuItem[] {
  const keys = [...'123456789ABCDEFGHIJKLMNOPRSTUVWXYZ'].filter((key) => !taken.includes(key));
  return items.map((item, index) => ({ ...item, key: keys[index] ?? '' }));
}

const NO_MENU: Menu = { title: '', items: [] };
const MOVES: Record<Key, number> = { Up: -1, Left: -1, Down: 1, Right: 1 };

/** A list to choose from by its keys, or with the arrows and Enter. It is built again each time that it is shown. */
export class MenuScene implements Scene {
  readonly theme: Theme;
  readonly isPopup: boolean;
  readonly help: HelpPage[] | undefined;
  private readonly call: Call;
  private readonly options: MenuOptions;
  private readonly build: () => Menu;
  private menu = NO_MENU;
  /** It is looked up again when the layout changes. */
  private art: { canvas: Canvas | null; for: string } | null = null;
  private footer: Footer | undefined;
  private selected = 0;
  private spokenNews: string[] = [];

  constructor(call: Call, options: MenuOptions, build: () => Menu) {
    this.call = call;
    this.options = options;
    this.build = build;
    this.theme = options.theme;
    this.help = options.help;
    this.isPopup = options.heading === undefined;
  }

  private get choices(): MenuItem[] {
    return [...this.menu.items, ...(this.menu.extras ?? [])];
  }

  shown(): void {
    this.art = null;
    this.options.onShown?.();
    this.menu = this.build();
    this.footer = this.options.footer?.();
    this.select(({ key }) => key === this.menu.default);
  }

  /** The menus under a game would otherwise be a quarter of a caller's memory. */
  hidden(): void {
    this.menu = NO_MENU;
  }

  houseChanged(): void {
    if (!this.options.isLive) return;
    const before = { text: this.spoken().join(), item: this.choices[this.selected] };
    this.menu = this.build();
    this.select(({ label, blurb }) => label === before.item?.label && blurb === before.item.blurb);
    if (this.spoken().join() !== before.text) this.call.presenter.retell();
  }

  onKey(key: Key): boolean {
    const { choices } = this;
    const item = key === 'Enter' ? choices[this.selected] : choices.find((each) => each.key === key.toUpperCase());
    const move = MOVES[key];
    if (item) item.choose();
    else if (move) this.selected = (this.selected + move + choices.length) % choices.length;
    else if (key === MORE.key && this.isPaged) this.turnPage();
    else if (key === 'Escape' && this.options.onEscape) this.options.onEscape();
    // It is Back on every full page, so it is tried on popups too.
    else if (key.toUpperCase() === 'Q' && this.isPopup && !this.options.onEscape) this.call.scenes.back();
    else if (isCharacter(key) && key !== '?')
      this.call.complain(`${key === ' ' ? 'Space' : key.toUpperCase()} is not on this menu.`);
    else return false;
    return true;
  }

  keys(): KeyHint[] {
    return [
      { key: 'Up/Down', does: 'Move' },
      { key: 'Enter', does: 'Choose' },
      ...(this.isPaged ? [MORE] : []),
      { key: 'Esc', does: 'Back' },
    ];
  }

  draw(canvas: Canvas, area: Area): void {
    const { menu, theme, selected, footer } = this;
    const shown = { menu, theme, selected };
    const { heading, news } = this.options;
    if (this.isBare) {
      drawSlowMenu(canvas, area, shown);
      return;
    }
    if (heading === undefined) {
      if (isNarrow(area)) drawNarrowMenu(canvas, this.planIn(area), shown);
      else drawMenuPopup(canvas, shown);
      return;
    }
    const rest = isNarrow(area)
      ? drawNarrowMenuPage(canvas, area, this.planIn(area), shown, { heading, news: news?.() ?? [] })
      : drawMenuPage(canvas, shown, this.fittingArt() ?? heading, news?.() ?? []);
    footer?.draw(canvas, rest);
  }

  narrate(afresh: boolean): Narration {
    const news = (this.options.news?.() ?? []).slice(0, MOST_NEWS_SPOKEN).filter(({ kind }) => kind !== 'none');
    const lines = news.map(({ text }) => `News: ${text}`);
    const fresh = lines.filter((line) => !this.spokenNews.includes(line));
    this.spokenNews = lines;
    const { label, blurb, key } = this.choices[this.selected] ?? {};
    return {
      lines: afresh ? ['', ...this.spoken(), ...(this.footer?.spoken ?? []), ...lines] : fresh,
      prompt: `Your choice (Enter for ${key ? label : `${label} ${blurb ?? ''}`}, ? for help): `,
    };
  }

  private planIn(area: Area): Plan {
    return this.isPopup ? planPopup(this.menu, area) : planPage(this.menu, area, this.fittingArt());
  }

  /** A menu of sentences is there to be read, however slow the line. */
  private get isBare(): boolean {
    return this.call.isSlow && !this.menu.wraps;
  }

  private get isPaged(): boolean {
    return !this.isBare && seesNarrow(this.call) && this.planIn(this.call.area).pages.length > 1;
  }

  private turnPage(): void {
    const plan = this.planIn(this.call.area);
    const [first] = plan.pages[pageShown(plan, this.menu, this.selected) + 1] ?? [];
    this.selected = first?.index ?? 0;
  }

  private fittingArt(): Canvas | null {
    const { call, options } = this;
    const screen = `${call.area.width} ${call.isSlow}`;
    if (options.art && this.art?.for !== screen) {
      const canvas = call.art(options.art.name);
      this.art = { canvas: canvas && canvas.height <= options.art.rows ? canvas : null, for: screen };
    }
    return this.art?.canvas ?? null;
  }

  private spoken(): string[] {
    const { title, aside, intro } = this.menu;
    const list = this.choices.map(({ key, label, blurb }) => `${key || '-'}. ${label}${blurb ? `: ${blurb}` : ''}`);
    return [title, ...[aside, intro].flatMap((line) => line?.split('\n') ?? []), ...list];
  }

  private select(isWanted: (item: MenuItem) => boolean): void {
    this.selected = Math.max(0, this.choices.findIndex(isWanted));
  }
}

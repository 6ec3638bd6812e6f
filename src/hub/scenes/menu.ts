import {
  type Area,
  type Canvas,
  DOOR_AREA,
  drawHeading,
  drawPanel,
  fit,
  type HelpPage,
  isCharacter,
  type Key,
  type KeyHint,
  type Narration,
  style,
  type Theme,
  wrap,
} from '../../sdk/index.ts';
import type { Call } from '../call.ts';
import { drawPopup } from './popup.ts';
import type { Scene } from './scene.ts';

export interface MenuItem {
  /** A capital letter or a digit. */
  key: string;
  label: string;
  blurb?: string;
  choose(): void;
}

export interface Menu {
  title: string;
  /** Said above the items. */
  intro?: string;
  items: MenuItem[];
  /** The key of the item that Enter takes at first, if not the top one. */
  default?: string | undefined;
}

export interface MenuOptions {
  theme: Theme;
  /** With art, a menu fills the screen; without, it is a popup. `rows` is the most that fits above it. */
  art?: { name: string; rows: number };
  help?: HelpPage[];
  onEscape?(): void;
}

const KEY_WIDTH = 5;
const POPUP_TEXT_WIDTH = 56;

/** A list to choose from by its keys, or with the arrows and Enter. It is built again each time that it is shown. */
export class MenuScene implements Scene {
  readonly theme: Theme;
  readonly isPopup: boolean;
  readonly help: HelpPage[] | undefined;
  private readonly call: Call;
  private readonly options: MenuOptions;
  private readonly build: () => Menu;
  private menu: Menu = { title: '', items: [] };
  private art: Canvas | null = null;
  private selected = 0;

  constructor(call: Call, options: MenuOptions, build: () => Menu) {
    this.call = call;
    this.options = options;
    this.build = build;
    this.theme = options.theme;
    this.help = options.help;
    this.isPopup = !options.art;
  }

  shown(): void {
    const { art } = this.options;
    const picture = art ? this.call.hub.art(art.name) : null;
    this.art = art && picture && picture.height <= art.rows ? picture : null;
    this.menu = this.build();
    this.selected = Math.max(
      0,
      this.menu.items.findIndex(({ key }) => key === this.menu.default),
    );
  }

  onKey(key: Key): boolean {
    const { items } = this.menu;
    const item = key === 'Enter' ? items[this.selected] : items.find((each) => each.key === key.toUpperCase());
    if (item) item.choose();
    else if (key === 'Up' || key === 'Down') {
      this.selected = (this.selected + (key === 'Up' ? items.length - 1 : 1)) % items.length;
    } else if (key === 'Escape' && this.options.onEscape) this.options.onEscape();
    else if (isCharacter(key) && key !== '?')
      this.call.complain(`${key === ' ' ? 'Space' : key.toUpperCase()} is not on this menu.`);
    else return false;
    return true;
  }

  keys(): KeyHint[] {
    return [
      { key: 'Up/Down', does: 'Move' },
      { key: 'Enter', does: 'Choose' },
      { key: 'Esc', does: 'Back' },
    ];
  }

  draw(canvas: Canvas): void {
    const { intro, items } = this.menu;
    const labelWidth = Math.max(...items.map(({ label }) => label.length)) + 2;
    const introLines = intro ? [...wrap(intro, this.isPopup ? POPUP_TEXT_WIDTH : DOOR_AREA.width - 6), ''] : [];
    const width = Math.max(
      ...items.map(({ blurb = '' }) => KEY_WIDTH + labelWidth + blurb.length + 1),
      ...introLines.map((line) => line.length),
      this.menu.title.length + 2,
    );
    const height = introLines.length + items.length;
    const room = this.isPopup
      ? drawPopup(canvas, this.theme, this.menu.title, width, height)
      : this.drawPage(canvas, height);

    for (const [row, line] of introLines.entries()) canvas.text(room.x, room.y + row, line, style('grey'));
    const rows = room.height - introLines.length;
    const first = Math.max(0, this.selected - rows + 1);
    for (const [row, item] of items.slice(first, first + rows).entries()) {
      const area = { ...room, y: room.y + introLines.length + row };
      this.drawItem(canvas, area, item, labelWidth, first + row === this.selected);
    }
    if (first + rows < items.length)
      canvas.text(room.x + room.width - 6, room.y + room.height, ' more ', style(this.theme.accent));
  }

  narrate(afresh: boolean): Narration {
    const { title, intro, items } = this.menu;
    const list = items.map(({ key, label, blurb }) => `${key}. ${label}${blurb ? `: ${blurb}` : ''}`);
    return {
      lines: afresh ? ['', title, ...(intro ? [intro] : []), ...list] : [],
      prompt: `Your choice (Enter for ${items[this.selected]?.label}, ? for help): `,
    };
  }

  private drawPage(canvas: Canvas, height: number): Area {
    if (this.art) canvas.paste(this.art, 0, 0);
    else drawHeading(canvas, this.theme, this.menu.title);
    const y = this.art?.height ?? 2;
    const free = DOOR_AREA.height - y;
    const margin = free - 2 >= height + 2 ? 1 : 0;
    const panel = { x: 0, y, width: DOOR_AREA.width, height: Math.min(free, height + 2 + 2 * margin) };
    drawPanel(canvas, panel, this.theme, this.menu.title);
    return { x: 3, y: y + 1 + margin, width: panel.width - 6, height: panel.height - 2 - 2 * margin };
  }

  private drawItem(canvas: Canvas, { x, y, width }: Area, item: MenuItem, labelWidth: number, selected: boolean): void {
    const background = selected ? this.theme.bar : 'black';
    const row = `${selected ? '»' : ' '}[${item.key}] ${fit(item.label, labelWidth)}${item.blurb ?? ''}`;
    canvas.text(x, y, fit(row, width), style(selected ? 'white' : 'cyan', background));
    canvas.text(x + 2, y, item.key, style(this.theme.accent, background));
    canvas.text(x + KEY_WIDTH, y, item.label, style('white', background));
  }
}

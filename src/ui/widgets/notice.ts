import type { Call } from '../../hub/call.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import {
  type Area,
  type Canvas,
  isNarrow,
  type Key,
  type KeyHint,
  type Narration,
  type Theme,
} from '../../sdk/index.ts';
import { drawMore, seesNarrow } from './narrow.ts';
import { drawPopup, popupWidth } from './popup.ts';
import { drawRows, screenfuls, type TextRow, wrapped } from './text-rows.ts';

const WIDTH = 56;

/** A few words that stay until the caller has read them. */
export class NoticeScene implements Scene {
  readonly theme: Theme = HOUSE_THEME;
  readonly isPopup = true;
  private readonly call: Call;
  private readonly goOn: () => void;
  private readonly title: string;
  private readonly text: string;
  private part = 0;

  constructor(call: Call, title: string, text: string, goOn = (): void => call.scenes.back()) {
    this.call = call;
    this.goOn = goOn;
    this.title = title;
    this.text = text;
  }

  onKey(key: Key): boolean {
    if (key === 'Enter' && this.hasMore) this.part++;
    else if (key === 'Enter' || key === 'Escape') this.goOn();
    else return false;
    return true;
  }

  keys(): KeyHint[] {
    return [{ key: 'Enter', does: this.hasMore ? 'More' : 'Go on' }];
  }

  draw(canvas: Canvas, area: Area): void {
    const parts = this.partsIn(area);
    const rows = parts[Math.min(this.part, parts.length - 1)] ?? [];
    const room = drawPopup(canvas, area, this.theme, this.title, { width: WIDTH, height: rows.length });
    canvas.button(area, 'Enter');
    drawRows(canvas, room, rows);
    if (this.part < parts.length - 1) drawMore(canvas, area, room.y + room.height + 1, this.theme, 'Enter');
  }

  narrate(afresh: boolean): Narration {
    return { lines: afresh ? ['', ...this.text.split('\n')] : [], prompt: 'Press Enter to go on: ' };
  }

  private get hasMore(): boolean {
    return seesNarrow(this.call) && this.part < this.partsIn(this.call.area).length - 1;
  }

  /** A wide screen keeps the latest of too many lines. A narrow one would lose more, so it shows them in turn. */
  private partsIn(area: Area): TextRow[][] {
    const rows = this.text.split('\n').flatMap((text) => wrapped({ text, colour: 'white' }, popupWidth(area, WIDTH)));
    return isNarrow(area) ? screenfuls(rows, area.height - 4) : [rows.slice(5 - area.height)];
  }
}

import type { Call } from '../../hub/call.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import {
  type Area,
  type Canvas,
  type Key,
  type KeyHint,
  type Narration,
  style,
  type Theme,
  wrap,
} from '../../sdk/index.ts';
import { drawPopup, popupWidth } from './popup.ts';

const WIDTH = 56;

/** A few words that stay until the caller has read them. */
export class NoticeScene implements Scene {
  readonly theme: Theme = HOUSE_THEME;
  readonly isPopup = true;
  private readonly goOn: () => void;
  private readonly title: string;
  private readonly text: string;

  constructor(call: Call, title: string, text: string, goOn = (): void => call.scenes.back()) {
    this.goOn = goOn;
    this.title = title;
    this.text = text;
  }

  onKey(key: Key): boolean {
    const isRead = key === 'Enter' || key === 'Escape';
    if (isRead) this.goOn();
    return isRead;
  }

  keys(): KeyHint[] {
    return [{ key: 'Enter', does: 'Go on' }];
  }

  draw(canvas: Canvas, area: Area): void {
    const width = popupWidth(area, WIDTH);
    const lines = this.text
      .split('\n')
      .flatMap((paragraph) => wrap(paragraph, width))
      .slice(5 - area.height);
    const { x, y } = drawPopup(canvas, area, this.theme, this.title, { width, height: lines.length });
    canvas.button(area, 'Enter');
    for (const [row, line] of lines.entries()) canvas.text(x, y + row, line, style('white'));
  }

  narrate(afresh: boolean): Narration {
    return { lines: afresh ? ['', ...this.text.split('\n')] : [], prompt: 'Press Enter to go on: ' };
  }
}

import { BLANK_CELL } from '../screen/canvas.ts';
import { type Area, type Canvas, style } from '../sdk/index.ts';
import type { Scene } from './scene.ts';

/** Turns what is drawn into a dark grey backdrop for a popup. */
function fade(canvas: Canvas, area: Area): void {
  const faded = style('darkGrey');
  for (let y = 0; y < canvas.height; y++) {
    for (let x = 0; x < canvas.width; x++) {
      const cell = canvas.cellAt(x, y);
      const code = cell & 0xff;
      // Blocks lose their meaning without their colours, so art becomes an even shade.
      const isBlock = (code >= 0xdb && code <= 0xdf) || (code >= 0xb0 && code <= 0xb2);
      canvas.put(x, y, isBlock ? 0xb0 : code, faded);
    }
  }
  // A hosted door reaches into the house's two rows.
  canvas.cells.fill(BLANK_CELL, area.height * canvas.width);
  canvas.cursor = null;
  canvas.buttons = [];
}

/** Where a caller is, and the way back from there. */
export class SceneStack {
  private readonly scenes: Scene[] = [];
  private readonly topChanged: () => void;

  constructor(topChanged: () => void) {
    this.topChanged = topChanged;
  }

  get top(): Scene | undefined {
    return this.scenes.at(-1);
  }

  get depth(): number {
    return this.scenes.length;
  }

  /** The one nearest the top. */
  find<Found extends Scene>(
    isWanted: ((scene: Scene) => scene is Found) | ((scene: Scene) => boolean),
  ): Found | undefined {
    return this.scenes.findLast(isWanted) as Found | undefined;
  }

  open(scene: Scene): void {
    this.top?.covered?.();
    // One that lies under a popup will be needed as its backdrop.
    if (!scene.isPopup && !this.top?.isPopup) this.top?.hidden?.();
    this.scenes.push(scene);
    this.showTop();
  }

  back(): void {
    this.backTo(this.scenes.length - 1);
  }

  replace(scene: Scene): void {
    const old = this.scenes.pop();
    old?.closed?.();
    if (scene.isPopup && !old?.isPopup) this.top?.shown?.();
    this.open(scene);
  }

  backTo(depth: number): void {
    this.closeTo(depth);
    this.showTop();
  }

  /** Closes scenes until `depth` are left, without showing the one uncovered. Another must be opened next. */
  closeTo(depth: number): void {
    while (this.scenes.length > depth) this.scenes.pop()?.closed?.();
  }

  draw(canvas: Canvas, area: Area): void {
    const { top } = this;
    if (top?.isPopup) {
      this.scenes.findLast((scene) => !scene.isPopup)?.draw(canvas, area);
      fade(canvas, area);
    }
    top?.draw(canvas, area);
  }

  private showTop(): void {
    this.topChanged();
    this.top?.shown?.();
  }
}

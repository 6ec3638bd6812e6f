import type { Canvas } from '../../sdk/index.ts';
import { fade } from './popup.ts';
import type { Scene } from './scene.ts';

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

  draw(canvas: Canvas): void {
    const { top } = this;
    if (top?.isPopup) {
      this.scenes.findLast((scene) => !scene.isPopup)?.draw(canvas);
      fade(canvas);
    }
    top?.draw(canvas);
  }

  private showTop(): void {
    this.top?.shown?.();
    this.topChanged();
  }
}

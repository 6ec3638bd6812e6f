import type { Controls } from './messages.ts';
import type { Cell, Screen } from './screen.ts';
import { isTouch } from './viewport.ts';

export interface TapListener {
  controls(): Controls;
  click(cell: Cell): void;
  /** It was on something that cannot be undone, and a row of text is less high than a fingertip. */
  refused(does: string): void;
  /** The finger has lifted, which is when a phone lets a page raise its keyboard. */
  lifted(isOnButton: boolean): void;
}

/** Turns touches on the screen into clicks. The mouse events that a browser makes up come late, and merge in pairs. */
export function listenForTaps(screen: Screen, listener: TapListener): void {
  const { picture } = screen;
  let landed: { cell: Cell; key: string | undefined } | null = null;
  picture.onpointerdown = (event) => {
    landed = null;
    if (!event.isPrimary || (event.pointerType === 'mouse' && !isTouch())) return;
    const cell = screen.cellAt(event);
    const key = listener
      .controls()
      .buttons.findLast(
        ({ x, y, width, height }) => cell.x >= x && cell.x < x + width && cell.y >= y && cell.y < y + height,
      )?.key;
    landed = { cell, key };
    // A dart goes as the finger lands. A button waits, since this may be the start of a pinch.
    if (key === undefined) listener.click(cell);
  };
  picture.onpointerup = () => {
    if (!landed) return;
    const { cell, key } = landed;
    const risky = listener.controls().keys.find((each) => each.key === key && each.isRisky);
    if (risky) listener.refused(risky.does);
    else if (key !== undefined) listener.click(cell);
    listener.lifted(key !== undefined);
  };
  picture.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
}

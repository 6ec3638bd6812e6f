import type { Canvas } from '../screen/canvas.ts';
import type { Door, View } from './door.ts';
import { isNarrow } from './widgets.ts';

export const MOST_NARROW_ROWS = 37;

/** In the layout that suits the view's area. */
export function drawDoor<Seen, Ui>(
  door: Pick<Door<never, unknown, Seen, Ui>, 'draw' | 'drawNarrow'>,
  seen: Seen,
  ui: Ui,
  canvas: Canvas,
  view: View,
): void {
  if (door.drawNarrow && isNarrow(view.area)) door.drawNarrow(seen, ui, canvas, view);
  else door.draw(seen, ui, canvas, view);
}

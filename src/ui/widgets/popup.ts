import { type Area, type Canvas, drawPanel, isNarrow, style, type Theme } from '../../sdk/index.ts';
import { abridged } from './narrow.ts';

const marginIn = (area: Area): number => (isNarrow(area) ? 2 : 3);

/** How wide a popup's text can be, of the width that it would like. */
export function popupWidth(area: Area, wanted: number): number {
  return Math.min(wanted, area.width - 2 * marginIn(area));
}

/** Frames a centred box, and returns the room inside its margins. */
export function drawPopup(canvas: Canvas, area: Area, theme: Theme, title: string, size: Omit<Area, 'x' | 'y'>): Area {
  const width = popupWidth(area, size.width);
  const outer = { width: width + 2 * marginIn(area), height: size.height + 4 };
  const x = Math.floor((area.width - outer.width) / 2);
  const y = Math.max(isNarrow(area) ? 0 : 1, Math.floor((area.height - outer.height) / 2));
  canvas.fill({ x: x - 1, y, width: outer.width + 2, height: outer.height }, ' ', style('grey'));
  drawPanel(canvas, { x, y, ...outer }, theme, isNarrow(area) ? abridged(title, outer.width - 6) : title);
  return { x: x + marginIn(area), y: y + 2, width, height: size.height };
}

import { BLANK_CELL } from '../../screen/canvas.ts';
import { type Area, type Canvas, DOOR_AREA, drawPanel, style, type Theme } from '../../sdk/index.ts';

/** Frames a centred box with a shadow, and returns the room inside its margins. */
export function drawPopup(canvas: Canvas, theme: Theme, title: string, width: number, height: number): Area {
  const outer = { width: Math.min(width + 6, DOOR_AREA.width), height: height + 4 };
  const x = Math.floor((DOOR_AREA.width - outer.width) / 2);
  const y = Math.max(1, Math.floor((DOOR_AREA.height - outer.height) / 2));
  canvas.fill({ x: x - 1, y, width: outer.width + 2, height: outer.height }, ' ', style('grey'));
  drawPanel(canvas, { x, y, ...outer }, theme, title);
  return { x: x + 3, y: y + 2, width: outer.width - 6, height };
}

/** Turns what is drawn into a dark grey backdrop for a popup. */
export function fade(canvas: Canvas): void {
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
  canvas.cells.fill(BLANK_CELL, DOOR_AREA.height * canvas.width);
  canvas.cursor = null;
  canvas.buttons = [];
}

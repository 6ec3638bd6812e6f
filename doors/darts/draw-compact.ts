/** The whole screen, for a narrow terminal or a slow line. */

import type { Area, Canvas, View } from '../../src/sdk/index.ts';
import {
  centredIn,
  DOOR_AREA,
  drawCentred,
  drawHeading,
  fit,
  NARROW_AREA,
  splitRows,
  style,
} from '../../src/sdk/index.ts';
import { type Arm, armAt, hasDart, type Ui } from './aim.ts';
import { drawCompactBanner } from './draw-banner.ts';
import { drawBoard, drawLens } from './draw-board.ts';
import { drawCompactOche } from './draw-compact-oche.ts';
import { drawCompactSlate } from './draw-compact-slate.ts';
import { drawCompactIntroduction, portraitShown } from './draw-ladder.ts';
import { drawStrength } from './draw-oche.ts';
import { isIntroducing, type Seen } from './game.ts';
import { type CompactLayout, compactLayoutFor } from './layout.ts';
import { aimShown } from './oche-text.ts';
import { THEME } from './palette.ts';
import { drawPortrait } from './portraits.ts';
import { titleOf } from './wording.ts';

const RULE = style('brown');
const METER_WIDTH = 5;

export function drawCompact(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const { area = DOOR_AREA, now, slow } = view;
  if (seen.ladder && isIntroducing(seen)) {
    drawCompactIntroduction(canvas, centredIn(area, { width: NARROW_AREA.width }), seen, seen.ladder, slow);
    return;
  }
  const layout = compactLayoutFor(view);
  const { board, lens, heading } = layout;
  const arm = armAt(seen, ui, now);
  const portrait = slow ? null : portraitShown(seen);
  if (heading.height > 0) drawHeading(canvas, THEME, 'Darts', '', heading);
  drawBoard(canvas, board, seen, ui, view);
  drawCompactOche(canvas, layout.oche, seen, ui, arm);
  drawRules(canvas, layout, titleOf(seen.game));
  drawCompactSlate(canvas, layout.slate, seen, view);
  if (portrait) drawPortrait(canvas, lens, portrait);
  else drawLens(canvas, layout, seen, ui, view);
  if (hasDart(arm)) {
    const x = canvas.text(lens.x, lens.y - 1, ` Aim ${fit(aimShown(seen, ui), 4)} `, style('white'));
    drawStrength(canvas, { x, y: lens.y - 1, width: METER_WIDTH, height: 1 }, seen, ui, now);
    if (!slow) drawThrowButton(canvas, splitRows(layout.footer, 1)[1], arm);
  }
  drawCompactBanner(canvas, board, seen, view, arm === 'aiming' || arm === 'settling');
}

/** Over the slate and the magnifier, between them, and under them if there is room. */
function drawRules(canvas: Canvas, { slate, lens, footer }: CompactLayout, title: string): void {
  const across = (joint: string): string => '─'.repeat(slate.width) + joint + '─'.repeat(lens.width);
  canvas.text(slate.x, slate.y - 1, across('┬'), RULE);
  canvas.fill({ ...lens, x: lens.x - 1, width: 1 }, '│', RULE);
  if (footer.height > 0) canvas.text(footer.x, footer.y, across('┴'), RULE);
  drawCentred(canvas, slate.y - 1, ` ${title} `, style('yellow'), slate);
}

function drawThrowButton(canvas: Canvas, room: Area, arm: Arm): void {
  if (room.height === 0) return;
  const button = centredIn(room, { width: 21 });
  canvas.fill(button, ' ', style('white', 'green'));
  drawCentred(canvas, button.y + 1, arm === 'lowered' ? 'Raise' : 'Throw', style('white', 'green'), button);
  canvas.button(button, ' ');
}

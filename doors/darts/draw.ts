import { type Canvas, DOOR_AREA, drawPanel, inset, splitColumns, type View } from '../../src/sdk/index.ts';
import { aimOf, armAt, pointerAt, SETTLING_MS, steeringOf, type Ui } from './aim.ts';
import { CHASE_MS, celebrationEnd, drawBanner } from './draw-banner.ts';
import { drawBoard, drawLens } from './draw-board.ts';
import { drawCompact } from './draw-compact.ts';
import { drawIntroduction, PORTRAIT_FRAME, portraitShown } from './draw-ladder.ts';
import { drawOche } from './draw-oche.ts';
import { drawSlate } from './draw-slate.ts';
import { isIntroducing, type Seen } from './game.ts';
import { FRAME_MS, frameStart } from './hand.ts';
import { BOARD, isCompact, isInLens, LENS, layoutFor, OCHE } from './layout.ts';
import { THEME } from './palette.ts';
import { drawPortrait } from './portraits.ts';

export function draw(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  if (isCompact(view)) drawCompact(seen, ui, canvas, view);
  else if (seen.ladder && isIntroducing(seen)) drawIntroduction(canvas, view.area ?? DOOR_AREA, seen, seen.ladder);
  else drawGame(seen, ui, canvas, view);
}

function drawGame(seen: Seen, ui: Ui, canvas: Canvas, view: View): void {
  const arm = armAt(seen, ui, view.now);
  const portrait = portraitShown(seen);
  drawBoard(canvas, BOARD, seen, ui, view);
  if (portrait) {
    drawPanel(canvas, inset(LENS, -1), PORTRAIT_FRAME);
    drawPortrait(canvas, LENS, portrait);
  } else {
    drawPanel(canvas, inset(LENS, -1), { ...THEME, frame: 'cyan', accent: 'brightCyan' }, 'Magnifier');
    drawLens(canvas, layoutFor(view), seen, ui, view);
  }
  drawOche(canvas, seen, ui, view.now);
  drawSlate(canvas, splitColumns(view.area ?? DOOR_AREA, BOARD.width + OCHE.width)[1], seen, view);
  drawBanner(canvas, seen, view, arm === 'aiming' || arm === 'settling');
}

export function nextFrameAt(seen: Seen, ui: Ui, now: number, view?: View): number | null {
  const arm = armAt(seen, ui, now);
  if (arm === 'aiming') return view?.slow ? nextSlowFrame(seen, ui, now) : frameStart(now) + FRAME_MS;
  if (arm === 'settling') return (steeringOf(seen, ui)?.at ?? now) + SETTLING_MS;
  const end = celebrationEnd(seen, view?.slow);
  if (now < end) return Math.min(end, now - (now % CHASE_MS) + CHASE_MS);
  return arm === 'fetching' ? seen.readyAt : null;
}

/** A slow line gets every frame that the magnifier shows, where a throw is timed, and every other one of the wide swing. */
function nextSlowFrame(seen: Seen, ui: Ui, now: number): number {
  const next = frameStart(now) + FRAME_MS;
  const isMagnified = [now, next].some((time) => isInLens(aimOf(seen, ui), pointerAt(seen, ui, time)));
  return isMagnified ? next : next + FRAME_MS;
}

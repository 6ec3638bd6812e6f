/** Puts together what a caller's screen is to show: their scenes, the house's rows and any banner. */

import { DOOR_ROWS } from '../screen/shadow-view.ts';
import { type Area, Canvas, DOOR_AREA, isNarrow, type KeyHint, type Theme } from '../sdk/index.ts';
import { memoize } from '../sdk/layer.ts';
import { type Banner, drawBanner, drawKeys, drawStatus, houseKeys, keysOf } from './chrome.ts';
import { frameOf } from './layout.ts';
import type { Scene } from './scene.ts';
import type { SceneStack } from './scene-stack.ts';
import type { Terminal } from './terminal.ts';
import type { TimeKeeper } from './time-keeper.ts';

const COLOURLESS: Theme = { bar: 'black', frame: 'grey', accent: 'grey' };

export interface FramedCall {
  readonly terminal: Terminal;
  readonly time: TimeKeeper;
  readonly scenes: SceneStack;
  readonly scene: Scene | undefined;
  readonly chat: Scene | null;
  readonly game: (Scene & { note(): string | null }) | undefined;
  readonly talk: { hasCompany: boolean } | undefined;
  readonly visit: { titledName: string } | null;
  readonly names: { board: string };
  readonly node: number;
  readonly isSlow: boolean;
}

/** Every call is drawn on these in turn, so a call keeps only the frame last sent. */
const wideScratch = new Canvas();
const scratchOf = memoize((columns: number, rows: number) => new Canvas(columns, rows));

/** It is good until the next call is drawn. */
export function blankFrame(area: Area, keepsButtons = false): Canvas {
  const { columns, rows } = frameOf(area);
  const canvas = isNarrow(area) ? scratchOf(columns, rows) : wideScratch;
  canvas.clear(keepsButtons);
  return canvas;
}

export function keysOn({ chat, talk, terminal }: FramedCall, scene: Scene): KeyHint[] {
  const keys = chat || scene.hosted ? scene.keys() : [...scene.keys(), ...houseKeys(talk?.hasCompany ?? false)];
  return keys.map((hint) => {
    const key = hint.key === 'Esc' || hint.key === 'Tab' ? terminal.nameKeys(hint.key) : hint.key;
    return key === hint.key ? hint : { ...hint, key, presses: keysOf(hint) };
  });
}

export function drawStatusOf(call: FramedCall, canvas: Canvas, area: Area, { theme }: Scene): void {
  const { visit, game, names, node, time, isSlow } = call;
  drawStatus(canvas, area, isSlow ? COLOURLESS : theme, {
    name: visit?.titledName ?? '',
    board: names.board,
    note: game?.note() ?? null,
    node,
    minutesLeft: time.minutesLeft,
  });
}

function drawHostedDoor({ terminal: { size, firstRow } }: FramedCall, scene: Scene, banner: Banner | null): Canvas {
  // A frame's last cell is never sent, so a spare row helps.
  const rows = size.rows < DOOR_ROWS ? wideScratch.height : Math.min(size.rows, DOOR_ROWS + 1);
  const canvas = scratchOf(wideScratch.width, rows);
  canvas.clear();
  scene.draw(canvas, DOOR_AREA);
  // A door's prompt is mostly at the bottom.
  if (banner) drawBanner(canvas, DOOR_AREA, scene.theme, banner, firstRow);
  return canvas;
}

export function drawFrame(
  call: FramedCall,
  area: Area,
  banner: Banner | null,
  keepsButtons = false,
  keys?: KeyHint[],
): Canvas {
  const { scene, chat, scenes, isSlow } = call;
  if (scene?.hosted) return drawHostedDoor(call, scene, banner);
  const canvas = blankFrame(area, keepsButtons);
  if (!scene) return canvas;
  // A slow line does without a popup's backdrop.
  (chat ?? (isSlow ? scene : scenes)).draw(canvas, area);
  drawKeys(canvas, area, isSlow ? COLOURLESS : scene.theme, keys ?? keysOn(call, scene));
  drawStatusOf(call, canvas, area, scene);
  if (banner) drawBanner(canvas, area, scene.theme, banner);
  return canvas;
}

/** A hosted door's own score file, under our heading. */

import { NO_DOOR_SCORES, plainRows } from '../hub/hosted/score-picture.ts';
import { HOUSE_THEME } from '../hub/scene.ts';
import { codeOf } from '../screen/cp437.ts';
import { Canvas, drawHeading, style } from '../sdk/index.ts';
import { ansiFile, asciiFile, defuse, type Files, glyphInFile, safeInAnsi, safeInAscii, WIDTH } from './formats.ts';

const TOP = 2;

function drawDefused(canvas: Canvas, picture: Canvas): void {
  for (let y = 0; y < picture.height; y++) {
    let glyphs = '';
    for (let x = 0; x < picture.width; x++) glyphs += glyphInFile(picture.cellAt(x, y) & 0xff);
    const line = defuse(glyphs);
    for (let x = 0; x < picture.width; x++) canvas.put(x, TOP + y, codeOf(line.charAt(x)), picture.cellAt(x, y) >> 8);
  }
}

function render(board: string, name: string, picture: Canvas | null): Files {
  const canvas = new Canvas(WIDTH, TOP + (picture?.height ?? 1));
  drawHeading(canvas, HOUSE_THEME, safeInAnsi(board), safeInAnsi(`${name} scores`));
  if (picture) drawDefused(canvas, picture);
  else canvas.text(3, TOP, NO_DOOR_SCORES, style('white'));
  const rows = picture ? plainRows(picture).map(safeInAscii) : [` ${NO_DOOR_SCORES}`];
  return { ascii: asciiFile(safeInAscii(`${board}: ${name} scores`), ['', ...rows]), ansi: ansiFile(canvas) };
}

/** A score file that has not changed gives the same canvas. */
const rendered = new WeakMap<Canvas, { board: string; name: string; files: Files }>();

export function hostedBulletin(board: string, name: string, picture: Canvas | null): Files {
  const known = picture && rendered.get(picture);
  if (known?.board === board && known.name === name) return known.files;
  const files = render(board, name, picture);
  if (picture) rendered.set(picture, { board, name, files });
  return files;
}

/** Either kind is known by its heading. */
export function isHostedBulletin(content: Buffer): boolean {
  return /^(={79}\r\n [^\n]*: [^\n]*\n={79}\r\n|(\x1b\[[\d;]*m)+\xb2\xb1\xb0[^\n]* scores )/.test(
    content.toString('latin1'),
  );
}

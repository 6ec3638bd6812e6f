import { Canvas } from './canvas.ts';
import { glyphOf } from './cp437.ts';
import type { ShadowScreen } from './shadow-screen.ts';

/** A PC's, which is what doors were written for. Most callers have one fewer. */
export const DOOR_ROWS = 25;
const COLUMNS = 80;

/** The PC's other letters are mostly used as pictures. */
const WORDS = /[a-z\d]/i;
/** One character over and over, as along the top of a box. */
const RULE = /(\S)\1{19}/;

/** What it costs a caller to do without a row. The edges come first, since a gap in the middle bends the picture. */
const LOSS = { blankEdge: 0, scrolledPast: 1, ruleAtEdge: 2, blank: 3, repeated: 4, picture: 5, words: 6 };

/** Every view copies its screen here in turn. */
const whole = new Canvas(COLUMNS, DOOR_ROWS);

function rowOf(y: number): Uint16Array {
  return whole.cells.subarray(y * COLUMNS, (y + 1) * COLUMNS);
}

function textOf(y: number): string {
  let text = '';
  for (const cell of rowOf(y)) text += glyphOf(cell & 0xff);
  return text.trimEnd();
}

/** Shows a door's 25 rows to one caller. A shorter terminal does without the rows that say least. */
export class ShadowView {
  private readonly screen: ShadowScreen;
  /** In the frame last drawn. */
  private leftOut: number[] = [];
  /** The top rows of that frame that were left out. To the caller they have scrolled off. */
  private above: Uint16Array[] = [];
  private aboveWhenLastTaken = 0;
  private edges = { top: '', bottom: '', isTopNewer: false };

  constructor(screen: ShadowScreen) {
    this.screen = screen;
  }

  keyPressed(): void {
    this.screen.newRows = 0;
  }

  /** Onto a canvas of the same width, from `firstRow` down. */
  draw(canvas: Canvas, firstRow: number): void {
    const { kept, leftOut } = this.choose(canvas.height - firstRow);
    this.leftOut = leftOut;
    this.above = Array.from({ length: kept[0] ?? 0 }, (_, y) => rowOf(y).slice());
    for (const [index, y] of kept.entries()) canvas.cells.set(rowOf(y), (firstRow + index) * COLUMNS);
    canvas.cursor = whole.cursor && { x: whole.cursor.x, y: firstRow + kept.indexOf(whole.cursor.y) };
  }

  /** The rows that have left the caller's top row, up to the frame last drawn. */
  takeScrolledOff(): Uint16Array[] {
    const rows = [...this.screen.takeScrolledOff(), ...this.above].slice(this.aboveWhenLastTaken);
    this.aboveWhenLastTaken = this.above.length;
    return rows;
  }

  wordsLeftOut(height: number): string[] {
    const texts = this.choose(height).leftOut.map((y) => textOf(y).trim());
    return texts.filter((text) => WORDS.test(text));
  }

  private choose(height: number): { kept: number[]; leftOut: number[] } {
    this.screen.draw(whole);
    const kept = [...Array(DOOR_ROWS).keys()];
    const leftOut: number[] = [];
    if (height < DOOR_ROWS) this.noteEdges();
    while (kept.length > height) {
      const y = this.leastNeeded(kept, height);
      leftOut.push(y);
      kept.splice(kept.indexOf(y), 1);
    }
    return { kept, leftOut };
  }

  private noteEdges(): void {
    const [top, bottom] = [textOf(0), textOf(DOOR_ROWS - 1)];
    const isTopNewer = bottom === this.edges.bottom && (top !== this.edges.top || this.edges.isTopNewer);
    this.edges = { top, bottom, isTopNewer };
  }

  private leastNeeded(kept: number[], height: number): number {
    const { isScrolling, newRows } = this.screen;
    const [top = 0, bottom = 0] = [kept[0], kept.at(-1)];
    // Less than a page leaves old text at the top. More was never meant to fit, and is cheapest to let scroll.
    const isPage = newRows >= height && newRows <= DOOR_ROWS + 1;
    const lossOf = (y: number): number => {
      if (y === whole.cursor?.y) return Infinity;
      if (y === top && isScrolling && !isPage) return LOSS.scrolledPast;
      const text = textOf(y);
      const isEdge = y === top || y === bottom;
      // Without the last row but one, only the last moves.
      if (text === '') return isEdge || (y === kept.at(-2) && !isScrolling) ? LOSS.blankEdge : LOSS.blank;
      if (WORDS.test(text)) return LOSS.words;
      if (isEdge && RULE.test(text)) return LOSS.ruleAtEdge;
      return y > 0 && text === textOf(y - 1) ? LOSS.repeated : LOSS.picture;
    };
    // The usual case, which is worth the short cut.
    if (lossOf(bottom) === LOSS.blankEdge) return bottom;
    const losses = kept.map(lossOf);
    const least = Math.min(...losses);
    const rows = kept.filter((_, index) => losses[index] === least);
    // Of equals, the one that moves least of what the caller is looking at.
    if (isScrolling) return rows[0] ?? top;
    if (least === LOSS.words)
      return rows.includes(bottom) && (this.edges.isTopNewer || !rows.includes(top)) ? bottom : top;
    return rows.find((y) => this.leftOut.includes(y)) ?? rows.at(-1) ?? bottom;
  }
}

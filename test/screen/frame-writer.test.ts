import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Canvas } from '../../src/screen/canvas.ts';
import { style } from '../../src/screen/colour.ts';
import { glyphOf, wireByteOf } from '../../src/screen/cp437.ts';
import { FrameWriter } from '../../src/screen/frame-writer.ts';
import { Emulator } from '../support/emulator.ts';
import { SyncTerm } from './syncterm.ts';

// A small screen, so that random strokes often overlap and touch the edges.
const [COLUMNS, ROWS] = [12, 5];
const point = fc.record({ x: fc.nat(COLUMNS - 1), y: fc.nat(ROWS - 1) });
const stroke = fc.record({
  from: point,
  length: fc.integer({ min: 1, max: COLUMNS }),
  code: fc.oneof(fc.nat(255), fc.constantFrom(0x20, 0x20, 0x00, 0x0a, 0x1b, 0x7f, 0xff)),
  colours: fc.oneof(fc.nat(255), fc.constant(7)),
});
const frames = fc.array(fc.record({ clear: fc.boolean(), strokes: fc.array(stroke), cursor: fc.option(point) }), {
  minLength: 1,
});

function draw(canvas, { clear, strokes, cursor }) {
  if (clear) canvas.clear();
  for (const { from, length, code, colours } of strokes) {
    for (let x = from.x; x < from.x + length; x++) canvas.put(x, from.y, code, colours);
  }
  canvas.cursor = cursor;
}

/** What the eye sees of each cell: a space has no foreground. */
function picture(columns, rows, cellAt) {
  return Array.from({ length: columns * rows }, (_, index) => {
    const { character, fg, bg, blink } = cellAt(index % columns, Math.floor(index / columns));
    return character === ' ' ? `on ${bg}` : `${character} ${fg} on ${bg}${blink ? ' blinking' : ''}`;
  });
}

function drawnCell(canvas, charset, x, y) {
  const isLast = x === canvas.width - 1 && y === canvas.height - 1;
  if (isLast) return { character: ' ', bg: 0 };
  const [code, colours] = [canvas.cellAt(x, y) & 0xff, canvas.cellAt(x, y) >> 8];
  const character = glyphOf(charset === 'cp437' ? wireByteOf(code) : code);
  return { character, fg: colours & 15, bg: (colours >> 4) & 7, blink: colours > 127 };
}

describe.each(['cp437', 'utf8'])('in %s', (charset) => {
  test.each([
    ['xterm', Emulator],
    ['SyncTERM', SyncTerm],
  ])('%s shows each frame as drawn, from the first row asked for', async (_, Terminal) => {
    await fc.assert(
      fc.asyncProperty(frames, fc.nat(2), async (changes, firstRow) => {
        const rows = ROWS - firstRow;
        const terminal = new Terminal({ charset, columns: COLUMNS, rows });
        const writer = new FrameWriter(charset, { x: 0, y: -firstRow });
        const canvas = new Canvas(COLUMNS, ROWS);
        await terminal.write(Buffer.from('\x1b[1;5;31;44mleft by the board'));
        for (const change of changes) {
          draw(canvas, change);
          await terminal.write(writer.write(canvas));
          expect(picture(COLUMNS, rows, (x, y) => terminal.cell(x, y))).toEqual(
            picture(COLUMNS, rows, (x, y) => drawnCell(canvas, charset, x, y + firstRow)),
          );
          const { cursor } = canvas;
          expect(terminal.cursor).toMatchObject(
            cursor && cursor.y >= firstRow
              ? { x: cursor.x, y: cursor.y - firstRow, visible: true }
              : { visible: false },
          );
        }
      }),
      { seed: 2, numRuns: 150 },
    );
  });

  test('no FF and no control byte but ESC is sent, and a repeated frame sends nothing', () => {
    fc.assert(
      fc.property(frames, (changes) => {
        const writer = new FrameWriter(charset);
        const canvas = new Canvas(COLUMNS, ROWS);
        for (const change of changes) {
          draw(canvas, change);
          expect(writer.write(canvas).toString('latin1')).not.toMatch(/[\0-\x1a\x1c-\x1f\x7f\xff]/);
          expect(writer.write(canvas)).toHaveLength(0);
        }
      }),
      { seed: 3, numRuns: 200 },
    );
  });

  test('a full 80 by 24 screen does not scroll a terminal that wraps at once', () => {
    const canvas = new Canvas();
    canvas.fill({ x: 0, y: 0, width: 80, height: 24 }, '▒', style('cyan', 'blue'));
    canvas.text(0, 0, 'top');
    const terminal = new SyncTerm({ charset });
    terminal.write(new FrameWriter(charset).write(canvas));
    expect(terminal.lines()).toEqual(['top'.padEnd(80, '▒'), ...Array(22).fill('▒'.repeat(80)), '▒'.repeat(79)]);
  });
});

test('one changed cell costs a move and a character', () => {
  const writer = new FrameWriter('cp437');
  const canvas = new Canvas();
  canvas.text(0, 0, 'Time left: 59');
  writer.write(canvas);
  canvas.text(12, 0, '8');
  expect(writer.write(canvas).toString()).toBe('\x1b[1;13H8');
});

test('a frame of another size starts from a clear screen', async () => {
  const writer = new FrameWriter('utf8');
  const terminal = new Emulator({ charset: 'utf8' });
  const [tall, short] = [new Canvas(), new Canvas(80, 10)];
  tall.text(0, 20, 'old');
  short.text(0, 0, 'new');
  await terminal.write(Buffer.concat([writer.write(tall), writer.write(short)]));
  expect(terminal.text().trimEnd()).toBe('new');
});

test('a tile and its margin share one change of colours, and a cell in other colours is jumped over', () => {
  const [writer, canvas] = [new FrameWriter('cp437'), new Canvas()];
  canvas.text(5, 1, '|', style('red'));
  writer.write(canvas);
  for (const x of [2, 6]) canvas.text(x, 1, ' A ', style('white', 'blue'));
  expect(writer.write(canvas).toString()).toBe('\x1b[2;3H\x1b[1;37;44m A \x1b[1C A ');
});

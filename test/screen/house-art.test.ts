import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { FrameWriter } from '../../src/screen/frame-writer.ts';
import { readArt } from '../support/art.ts';
import { Emulator } from '../support/emulator.ts';

describe.each([
  ['welcome', 12],
  ['menu', 6],
  ['goodbye', 12],
  ['wordmath', 12],
  ['mastermind', 11],
  ['darts', 12],
  ['trivia', 12],
  ['welcome-narrow', 11],
  ['menu-narrow', 4],
  ['goodbye-narrow', 11],
  ['wordmath-narrow', 5],
  ['mastermind-narrow', 5],
  ['darts-narrow', 5],
  ['trivia-narrow', 5],
])('ansi/%s.ans', (name, rows) => {
  const bytes = readFileSync(new URL(`../../ansi/${name}.ans`, import.meta.url));
  const drawing = bytes.subarray(0, bytes.indexOf(0x1a));

  test('leaves room for the menu and keeps off the last column', () => {
    const art = readArt(bytes);
    expect(art.height).toBe(rows);
    expect(Math.max(...art.lines().map((line) => line.length))).toBeLessThan(name.endsWith('-narrow') ? 40 : 80);
  });

  test('is small, signed, and made of safe bytes and plain colours', () => {
    expect(bytes.length).toBeLessThan(4500);
    expect(bytes.subarray(-128).toString('latin1')).toMatch(/^SAUCE00.{35}Doorhouse /);
    const pictures = drawing.toString('latin1').replace(/\r\n|\x1b\[(?:(?:0|1|[34][0-7]);?)+m/g, '');
    expect(pictures).not.toMatch(/[\0-\x1f\x7f\xff]/);
  });

  test('reaches a caller as a terminal would show the file itself', async () => {
    const [direct, served] = [new Emulator({ charset: 'cp437' }), new Emulator({ charset: 'utf8' })];
    await direct.write(drawing);
    await served.write(new FrameWriter('utf8').write(readArt(bytes)));
    const seen = (terminal) =>
      Array.from({ length: 80 * rows }, (_, index) => {
        const cell = terminal.cell(index % 80, Math.floor(index / 80));
        return cell.character === ' ' ? cell.bg : cell;
      });
    expect(seen(served)).toEqual(seen(direct));
  });
});

import { expect, test } from 'vitest';
import { ansiFile, safeInAnsi } from '../../src/bulletin/formats.ts';
import { Canvas } from '../../src/sdk/index.ts';

test('no character becomes the start of a board code once it is in an ANSI file', () => {
  const characters = Array.from({ length: 0x2700 }, (_, code) => String.fromCodePoint(code));
  const canvas = new Canvas(20, characters.length);
  for (const [row, each] of characters.entries()) canvas.text(0, row, safeInAnsi(`${each}04 %${each}N`));
  expect(ansiFile(canvas).toString('latin1')).not.toMatch(/[|@`]|[%^~][A-Za-z\d]/);
});

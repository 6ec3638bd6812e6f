import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { type C64, type Commodore, ROMS } from '../support/c64.ts';
import { keepPicture } from './camera.ts';

const PALETTE = Buffer.from(
  '000000ffffff81333875cec88e3c9756ac4d2e2c9bedf1718e5029553800c46c714a4a4a7b7b7ba9ff9f706debb2b2b2',
  'hex',
);
const LOWER_CASE_FONT = 2048;
const SCALE = 2;
const [WIDTH, HEIGHT] = [320 * SCALE, 200 * SCALE];

function chunk(name: string, data: Buffer) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
  // Node 20 may have no crc32, but gzip ends with one.
  const zipped = gzipSync(bytes.subarray(4, -4));
  bytes.writeUInt32BE(data.length);
  bytes.writeUInt32BE(zipped.readUInt32LE(zipped.length - 8), bytes.length - 4);
  return bytes;
}

function pictureOf(c64: C64) {
  const font = readFileSync(join(ROMS, 'chargen')).subarray(LOWER_CASE_FONT);
  // Each row starts with a byte that says it is not filtered.
  const pixels = Buffer.alloc((1 + WIDTH) * HEIGHT);
  for (let at = 0; at < 1000; at++) {
    const [column, row] = [at % 40, Math.floor(at / 40)];
    const { code, colourNumber } = c64.cell(column, row);
    for (let y = 0; y < 8 * SCALE; y++) {
      const start = (8 * SCALE * row + y) * (1 + WIDTH) + 1 + 8 * SCALE * column;
      for (let x = 0; x < 8 * SCALE; x++)
        if (font[8 * code + Math.floor(y / SCALE)] & (0x80 >> Math.floor(x / SCALE))) pixels[start + x] = colourNumber;
    }
  }
  const header = Buffer.from([0, 0, WIDTH >> 8, WIDTH, 0, 0, HEIGHT >> 8, HEIGHT, 8, 3, 0, 0, 0]);
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...[chunk('IHDR', header), chunk('PLTE', PALETTE), chunk('IDAT', deflateSync(pixels)), chunk('IEND', Buffer.of())],
  ]);
}

/** As `shoot`, in the font of the open-roms KERNAL. */
export async function shootC64(name: string, caller: Commodore, keys: string, shows: string | RegExp) {
  caller.type(keys);
  await caller.sees(shows);
  keepPicture(`petscii-${name}`, pictureOf(caller.c64));
}

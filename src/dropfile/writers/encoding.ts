import { codeOf, glyphOf, wireByteOf } from '../../screen/cp437.ts';
import { withoutEscapes } from '../text.ts';

/** Never a control byte. CP437 draws →, ♪ and ◙ with the bytes that end a file or a line, so they get stand-ins. */
function byteOf(character: string): number {
  return wireByteOf(codeOf(character));
}

export function cp437Bytes(text: string): Buffer {
  return Buffer.from([...text].map(byteOf));
}

/** The nearest text that a field of `length` bytes can hold, with no space at either end. */
export function fitText(text: string, length: number): string {
  const visible = withoutEscapes(text)
    .replace(/\p{White_Space}/gu, ' ')
    .normalize('NFC')
    .replace(/[\p{Cc}\p{Cf}\p{M}]/gu, '');
  return [...cp437Bytes(visible)].map(glyphOf).join('').trim().slice(0, length).trimEnd();
}

export function textFile(lines: readonly (string | number)[]): Buffer {
  const ending = Buffer.from('\r\n');
  return Buffer.concat(lines.flatMap((line) => [cp437Bytes(String(line)), ending]));
}

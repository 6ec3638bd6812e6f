import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { withoutTelnet } from '../../src/hosted/without-telnet.ts';

test.each([
  ['a\xff\xfb\x01\xff\xfd\x00b', 'ab'],
  ['a\xff\xfa\x18\x01\xff\xf0b', 'ab'],
  ['a\xff\xffb', 'a\xffb'],
  ['a\xff\xdb\xffb', 'a\xff\xdb\xffb'],
])('%j from a door is %j, whole or byte by byte', async (sent, data) => {
  for (const pieces of [[sent], [...sent]]) {
    const stream = Readable.from(pieces.map((piece) => Buffer.from(piece, 'latin1'))).pipe(withoutTelnet());
    expect((await buffer(stream)).toString('latin1')).toBe(data);
  }
});

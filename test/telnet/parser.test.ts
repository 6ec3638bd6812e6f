import fc from 'fast-check';
import { expect, test } from 'vitest';
import { escapeData } from '../../src/telnet/parser.ts';
import { TelnetSession } from '../../src/telnet/session.ts';

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');

function heard(chunks: Buffer[], begin: 'offer' | 'assumeNegotiated' = 'offer') {
  const result = { sent: '', data: '', sizes: [] as string[], type: null as string | null };
  const session = new TelnetSession({
    send: (bytes) => void Object.assign(result, { sent: result.sent + bytes.toString('hex') }),
    data: (bytes) => void Object.assign(result, { data: result.data + bytes.toString('latin1') }),
    resized: ({ columns, rows }) => void result.sizes.push(`${columns}x${rows}`),
  });
  session[begin]();
  if (begin === 'offer') result.sent = '';
  for (const chunk of chunks) session.feed(chunk);
  return { ...result, type: session.terminalType };
}

test.each([
  ['a doubled 255 is data', '41 ffff 42', { data: 'A\xffB' }],
  ['a window size', 'fffa1f 0050 0018 fff0', { sizes: ['80x24'] }],
  ['a size of 65535 is not negative', 'fffa1f ffffffff 0018 fff0', { sizes: ['65535x24'] }],
  ['a short size is ignored', 'fffa1f 0050 fff0 61', { sizes: [], data: 'a' }],
  ['255 columns, not doubled', 'fffa1f 00ff 0018 fff0 61', { sizes: ['255x24'], data: 'a' }],
  ['255 rows, not doubled', 'fffa1f 0050 00ff fff0 61', { sizes: ['80x255'], data: 'a' }],
  ['255 rows, doubled', 'fffa1f 0050 00ffff fff0 61', { sizes: ['80x255'], data: 'a' }],
  ['the type is asked for once it is on', 'fffb18 fffb18', { sent: 'fffa1801fff0' }],
  ['a type padded with NUL', 'fffa18 00 414e5349 0000 fff0', { type: 'ansi' }],
  ['an option refused and then offered is agreed to once', 'fffc1f fffb1f fffb1f', { sent: 'fffd1f' }],
  ['an unknown option is refused', 'fffd05 fffb22', { sent: 'fffc05fffe22' }],
  ['agreement to our offer needs no reply', 'fffd01 fffd03 fffb03 fffb1f', { sent: '' }],
])('%s', (_, bytes, expected) => {
  expect(heard([hex(bytes)])).toMatchObject(expected);
});

test("on a BBS's socket, options that the BBS set are not negotiated again", () => {
  expect(heard([hex('fffd01 fffd03 fffb18 fffb00 61')], 'assumeNegotiated')).toMatchObject({ sent: '', data: 'a' });
});

const telnetByte = fc.oneof(
  fc.constantFrom(0xff, 0xff, 0xfa, 0xf0, 0xfb, 0xfc, 0xfd, 0xfe, 0, 1, 3, 0x18, 0x1f),
  fc.nat(255),
);

test('any split of any stream gives the same result', () => {
  fc.assert(
    fc.property(fc.array(telnetByte, { maxLength: 80, size: 'max' }), fc.array(fc.nat(80)), (bytes, cuts) => {
      const stream = Buffer.from(bytes);
      const edges = [0, ...cuts.sort((one, other) => one - other), stream.length];
      const pieces = edges.slice(1).map((end, index) => stream.subarray(edges[index], end));
      expect(heard(pieces)).toEqual(heard([stream]));
      expect(heard(bytes.map((byte) => Buffer.of(byte)))).toEqual(heard([stream]));
    }),
    { seed: 23, numRuns: 2000 },
  );
});

test('any data survives being escaped and parsed', () => {
  fc.assert(
    fc.property(fc.array(telnetByte), (bytes) => {
      expect(heard([escapeData(Buffer.from(bytes))]).data).toBe(Buffer.from(bytes).toString('latin1'));
    }),
    { seed: 24 },
  );
});

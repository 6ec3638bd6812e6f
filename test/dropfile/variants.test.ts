import { describe, expect, test } from 'vitest';
import { summarise } from '../../src/dropfile/index.ts';
import { linesOf, pcboardSys, TEXT_FILES, textFile } from './fixtures.ts';
import { read } from './scratch.ts';

const joined = (lines) => lines.join('\r\n');

const VARIANTS = {
  LF: (lines) => textFile(lines, '\n'),
  'bare CR': (lines) => textFile(lines, '\r'),
  'CR CR LF': (lines) => textFile(lines, '\r\r\n'),
  'mixed line ends': (lines) => lines.map((line, index) => line + (index % 2 ? '\n' : '\r\n')).join(''),
  'no final line end': joined,
  'a byte-order mark': (lines) => `\ufeff${joined(lines)}`,
  'Ctrl-Z and then rubbish': (lines) => `${joined(lines)}\x1a99\r\n99`,
  'spaces and tabs': (lines) => lines.map((line) => ` ${line}\t `),
  'NUL padding': (lines) => `${joined(lines)}\r\n${'\0'.repeat(100)}`,
  'empty lines after it': (lines) => [...lines, '', ''],
  'prose after it': (lines) => [...lines, 'Written by the nightly job.'],
  'UTF-16': (lines) => Buffer.from(`\ufeff${joined(lines)}`, 'utf16le'),
  'big-endian UTF-16': (lines) => Buffer.from(`\ufeff${joined(lines)}`, 'utf16le').swap16(),
  'UTF-16 with no mark': (lines) => Buffer.from(joined(lines), 'utf16le'),
};

describe.each(Object.entries(TEXT_FILES))('%s reads the same', (name, lines) => {
  test.each(Object.entries(VARIANTS))('with %s', (_, vary) => {
    expect(summarise(read(name, vary(lines)))).toEqual(summarise(read(name, lines)));
  });
});

describe('names', () => {
  const utf8 = (text) => Buffer.from(text).toString('latin1');

  test.each([
    ['CP437', 'Ren\x82e Caller'],
    ['UTF-8', utf8('Renée Caller')],
    ['decomposed UTF-8', utf8('Rene\u0301e Caller')],
  ])('in %s', (_, name) => {
    expect(read('DOOR32.SYS', linesOf('DOOR32.SYS', { 4: 'Sample\xab', 6: name })).name).toBe('Renée Caller');
    expect(read('PCBOARD.SYS', pcboardSys({ 84: name.padEnd(25) })).name).toBe('Renée Caller');
  });

  test('lose control characters and colour codes', () => {
    const lines = linesOf('DOOR32.SYS', { 7: utf8('\x1b[31mSam\x07pl\u202eer\x7f') });
    expect(read('DOOR32.SYS', lines).alias).toBe('Sampler');
  });
});

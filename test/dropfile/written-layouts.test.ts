import { describe, expect, test } from 'vitest';
import { encodeDropFile } from '../../src/dropfile/public.ts';

const CALL = {
  name: 'Renée van Sample',
  alias: 'Sampler',
  userNumber: 1234,
  node: 7,
  secondsLeft: 5430,
  ansi: true,
  rows: 43,
  securityLevel: 55,
  boardName: 'Sample BBS',
  sysopName: 'Sample Sysop',
  time: '2026-03-01 21:05',
  folder: 'C:\\NODE7',
};
const NAME = 'Ren\x82e van Sample';
const PHONE = '000-000-0000';

const encode = (format, changes = {}) => encodeDropFile(format, { ...CALL, ...changes });
const lineOf = (format, line, changes) => encode(format, changes).bytes.toString('latin1').split('\r\n')[line - 1];

/** Each format's lines as its documentation gives them, ten to a row. */
const LAYOUTS = [
  [
    'door.sys',
    'DOOR.SYS',
    52,
    `COM1:|38400|8|7|38400|Y|N|N|N|${NAME}`,
    `Unknown|${PHONE}|${PHONE}||55|1|03/01/26|5430|90|GR`,
    '43|N|1|1|12/31/99|1234|Z|0|0|0',
    '32767|01/01/80|C:\\NODE7\\|C:\\NODE7\\|Sample Sysop|Sampler|00:00|Y|N|Y',
    '7|0|03/01/26|21:05|21:05|32767|0|0|0|None',
    '0|0',
  ],
  ['door32.sys', 'DOOR32.SYS', 11, `1|1|38400|Doorhouse|1234|${NAME}|Sampler|55|90|1`, '7'],
  [
    'dorinfo',
    'DORINFO7.DEF',
    13,
    'Sample BBS|Sample|Sysop|COM1|38400 BAUD,N,8,1|0|Ren\x82e|van Sample|Unknown|1',
    '55|90|0',
  ],
  [
    'chain.txt',
    'CHAIN.TXT',
    32,
    `1234|Sampler|${NAME}||46|M|      0.00|03/01/26|80|43`,
    '55|0|0|1|1|   5430.00|C:\\NODE7\\|C:\\NODE7\\|INST-007.LOG|38400',
    '1|Sample BBS|Sample Sysop|75900|0|0|0|0|0|8N1',
    '38400|0',
  ],
  [
    'callinfo.bbs',
    'CALLINFO.BBS',
    36,
    `${NAME}|4|Unknown|55|90|COLOR||1234|0|21:05`,
    `21:05 03/01/26|A|0|32767|0|32767|${PHONE}|03/01/26 21:05|NOVICE|All`,
    '03/01/26|1|43|0|0|0|8|REMOTE|COM1|01/01/80',
    '38400|TRUE|MNP/ARQ Connection|03/01/26 21:05|7|1',
  ],
  [
    'sfdoors.dat',
    'SFDOORS.DAT',
    39,
    `1234|${NAME}||Ren\x82e|38400|1|90|75900|C:\\NODE7\\|TRUE`,
    '55|0|0|90|75900|0|FALSE|FALSE|FALSE|38400',
    'TRUE|1|1|7|32767|0|32767|0|0|0',
    `${PHONE}|Unknown|90|FALSE|FALSE|32767|4|1016|00-00-80`,
  ],
  ['doorfile.sr', 'DOORFILE.SR', 8, `Sampler|1|1|43|38400|1|90|${NAME}`],
];

test.each(LAYOUTS)('%s is %s, of %i lines that each end in CRLF', (format, name, count, ...rows) => {
  const { fileName, bytes } = encode(format);
  const lines = bytes.toString('latin1').split('\r\n');
  expect(fileName).toBe(name);
  expect(lines).toEqual([...rows.join('|').split('|'), '']);
  expect(lines).toHaveLength(count + 1);
});

describe('PCBOARD.SYS', () => {
  const FIELDS = [
    [0, '-1 0 0 0 -1YU'],
    [13, '3840038400'],
    [23, '\xd2\x04'],
    [25, 'Ren\x82e'.padEnd(15)],
    [40, ' '.repeat(12)],
    [52, '\xf1\x04\0\0'],
    [56, '21:05'],
    [61, '\x5a\0\xff\x7f'],
    [65, '\0'.repeat(15)],
    [80, '    '],
    [84, NAME.padEnd(25)],
    [109, '\x5a\0\x07'],
    [112, '00:00'],
    [117, '0  0'],
    [121, '\0\0\0\0'],
    [125, '1 \0'],
    [128, '\x01'],
    [129, '\x01\0\xb5\x01YN\0   '],
    [139, '\x01\0\0\0\0'],
    [144, '\x07\0'],
  ];

  test('has every field of version 15 at its offset', () => {
    const { fileName, bytes } = encode('pcboard.sys');
    const fields = FIELDS.map(([offset], index) => [offset, bytes.toString('latin1', offset, FIELDS[index + 1]?.[0])]);
    expect(fields).toEqual(FIELDS);
    expect([fileName, bytes.length]).toEqual(['PCBOARD.SYS', 146]);
  });

  test('says no ANSI in both places', () => {
    const { bytes } = encode('pcboard.sys', { ansi: false });
    expect([bytes.toString('latin1', 11, 12), bytes[128]]).toEqual(['N', 0]);
  });

  test('cuts a long first name without moving what follows', () => {
    const { bytes } = encode('pcboard.sys', { name: 'Abcdefghijklmnopqrstuvwxy' });
    expect(bytes.toString('latin1', 25, 52)).toBe('Abcdefghijklmno'.padEnd(27));
    expect(bytes.toString('latin1', 84, 109)).toBe('Abcdefghijklmnopqrstuvwxy');
  });
});

test.each([
  ['door.sys', 20, { ansi: false }, 'NG'],
  ['door.sys', 39, { ansi: false }, 'N'],
  ['door32.sys', 10, { ansi: false }, '0'],
  ['dorinfo', 10, { ansi: false, rbbsGraphics: true }, '0'],
  ['chain.txt', 14, { ansi: false }, '0'],
  ['callinfo.bbs', 6, { ansi: false }, 'MONO'],
  ['sfdoors.dat', 10, { ansi: false }, 'FALSE'],
  ['doorfile.sr', 2, { ansi: false }, '0'],
  ['dorinfo', 10, { rbbsGraphics: true }, '2'],
  ['door32.sys', 1, { socketHandle: 3 }, '2'],
  ['door32.sys', 2, { socketHandle: 3 }, '3'],
  ['door32.sys', 1, { stdio: true }, '0'],
  ['door32.sys', 2, { stdio: true }, '0'],
  ['door.sys', 1, { stdio: true }, 'COM1:'],
  ['door.sys', 18, { secondsLeft: 86_400 }, '32767'],
  ['door.sys', 19, { secondsLeft: Infinity }, '546'],
  ['door.sys', 18, { secondsLeft: 59.9 }, '59'],
  ['door.sys', 19, { secondsLeft: 1 }, '1'],
  ['door.sys', 19, { secondsLeft: 119 }, '1'],
  ['door.sys', 19, { secondsLeft: -5 }, '0'],
  ['chain.txt', 16, { secondsLeft: 86_400 }, '  32767.00'],
  ['chain.txt', 11, { securityLevel: 1000 }, '255'],
  ['door.sys', 15, { securityLevel: undefined }, '30'],
  ['door.sys', 15, { securityLevel: 0 }, '0'],
  ['door.sys', 21, { rows: undefined }, '24'],
  ['door.sys', 21, { rows: 1000 }, '255'],
  ['doorfile.sr', 4, { rows: 0 }, '25'],
  ['doorfile.sr', 8, { name: '1234' }, 'Sampler'],
  ['door.sys', 36, { alias: ' ' }, NAME],
  ['door.sys', 35, { sysopName: undefined }, 'Sysop'],
  ['dorinfo', 1, { boardName: undefined }, 'Doorhouse'],
  ['dorinfo', 1, { boardName: 'x'.repeat(300) }, 'x'.repeat(35)],
  ['dorinfo', 7, { name: 'Solo' }, 'Solo'],
  ['dorinfo', 8, { name: 'Solo' }, ''],
  ['dorinfo', 7, { name: 'Solo Solo' }, 'Solo Solo'],
  ['door.sys', 33, { folder: '/bbs/node7' }, '/bbs/node7/'],
  ['door.sys', 33, { folder: 'D:\\' }, 'D:\\'],
  ['door.sys', 33, { folder: 'x'.repeat(76) }, `${'x'.repeat(76)}\\`],
  ['door.sys', 33, { folder: 'x'.repeat(77) }, ''],
  ['door.sys', 33, { folder: '/home/rené' }, ''],
  ['door.sys', 33, { folder: undefined }, ''],
  ['callinfo.bbs', 11, { time: '2000-02-29 00:00' }, '00:00 02/29/00'],
])('%s line %i, given %o', (format, line, changes, expected) => {
  expect(lineOf(format, line, changes)).toBe(expected);
});

test.each([
  ['line ends', 'One\r\nTwo\u2028Three\x85', 'One  Two Three'],
  ['a window title and a saved cursor', '\x1b]0;Title\x07Sam\x1b7ple', 'Sample'],
  ['Ctrl-Z, NUL and colour codes', '\x1b[31mSam\x1a\0ple\u202e', 'Sample'],
  ['the pictures of Ctrl-Z, CR and LF', 'a→b♪c◙d', 'a>b*c\xdbd'],
  ['a separate accent', 'Rene\u0301e', 'Ren\x82e'],
  ['letters that CP437 lacks', 'Łukáš 😀 Ж', 'Luk\xa0s ? ?'],
  ['a cut that falls after a space', `${'x'.repeat(24)} y`, 'x'.repeat(24)],
])('a name is fitted: %s', (_, name, expected) => {
  expect(lineOf('door.sys', 10, { name })).toBe(expected);
});

test.each([
  [1, '1'],
  [9, '9'],
  [10, 'A'],
  [35, 'Z'],
  [36, '1'],
  [99, '1'],
])('node %i has DORINFO%s.DEF', (node, mark) => {
  expect(encode('dorinfo', { node }).fileName).toBe(`DORINFO${mark}.DEF`);
});

/** Drop files built from their layouts. Every one is for Sample Caller, alias Sampler, on node 3 with 90 minutes. */

export const PASSWORD = 'HUSHHUSH';

const rows = (text) => text.split('|');

export const TEXT_FILES = {
  'BBSDEV.DRP': rows('1.0|stdio||Sampler|7|80|25|Y|N|||IBM437|en-US|Sample 1.0|Sample BBS|Sample Sysop|50|3|N'),
  'CALLINFO.BBS': rows(
    `Sample Caller|3|Anytown|50|90|COLOR|${PASSWORD}|7|5|12:00|12:00 01/02/95|AB|0|99|0|9999|555-0100|` +
      '01/01/95 12:00|NOVICE|All|01/01/95|20|24|0|0|0|8  { Databits }|REMOTE|COM1|01/02/70|9600|FALSE|' +
      'Normal Connection|01/02/95 12:00|3|1',
  ),
  'CHAIN.TXT': rows(
    '7|Sampler|Sample Caller||25|F|     10.00|01/01/95|80|24|50|0|0|1|1|   5400.25|C:\\BBS\\TEXT\\|C:\\BBS\\DATA\\|' +
      '950102.LOG|9600|1|Sample BBS|Sample Sysop|43200|60|0|0|0|0|8N1',
  ),
  'DOOR.SYS': rows(
    `COM1:|9600|8|3|19200|Y|N|Y|N|Sample Caller|Anytown|555-0100|555-0101|${PASSWORD}|50|20|01/01/95|5400|90|GR|24|` +
      'N|1,2|1|12/31/99|7|Z|0|0|0|9999|01/02/70|C:\\BBS\\MAIN\\|C:\\BBS\\GEN\\|Sample Sysop|Sampler|00:00|Y|N|Y|7|0|' +
      '01/01/95|12:00|12:00|99|0|0|0||0|0',
  ),
  'DOOR32.SYS': rows('0|0|38400|Sample 1.0|7|Sample Caller|Sampler|50|90|1|3'),
  'DOORFILE.SR': rows('Sampler|1|1|24|9600|1|90|Sample Caller'),
  'DORINFO3.DEF': rows('Sample BBS|Sample|Sysop|COM1|9600 BAUD,N,8,1|0|Sample|Caller|Anytown|1|50|90'),
  'SFDOORS.DAT': rows(
    `7|Sample Caller|${PASSWORD}|Sample|9600|1|90|43260|C:\\BBS\\|TRUE|50|0|0|91|43200|0|FALSE|FALSE|FALSE|19200|` +
      'TRUE|1|1|3|99|0|999999|0|0|0|555-0100|Anytown|120|FALSE|FALSE|0|4|1016|00-00-80',
  ),
  'TRIBBS.SYS': rows(
    `7|Sample Caller|${PASSWORD}|50|N|Y|90|555-0100|Anytown|01/02/70|3|1|9600|19200|Y|Y|Sample BBS|Sample Sysop|Sampler|N`,
  ),
  'USERINFO.DAT': rows('Sample Caller|9600|8|Y|Y|12:00 01/02/95|12:01 01/02/95|90|N|0|0|MEMBER|0|1|Sampler|N|0|0'),
  'XTRN.DAT': rows(
    'Sampler|Sample BBS|Sample Sysop|Guru|/bbs/ctrl/|/bbs/data/|4|3|5400|Yes|24|0|50|50|01/02/70|F|7|555-0100|0|0|f|' +
      '38400|Yes|Yes|||||||0|2|Word Math||A||||7fffffff|1 Any Street|Anytown|00000|||0|Sample Caller|38400|' +
      '/bbs/exec/|/bbs/text/|/bbs/temp/|SAMPLE|0|-1',
  ),
};

/** A text file's lines, with some replaced by their number from 1. */
export function linesOf(name, changes = {}) {
  return Object.entries(changes).reduce((lines, [line, text]) => lines.with(line - 1, text), TEXT_FILES[name]);
}

/** Characters stand for bytes, so '\x82' is CP437's é. */
export function textFile(lines, ending = '\r\n') {
  return Buffer.from(lines.map((line) => line + ending).join(''), 'latin1');
}

/** Bytes with fields set by offset: a string as it is, a number as 16 bits, an array as bytes. */
export function patched(original, fields) {
  const bytes = Buffer.from(original);
  for (const [offset, value] of Object.entries(fields)) {
    if (typeof value === 'number') bytes.writeUInt16LE(value & 0xffff, Number(offset));
    else bytes.set(Buffer.from(value, 'latin1'), Number(offset));
  }
  return bytes;
}

export const pascal = (text) => String.fromCharCode(text.length) + text;

/** A positive whole number in Microsoft Binary Format. */
export function basicSingle(value) {
  const bits = value.toString(2).length;
  const mantissa = (value << (24 - bits)) & 0x7fffff;
  return [mantissa & 0xff, (mantissa >> 8) & 0xff, mantissa >> 16, 128 + bits];
}

export function pcboardSys(changes = {}, size = 146) {
  const fields = {
    0: '-1 0-1 0 -1YA192009600 ',
    23: 7,
    25: 'Sample',
    40: PASSWORD,
    52: 720,
    54: 0,
    56: '12:00',
    61: 91,
    76: [0, 0, 0, 0],
    84: 'Sample Caller',
    109: 90,
    111: [3],
    112: '00:000  0\0\0\0\x001 \0\x01',
    142: 0,
    144: 3,
  };
  return patched(Buffer.alloc(Math.max(size, 146), ' '), { ...fields, ...changes }).subarray(0, size);
}

export function pcboard12Sys(changes = {}) {
  return patched(Buffer.alloc(128, ' '), {
    0: '-1 0-1 0  2400Sample Caller',
    41: 'Sample',
    56: `-1${PASSWORD}`,
    72: basicSingle(43_200),
    76: basicSingle(6000),
    80: basicSingle(43_800),
    84: '12:00',
    ...changes,
  });
}

export function usersSys(changes = {}, recordSize = 822) {
  const fields = { 0: 1500, 2: 7, 6: recordSize, 40: 'Sample Caller', 91: PASSWORD, 258: [1], 259: 'Sampler' };
  return patched(Buffer.alloc(1100), { ...fields, ...changes }).subarray(0, 40 + recordSize);
}

export function exitinfoBbs(changes = {}) {
  const fields = { 0: 9600, 241: pascal('Sample Caller'), 507: pascal('Sampler'), 675: [8], 1278: pascal('12:00') };
  return patched(Buffer.alloc(2363), { ...fields, 1293: 90, ...changes });
}

export function quickBbsExitinfo(size, changes = {}) {
  const fields = { 0: 9600, 241: pascal('Sample Caller'), 360: [8], 420: pascal('12:00'), 435: 90 };
  return patched(Buffer.alloc(size), { ...fields, ...changes });
}

export const BINARY_FILES = { 'PCBOARD.SYS': pcboardSys(), 'USERS.SYS': usersSys(), 'EXITINFO.BBS': exitinfoBbs() };

export const ALL_FILES = {
  ...Object.fromEntries(Object.entries(TEXT_FILES).map(([name, lines]) => [name, textFile(lines)])),
  ...BINARY_FILES,
};

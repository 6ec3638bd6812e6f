import { BinaryRecord, CLOCK_TIME } from '../binary-record.ts';
import { DropFileError } from '../error.ts';
import { nodeAt, speedAt } from '../fields.ts';
import type { Codec, Found, Reading } from '../types.ts';

/** A switch, as BASIC printed true and false. */
export const ON = '-1';
export const OFF = ' 0';
const SHORT_SIZE = 128;
const LONG_SIZE = 144;
const NAME_SIZE = 25;
const SECONDS_IN_DAY = 86_400;
const NODE_IN_TAIL = 255;
/** Clark's documents give a space for "no network", which is also node 32. */
const NODE_OR_SPACE = 32;

function readVersion12(record: BinaryRecord): Reading {
  record.expect(56, 'graphics', /^(-1| 0|0 |7E)$/.test(record.chars(56, 2)));
  const sinceLogon = record.basicSingle(80) - record.basicSingle(72);
  const used = sinceLogon < 0 ? sinceLogon + SECONDS_IN_DAY : sinceLogon;
  return {
    name: record.caller(14, record.text(14, NAME_SIZE)),
    secondsLeft: { value: Math.floor(record.basicSingle(76) - used), where: 'offsets 72 to 83' },
    ansi: record.found(56, record.chars(56, 2) === '-1'),
    speed: speedAt('offset 10', record.chars(10, 4)),
    notes: ["This is PCBoard 12's form of PCBOARD.SYS."],
  };
}

/** Version 15 repeats the node at the end. Builds for large user files put the user's record number after it. */
function nodeInTail({ bytes }: BinaryRecord): Found<number> | null {
  // The bitmaps before it come in a pair, so an odd byte is a stray Ctrl-Z.
  const end = bytes.length - (bytes.length % 2);
  if (end < LONG_SIZE + 2) return null;
  const endsInRecordNumber = end >= LONG_SIZE + 6 && bytes.readUInt16LE(end - 4) === bytes.readUInt16LE(23);
  const offset = end - (endsInRecordNumber ? 6 : 2);
  return nodeAt(`offset ${offset}`, bytes.readUInt16LE(offset));
}

function node(record: BinaryRecord): Found<number> | null {
  const value = record.bytes.readUInt8(111);
  if (value === NODE_IN_TAIL) return nodeInTail(record);
  if (value === NODE_OR_SPACE && nodeInTail(record)?.value !== value) return null;
  return nodeAt('offset 111', value);
}

function readVersion14(record: BinaryRecord): Reading {
  const isLong = /[^\x1a\r\n]/.test(record.chars(SHORT_SIZE, LONG_SIZE - SHORT_SIZE));
  if (isLong) record.reach(LONG_SIZE, 'version 14.5 fields');
  record.expect(112, 'event time', CLOCK_TIME.test(record.chars(112, 5)) || record.text(112, 5) === '');

  const isWwiv = record.text(40, 12) === 'XXX' && record.chars(126) === '\x1b';
  // Synchronet says Y to graphics for any terminal but plain ASCII. The later flag is binary, or a digit in WWIV.
  const deniesAnsi = isLong && /[\0\x30]/.test(record.chars(SHORT_SIZE));
  return {
    name: record.caller(84, record.text(84, NAME_SIZE)),
    node: node(record),
    secondsLeft: record.found(109, isWwiv ? record.bytes.readUInt16LE(109) : record.bytes.readInt16LE(109) * 60),
    ansi: deniesAnsi ? record.found(SHORT_SIZE, false) : record.found(11, record.chars(11) === 'Y'),
    speed: speedAt('offset 18', record.chars(18, 5)),
    notes: isWwiv ? ['WWIV writes seconds at offset 109, where minutes belong.'] : [],
  };
}

export const pcboardSys: Codec = {
  id: 'pcboard.sys',
  title: 'PCBOARD.SYS',
  companion: 'users.sys',
  read(source) {
    const record = new BinaryRecord(source);
    record.reach(SHORT_SIZE, 'caller record');
    const hasGraphicsLetter = /[YN7]/.test(record.chars(11));
    const isVersion14 = hasGraphicsLetter && CLOCK_TIME.test(record.chars(56, 5));
    if (!isVersion14 && CLOCK_TIME.test(record.chars(84, 5))) return readVersion12(record);
    if (/[ \0]/.test(record.chars(11)) || (isVersion14 && /[ \0]/.test(record.chars(25)))) {
      throw new DropFileError(
        source.path,
        "offsets 11 and 25 (graphics, caller's first name) say that nobody is on line; open the door during a call",
      );
    }
    record.expect(11, 'graphics', hasGraphicsLetter);
    record.expect(56, 'logon time', isVersion14);
    return readVersion14(record);
  },
};

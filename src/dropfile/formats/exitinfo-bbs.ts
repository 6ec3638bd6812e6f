import { BinaryRecord, CLOCK_TIME } from '../binary-record.ts';
import { speedAt } from '../fields.ts';
import type { Codec } from '../types.ts';

interface Layout {
  smallestSize: number;
  alias: number | null;
  attributes: number;
  logonTime: number;
  timeLimit: number;
}

const QUICKBBS: Layout = { smallestSize: 452, alias: null, attributes: 360, logonTime: 420, timeLimit: 435 };
const REMOTE_ACCESS_1: Layout = { ...QUICKBBS, smallestSize: 1493, alias: 929 };
const REMOTE_ACCESS_2: Layout = { smallestSize: 2363, alias: 507, attributes: 675, logonTime: 1278, timeLimit: 1293 };

const NAME_SIZE = 35;
const ANSI_BIT = 0x08;
const SYNCHRONET_SIZE = 903;

export const exitinfoBbs: Codec = {
  id: 'exitinfo.bbs',
  title: 'EXITINFO.BBS',
  companion: 'dorinfo',
  prefersCompanionTime: true,
  read(source) {
    const record = new BinaryRecord(source);
    const { bytes } = record;
    record.reach(QUICKBBS.smallestSize, 'user record');
    // There is no version field. The logon time confirms the layout that the size suggests.
    const layout = [REMOTE_ACCESS_2, REMOTE_ACCESS_1].find((each) => bytes.length >= each.smallestSize) ?? QUICKBBS;
    const hasLogonTime = bytes[layout.logonTime] === 5 && CLOCK_TIME.test(record.chars(layout.logonTime + 1, 5));
    record.expect(layout.logonTime, 'logon time', hasLogonTime);

    const isSynchronet = bytes.length === SYNCHRONET_SIZE;
    return {
      name: record.caller(241, record.pascalText(241, NAME_SIZE, "caller's name")),
      alias: layout.alias ? record.alias(layout.alias, record.pascalText(layout.alias, NAME_SIZE, 'alias')) : null,
      secondsLeft: isSynchronet ? null : record.found(layout.timeLimit, bytes.readInt16LE(layout.timeLimit) * 60),
      ansi: record.found(layout.attributes, (bytes.readUInt8(layout.attributes) & ANSI_BIT) !== 0),
      speed: speedAt('offset 0', String(bytes.readUInt16LE(0))),
      notes: isSynchronet ? ['The time field is ignored: Synchronet puts the allowance for a whole call there.'] : [],
    };
  },
};

import { BinaryRecord } from '../binary-record.ts';
import type { Codec } from '../types.ts';

const HEADER_SIZE = 40;
const SHORTEST_RECORD = 218;
const RECORD_WITH_ALIAS = 245;
const NAME_SIZE = 26;

export const usersSys: Codec = {
  id: 'users.sys',
  title: 'USERS.SYS',
  // Each of up to 65,535 conferences adds five bytes.
  maxBytes: 512 * 1024,
  companion: 'pcboard.sys',
  read(source) {
    const record = new BinaryRecord(source);
    record.reach(HEADER_SIZE, 'header');
    const version = record.bytes.readUInt16LE(0);
    const size = record.bytes.readUInt16LE(6);
    record.expect(0, 'version', version >= 1400 && version < 1600);
    record.expect(6, 'record size', size >= SHORTEST_RECORD);
    record.expect(39, 'updated flag', record.bytes.readUInt8(39) <= 1);
    record.reach(HEADER_SIZE + size, 'user record');

    // Synchronet claims version 15.3 but writes the short record, so only the size can be trusted.
    const hasAlias = size >= RECORD_WITH_ALIAS && record.bytes.readUInt8(258) !== 0;
    if (hasAlias) record.expect(258, 'alias flag', !/[A-Za-z]/.test(record.chars(258)));
    return {
      name: record.caller(40, record.text(40, NAME_SIZE)),
      alias: hasAlias ? record.alias(259, record.text(259, NAME_SIZE)) : null,
    };
  },
};

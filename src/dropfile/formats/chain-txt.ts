import { nodeAt } from '../fields.ts';
import { Lines, NUMBER, oneOf, SECONDS, type Shape } from '../lines.ts';
import type { Codec } from '../types.ts';

const BIT = oneOf('0', '1');
const FRAMING: Shape = { pattern: /^[78],?[NEO],?[12]$/i, wanted: 'a setting such as 8N1' };
/** There is no node field, but WWIV (inst-002.log) and Mystic (SYSOP.2) number their logs by node. */
const NUMBERED_LOG = /(?:inst-|sysop\.)(\d+)(?:\.log)?$/i;

export const chainTxt: Codec = {
  id: 'chain.txt',
  title: 'CHAIN.TXT',
  read(source) {
    const lines = new Lines(source);
    lines.expect(1, 'user number', NUMBER);
    lines.expect(14, 'ANSI', BIT);
    lines.expect(15, 'remote', BIT);
    lines.expect(30, 'data bits and parity', FRAMING);
    const logNumber = NUMBERED_LOG.exec(lines.text(19))?.[1];
    return {
      ...lines.nameAndAlias(3, 2),
      node: nodeAt('line 19', logNumber ? Number(logNumber) : null),
      secondsLeft: lines.timeLeft(16, SECONDS),
      ansi: lines.flag(14, oneOf('1')),
      speed: lines.speed(20),
      boardName: lines.label(22),
      sysopName: lines.label(23),
      notes: lines.notes,
    };
  },
};

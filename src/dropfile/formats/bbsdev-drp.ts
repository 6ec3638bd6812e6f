import { Lines, NUMBER, NUMBER_OR_BLANK, oneOf, type Shape, YES_NO } from '../lines.ts';
import type { Codec, Found, Link, Reading } from '../types.ts';

const VERSION: Shape = { pattern: /^\d+\.\d+$/, wanted: 'a version such as 1.0' };
const LINK_TYPE: Shape = { pattern: /^[a-z][a-z0-9-]{0,15}$/i, wanted: 'a word such as stdio or socket' };
const HANDLE: Shape = { pattern: /^\d{1,15}$/, wanted: 'a socket handle' };
const UTC_TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/;

function link(lines: Lines): Link {
  const type = lines.text(2).toLowerCase();
  if (type === 'local' || type === 'stdio') return { kind: 'stdio' };
  if (type !== 'socket') return { kind: 'unusable', type };
  lines.expect(3, 'handle', HANDLE);
  return { kind: 'socket', handle: Number(lines.text(3)) };
}

function timeLeft(lines: Lines, now: number): Pick<Reading, 'secondsLeft' | 'expired'> {
  if (lines.text(11) === '') return {};
  const deadline = UTC_TIME.test(lines.text(11)) ? Date.parse(lines.text(11)) : Number.NaN;
  if (Number.isNaN(deadline)) throw lines.refusal(11, 'forced logoff', 'is not a time such as 2030-01-31T20:00:00Z');
  const seconds = Math.max(0, Math.floor((deadline - now) / 1000));
  return { secondsLeft: lines.found(11, seconds), expired: seconds === 0 };
}

function charset(lines: Lines): Found<'cp437' | 'utf8'> | null {
  if (lines.is(12, oneOf('UTF-8', 'UTF8'))) return lines.found(12, 'utf8');
  return lines.is(12, oneOf('IBM437', 'CP437', '437')) ? lines.found(12, 'cp437') : null;
}

export const bbsdevDrp: Codec = {
  id: 'bbsdev.drp',
  title: 'BBSDEV.DRP',
  read(source) {
    const lines = new Lines(source);
    lines.expect(1, 'version', VERSION);
    if (!lines.text(1).startsWith('1.')) throw lines.refusal(1, 'version', 'is not 1.x, the only one known');
    lines.expect(2, 'link type', LINK_TYPE);
    lines.expect(6, 'columns', NUMBER);
    lines.expect(8, 'ANSI', YES_NO);
    lines.expect(9, 'RIP', YES_NO);
    lines.expect(18, 'node', NUMBER_OR_BLANK);
    lines.expect(19, 'local display', YES_NO);
    return {
      alias: lines.caller(4, 'alias'),
      node: lines.node(18),
      ...timeLeft(lines, source.now),
      ansi: lines.flag(8, oneOf('Y')),
      charset: charset(lines),
      link: lines.found(2, link(lines)),
      handle: lines.integer(3),
      software: lines.label(14),
      boardName: lines.label(15),
      sysopName: lines.label(16),
    };
  },
};

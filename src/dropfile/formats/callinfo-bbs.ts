import { Lines, MINUTES, oneOf, TRUE_FALSE } from '../lines.ts';
import type { Codec, Found } from '../types.ts';

/** The node is three lines below "already connected". x84 and Citadel+ have both a line early; WWIV has neither. */
function node(lines: Lines): Found<number> | null {
  const connected = [32, 31].find((line) => lines.is(line, TRUE_FALSE));
  if (!connected) return null;
  lines.reach(connected + 3, 'node');
  return /\d:\d\d/.test(lines.text(connected + 2)) ? lines.node(connected + 3) : null;
}

export const callinfoBbs: Codec = {
  id: 'callinfo.bbs',
  title: 'CALLINFO.BBS',
  read(source) {
    const lines = new Lines(source);
    lines.expect(6, 'graphics', oneOf('COLOR', 'MONO'));
    lines.expect(28, 'connection', oneOf('LOCAL', 'REMOTE'));
    lines.reach(31, 'port speed');
    return {
      name: lines.caller(1),
      node: node(lines),
      secondsLeft: lines.timeLeft(5, MINUTES),
      ansi: lines.flag(6, oneOf('COLOR')),
      notes: lines.notes,
    };
  },
};

import { Lines, MINUTES, NUMBER, oneOf, TRUE_FALSE } from '../lines.ts';
import type { Codec, Found } from '../types.ts';

/**
 * The file ends: already connected, error correction, time, node, door number. x84 and Citadel+ have these a line
 * early, and WWIV has none. The caller is known by then, so a damaged ending costs only the node.
 */
function node(lines: Lines): Found<number> | null {
  const connected = [32, 31, 33, 30].find((line) => lines.is(line, TRUE_FALSE));
  if (!connected) return null;
  const nodeLine = connected + 3;
  lines.reach(nodeLine, 'node');
  const followsTime = /\d:\d\d/.test(lines.text(nodeLine - 1));
  if (followsTime && lines.is(nodeLine + 1, NUMBER) && !lines.is(nodeLine + 2, NUMBER)) return lines.node(nodeLine);
  lines.notes.push(`Line ${nodeLine} (node) is ignored: the file seems to have gained or lost a line near it.`);
  return null;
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
      speed: lines.speed(31),
      notes: lines.notes,
    };
  },
};

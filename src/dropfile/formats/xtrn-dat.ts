import { socketLink } from '../fields.ts';
import { Lines, NUMBER, oneOf, SECONDS, type Shape } from '../lines.ts';
import type { Codec } from '../types.ts';

const COUNT: Shape = { pattern: /^\d{1,5}$/, wanted: 'a count' };
const HEX: Shape = { pattern: /^[0-9a-f]+$/i, wanted: 'a hexadecimal number' };

export const xtrnDat: Codec = {
  id: 'xtrn.dat',
  title: 'XTRN.DAT',
  read(source) {
    const lines = new Lines(source);
    lines.expect(8, 'node', NUMBER);
    lines.expect(10, 'ANSI', oneOf('Yes', 'Mono', 'No'));
    lines.expect(23, 'flow control', oneOf('Yes', 'No'));
    lines.expect(24, 'locked port', oneOf('Yes', 'No'));
    lines.expect(32, 'number of programs', COUNT);
    // The programs' names move everything after them. Older versions stop somewhere among the later fields.
    const programs = Number(lines.text(32));
    lines.reach(36 + programs, 'restrictions');
    if (lines.count >= 37 + programs) lines.expect(37 + programs, 'expiry', HEX);
    if (lines.count >= 43 + programs) lines.expect(43 + programs, 'reserved', NUMBER);
    if (lines.count >= 45 + programs) lines.expect(45 + programs, 'connect speed', NUMBER);

    const handle = lines.integer(51 + programs);
    return {
      name: lines.person(44 + programs, 'real name'),
      alias: lines.caller(1, 'alias'),
      node: lines.node(8),
      secondsLeft: lines.timeLeft(9, SECONDS),
      ansi: lines.flag(10, oneOf('Yes', 'Mono')),
      speed: lines.speed(45 + programs),
      link: socketLink(handle),
      handle,
      boardName: lines.label(2),
      sysopName: lines.label(3),
      notes: lines.notes,
    };
  },
};

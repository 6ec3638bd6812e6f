import { Lines, MINUTES, NUMBER, NUMBER_OR_BLANK, oneOf, TRUE_FALSE } from '../lines.ts';
import type { Codec } from '../types.ts';

export const sfdoorsDat: Codec = {
  id: 'sfdoors.dat',
  title: 'SFDOORS.DAT',
  fileNames: /^sf(doors|main|file|mess|sysop)\.dat$/i,
  read(source) {
    const lines = new Lines(source);
    lines.expect(1, 'user number', NUMBER);
    // Telegard omits the speed and stops at line 19. A full file that has lost a line has a flag on line 20.
    const isTelegard = lines.is(9, TRUE_FALSE) && !lines.is(20, TRUE_FALSE);
    if (isTelegard) {
      lines.reach(19, 'port speed');
      lines.notes.push("This is Telegard's short form of SFDOORS.DAT.");
    } else {
      lines.expect(10, 'ANSI', TRUE_FALSE);
      lines.expect(21, 'error correction', TRUE_FALSE);
      lines.expect(22, 'message conference', NUMBER_OR_BLANK);
      lines.expect(23, 'file area', NUMBER_OR_BLANK);
      lines.expect(30, 'kilobytes downloaded', NUMBER_OR_BLANK);
      lines.reach(32, 'location');
      // The optional lines have flags on 34 and 35 only.
      if (lines.is(33, TRUE_FALSE) || lines.is(36, TRUE_FALSE)) {
        throw lines.refusal(24, 'node', 'is out of place: the file has gained or lost a line');
      }
    }
    return {
      name: lines.caller(2),
      node: isTelegard ? null : lines.node(24),
      secondsLeft: lines.timeLeft(isTelegard ? 6 : 7, MINUTES),
      ansi: lines.flag(isTelegard ? 9 : 10, oneOf('TRUE')),
      speed: isTelegard ? null : lines.speed(5),
      notes: lines.notes,
    };
  },
};

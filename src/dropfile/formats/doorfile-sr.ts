import { DECIMAL, Lines, MINUTES, NUMBER, NUMBER_OR_BLANK, oneOf, SECONDS, UNLIMITED } from '../lines.ts';
import type { Codec, Found } from '../types.ts';

const UNKNOWN = '-1';
const YES_NO_UNKNOWN = oneOf('1', '0', UNKNOWN);
const DOORNODE_SECONDS = '86400';

function timeLeft(lines: Lines): Found<number> | null {
  if (lines.text(7) === UNKNOWN) return null;
  if (lines.text(7) !== DOORNODE_SECONDS) return lines.timeLeft(7, MINUTES);
  lines.notes.push('doornode writes a day in seconds on line 7, where minutes belong.');
  return lines.timeLeft(7, SECONDS);
}

export const doorfileSr: Codec = {
  id: 'doorfile.sr',
  title: 'DOORFILE.SR',
  read(source) {
    const lines = new Lines(source);
    lines.expect(2, 'ANSI', YES_NO_UNKNOWN);
    lines.expect(3, 'IBM characters', YES_NO_UNKNOWN);
    lines.expect(4, 'screen rows', NUMBER_OR_BLANK);
    lines.expect(6, 'port', NUMBER_OR_BLANK);
    lines.reach(7, 'time left');
    // Line 8 is optional, so a lost line shows only as a name where the time belongs.
    if (lines.text(7) !== '' && !lines.is(7, UNLIMITED)) lines.expect(7, 'time left', DECIMAL);
    if (lines.is(8, NUMBER) && lines.text(8) !== lines.text(1)) lines.refuseShifted(7, 'time left');
    lines.expectLastName(8, 'real name');
    return {
      name: lines.person(8, 'real name'),
      alias: lines.caller(1),
      secondsLeft: timeLeft(lines),
      ansi: lines.text(2) === UNKNOWN ? null : lines.flag(2, oneOf('1')),
      speed: lines.speed(5),
      charset: lines.text(3) === '1' ? lines.found(3, 'cp437') : null,
      notes: lines.notes,
    };
  },
};

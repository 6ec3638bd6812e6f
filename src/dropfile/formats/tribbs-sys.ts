import { isCutChatHandle } from '../fields.ts';
import { Lines, MINUTES, NUMBER, oneOf, YES_NO } from '../lines.ts';
import type { Codec } from '../types.ts';

export const tribbsSys: Codec = {
  id: 'tribbs.sys',
  title: 'TRIBBS.SYS',
  read(source) {
    const lines = new Lines(source);
    lines.expect(1, 'user number', NUMBER);
    lines.expect(5, 'expert mode', YES_NO);
    lines.expect(6, 'ANSI', YES_NO);
    // IcyBoard omits the birth date on line 10, so the rest comes a line early.
    const shift = lines.is(14, YES_NO) ? -1 : 0;
    if (shift !== 0) lines.expect(7, 'time left', NUMBER);
    lines.expect(11 + shift, 'node', NUMBER);
    lines.expect(15 + shift, 'flow control', YES_NO);
    lines.expect(16 + shift, 'error correction', YES_NO);
    const aliasLine = 19 + shift;
    lines.reach(aliasLine, 'alias');
    lines.expectLastName(aliasLine, 'alias');
    if (lines.is(aliasLine + 2, YES_NO) && !lines.is(aliasLine + 1, YES_NO)) lines.refuseShifted(aliasLine, 'alias');
    if (lines.is(aliasLine, YES_NO) && lines.endsAt(aliasLine)) {
      throw lines.refusal(aliasLine, 'alias', 'looks like the RIP flag: the file has lost a line');
    }

    const { name, alias } = lines.nameAndAlias(2, aliasLine);
    return {
      name,
      alias,
      aliasIsCut: isCutChatHandle(name, alias),
      node: lines.node(11 + shift),
      secondsLeft: lines.timeLeft(7, MINUTES),
      ansi: lines.flag(6, oneOf('Y')),
      speed: lines.speed(13 + shift),
      boardName: lines.label(17 + shift),
      sysopName: lines.label(18 + shift),
      notes: lines.notes,
    };
  },
};

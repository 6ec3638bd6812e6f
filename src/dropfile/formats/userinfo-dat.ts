import { Lines, MINUTES, NUMBER_OR_BLANK, oneOf, YES_NO } from '../lines.ts';
import type { Codec } from '../types.ts';

export const userinfoDat: Codec = {
  id: 'userinfo.dat',
  title: 'USERINFO.DAT',
  companion: 'door.sys',
  read(source) {
    const lines = new Lines(source);
    lines.expect(4, 'ANSI', YES_NO);
    lines.expect(5, 'error correction', YES_NO);
    lines.expect(9, 'start-up switch', YES_NO);
    lines.expect(14, 'door number', NUMBER_OR_BLANK);
    lines.expect(16, 'hung up', YES_NO);
    lines.expect(17, 'files downloaded', NUMBER_OR_BLANK);
    lines.reach(18, 'kilobytes downloaded');
    return {
      name: lines.caller(1),
      alias: lines.person(15, 'alias'),
      secondsLeft: lines.timeLeft(8, MINUTES),
      ansi: lines.flag(4, oneOf('Y')),
      notes: lines.notes,
    };
  },
};

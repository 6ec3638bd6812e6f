import { socketLink } from '../fields.ts';
import { Lines, MINUTES, NUMBER, NUMBER_OR_BLANK, oneOf, SECONDS, type Shape } from '../lines.ts';
import type { Codec } from '../types.ts';

const EMULATION: Shape = { pattern: /^[0-4]$/, wanted: 'a number from 0 to 4' };
/** ENiGMA's constant. It puts the board's name on line 4, and a board may have WWIV in its name. */
const ENIGMA_MINUTES = '546';

export const door32Sys: Codec = {
  id: 'door32.sys',
  title: 'DOOR32.SYS',
  read(source) {
    const lines = new Lines(source);
    lines.expect(1, 'link type', oneOf('0', '1', '2'));
    lines.expect(2, 'handle', NUMBER_OR_BLANK);
    lines.expect(5, 'user record', NUMBER_OR_BLANK);
    lines.expect(8, 'security level', NUMBER_OR_BLANK);
    lines.expect(10, 'emulation', EMULATION);
    lines.expect(11, 'node', NUMBER);
    if (lines.endsAt(12) && lines.is(12, NUMBER) && lines.is(11, EMULATION)) lines.refuseShifted(11, 'node');

    const countsSeconds = lines.text(4).startsWith('WWIV') && lines.text(9) !== ENIGMA_MINUTES;
    if (countsSeconds) lines.notes.push('WWIV writes seconds on line 9, where minutes belong.');
    const handle = lines.integer(2);
    return {
      ...lines.nameAndAlias(6, 7),
      node: lines.node(11),
      secondsLeft: lines.timeLeft(9, countsSeconds ? SECONDS : MINUTES),
      ansi: lines.found(10, lines.text(10) !== '0'),
      speed: lines.speed(3),
      link: lines.text(1) === '2' ? socketLink(handle) : null,
      handle,
      software: lines.label(4),
      notes: lines.notes,
    };
  },
};

import { isCutChatHandle, socketLink } from '../fields.ts';
import { Lines, MINUTES, NUMBER, oneOf, SECONDS, type Shape, UNLIMITED, YES_NO } from '../lines.ts';
import type { Codec, Found, Reading } from '../types.ts';

const GAP_LINES = 31;
const LONG_FORM_LINES = 52;
const PORT: Shape = { pattern: /^COM\d+ ?(:.*)?$/i, wanted: 'a port such as COM1:' };
const SWITCH: Shape = { pattern: /^[YN]?$/i, wanted: 'Y or N' };
const DOORWAY_GRAPHICS = oneOf('G', 'M');
/** Mystic writes a day number. */
const BIRTH_DATE: Shape = { pattern: /^(\d+[-/.]\d+[-/.]\d+|\d{7})$/, wanted: 'a date' };
const EVENT_TIME: Shape = { pattern: /^(\d\d?:\d\d.*|none|)$/i, wanted: 'a time' };
const FOLDER: Shape = { pattern: /^([A-Z]:|\.*[\\/])/i, wanted: 'a folder' };

function readDoorway(lines: Lines): Reading {
  lines.expect(2, 'port number', NUMBER);
  lines.expect(3, 'port speed', NUMBER);
  lines.expect(5, 'graphics', DOORWAY_GRAPHICS);
  lines.notes.push("This is DoorWay's short form of DOOR.SYS.");
  return {
    name: lines.caller(1),
    secondsLeft: lines.timeLeft(4, MINUTES),
    ansi: lines.flag(5, oneOf('G')),
    speed: lines.speed(3),
    notes: lines.notes,
  };
}

/** Boards cap the seconds on line 18, so they only refine the minutes on line 19, or stand in for them. */
function timeLeft(lines: Lines): Found<number> | null {
  const minutes = lines.timeLeft(19, MINUTES);
  if (!minutes) return lines.is(19, UNLIMITED) ? null : lines.timeLeft(18, SECONDS);
  const seconds = lines.integer(18);
  return seconds && Math.floor(seconds.value / MINUTES) * MINUTES === minutes.value ? seconds : minutes;
}

/** OpenDoors' extensions: COM0:STDIO, COM0:SOCKETn and COM0:HANDLEn. */
function connection(lines: Lines): Pick<Reading, 'link' | 'handle'> {
  if (/:\s*STDIO$/i.test(lines.text(1))) return { link: lines.found(1, { kind: 'stdio' }) };
  const [, kind, digits] = /:\s*(SOCKET|HANDLE)(\d{1,10})$/.exec(lines.text(1).toUpperCase()) ?? [];
  if (!digits) return {};
  const handle = lines.found(1, Number(digits));
  return { handle, link: kind === 'SOCKET' ? socketLink(handle) : null };
}

/** Lines 38 to 40 are all Y or N in the 52-line form. After the 31-line form come empty lines, notes or nothing. */
function tailOf(lines: Lines): 'sound' | 'misplaced' | 'none' {
  const hasFlagsAt = (first: number): boolean => [0, 1, 2].every((step) => lines.is(first + step, YES_NO));
  if (hasFlagsAt(38)) return 'sound';
  for (let line = GAP_LINES + 1; line < LONG_FORM_LINES; line++) if (hasFlagsAt(line)) return 'misplaced';
  const startsLongForm = lines.is(33, FOLDER) && (lines.is(32, BIRTH_DATE) || lines.text(32) === '');
  if (!startsLongForm) return 'none';
  // With the flags empty or damaged, the event time just below the alias vouches for it.
  lines.reach(40, 'record locking');
  return lines.is(37, EVENT_TIME) ? 'sound' : 'misplaced';
}

function longFormNames(lines: Lines): Pick<Reading, 'alias' | 'sysopName'> {
  const tail = tailOf(lines);
  if (tail === 'misplaced')
    lines.notes.push(
      'The lines after 31 are out of place, so they are ignored, and the real name stands for the alias.',
    );
  if (tail !== 'sound') return {};
  if (lines.text(35) === 'Sysop' && lines.text(36) === 'Sysop') {
    lines.notes.push('The alias on line 36 is ignored: doornode writes "Sysop" there for every caller.');
    return {};
  }
  return { alias: lines.person(36, 'alias'), sysopName: lines.label(35) };
}

function ansi(lines: Lines): Found<boolean> {
  // GameSrv always claims GR and tells the truth on line 39. Elsewhere that line means other things.
  const isGameSrv = [17, 25, 32].every((line) => lines.text(line) === '00/00/00') && lines.text(10) === lines.text(36);
  if (isGameSrv && lines.is(20, oneOf('GR')) && lines.is(39, YES_NO)) return lines.flag(39, oneOf('Y'));
  return lines.flag(20, oneOf('GR', 'RIP'));
}

function readStandard(lines: Lines): Reading {
  lines.expect(1, 'port', PORT);
  lines.expect(6, 'local display', SWITCH);
  lines.expect(9, 'caller alarm', SWITCH);
  lines.expect(20, 'graphics', oneOf('GR', 'NG', '7E', 'RIP'));
  lines.reach(GAP_LINES, 'daily download limit');
  const { alias = null, sysopName } = longFormNames(lines);
  const name = alias ? lines.person(10, "caller's name") : lines.caller(10);
  return {
    name,
    alias,
    aliasIsCut: isCutChatHandle(name, alias),
    node: lines.node(4),
    secondsLeft: timeLeft(lines),
    ansi: ansi(lines),
    speed: lines.speed(2),
    ...connection(lines),
    sysopName,
    notes: lines.notes,
  };
}

export const doorSys: Codec = {
  id: 'door.sys',
  title: 'DOOR.SYS',
  companion: 'userinfo.dat',
  read(source) {
    const lines = new Lines(source);
    const isDoorway = !lines.is(1, PORT) && (lines.is(5, DOORWAY_GRAPHICS) || lines.count < 20);
    return isDoorway ? readDoorway(lines) : readStandard(lines);
  },
};

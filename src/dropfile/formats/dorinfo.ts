import { basename } from 'node:path';
import { labelAt, nodeAt } from '../fields.ts';
import { Lines, MINUTES, NUMBER, NUMBER_OR_BLANK, oneOf, type Shape } from '../lines.ts';
import type { Codec, Found } from '../types.ts';

const FILE_NAME = /^(?:dorinfo([a-z0-9]{0,3})|dinf(\d\d))\.def$/i;
const PORT: Shape = { pattern: /^(COM ?)?\d+:?$/i, wanted: 'a port such as COM1' };
const SPEED: Shape = { pattern: /^\d|BAUD/i, wanted: 'a speed' };
const GRAPHICS = oneOf('0', '1', '2', '3');
const FOSSIL = oneOf('-1', '0', '1');
const ICYBOARD_SHIFT = 3;

/** The x of DORINFOx.DEF, in lower case. */
export function nodeMarkOf(path: string): string {
  const [, mark, digits] = FILE_NAME.exec(basename(path)) ?? [];
  return (mark ?? String(Number(digits))).toLowerCase();
}

/** The marks that a node's file may carry, likeliest first. Above 9 the boards disagree. */
export function nodeMarksFor(node: number): string[] {
  const letter = (index: number): string[] => (index >= 0 && index < 26 ? [(index + 10).toString(36)] : []);
  const synchronet = node.toString(16);
  const openDoors = letter(node - 10);
  const enigma = node === 10 ? ['0'] : letter(node - 11);
  const ddPlus = node > 9 ? letter(node - 9) : [];
  // Many boards write DORINFO1.DEF on every node.
  return [String(node), synchronet, ...openDoors, ...enigma, ...ddPlus, '1', ''];
}

function nodeInName(path: string): Found<number> | null {
  const mark = nodeMarkOf(path);
  return /^\d+$/.test(mark) && mark !== '1' ? nodeAt('file name', Number(mark)) : null;
}

/** For a one-word name Maximus adds NLN ("no last name"), and ENiGMA and x84 write the word twice. */
export function joinName(first: string, rest: string): string {
  return rest === first || rest.toUpperCase() === 'NLN' ? first : `${first} ${rest}`.trim();
}

/** The last lines are all small numbers, so a shift among them shows only in what they leave behind. */
function expectEnding(lines: Lines, timeLine: number): void {
  const fossilLine = timeLine + 1;
  if (lines.is(fossilLine, NUMBER) && !lines.is(fossilLine, FOSSIL)) lines.refuseShifted(timeLine, 'time left');
  const locationLine = timeLine - 3;
  const endsInFossilFlag = lines.count === timeLine && (lines.is(timeLine, FOSSIL) || lines.text(timeLine) === '');
  if (endsInFossilFlag && lines.is(locationLine, GRAPHICS)) {
    throw lines.refusal(locationLine, 'location', 'looks like the graphics setting: the file has lost a line');
  }
}

/** A last line of -1 may be the FOSSIL flag, moved up. A board may also mean "no limit", so the file is not refused. */
function timeLeft(lines: Lines, line: number): Found<number> | null {
  if (lines.text(line) !== '-1' || !lines.endsAt(line)) return lines.timeLeft(line, MINUTES);
  lines.notes.push(`Line ${line} (time left) is ignored: it may be the FOSSIL flag of a file that has lost a line.`);
  return null;
}

export const dorinfo: Codec = {
  id: 'dorinfo',
  title: 'DORINFOx.DEF',
  fileNames: FILE_NAME,
  companion: 'exitinfo.bbs',
  read(source) {
    const lines = new Lines(source);
    lines.expect(4, 'port', PORT);
    lines.expect(5, 'speed', SPEED);
    // IcyBoard adds an empty line 6 and writes both name lines twice.
    const repeatsName = lines.text(8) !== '' && lines.text(8) === lines.text(10) && lines.text(9) === lines.text(11);
    const shift = lines.text(6) === '' && repeatsName && lines.count >= 15 ? ICYBOARD_SHIFT : 0;
    lines.expect(6, 'network type', NUMBER_OR_BLANK);
    lines.expect(10 + shift, 'graphics', GRAPHICS);
    lines.expect(11 + shift, 'security level', NUMBER_OR_BLANK);
    lines.reach(12 + shift, 'time left');
    expectEnding(lines, 12 + shift);

    const name = joinName(lines.caller(7 + shift).value, lines.person(8 + shift, 'last name')?.value ?? '');
    return {
      name: { value: name, where: `lines ${7 + shift} and ${8 + shift}` },
      node: nodeInName(source.path),
      secondsLeft: timeLeft(lines, 12 + shift),
      // RBBS-PC alone means "no ANSI" by 1, and nothing in the file gives it away.
      ansi: lines.found(10 + shift, lines.text(10 + shift) !== '0'),
      speed: lines.speed(5),
      boardName: lines.label(1),
      sysopName: labelAt('lines 2 and 3', joinName(lines.text(2), lines.text(3))),
      notes: lines.notes,
    };
  },
};

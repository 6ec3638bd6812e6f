/** The best guess at a door that has no recipe, from its files' names, its batch files and its documents. */

import { posix } from 'node:path';
import { splitLines } from '../dropfile/text.ts';
import { Problem } from '../home/problem.ts';
import type { DoorLine } from '../hub/ports/hosting.ts';
import { listed } from '../screen/text.ts';
import { DoorFolder } from './door-folder.ts';
import { type Entry, type FileEntry, filesOf, stemOf } from './entries.ts';
import type { DoorPlan } from './follow-recipe.ts';
import { isCalled, programsFor, type System, THIS_SYSTEM } from './programs.ts';

const MAX_TEXT_BYTES = 256 * 1024;
const SETUP = /SETUP|CONFIG|CFG|INSTALL/;
const DAILY = /MAINT|DAILY|NIGHT|EVENT/;
const TOOL = /EDIT|UTIL|RESET|UPGRADE|UPDATE|CONVERT|UNINS|UNZIP|CATALOG|REGISTER|^RTM$|^CWSDPMI$|^DOS4GW$|^BRUN/;
const DOCUMENT = /(^|\/)(read[^/]*|[^/]*\.(doc|txt|md))$/i;
const FOR_THE_SYSOP = /sysop|install|setup|read/i;
/** In the order that we prefer them. */
const DROP_FILES = ['door32.sys', 'door.sys', 'dorinfo', 'chain.txt', 'pcboard.sys', 'callinfo.bbs', 'sfdoors.dat'];
const DROP_FILE_PATH = /^([-/]\w[:=]?)??([a-z]:|\.\.|\\).*(door(32)?\.sys|dorinfo.*\.def|chain\.txt)$|^door\.sys$/i;
const FOLDER_PATH = /^([-/]\w[:=]?)??([a-z]:|\.\.)?\\/i;
const USUAL_LINES: Record<System, DoorLine> = { dos: 'dosbox', unix: 'pty', windows: 'pipes' };

interface Call {
  path: string;
  words: string[];
}

function isBatch({ path }: Entry): boolean {
  return /\.bat$/i.test(path);
}

function isTool({ path }: Entry): boolean {
  return [SETUP, DAILY, TOOL].some((pattern) => pattern.test(stemOf(path)));
}

/** A real program before a batch file, the game before its tools, then the nearest to the top, then the largest. */
function likeliest(programs: FileEntry[]): FileEntry | undefined {
  const doubt = (file: FileEntry): number =>
    (isTool(file) ? 2000 : 0) + (isBatch(file) ? 1000 : 0) + file.path.split('/').length;
  return programs.toSorted((one, other) => doubt(one) - doubt(other) || other.bytes.length - one.bytes.length)[0];
}

function chooseProgram(entries: Entry[]): { system: System; program: FileEntry } {
  const [native, dos] = [THIS_SYSTEM, 'dos' as const].map((system) => likeliest(programsFor(system, entries)));
  const foreign = likeliest(programsFor(THIS_SYSTEM === 'unix' ? 'windows' : 'unix', entries));
  const program = likeliest([native, dos, foreign].filter((file) => file !== undefined));
  // Most Windows doors need a socket, which they cannot be given.
  if (THIS_SYSTEM === 'windows' && dos && !isBatch(dos) && !isTool(dos)) return { system: 'dos', program: dos };
  // A door that comes for several systems is best run without an emulator.
  if (native && (program === native || native.bytes.toString('latin1', 0, 2) !== '#!'))
    return { system: THIS_SYSTEM, program: native };
  if (dos && (program === dos || !foreign || !isBatch(dos))) return { system: 'dos', program: dos };
  if (native) return { system: THIS_SYSTEM, program: native };
  const cause = foreign
    ? `${foreign.path} is for ${THIS_SYSTEM === 'unix' ? 'Windows' : 'Unix'}; look for the door's DOS version`
    : 'it holds no program; check that it is the door itself';
  throw new Problem(`${cause}, or write its section by hand, as docs/hosted-doors.md shows`);
}

/** The line of a batch file, or of one in a document, that starts the program for a caller. */
function sampleCall(program: FileEntry, texts: FileEntry[], documents: FileEntry[]): Call | undefined {
  const callsIn = (files: FileEntry[]): Call[] =>
    files
      .flatMap(({ path, bytes }) =>
        splitLines(bytes).map((line) => ({ path, words: line.replace(/^@/, '').split(/ +/) })),
      )
      .filter(({ words: [first = ''] }) => !/^cd\\/i.test(first) && isCalled(program, first.replaceAll('\\', '/')));
  const calls = callsIn(texts.filter((file) => isBatch(file) && !/LOCAL|SYSOP|INSTALL/.test(stemOf(file.path))));
  const passesNode = ({ words }: Call): boolean => words.join().includes('%1');
  return [...calls, ...callsIn(documents)].find(passesNode) ?? calls.find(({ words }) => words.length <= 5);
}

/** A batch file is most often given the node, and its paths are those of some other BBS. */
function ourArgument(word: string): string[] {
  if (/^%[2-9]$/.test(word) || /[^!-~]|[<>|{}]/.test(word)) return [];
  const dropFile = DROP_FILE_PATH.exec(word);
  const path = dropFile ?? FOLDER_PATH.exec(word);
  const ours = path ? `${path[1] ?? ''}${dropFile ? '{dropfile}' : '{dropdir}'}` : word.replaceAll('%1', '{node}');
  return ours.includes('%') ? [] : [ours];
}

function dropFileFor(system: System, files: FileEntry[]): string {
  const texts = files.map(({ bytes }) => bytes.toString('latin1', 0, 16 * MAX_TEXT_BYTES).toLowerCase());
  const usable = system === 'dos' ? DROP_FILES.slice(1) : DROP_FILES;
  return usable.find((name) => texts.some((text) => text.includes(name))) ?? 'door.sys';
}

export function guessDoor(entries: Entry[]): DoorPlan {
  const { system, program } = chooseProgram(entries);
  const texts = filesOf(entries).filter(({ bytes }) => bytes.length <= MAX_TEXT_BYTES);
  const documents = texts
    .filter(({ path }) => DOCUMENT.test(path) && !path.includes('/'))
    .sort((one, other) => Number(FOR_THE_SYSOP.test(other.path)) - Number(FOR_THE_SYSOP.test(one.path)));
  const sample = sampleCall(program, texts, documents);
  const dropfile = dropFileFor(system, [program, ...documents]);
  const named = ({ path }: Entry): string => (system === 'dos' ? path.replaceAll('/', '\\') : `./${path}`);
  const tools = programsFor(system, entries).filter((file) => file !== program && !file.path.includes('/'));
  const daily = tools.find(({ path }) => DAILY.test(stemOf(path)));
  const setup = tools.filter(({ path }) => SETUP.test(stemOf(path))).slice(0, 3);
  const toRead = documents.slice(0, 3).map(({ path }) => path);
  const stem = posix.parse(program.path).name;
  return {
    code: stem.toLowerCase().match(/[a-z0-9][a-z0-9_-]{0,15}/)?.[0] ?? 'sample',
    folder: new DoorFolder(system, entries),
    section: {
      name: (stem.charAt(0).toUpperCase() + stem.slice(1).toLowerCase()).slice(0, 24),
      command: [named(program), ...(sample?.words.slice(1, 10).flatMap(ourArgument) ?? ['{dropfile}'])],
      dropfile,
      line: system === 'unix' && dropfile === 'door32.sys' ? 'socket' : USUAL_LINES[system],
      ...(daily && { daily: [named(daily)] }),
    },
    remarks: [
      `A guess: check it against ${listed(toRead) || "the door's manual"}, then remove one # from each line.`,
      ...(sample ? [`${sample.path} starts it with: ${sample.words.join(' ').slice(0, 80)}`] : []),
      ...(system === 'dos' ? ["In the door's own set-up, choose COM1, a FOSSIL, and D:\\ for the drop file."] : []),
      ...(system === 'windows' ? ['It must be set to use standard I/O, since it cannot be given a socket.'] : []),
    ],
    setup: setup.map((file) => ({ say: 'This looks like a set-up program:', run: named(file) })),
    written: [],
  };
}

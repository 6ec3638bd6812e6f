/** The files and batch file that run one DOS program. The door's drive is C:, and the run's private folder is D:. */

import { readFileSync } from 'node:fs';
import { extname, isAbsolute, join, relative, resolve } from 'node:path';
import type { HostedConfig } from '../../config/hosted.ts';
import { findAnyCase } from '../../dropfile/files.ts';
import type { Home } from '../../home/home.ts';
import { Problem } from '../../home/problem.ts';
import type { Launch } from '../launch.ts';
import { dosProgram, folderNamed, needOneWord } from '../programs.ts';
import { ASSEMBLED } from './assembled.ts';
import { configText, emulatorStart, findEmulator } from './emulator.ts';

export const DOS_DROP_FOLDER = 'D:\\';
/** In place of a program: the DOS prompt. */
export const DOS_PROMPT = 'Z:\\COMMAND.COM';

/** In place of the emulator's own, which speaks of keys that do not work here. */
const PROMPT_GREETING = ['@CLS', '@ECHO Callers are kept out until you type EXIT.'];
const USUAL_CYCLES = 10_000;
const MAX_DRIVER_BYTES = 256 * 1024;
const MAX_COMMAND_LENGTH = 126;
const SHORT_NAME = /^[\w!#$&()@^`{}~'-]{1,8}(\.[\w!#$&()@^`{}~'-]{1,3})?$/;

/** A program that is put on D: and run before the door. */
interface Resident {
  name: string;
  bytes: Buffer;
  args: string[];
}

export interface DosOptions {
  env: Record<string, string>;
  isShared: boolean;
  /** Leaves out the SHARE that only pretends. */
  needsRealLocks?: boolean;
}

export function ourProgram(name: keyof typeof ASSEMBLED): Resident {
  return { name, bytes: Buffer.from(ASSEMBLED[name], 'base64'), args: [] };
}

function dosPathOf(path: string, drive: string): string {
  const below = relative(drive, path);
  if (below.startsWith('..') || isAbsolute(below)) throw new Problem(`${path} is not inside ${drive}; correct drive`);
  const parts = below.split(/[\\/]/).filter(Boolean);
  const long = parts.find((part) => !SHORT_NAME.test(part));
  if (long) throw new Problem(`DOS cannot name ${long}; rename it to at most 8 letters and an extension of 3`);
  return `C:\\${parts.join('\\').toUpperCase()}`;
}

/** The driver is copied to D:, so that it can be kept anywhere. */
function fossilDriver(folder: string, [written = '', ...args]: string[]): Resident {
  const file = findAnyCase(resolve(folder, written));
  if (!file?.stats.isFile()) throw new Problem(`there is no FOSSIL driver ${resolve(folder, written)}; correct fossil`);
  const name = `FOSSIL${extname(file.path).toUpperCase()}`;
  if (!/\.(COM|EXE)$/.test(name) || file.stats.size > MAX_DRIVER_BYTES)
    throw new Problem(
      `DOSBox cannot load ${file.path}; use a .COM or .EXE driver of up to ${MAX_DRIVER_BYTES / 1024} KB`,
    );
  return { name, bytes: readFileSync(file.path), args };
}

/** The file that a command's first word names. */
export function findDosProgram(home: Home, door: HostedConfig, name: string): string {
  const folder = folderNamed(home, door.folder, 'folder');
  const program = /^C:\\/i.test(name) ? dosProgram(name.slice(3), driveOf(home, door)) : dosProgram(name, folder);
  if (program) return program;
  needOneWord(name);
  throw new Problem(`there is no DOS program ${name} in ${folder}`);
}

function driveOf(home: Home, { drive, folder }: HostedConfig): string {
  return drive ? folderNamed(home, drive, 'drive') : folderNamed(home, folder, 'folder');
}

function commandLine(home: Home, door: HostedConfig, { program: name, args }: Launch): string {
  if (name === DOS_PROMPT) return `${name} /INIT ${DOS_DROP_FOLDER}PROMPT.BAT`;
  const program = findDosProgram(home, door, name);
  const line = [dosPathOf(program, driveOf(home, door)), ...args].join(' ');
  if (line.length > MAX_COMMAND_LENGTH || /[^ -~]|[<>|%]/.test(args.join('')))
    throw new Problem(
      `DOS takes ${MAX_COMMAND_LENGTH} ASCII characters, and none of < > | %; put more in a batch file`,
    );
  // Without CALL, one batch file never returns to another.
  return /\.bat$/i.test(program) ? `CALL ${line}` : line;
}

function batchFile(lines: string[]): string {
  return `${lines.join('\r\n')}\r\n`;
}

/** Turns a launch of a DOS program into a launch of the emulator. */
export function underEmulator(home: Home, door: HostedConfig, own: Launch, options: DosOptions): Launch {
  const { folder, nodeFolder } = own;
  const { isShared } = options;
  const program = findEmulator(home, door);
  const drive = driveOf(home, door);
  const hasCaller = own.line === 'dosbox';
  const ourFossil = door.fossil === false ? [] : [ourProgram('FOSSIL.COM')];
  const residents = [
    ourProgram('MONITOR.COM'),
    ...(hasCaller ? [ourProgram('CARRIER.COM')] : []),
    ...(options.needsRealLocks ? [] : [ourProgram('SHARE.COM')]),
    ...(isShared ? [ourProgram('REOPEN.COM')] : []),
    ...(door.fossil ? [fossilDriver(folder, door.fossil)] : ourFossil),
  ];
  const batch = [
    '@ECHO OFF',
    ...Object.entries(options.env).map(([name, value]) => `SET ${name}=${value}`),
    ...residents.map(({ name, args }) => [DOS_DROP_FOLDER + name, ...args].join(' ')),
    `CD ${dosPathOf(folder, drive).slice(2)}`,
    'CLS',
    commandLine(home, door, own),
    `${DOS_DROP_FOLDER}MONITOR.COM /END`,
  ];
  const path = join(nodeFolder, 'DOSBOX.CNF');
  const text = configText({ cycles: door.cycles ?? USUAL_CYCLES, drives: [drive, nodeFolder], hasCaller, isShared });
  return {
    ...own,
    program,
    ...emulatorStart(path, folder),
    env: { ...own.env, SDL_VIDEODRIVER: 'dummy', SDL_AUDIODRIVER: 'dummy' },
    files: {
      ...own.files,
      ...Object.fromEntries(residents.map(({ name, bytes }) => [name, bytes.toString('latin1')])),
      'RUN.BAT': batchFile(batch),
      ...(own.program === DOS_PROMPT && { 'PROMPT.BAT': batchFile(PROMPT_GREETING) }),
    },
    dosboxConfig: { path, text },
  };
}

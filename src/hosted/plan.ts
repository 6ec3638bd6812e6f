/** From a door's section and a caller's ticket to everything that its supervisor needs. It writes nothing. */

import { join, sep } from 'node:path';
import { lineFault } from '../config/door-lines.ts';
import { type HostedConfig, PLACEHOLDER, type PLACEHOLDERS } from '../config/hosted.ts';
import { encodeDropFile } from '../dropfile/write.ts';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import type { Ticket } from '../hub/ports/hosting.ts';
import { isReadByCmd } from '../windows/command-line.ts';
import { DOS_DROP_FOLDER, type DosOptions, underEmulator } from './dos/dos-launch.ts';
import { environment, ownEnvOf, searchPath } from './environment.ts';
import { HANDLE, type Launch } from './launch.ts';
import { nodesFolder } from './node-folder.ts';
import { folderNamed, nativeProgram } from './programs.ts';
import { needRunnableOnWindows } from './windows-doors.ts';

/** The most that an old door's 16-bit count of seconds can hold. */
const MOST_MINUTES = 546;

/** Doors disagree on letter case, and many read DORINFO1.DEF whatever their node. The first name is the usual one. */
function namesFor(fileName: string, isDos: boolean): string[] {
  const names = [fileName, ...(fileName.startsWith('DORINFO') ? ['DORINFO1.DEF'] : [])];
  return isDos ? names : [...names, ...names.map((name) => name.toLowerCase())];
}

const OTHER_LINES = `set line = "pipes" if the door has a standard I/O mode, or use its DOS version with line = "dosbox"`;

/** DOS has no way to keep words together, and in a batch file's `if` a name's second word could be a command. */
function nameForCommand(door: HostedConfig, folder: string, { name }: Ticket): string {
  const isSplit =
    door.line === 'dosbox' ||
    (process.platform === 'win32' &&
      isReadByCmd(nativeProgram(door.command[0] ?? '', folder, ownEnvOf(door).PATH ?? searchPath())));
  return isSplit ? name.replace(/[^\w.-]/g, '_') : name;
}

/** Throws a Problem that names what is missing. */
export function planLaunch(home: Home, door: HostedConfig, ticket: Ticket, isShared = false): Launch {
  const { line } = door;
  const fault = lineFault(line);
  if (fault) throw new Problem(`${fault}; ${OTHER_LINES}`);
  const isDos = line === 'dosbox';
  const folder = folderNamed(home, door.folder, 'folder');
  const nodeFolder = join(nodesFolder(home), `${door.code}.${ticket.node}`);
  const dropdir = isDos ? DOS_DROP_FOLDER : nodeFolder + sep;
  const { fileName, bytes } = encodeDropFile(door.dropfile === 'dorinfo-rbbs' ? 'dorinfo' : door.dropfile, {
    ...ticket,
    rbbsGraphics: door.dropfile === 'dorinfo-rbbs',
    userNumber: ticket.number,
    folder: dropdir,
    ...(line === 'socket' && { socketHandle: HANDLE }),
    stdio: line === 'pipes' || line === 'pty',
  });
  const values: Record<string, string> = {
    dropdir,
    dropfile: dropdir + fileName,
    node: `${ticket.node}`,
    name: nameForCommand(door, folder, ticket),
    usernumber: `${ticket.number}`,
    minutes: `${Math.min(MOST_MINUTES, Math.ceil(ticket.secondsLeft / 60))}`,
    handle: `${HANDLE}`,
    port: '{port}',
  } satisfies Record<(typeof PLACEHOLDERS)[number], string>;
  const fill = (word: string): string => word.replace(PLACEHOLDER, (_, name: string) => values[name] ?? '');
  const [program = '', ...args] = door.command.map(fill);
  const ownEnv = Object.fromEntries(Object.entries(ownEnvOf(door)).map(([name, value]) => [name, fill(value)]));
  const launch: Launch = {
    program,
    args,
    folder,
    line,
    nodeFolder,
    rows: ticket.rows,
    saveSeconds: door.save_seconds,
    encoding: door.encoding,
    env: environment(door, ticket),
    files: Object.fromEntries(namesFor(fileName, isDos).map((name) => [name, bytes.toString('latin1')])),
  };
  return completed(home, door, launch, { env: ownEnv, isShared });
}

/** A program of the door's that runs with no caller, on node 0. It has no drop file, and no time to save. */
export function planWork(
  home: Home,
  door: HostedConfig,
  [program = '', ...args]: string[],
  {
    nodeFolder = join(nodesFolder(home), `${door.code}.0`),
    ...options
  }: Partial<DosOptions & Pick<Launch, 'nodeFolder'>> = {},
): Launch {
  const rows = 25;
  const launch: Launch = {
    program,
    args,
    rows,
    nodeFolder,
    saveSeconds: 0,
    files: {},
    folder: folderNamed(home, door.folder, 'folder'),
    line: door.line === 'dosbox' ? 'dos-screen' : 'script',
    env: environment({ ...door, line: 'pipes' }, { ansi: false, rows }),
  };
  return completed(home, door, launch, { env: envWithNoCaller(door), isShared: false, ...options });
}

export function envWithNoCaller(door: HostedConfig): Record<string, string> {
  return Object.fromEntries(Object.entries(ownEnvOf(door)).filter(([, value]) => value.search(PLACEHOLDER) < 0));
}

function completed(home: Home, door: HostedConfig, launch: Launch, options: DosOptions): Launch {
  if (door.line === 'dosbox') return underEmulator(home, door, launch, options);
  const env = { ...launch.env, ...options.env };
  const native = { ...launch, env, program: nativeProgram(launch.program, launch.folder, env.PATH) };
  if (process.platform === 'win32') needRunnableOnWindows(native);
  return native;
}

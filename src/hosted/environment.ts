import { dirname } from 'node:path';
import type { HostedConfig } from '../config/hosted.ts';
import type { Ticket } from '../hub/ports/hosting.ts';
import { commandPrompt } from '../windows/command-line.ts';

const ON_WINDOWS = process.platform === 'win32';
/** Nothing else of the hub's environment reaches a door, but for the few that Node gives every Windows program. */
const PASSED_ON = [
  ...['HOME', 'USER', 'LOGNAME', 'TZ'],
  ...(ON_WINDOWS ? ['SYSTEMROOT', 'COMSPEC', 'PATHEXT', 'TEMP', 'TMP', 'APPDATA', 'LOCALAPPDATA'] : []),
];
/** A BBS may start the hub with no environment at all. */
const USUAL_PATH = ON_WINDOWS ? dirname(commandPrompt()) : '/usr/local/bin:/usr/bin:/bin';

/** On Windows `Path` is `PATH`, and must take its place. */
export function ownEnvOf({ env }: HostedConfig): Record<string, string> {
  return ON_WINDOWS ? Object.fromEntries(Object.entries(env).map(([name, value]) => [name.toUpperCase(), value])) : env;
}

export function searchPath(): string {
  return process.env.PATH || USUAL_PATH;
}

export function environment(
  { encoding, line }: HostedConfig,
  { ansi, rows }: Pick<Ticket, 'ansi' | 'rows'>,
): Record<string, string> {
  const passed = PASSED_ON.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : []));
  const terminal = encoding === 'utf8' ? { TERM: 'linux', LANG: 'C.UTF-8' } : { TERM: 'ansi', LC_ALL: 'C' };
  return {
    PATH: searchPath(),
    ...Object.fromEntries(passed),
    ...terminal,
    ...(!ansi && line !== 'pty' && { TERM: 'dumb' }),
    COLUMNS: '80',
    LINES: `${rows}`,
  };
}

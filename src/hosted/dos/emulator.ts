/** Finding DOSBox or DOSBox-X, and the config for one run of it. Each ignores the settings that it does not know. */

import { basename, dirname, relative } from 'node:path';
import type { HostedConfig } from '../../config/hosted.ts';
import type { Home } from '../../home/home.ts';
import { Problem } from '../../home/problem.ts';
import { searchPath } from '../environment.ts';
import { findProgram } from '../programs.ts';

/** The first that is installed. Only DOSBox-X can lock files between two copies. */
const EMULATORS = ['dosbox-x', 'dosbox'];

/** They spare DOSBox-X its logo and a question. */
const QUIET_START = ['-fastlaunch', '-nopromptfolder'];
const INSTALL =
  process.platform === 'win32'
    ? "install it, and name it in the door's section, as in emulator = 'C:\\DOSBox-X\\dosbox-x.exe'"
    : 'install it (on Debian: apt install dosbox-x, or apt install dosbox)';

export interface Machine {
  cycles: number;
  /** The folders that are C: and D:. */
  drives: [string, string];
  /** COM1 leads to a caller. Without one, our line is the monitor's. */
  hasCaller: boolean;
  /** Other copies use the same files at the same time. */
  isShared: boolean;
}

export function findEmulator(home: Home, { emulator }: HostedConfig): string {
  const isPath = /[\\/]/.test(emulator ?? '');
  const named = isPath ? emulator : emulator?.toLowerCase();
  for (const name of named ? [named] : EMULATORS) {
    const path = findProgram(name, isPath ? home.folder : null, searchPath());
    if (path) return path;
  }
  throw new Problem(
    named
      ? `there is no emulator ${named}; install it, or correct emulator to "dosbox", "dosbox-x" or a path`
      : `DOSBox is not on the PATH; ${INSTALL}`,
  );
}

/** DOSBox for Windows does not read its config as Unicode. A path from the run's folder leaves out C:\Users\José. */
function legible(path: string, from: string): string {
  const isAscii = (text: string): boolean => /^[ -~]*$/.test(text);
  if (process.platform !== 'win32' || isAscii(path)) return path;
  const near = relative(from, path) || '.';
  if (isAscii(near)) return near;
  throw new Problem(`DOSBox cannot mount ${path}; use a path in plain ASCII, or keep the door inside the home`);
}

/** On Windows it would open a console, and without one it leaves stdout.txt in the folder that it runs in. */
export function emulatorStart(config: string, doorFolder: string): { args: string[]; folder: string } {
  return process.platform === 'win32'
    ? { args: ['-conf', basename(config), ...QUIET_START, '-noconsole'], folder: dirname(config) }
    : { args: ['-conf', config, ...QUIET_START], folder: doorFolder };
}

/** With `server:` DOSBox dials us, and opens no listener of its own. */
function dialling(port: string, ...options: string[]): string {
  return ['nullmodem server:127.0.0.1', `port:${port}`, 'txdelay:1', ...options].join(' ');
}

/** Nothing is shown or heard. */
export function configText({ cycles, drives, hasCaller, isShared }: Machine): string {
  const unmountable = drives.find((path) => /["%<>|\r\n]/.test(path));
  if (unmountable) throw new Problem(`DOSBox cannot mount ${unmountable}; use a path without " % < > or |`);
  const sections = {
    sdl: ['output=surface', 'usescancodes=false'],
    render: ['frameskip=10'],
    dosbox: ['memsize=16', 'quit warning=false', `nocachedir=${isShared}`],
    // With no tries DOSBox-X keeps reads and writes to itself. With any, it needs REOPEN.COM.
    dos: ['share=true', `file access tries=${isShared ? 3 : 0}`, 'lfn=false'],
    cpu: [`cycles=fixed ${cycles}`],
    mixer: ['nosound=true'],
    midi: ['mpu401=none', 'mididevice=none'],
    sblaster: ['sbtype=none', 'oplmode=none'],
    speaker: ['pcspeaker=false'],
    parallel: ['parallel1=disabled'],
    printer: ['printer=false'],
    serial: [
      `serial1=${hasCaller ? dialling('{port}', 'usedtr:1', 'rxdelay:1000') : 'dummy'}`,
      'serial2=disabled',
      `serial4=${dialling(hasCaller ? '{monitor}' : '{port}', 'transparent:1', 'rxdelay:10000')}`,
    ],
    autoexec: [
      `mount c "${legible(drives[0], drives[1])}"`,
      `mount d "${legible(drives[1], drives[1])}"`,
      // DOSBox-X 2025.02 cannot change drive in secure mode. A door may have a CONFIG of its own, hence the paths.
      'c:',
      ...['Z:\\CONFIG.COM', 'Z:\\SYSTEM\\CONFIG.COM'].map((path) => `if exist ${path} ${path} -securemode`),
      'call D:\\RUN.BAT',
      'exit',
    ],
  };
  return Object.entries(sections)
    .map(([name, lines]) => `[${name}]\n${lines.join('\n')}\n`)
    .join('');
}

/** What `doctor` says of hosted doors. */

import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { HostedConfig } from '../config/hosted.ts';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import type { Ticket } from '../hub/ports/hosting.ts';
import { localTime } from '../scores/calendar.ts';
import { counted, listed } from '../screen/text.ts';
import { isUnusableName } from '../windows/file-names.ts';
import { lastDaily } from './daily-record.ts';
import { findDosProgram } from './dos/dos-launch.ts';
import { findEmulator } from './dos/emulator.ts';
import { type SharingResult, sharingKey, testAndKeep } from './dos/sharing-results.ts';
import { planLaunch, planWork } from './plan.ts';
import { folderNamed } from './programs.ts';
import { loadPty } from './pty.ts';

const TRIAL: Ticket = {
  name: 'Sample Caller',
  number: 2,
  node: 1,
  secondsLeft: 3600,
  ansi: true,
  rows: 25,
  boardName: 'Sample BBS',
  sysopName: 'Sysop',
  time: '2000-01-01 12:00',
};
const MAX_BATCH_BYTES = 64 * 1024;
const WRITES_A_FILE = /^(?!\s*@?(rem\b|:)).*(>(?!>?\s*(nul|con)\b)|\bcopy\s).*$/im;
const OUTPUT_LINES_SHOWN = 4;

/** A note is no fault, but the sysop should read it. */
export interface Finding {
  words: string;
  isNote?: boolean;
}

function checkLaunch(home: Home, door: HostedConfig): Finding {
  const { program } = planLaunch(home, door, TRIAL);
  if (isUnusableName(door.code))
    throw new Problem(`Windows keeps the name ${door.code} for a device; pick another code`);
  if (door.line === 'pty') loadPty();
  const admitted = door.allow?.map((entry) => `${entry.includes(':') ? 'player' : 'board'} ${entry}`);
  const nodes = counted(door.nodes, 'node') + (admitted ? `, only for ${listed(admitted) || '--local'}` : '');
  if (door.line !== 'dosbox') return { words: `${program} can be run (${door.line}, ${nodes})` };
  const folder = folderNamed(home, door.folder, 'folder');
  const fossil = door.fossil
    ? 'a FOSSIL driver of yours'
    : door.fossil === false
      ? 'no FOSSIL driver'
      : 'our FOSSIL driver';
  return { words: `${door.command[0]} in ${folder} can be run by ${program} (${nodes}), with ${fossil}` };
}

function explainSharing(emulator: string, { nodes, risk_data_loss }: HostedConfig, { flaw }: SharingResult): Finding {
  if (!flaw)
    return {
      words: `${nodes} may play at once: two copies of ${emulator} shared a file under a lock, and lost nothing`,
    };
  const failure = `${emulator} failed the sharing test, as ${flaw}`;
  if (risk_data_loss)
    return { isNote: true, words: `players can be lost: ${failure}, and risk_data_loss lets them in at once` };
  const cure = /dosbox-x/i.test(basename(emulator)) ? 'try the door on a local disk' : 'use DOSBox-X';
  return { isNote: true, words: `callers take turns: ${failure}. For ${nodes} at once, ${cure}` };
}

/** REOPEN.COM cures programs, but not the emulator's own shell. */
function checkBatchFile(home: Home, door: HostedConfig): Finding[] {
  const path = findDosProgram(home, door, door.command[0] ?? '');
  if (!/\.bat$/i.test(path) || statSync(path).size > MAX_BATCH_BYTES) return [];
  const [line] = WRITES_A_FILE.exec(readFileSync(path, 'latin1')) ?? [];
  if (!line) return [];
  const words = `with several nodes, DOSBox-X's > and COPY leave a new file empty; ${path} has: ${line.trim()}`;
  return [{ isNote: true, words }];
}

function checkDaily(home: Home, door: HostedConfig, command: string[], timeZone: string): Finding {
  planWork(home, door, command);
  const last = lastDaily(home, door.code);
  if (!last) return { words: `its daily command, ${command.join(' ')}, will run before its first caller` };
  const run = `its daily run of ${localTime(last.startedAt, timeZone)}`;
  const said = last.output.length > 0 ? `; it last said: ${last.output.slice(-OUTPUT_LINES_SHOWN).join(' / ')}` : '';
  if (last.endedAt === null)
    return { isNote: true, words: `${run} is going on, or was cut short and will be run again` };
  if (last.fault)
    throw new Problem(`${run} failed: ${last.fault}${said}. Try it with doorhouse hosted run ${door.code}`);
  return { words: `${run} went well${said}` };
}

export class HostedChecks {
  private readonly home: Home;
  private readonly timeZone: string;
  /** Doors on one emulator and file system share one test. */
  private readonly results = new Map<string, SharingResult>();

  constructor(home: Home, timeZone: string) {
    this.home = home;
    this.timeZone = timeZone;
  }

  /** It ends by throwing, at the first fault. */
  async *findings(door: HostedConfig): AsyncGenerator<Finding> {
    const { home } = this;
    yield checkLaunch(home, door);
    const advice = lineAdvice(door);
    if (advice) yield { isNote: true, words: advice };
    if (door.line === 'dosbox' && door.nodes > 1) {
      const key = sharingKey(home, door);
      const result = this.results.get(key) ?? (await testAndKeep(home, door));
      this.results.set(key, result);
      yield explainSharing(findEmulator(home, door), door, result);
      if (!result.flaw) yield* checkBatchFile(home, door);
    }
    if (door.daily) yield checkDaily(home, door, door.daily, this.timeZone);
  }
}

type Advised = Pick<HostedConfig, 'line' | 'dropfile' | 'command' | 'env' | 'encoding'>;

const TERM_OF_KEYS = { cp437: 'ansi', utf8: 'linux' };

/** For `doctor`: what to try when a door's line and drop file often do not go together. Null when they do. */
export function lineAdvice(
  { line, dropfile, command, env, encoding }: Advised,
  platform = process.platform,
): string | null {
  const isGiven = (placeholder: RegExp): boolean =>
    [...command, ...Object.values(env)].some((word) => placeholder.test(word));
  const isDoor32 = dropfile === 'door32.sys';
  if (line === 'socket' && !isDoor32 && !isGiven(/\{handle\}/))
    return 'only DOOR32.SYS names the socket; set dropfile = "door32.sys", or give the door {handle}';
  if (line === 'dosbox' && isDoor32) return 'few DOS doors read DOOR32.SYS; try dropfile = "door.sys" or "dorinfo"';
  if (platform === 'win32')
    return isDoor32
      ? 'most doors that read DOOR32.SYS expect a socket, which they cannot have on Windows; if this one shows nothing, look for its standard I/O setting or its DOS version'
      : null;
  if (line === 'port' && isDoor32)
    return 'DOOR32.SYS cannot name a port; if the door does not dial, set line = "socket" and take out {port}';
  // A door kit may hold back all its output unless it is on a terminal or a socket.
  if (line === 'pipes' && isDoor32)
    return 'most doors that read DOOR32.SYS expect a socket; if this one shows nothing, set line = "socket"';
  if (line === 'pipes' && (dropfile !== 'door.sys' || isGiven(/\{drop(file|dir)\}/)))
    return 'many doors that read a drop file expect a terminal; if this one shows nothing, set line = "pty"';
  const term = TERM_OF_KEYS[encoding];
  if (line === 'pty' && (env.TERM ?? term) !== term)
    return `keys are sent as TERM=${term} has them, so some may arrive as letters; take TERM out of env`;
  return null;
}

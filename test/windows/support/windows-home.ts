import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { putFile, scratchFolder } from '../../support/scratch.ts';
import { call } from '../../support/telnet-client.ts';
import { Terminal } from '../../support/terminal.ts';
import { compiled, linuxPath, NODE, PACKAGE, startUnderWine, type WineOptions, windowsPath } from './wine.ts';

/** Windows paths often have a space. */
const HOMES = 'C:\\BBS homes';
export const DOORHOUSE = [NODE, `${PACKAGE}\\bin\\doorhouse.js`];

/** Any Windows program, until the test ends. */
export function started(words: string[], options?: WineOptions) {
  const running = startUnderWine(words, options);
  onTestFinished(async ({ task }) => {
    const { exitCode, signalCode } = running.child;
    if (task.result?.state === 'fail') console.log({ words, ended: exitCode ?? signalCode, ...running.output });
    running.child.kill('SIGKILL');
    await running.exited;
  });
  return running;
}

export const commandLine = (words: string[]) => words.map((word) => (/\s/.test(word) ? `"${word}"` : word)).join(' ');

interface BoardOptions {
  /** See host.c. */
  line?: 'socket' | 'nonblocking' | 'pipes' | 'both';
  software?: string;
  alias?: string;
  terminal?: Terminal;
}

/** A home folder on drive C, and the installed commands run on it. Its process ids are Windows', not Linux's. */
export class WindowsHome {
  /** As Linux names it. */
  readonly home: string;

  constructor(config = '', name = '') {
    mkdirSync(linuxPath(HOMES), { recursive: true });
    this.home = join(scratchFolder(linuxPath(HOMES)), name);
    mkdirSync(this.home, { recursive: true });
    if (config) this.put('config/doorhouse.toml', config);
    onTestFinished(async ({ task }) => {
      if (task.result?.state === 'fail') console.log(this.log);
      const isUp = this.log.lastIndexOf('hub is up') > this.log.lastIndexOf('hub has stopped');
      if (isUp) await startUnderWine(this.argv('stop')).exited;
    });
  }

  /** As Windows names it. */
  path(inside = '') {
    return windowsPath(join(this.home, inside));
  }

  /** Returns the Windows path. */
  put(path: string, content: string | Buffer) {
    return windowsPath(putFile(join(this.home, path), content));
  }

  read(path: string) {
    return existsSync(join(this.home, path)) ? readFileSync(join(this.home, path), 'latin1') : '';
  }

  get log() {
    return this.read('data/doorhouse.log');
  }

  argv(...words: string[]) {
    return [...DOORHOUSE, ...words, '--home', this.path()];
  }

  run(...words: string[]) {
    return started(this.argv(...words)).exited;
  }

  async json(...words: string[]) {
    const { code, stdout, stderr } = await this.run(...words, '--json');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    return JSON.parse(stdout);
  }

  async serve() {
    const server = started(this.argv('serve', '--host', '127.0.0.1', '--telnet', '0', '--web', '0', '--rlogin', '0'));
    await expect.poll(() => server.output.stdout + server.output.stderr).toMatch(/Home /);
    const portAfter = (lead: string) =>
      Number(new RegExp(`${lead}127.0.0.1[ :](\\d+)`).exec(server.output.stdout)?.[1]);
    return { ...server, port: portAfter(' telnet '), web: portAfter('http://'), rlogin: portAfter('rlogin://') };
  }

  /** Where the stand-in BBS writes. */
  get dropFile() {
    return this.path('bbs/door32.sys');
  }

  /** A caller at the stand-in BBS's prompt, where D runs the command line. `facts` lists what the BBS has reported. */
  async callBoard(command: string, options: BoardOptions = {}) {
    const { line = 'socket', software = 'Made-up BBS 1.0', alias = 'Sampler', terminal } = options;
    mkdirSync(join(this.home, 'bbs'), { recursive: true });
    const env = { DOOR_COMMAND: command, BBS_SOFTWARE: software, CALLER_ALIAS: alias };
    const { output } = started([compiled('host'), line, this.dropFile], { env });
    const facts = (name: 'port' | 'pid' | 'code' | 'blocking' | 'closed') =>
      [...output.stdout.matchAll(new RegExp(`"${name}":(-?\\d+)}`, 'g'))].map(([, value]) => Number(value));
    await expect.poll(() => facts('port')).toHaveLength(1);
    const caller = await call(facts('port')[0], terminal ?? new Terminal('cp437'), 'none');
    await caller.sees('Made-up BBS>');
    return Object.assign(caller, { facts });
  }

  /** A caller whom the stand-in BBS has sent to `doorhouse door WORDS`. */
  async door(words: string[], options: BoardOptions = {}) {
    const command = commandLine(this.argv('door', ...words, '--dropfile', this.dropFile));
    const caller = await this.callBoard(command, options);
    caller.type('D');
    return caller;
  }
}

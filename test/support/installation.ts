import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, TestRunner } from 'vitest';
import { putFile, scratchFolder } from './scratch.ts';
import { Terminal } from './terminal.ts';

const COMMAND = join(import.meta.dirname, '../../bin/doorhouse.js');

const IS_POSIX = process.platform !== 'win32';

/** The tests drive these programs' Unix builds, often through a pty or a shell. */
export function lacks(program: string) {
  return skipsWithout(program, IS_POSIX && spawnSync('sh', ['-c', `command -v ${program}`]).status === 0);
}

/** A test that needs a missing program is skipped with a note, except in CI on Unix, which installs them all. */
export function skipsWithout(program: string, isInstalled: boolean) {
  if (isInstalled) return false;
  if (process.env.CI && IS_POSIX) throw new Error(`${program} is not installed`);
  console.warn(`Skipping the tests that need ${program}, which is not ${IS_POSIX ? 'installed' : 'used on Windows'}.`);
  return true;
}

export const lacksPosix = (thing: string) => skipsWithout(`Unix's ${thing}`, IS_POSIX);

/** On Windows, skips the rest of the running test. */
export function needsPosix(thing: string) {
  if (lacksPosix(thing)) TestRunner.getCurrentTest()?.context.skip(`needs Unix's ${thing}`);
}

/** Windows lets only an administrator make one. */
export function makeLink(target: string, path: string) {
  needsPosix('symbolic links');
  symlinkSync(target, path);
}

export function makeFifo(path: string) {
  needsPosix('FIFOs');
  execFileSync('mkfifo', [path]);
}

export function isAlive(pid: number) {
  try {
    process.kill(pid, 0);
    // In a container, nobody may be there to bury an orphan.
    return !existsSync('/proc/self') || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

export function door32({ name = 'Sample Caller', alias = 'Sampler', node = 1, minutes = 60, ansi = true } = {}) {
  return [0, -1, 38400, 'Made-up BBS 1.0', 1, name, alias, 50, minutes, Number(ansi), node, ''].join('\r\n');
}

function started([program, ...words]: string[], options = {}) {
  const child = spawn(program, words, { stdio: 'pipe', ...options });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].on('data', (bytes) => {
      output[stream] += bytes;
    });
  }
  child.stdin.on('error', () => {});
  const exited = once(child, 'close').then(([code]) => ({ code, ...output }));
  onTestFinished(async () => {
    child.stdin.end();
    child.kill('SIGKILL');
    await exited;
  });
  return { child, output, exited };
}

function onPipes(running: ReturnType<typeof started>, terminal: Terminal) {
  const { child } = running;
  child.stdout.on('data', (bytes) => terminal.receive(bytes));
  child.on('close', () => {
    terminal.closed = true;
  });
  terminal.send = (bytes) => void child.stdin.write(bytes);
  terminal.hangUp = () => void child.stdin.end();
  return Object.assign(terminal, running);
}

/** A home folder, and the real commands run on it. */
export class Installation {
  readonly home: string;
  command = [process.execPath, COMMAND];

  constructor(config = '', home = scratchFolder()) {
    this.home = home;
    if (config) this.put('config/doorhouse.toml', config);
    onTestFinished(async () => {
      // These are the hubs that this test's doors started.
      const hubs = this.hubPids().filter(isAlive);
      for (const pid of hubs) process.kill(pid, 'SIGKILL');
      await expect.poll(() => hubs.some(isAlive)).toBe(false);
    });
  }

  put(path: string, content: string | Buffer) {
    return putFile(join(this.home, path), content);
  }

  read(path: string) {
    return existsSync(join(this.home, path)) ? readFileSync(join(this.home, path), 'latin1') : '';
  }

  get log() {
    return this.read('data/doorhouse.log');
  }

  /** Every hub that has come up here, in order. */
  hubPids() {
    return [...this.log.matchAll(/hub is up \(process (\d+)/g)].map(([, pid]) => Number(pid));
  }

  argv(...words: string[]) {
    return [...this.command, ...words, '--home', this.home];
  }

  start(words: string[], options = {}) {
    return started(this.argv(...words), options);
  }

  run(...words: string[]) {
    return this.start(words).exited;
  }

  async json(...words: string[]) {
    const { code, stdout, stderr } = await this.run(...words, '--json');
    expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
    return JSON.parse(stdout);
  }

  async serve(host = '127.0.0.1', options = {}, flags: string[] = []) {
    const ports = ['--telnet', '0', '--web', '0', '--rlogin', '0'];
    const server = this.start(['serve', '--host', host, ...ports, ...flags], options);
    await expect.poll(() => server.output.stdout + server.output.stderr).toMatch(/Home /);
    const portAfter = (lead: string) =>
      Number(new RegExp(`${lead}\\S+?[ :](\\d+)(/|\n)`).exec(server.output.stdout)?.[1]);
    const secure = { telnet: portAfter('telnets://'), web: portAfter('https://'), rlogin: portAfter('rlogins://') };
    return {
      ...server,
      port: portAfter(' telnet (?=[\\d:])'),
      web: portAfter('http://'),
      rlogin: portAfter('rlogin://'),
      secure,
    };
  }

  /** `doorhouse door` over pipes. */
  door(words: string[], terminal = new Terminal('cp437'), options = {}) {
    return onPipes(this.start(['door', ...words], options), terminal);
  }

  shell(command: string, terminal: Terminal, options = {}) {
    needsPosix('sh');
    return onPipes(started(['/bin/sh', '-c', command], options), terminal);
  }

  /** WordMath for the caller of a new DOOR32.SYS. */
  launch(caller: Parameters<typeof door32>[0] = {}, terminal = new Terminal('cp437')) {
    const file = this.put(
      `bbs/node${caller.node ?? 1}/door32.sys`,
      door32({ ansi: terminal.kind !== 'plain', ...caller }),
    );
    return this.door(['wordmath', '--dropfile', file], terminal);
  }
}

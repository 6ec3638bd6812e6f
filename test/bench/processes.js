// Starting the things that are measured, and reading Linux's figures for them.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../../bin/doorhouse.js');
const PATIENCE_MS = 30_000;
const TICKS_A_SECOND = 100;

/** As it was given, for npm. */
export const SHELL_ENV = { ...process.env };
// It slows Node's start-up threefold, and no BBS sets it.
delete process.env.NODE_EXTRA_CA_CERTS;

export function percentile(values, share) {
  return Float64Array.from(values).sort()[Math.min(values.length - 1, Math.floor(share * values.length))];
}

export const median = (values) => percentile(values, 0.5);

export function residentKb(pid) {
  return Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'latin1'))[1]);
}

export function cpuSeconds(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, 'latin1').split(') ')[1].split(' ');
  return (Number(fields[11]) + Number(fields[12])) / TICKS_A_SECOND;
}

export function hears(stream, wanted) {
  return new Promise((resolve, reject) => {
    let heard = '';
    const timer = setTimeout(() => reject(new Error(`"${wanted}" never came`)), PATIENCE_MS);
    stream.on('data', function listen(bytes) {
      heard += bytes;
      if (!heard.includes(wanted)) return;
      clearTimeout(timer);
      stream.off('data', listen);
      resolve(heard);
    });
  });
}

/** A scratch home, which is cleared away with its hub when `use` is done. */
export async function withHome(use) {
  const folder = mkdtempSync(join(tmpdir(), 'dh-bench-'));
  mkdirSync(join(folder, 'config'));
  writeFileSync(join(folder, 'config/doorhouse.toml'), '[limits]\ncalls = 20000\n');
  const argv = (words) => [COMMAND, ...words, '--home', folder];
  const home = {
    folder,
    run: (...words) => execFileSync(process.execPath, argv(words), { encoding: 'utf8' }),
    start: (...words) => spawn(process.execPath, argv(words)),
    log: () => readFileSync(join(folder, 'data/doorhouse.log'), 'utf8'),
    /** HUB_FLAGS are for Node, such as --cpu-prof. */
    async serve() {
      const { secret } = JSON.parse(home.run('board', 'add', 'BENCH', '--json'));
      const flags = process.env.HUB_FLAGS?.split(' ') ?? [];
      const words = ['serve', '--telnet', '0', '--web', '0', '--rlogin', '0'];
      const { pid, stdout } = spawn(process.execPath, [...flags, ...argv(words)], {
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const welcome = await hears(stdout, 'Home ');
      const [telnet, rlogin, web] = [/127\.0\.0\.1 (\d+)/, /rlogin:\S+:(\d+)/, /http:\S+:(\d+)/].map((place) =>
        Number(place.exec(welcome)[1]),
      );
      return { pid, secret, telnet, rlogin, web };
    },
  };
  try {
    return await use(home);
  } finally {
    await once(home.start('stop'), 'close');
    rmSync(folder, { recursive: true });
  }
}

export async function withEcho(use, answerBytes = '') {
  const echo = spawn(process.execPath, [join(import.meta.dirname, 'echo.js'), `${answerBytes}`]);
  try {
    return await use({ pid: echo.pid, port: Number(/\d+/.exec(await hears(echo.stdout, '\n\n'))[0]) });
  } finally {
    echo.stdin.end();
    await once(echo, 'close');
  }
}

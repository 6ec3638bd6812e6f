/**
 * Makes a Wine prefix with Windows' Node, and installs the packed package there with that Node's npm.
 * A folder named in DOORHOUSE_WINE keeps all this for the next run. Only one run at a time may use it.
 */

import { execFile, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { bed, GLOBAL, linuxPath, mustRunUnderWine, NODE, PACKAGE, windowsPath } from './wine.ts';
import { startServer, stopServer } from './wine-server.ts';

const ROOT = join(import.meta.dirname, '../../..');
const COMPILER = 'x86_64-w64-mingw32-gcc';
const TOOLS = {
  wine: "Debian's wine and wine64",
  wineserver: "Debian's wine and wine64",
  [COMPILER]: "Debian's gcc-mingw-w64-x86-64-win32",
  setarch: "Debian's util-linux",
  micromamba: "conda-forge's micromamba",
};
const execute = promisify(execFile);

function needTools() {
  for (const [tool, source] of Object.entries(TOOLS)) {
    if (spawnSync('sh', ['-c', `command -v ${tool}`]).status !== 0)
      throw new Error(`test:windows needs ${tool}, which is not on the PATH; install ${source}`);
  }
}

async function startWindows() {
  startServer();
  await mustRunUnderWine(['wineboot'], { cwd: bed() });
  await mustRunUnderWine(['winecfg', '-v', 'win10']);
  if (existsSync(linuxPath(NODE))) return;
  const wanted = ['--platform', 'win-64', '-c', 'conda-forge', 'nodejs=22'];
  await execute('micromamba', ['create', '-y', '-q', '-p', dirname(linuxPath(NODE)), ...wanted]);
}

async function compileStandIns() {
  const folder = join(ROOT, 'test/windows');
  for (const source of readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => /\.c$/.test(name))) {
    const program = join(bed(), `run/${basename(source, '.c')}.exe`);
    await execute(COMPILER, ['-Wall', '-Werror', '-o', program, join(folder, source), '-lws2_32']);
  }
}

async function pack() {
  const { stdout } = await execute('npm', ['pack', ROOT], { cwd: join(bed(), 'run') });
  return join(bed(), 'run', String(stdout.trim().split('\n').at(-1)));
}

/** Wine lacks a socket option that npm sets, so our own npm fills a cache with what that one will ask for. */
async function fillCache(tarball: string, cache: string) {
  const forWindows = ['--os=win32', '--cpu=x64', '--ignore-scripts', '--engine-strict=false'];
  const places = ['--prefix', join(bed(), 'run/fetched'), '--cache', cache];
  await execute('npm', ['install', ...forWindows, ...places, tarball, 'better-sqlite3@13'], { cwd: bed() });
  return (await execute('npm', ['config', 'get', 'registry'])).stdout.trim();
}

async function install(packing: Promise<string>, starting: Promise<void>) {
  const tarball = await packing;
  const manifest = readFileSync(join(ROOT, 'package.json'), 'utf8');
  const stamp = join(bed(), 'installed.json');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === manifest) {
    // The kept install has the right dependencies, and needs only our own files.
    rmSync(linuxPath(`${PACKAGE}\\dist`), { recursive: true, force: true });
    await execute('tar', ['-xzf', tarball, '--strip-components=1', '-C', linuxPath(PACKAGE)]);
    return;
  }
  const cache = join(bed(), 'npm-cache');
  const registry = await fillCache(tarball, cache);
  await starting;
  const from = ['--offline', '--cache', windowsPath(cache), '--registry', registry, '--no-audit'];
  await mustRunUnderWine([
    'cmd',
    '/c',
    'npm',
    'install',
    '--global',
    '--prefix',
    GLOBAL,
    ...from,
    windowsPath(tarball),
  ]);
  writeFileSync(stamp, manifest);
}

export default async function setUp() {
  needTools();
  const kept = process.env.DOORHOUSE_WINE;
  process.env.DOORHOUSE_WINE = kept ? resolve(kept) : mkdtempSync(join(tmpdir(), 'doorhouse-wine-'));
  for (const folder of ['prefix', 'run']) mkdirSync(join(bed(), folder), { recursive: true });
  const tearDown = () => {
    stopServer();
    rmSync(kept ? join(bed(), 'run') : bed(), { recursive: true, force: true });
  };
  const starting = startWindows();
  for (const step of await Promise.allSettled([starting, install(pack(), starting), compileStandIns()])) {
    if (step.status === 'fulfilled') continue;
    tearDown();
    throw step.reason;
  }
  return tearDown;
}

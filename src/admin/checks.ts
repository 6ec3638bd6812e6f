/** Each check says what it found, or throws what is wrong and how to mend it. None creates a file. */

import { X509Certificate } from 'node:crypto';
import { accessSync, constants, existsSync, readdirSync, readFileSync, statfsSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { hostedWithBulletins } from '../bulletin/catalogue.ts';
import { bulletinPaths, FOREIGN_FILE, isForeignFile, sharedPaths } from '../bulletin/publish.ts';
import { readArtFile } from '../config/art-cache.ts';
import type { HostedConfig } from '../config/hosted.ts';
import { type Config, HOUSE_BULLETIN } from '../config/schema.ts';
import { findScoreFile, readingScoreFile } from '../config/score-files.ts';
import { decodeToml, withConfigFile } from '../config/toml.ts';
import { entriesIn } from '../dropfile/files.ts';
import { type Home, launcherFoldersOf } from '../home/home.ts';
import { isOwnFile, OWN_FILE } from '../home/own-files.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { loadPty } from '../hosted/pty.ts';
import { foldName } from '../hub/boards.ts';
import { loadCertificate } from '../net/certificate.ts';
import { needFreePort } from '../net/listener.ts';
import { BBS_BOARD, DIRECT_BOARD, LOCAL_BOARD } from '../scores/boards.ts';
import { cleanText, counted, listed } from '../screen/text.ts';
import { finish } from '../sdk/index.ts';
import { roughly, SMALLEST_JUMP } from '../server/clock-watch.ts';
import { certificateFiles, wantedPorts } from '../server/ports.ts';
import { programsIn } from '../setup/launcher.ts';
import { readLauncher } from '../setup/launcher-file.ts';
import { Database } from '../store/database.ts';
import { databaseExists } from '../store/linked-database.ts';
import { openSqlite } from '../store/sqlite.ts';
import { storeIn } from '../store/store.ts';
import { Upkeep } from '../store/upkeep.ts';
import type { HubStatus } from '../sysop/protocol.ts';

const LEAST_FREE_MB = 20;

/** A folder that does not exist yet will be made in the nearest one that does. */
function nearestExisting(folder: string): string {
  return existsSync(folder) || dirname(folder) === folder ? folder : nearestExisting(dirname(folder));
}

function needWritableFolder(folder: string, purpose: string): void {
  const existing = nearestExisting(folder);
  try {
    if (!statSync(existing).isDirectory()) throw new Error(`${existing} is not a folder`);
    accessSync(existing, constants.W_OK | constants.X_OK);
  } catch (error) {
    throw new Problem(`${purpose} cannot be written (${reasonOf(error)}); mend ${existing}, or choose another place`);
  }
}

export function checkPermissions(home: Home): string {
  needWritableFolder(home.data, home.data);
  const strays = (existsSync(home.data) ? readdirSync(home.data) : []).filter((name) => {
    const file = statSync(join(home.data, name), { throwIfNoEntry: false });
    return file && process.getuid && file.uid !== process.getuid();
  });
  if (strays.length > 0)
    throw new Problem(`${strays.join(', ')} in ${home.data} belong to another account; chown them`);
  return `${home.folder} is yours, and can be written`;
}

export function checkPrinter(home: Home, config: Config): string {
  const path = resolve(home.folder, config.sysop.printer);
  const folder = dirname(path);
  try {
    if (isOwnFile(home, path)) throw new Problem(OWN_FILE);
    if (folder !== home.data) accessSync(existsSync(path) ? path : folder, constants.W_OK);
  } catch (error) {
    throw new Problem(`${path} cannot be written (${reasonOf(error)}); check sysop.printer`);
  }
  return path;
}

export function checkDisk(home: Home): string {
  const folder = nearestExisting(home.data);
  const { bavail, bsize } = statfsSync(folder);
  const free = Math.floor((bavail * bsize) / 2 ** 20);
  if (free < LEAST_FREE_MB) throw new Problem(`the disk of ${folder} has only ${free} MB free; make room on it`);
  return `${free} MB free`;
}

function withDatabase<Value>(home: Home, use: (database: Database) => Value): Value {
  const database = Database.open(home.database);
  try {
    return use(database);
  } finally {
    database.close();
  }
}

export function checkDatabase(home: Home): string {
  if (!databaseExists(home.database)) return 'none yet; the first call creates it';
  return withDatabase(home, (database) => {
    database.needSoundness();
    // Finds out whether another program has locked it.
    database.transaction(() => {});
    return `${home.database} is sound, with ${counted(new Upkeep(database).players().length, 'player')}`;
  });
}

/** A player's name without their board reads as a board, and the door would then admit nobody. */
export function checkAllowed(home: Home, allow: string[]): void {
  const registered = existsSync(home.database) ? withDatabase(home, (database) => storeIn(database).boards.all()) : [];
  const boards = [BBS_BOARD, DIRECT_BOARD, LOCAL_BOARD, ...registered.map(({ tag }) => tag)];
  const stray = allow.find((entry) => !boards.map(foldName).includes(foldName(entry.replace(/\s*:.*/, ''))));
  if (stray !== undefined)
    throw new Problem(`"${stray}" in allow names no board; use ${listed(boards, 'or')}, or a player as BOARD:NAME`);
}

export function checkClock(home: Home): string {
  const now = new Date();
  if (!existsSync(home.database)) return now.toString();
  return withDatabase(home, (database) => {
    const ahead = (storeIn(database).calls.recent(1, [])[0]?.startedAt ?? 0) - now.getTime();
    if (ahead < SMALLEST_JUMP) return now.toString();
    throw new Problem(`the last call began ${roughly(ahead)} from now, so the clock is or was wrong; set it if it is`);
  });
}

export function checkBulletins(home: Home, config: Config, doorIds: string[]): string {
  const paths = [...doorIds, HOUSE_BULLETIN].flatMap((id) => Object.values(bulletinPaths(home, config, id)));
  const [shared] = sharedPaths(home, config);
  if (shared) throw new Problem(`${shared} is named for two bulletins; give each its own`);
  for (const path of paths) {
    if (isOwnFile(home, path)) throw new Problem(`${path} cannot be a bulletin, as ${OWN_FILE}; choose another file`);
    needWritableFolder(dirname(path), path);
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      throw new Problem(`${path} is not a regular file; give the bulletin a file name`);
  }
  return `${counted(paths.length, 'file')} in ${listed([...new Set(paths.map((path) => dirname(path)))])}`;
}

/** A code page is a guess, so the sysop is shown a line as it was read. */
export function checkEncoding(home: Home): string {
  const { text, encoding, isAmbiguous } = withConfigFile(home, decodeToml);
  const line = text.split(/[\r\n]/).find((each) => /^(?!\s*#).*[^\0-\x7f]/.test(each));
  if (encoding.startsWith('UTF') || !line) return `the config is ${encoding}`;
  const reading = `as ${encoding}, which gives ${cleanText(line, 80)}`;
  if (!isAmbiguous) return `the config is read ${reading}`;
  throw new Problem(`the config could be Windows-1252 or CP437, and is read ${reading}; save it as UTF-8`);
}

export function checkDosPaths(home: Home, config: Config): string {
  const table = Object.entries(config.dos_paths);
  const lost = table.find(([, folder]) => !existsSync(resolve(home.folder, folder)));
  if (lost) throw new Problem(`${lost[0]} is mapped to ${lost[1]}, which does not exist; correct [dos_paths]`);
  return `${table.length} mapped`;
}

export function checkArt(home: Home): string {
  const files = existsSync(home.art) ? entriesIn(home.art, (name) => /\.ans$/i.test(name)) : [];
  for (const file of files) readArtFile(file);
  return files.length > 0 ? `${counted(files.length, 'file')} in ${home.art} can be shown` : 'the built-in pictures';
}

/** A launcher names Node by its full path, which a version manager's upgrade takes away. */
export function checkLaunchers(home: Home): string {
  const folders = launcherFoldersOf(home);
  const scripts = folders.flatMap((folder) => entriesIn(folder, (name) => /\.(sh|cmd)$/.test(name)));
  for (const { path } of scripts) {
    const lost = programsIn(readLauncher(path)).find((named) => !existsSync(named));
    if (lost) throw new Problem(`${path} runs ${lost}, which has gone; run doorhouse setup again`);
  }
  return scripts.length > 0
    ? `${counted(scripts.length, 'script')} in ${folders.join(', ')}`
    : 'none yet; doorhouse setup writes one';
}

export async function checkPorts(config: Config, hub: HubStatus | undefined): Promise<string> {
  const describe = (ports: [string, number][]): string => ports.map((port) => port.join(' ')).join(', ') || 'none';
  if (hub?.kind === 'serve') return `being served: ${describe(Object.entries(hub.listening.ports))}`;
  const wanted = wantedPorts(config);
  for (const port of wanted) await needFreePort(port);
  return `free for doorhouse serve on ${config.listen.host}: ${describe(wanted.map(({ name, port }) => [name, port]))}`;
}

export function checkCertificate(home: Home, config: Config): string {
  const files = certificateFiles(home, config);
  if (!files) return 'no certificate, so passwords cross the network in the clear';
  loadCertificate(files);
  const { validTo } = new X509Certificate(readFileSync(files.certificate));
  if (Date.parse(validTo) < Date.now()) throw new Problem(`${files.certificate} ran out on ${validTo}; renew it`);
  return `${files.certificate} is good until ${validTo}`;
}

export function checkSqlite(): string {
  const connection = openSqlite(':memory:');
  const version = connection.prepare('SELECT sqlite_version()').pluck().get();
  connection.close();
  return `${version} runs on Node ${process.versions.node}`;
}

async function runOnPty(): Promise<void> {
  const { spawn } = loadPty();
  const words = ['-e', 'process.exit(process.stdout.isTTY ? 0 : 1)'];
  try {
    const pty = spawn(process.execPath, words, { cols: 80, rows: 24, cwd: '/', env: process.env, encoding: null });
    const { exitCode, signal } = await new Promise<{ exitCode: number; signal?: number }>((done) => pty.onExit(done));
    if (exitCode || signal) throw new Error(`it ended with ${signal ? `signal ${signal}` : `code ${exitCode}`}`);
  } catch (error) {
    throw new Problem(`a program cannot be run on a pty (${reasonOf(error)}); check /dev/pts, or choose another line`);
  }
}

export async function checkPty(doors: HostedConfig[]): Promise<string> {
  try {
    await runOnPty();
    return 'a hosted door can be given a terminal';
  } catch (error) {
    if (doors.some(({ line }) => line === 'pty')) throw error;
    return 'not available, and no hosted door needs one';
  }
}

/** Says what callers are shown, or throws why they cannot be. */
export function checkScoreFile(home: Home, config: Config, door: HostedConfig): string {
  const isPublic = hostedWithBulletins(config).includes(door);
  const taken = isPublic && Object.values(bulletinPaths(home, config, door.code)).find(isForeignFile);
  if (taken) throw new Problem(`at ${taken}, ${FOREIGN_FILE}; move it, or name another in [bulletins.${door.code}]`);
  const file = findScoreFile(home, door);
  if (!file) return `there is no ${door.scores} in its folder yet; if a visit does not bring one, correct scores`;
  const rows = counted(finish(readingScoreFile(file, door)).picture?.height ?? 0, 'row');
  return `${file.path} has ${rows} of scores${isPublic ? '' : '; with allow, they have no bulletin or web page'}`;
}

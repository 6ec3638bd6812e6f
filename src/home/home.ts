import { chmodSync, existsSync, mkdirSync, opendirSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { accountsTrustedWith } from '../windows/accounts.ts';
import { makePrivateFolder } from '../windows/private-files.ts';
import { errorCode, Problem, reasonOf } from './problem.ts';

const DATA_MODE = 0o711;

function packageAbove(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder
    ? folder
    : packageAbove(dirname(folder));
}

export const PACKAGE_FOLDER = packageAbove(import.meta.dirname);
/** For the files that Node must load on their own, wherever in the bundle the code that names them is. */
export const COMPILED_FOLDER = join(PACKAGE_FOLDER, 'dist', 'src');
export const COMMAND_PATH = join(PACKAGE_FOLDER, 'bin', 'doorhouse.js');

/** Where one installation keeps everything. */
export interface Home {
  folder: string;
  config: string;
  art: string;
  data: string;
  database: string;
  log: string;
  lastLaunch: string;
  /** Lists the folders that `setup` has written launchers to. */
  launcherFolders: string;
  /** Lists the id of every door that has ever been added. */
  doorsSeen: string;
  /** A copy of the last config that a hub accepted. */
  lastConfig: string;
  /** The folder of the SSH host keys. */
  hostKeys: string;
}

/** A reinstall replaces a package under node_modules, so nothing may be kept there. */
export function usualHomeFolder(): string {
  return PACKAGE_FOLDER.split(sep).includes('node_modules') ? join(homedir(), '.doorhouse') : PACKAGE_FOLDER;
}

export function findHome(given?: string): Home {
  const folder = resolve(given || process.env.DOORHOUSE_HOME || usualHomeFolder());
  const data = join(folder, 'data');
  return {
    folder,
    config: join(folder, 'config', 'doorhouse.toml'),
    art: join(folder, 'ansi'),
    data,
    database: join(data, 'doorhouse.db'),
    log: join(data, 'doorhouse.log'),
    lastLaunch: join(data, 'last-launch.txt'),
    launcherFolders: join(data, 'launchers.txt'),
    doorsSeen: join(data, 'doors.txt'),
    lastConfig: join(data, 'last-config.toml'),
    hostKeys: join(data, 'ssh'),
  };
}

/** Those that `setup` has written to, and that are still there. */
export function launcherFoldersOf(home: Home): string[] {
  const listed = existsSync(home.launcherFolders) ? readFileSync(home.launcherFolders, 'utf8').split('\n') : [];
  return [...new Set(listed)].filter((folder) => existsSync(folder));
}

/** The folder whose owner owns the home. */
export function ownedFolder(home: Home): string {
  return existsSync(home.data) ? home.data : home.folder;
}

/** Anybody else, root included, would leave files that the owner cannot open. */
export function ownsHome(home: Home): boolean {
  try {
    if (process.getuid) return statSync(ownedFolder(home)).uid === process.getuid();
    // On Windows its access list says who counts as the owner, and new files inherit that.
    opendirSync(home.data).closeSync();
    return true;
  } catch (error) {
    // A home that is not there yet is anybody's to make.
    return !['EACCES', 'EPERM'].includes(errorCode(error));
  }
}

export function needOwnership(home: Home): void {
  if (!ownsHome(home))
    throw new Problem(`${ownedFolder(home)} belongs to another account; run as that, or choose a --home`);
}

/** Others may pass through `data/`, to a socket that is shared with their group, but not list it. */
export function makeDataFolder(home: Home): void {
  needOwnership(home);
  try {
    mkdirSync(home.folder, { recursive: true });
    if (process.platform === 'win32' && !existsSync(home.data))
      makePrivateFolder(home.data, accountsTrustedWith(home.folder));
    if (mkdirSync(home.data, { recursive: true, mode: DATA_MODE })) chmodSync(home.data, DATA_MODE);
  } catch (error) {
    throw new Problem(`${home.data} cannot be created (${reasonOf(error)}); choose another home with --home`);
  }
}

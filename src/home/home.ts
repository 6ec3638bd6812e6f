import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { Problem, reasonOf } from './problem.ts';

function packageAbove(folder: string): string {
  return existsSync(join(folder, 'package.json')) || dirname(folder) === folder
    ? folder
    : packageAbove(dirname(folder));
}

export const PACKAGE_FOLDER = packageAbove(import.meta.dirname);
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
  };
}

/** Others may pass through `data/`, to a socket that is shared with their group, but not list it. */
export function makeDataFolder(home: Home): void {
  try {
    mkdirSync(home.folder, { recursive: true });
    mkdirSync(home.data, { recursive: true, mode: 0o711 });
  } catch (error) {
    throw new Problem(`${home.data} cannot be created (${reasonOf(error)}); choose another home with --home`);
  }
}

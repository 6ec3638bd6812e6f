import { readFileSync } from 'node:fs';
import { findAnyCase } from '../dropfile/files.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import type { Log } from '../hub/ports/services.ts';
import { parseConfig } from './parse.ts';
import type { Config } from './schema.ts';

const MAX_CONFIG_BYTES = 64 * 1024;
const RECHECK_MS = 1000;

function bytesOf(home: Home): Buffer {
  const file = findAnyCase(home.config);
  if (!file) return Buffer.alloc(0);
  if (!file.stats.isFile()) throw new Problem('it is not a regular file');
  if (file.stats.size > MAX_CONFIG_BYTES) throw new Problem(`it is over ${MAX_CONFIG_BYTES / 1024} KB`);
  return readFileSync(file.path);
}

/** The defaults, where there is no file. */
export function readConfig(home: Home, doorIds: string[]): Config {
  try {
    return parseConfig(bytesOf(home), doorIds);
  } catch (error) {
    throw new Problem(`${home.config}: ${reasonOf(error)}`);
  }
}

function stampOf(home: Home): string {
  try {
    const stats = findAnyCase(home.config)?.stats;
    return `${stats?.ctimeMs} ${stats?.size}`;
  } catch (error) {
    return reasonOf(error);
  }
}

/** The config of a running hub. An edit takes effect when it is next asked for, and a wrong one changes nothing. */
export class LiveConfig {
  /** Called soon after an edit has taken effect. */
  onChange: () => void = () => {};
  private readonly home: Home;
  private readonly doorIds: string[];
  private readonly log: Log;
  private config: Config;
  private stamp: string;
  private checkedAt = performance.now();

  constructor(home: Home, doorIds: string[], log: Log) {
    this.home = home;
    this.doorIds = doorIds;
    this.log = log;
    this.stamp = stampOf(home);
    this.config = readConfig(home, doorIds);
  }

  get current(): Config {
    if (performance.now() - this.checkedAt >= RECHECK_MS) this.recheck();
    return this.config;
  }

  recheck(): void {
    this.checkedAt = performance.now();
    const stamp = stampOf(this.home);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    try {
      this.config = readConfig(this.home, this.doorIds);
      this.log.info('The config has been read again');
      queueMicrotask(this.onChange);
    } catch (error) {
      this.log.error('The config is wrong, so the earlier settings stay', error);
    }
  }
}

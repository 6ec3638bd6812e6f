import { findAnyCase } from '../dropfile/files.ts';
import type { Home } from '../home/home.ts';
import { reasonOf } from '../home/problem.ts';
import type { Log } from '../hub/ports/services.ts';
import type { DoorConfig } from '../sdk/index.ts';
import { type MayBeAway, parseConfig } from './parse.ts';
import type { Config, ConfiguredDoor } from './schema.ts';
import { withConfigFile } from './toml.ts';

const RECHECK_MS = 1000;

export interface KnownDoors {
  doors: ConfiguredDoor[];
  mayBeAway: MayBeAway;
}

/** The defaults, where there is no file. */
export function readConfig(home: Home, { doors, mayBeAway }: KnownDoors): Config {
  return withConfigFile(home, (bytes) => parseConfig(bytes, doors, mayBeAway));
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
  private readonly doors: KnownDoors;
  private readonly log: Log;
  private config: Config;
  private stamp: string;
  private checkedAt = performance.now();

  constructor(home: Home, doors: KnownDoors, log: Log) {
    this.home = home;
    this.doors = doors;
    this.log = log;
    this.stamp = stampOf(home);
    this.config = readConfig(home, doors);
  }

  get current(): Config {
    if (performance.now() - this.checkedAt >= RECHECK_MS) this.recheck();
    return this.config;
  }

  /** The doors that have come get their settings even while some other part of the file is wrong. */
  doorsChanged(settings: Record<string, DoorConfig>): void {
    this.config = { ...this.config, doors: { ...this.config.doors, ...settings } };
    this.stamp = '';
    this.recheck();
  }

  recheck(): void {
    this.checkedAt = performance.now();
    const stamp = stampOf(this.home);
    if (stamp === this.stamp) return;
    this.stamp = stamp;
    try {
      this.config = readConfig(this.home, this.doors);
      this.log.info('The config has been read again');
      queueMicrotask(this.onChange);
    } catch (error) {
      this.log.error('The config is wrong, so the earlier settings stay', error);
    }
  }
}

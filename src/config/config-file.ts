import { existsSync } from 'node:fs';
import { findAnyCase } from '../dropfile/files.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import type { Log } from '../hub/ports/services.ts';
import { listed } from '../screen/text.ts';
import type { DoorConfig } from '../sdk/index.ts';
import {
  keepCopy,
  type Lapse,
  lookAtConfig,
  mayBeHalfSaved,
  settingsIn,
  withConfigInForce,
  withCure,
} from './last-config.ts';
import { type MayBeAway, parseConfig } from './parse.ts';
import type { Config, ConfiguredDoor } from './schema.ts';
import { withConfigFile } from './toml.ts';

const RECHECK_MS = 1000;

export interface KnownDoors {
  doors: ConfiguredDoor[];
  mayBeAway: MayBeAway;
}

/** Where there is no file, the last that a hub accepted, or else the defaults. */
export function readConfig(home: Home, { doors, mayBeAway }: KnownDoors): Config {
  return withConfigFile(withConfigInForce(home), (bytes) => parseConfig(bytes, doors, mayBeAway));
}

function stampOf(home: Home): string {
  try {
    const stats = findAnyCase(home.config)?.stats;
    return `${stats?.ctimeMs} ${stats?.size}`;
  } catch (error) {
    return reasonOf(error);
  }
}

/**
 * The config of a running hub. An edit takes effect when it is next asked for. A file that is wrong, gone or empty
 * changes nothing.
 */
export class LiveConfig {
  /** Called soon after an edit has taken effect. */
  onChange: () => void = () => {};
  private readonly home: Home;
  private readonly doors: KnownDoors;
  private readonly log: Log;
  private config: Config;
  /** The keys that the config in force sets. */
  private settings: string[] = [];
  private inForce: Buffer = Buffer.alloc(0);
  private stamp = '';
  private lapse: string | null = null;
  private checkedAt = performance.now();
  private isFrozen = false;

  constructor(home: Home, doors: KnownDoors, log: Log) {
    this.home = home;
    this.doors = doors;
    this.log = log;
    const stamp = stampOf(home);
    const file = lookAtConfig(home);
    if ('bytes' in file && !mayBeHalfSaved(home, file)) {
      this.config = this.accept(file.bytes);
      this.stamp = stamp;
      return;
    }
    const source = existsSync(home.lastConfig) ? { ...home, config: home.lastConfig } : home;
    this.config = readConfig(source, doors);
    this.inForce = withConfigFile(source, (bytes) => bytes);
    this.settings = settingsIn(this.inForce);
    if ('lapse' in file) this.report(file);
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

  keepCopy(): void {
    try {
      keepCopy(this.home, this.inForce);
    } catch (error) {
      this.log.error(`The config could not be copied to ${this.home.lastConfig}`, error);
    }
  }

  /** For a hub that is closing, which can no longer act on an edit. */
  freeze(): void {
    this.isFrozen = true;
  }

  recheck(): void {
    this.checkedAt = performance.now();
    const stamp = stampOf(this.home);
    if (stamp === this.stamp || this.isFrozen) return;
    const file = lookAtConfig(this.home);
    // Neither of these is stamped, since it can pass with no change to the file.
    if ('lapse' in file) this.report(file);
    else if (!mayBeHalfSaved(this.home, file)) {
      this.stamp = stamp;
      this.follow(file.bytes);
    }
  }

  private follow(bytes: Buffer): void {
    const before = this.settings;
    this.lapse = null;
    try {
      this.config = this.accept(bytes);
      const dropped = before.filter((key) => !this.settings.includes(key));
      this.log.info(
        `The config has been read again${dropped.length > 0 ? `, and no longer sets ${listed(dropped)}` : ''}`,
      );
      queueMicrotask(this.onChange);
    } catch (error) {
      this.log.error('The config is wrong, so the earlier settings stay', error);
    }
  }

  private accept(bytes: Buffer): Config {
    const { home, doors } = this;
    let config: Config;
    try {
      config = parseConfig(bytes, doors.doors, doors.mayBeAway);
    } catch (error) {
      throw new Problem(`${home.config}: ${reasonOf(error)}`);
    }
    this.settings = settingsIn(bytes);
    this.inForce = bytes;
    this.keepCopy();
    return config;
  }

  private report({ lapse, isUnreadable }: Lapse): void {
    const isNews = lapse !== this.lapse;
    this.lapse = lapse;
    if (isNews && (isUnreadable || this.settings.length > 0))
      this.log.error('The earlier settings stay', new Problem(withCure(this.home, lapse)));
  }
}

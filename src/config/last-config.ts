/** The hub's copy of the last config that it accepted, which stands in while the sysop's file is gone or half saved. */

import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { findAnyCase } from '../dropfile/files.ts';
import { draftOf, sweepDrafts } from '../home/drafts.ts';
import { type Home, ownsHome } from '../home/home.ts';
import { reasonOf } from '../home/problem.ts';
import { renameWhenFree } from '../windows/open-files.ts';
import { isTable, plainKey, readToml, type Table, withConfigFile } from './toml.ts';

const TIME_TO_SAVE_MS = 2000;
const LONGEST_WAIT_MS = 2 * TIME_TO_SAVE_MS;
const POLL_MS = 100;

export interface Lapse {
  /** Why the file gives nothing to go by. */
  lapse: string;
  isUnreadable: boolean;
}

type ConfigFile = { bytes: Buffer } | Lapse;

function tableIn(bytes: Buffer): Table | null {
  try {
    return readToml(bytes);
  } catch {
    return null;
  }
}

function keysIn(table: Table): string[] {
  return Object.entries(table).flatMap(([key, value]) =>
    isTable(value) ? keysIn(value).map((inner) => `${plainKey(key)}.${inner}`) : plainKey(key),
  );
}

/** The keys that it sets, such as "access.deny". */
export function settingsIn(bytes: Buffer): string[] {
  return keysIn(tableIn(bytes) ?? {});
}

export function lookAtConfig(home: Home): ConfigFile {
  try {
    const bytes = withConfigFile(home, (read) => read);
    const table = tableIn(bytes);
    if (!table || Object.keys(table).length > 0) return { bytes };
    return {
      lapse: `${home.config} ${findAnyCase(home.config) ? 'has no settings' : 'is missing'}`,
      isUnreadable: false,
    };
  } catch (error) {
    return { lapse: reasonOf(error), isUnreadable: true };
  }
}

export function withCure(home: Home, lapse: string): string {
  return `${lapse}; put it back (${home.lastConfig} is a copy), or for the defaults save it with just the line [board]`;
}

/** Why the copy is in force, or null if it is not. */
function lapseOf(home: Home): string | null {
  if (!existsSync(home.lastConfig) || !ownsHome(home)) return null;
  const file = lookAtConfig(home);
  return 'lapse' in file ? file.lapse : null;
}

/** The home, with `config` naming whichever file is in force. */
export function withConfigInForce(home: Home): Home {
  return lapseOf(home) ? { ...home, config: home.lastConfig } : home;
}

/** For the sysop, while the copy is in force. */
export function lapseNotice(home: Home): string | null {
  const lapse = lapseOf(home);
  return lapse && `the earlier settings stay in force, as ${withCure(home, lapse)}`;
}

function lastConfigOf(home: Home): Buffer | null {
  return existsSync(home.lastConfig) ? readFileSync(home.lastConfig) : null;
}

/** A config that sets nothing leaves no copy, so that it can then be deleted. */
export function keepCopy(home: Home, bytes: Buffer): void {
  if (settingsIn(bytes).length === 0) rmSync(home.lastConfig, { force: true });
  else if (!lastConfigOf(home)?.equals(bytes)) {
    const draft = draftOf(home.lastConfig);
    sweepDrafts([home.lastConfig]);
    writeFileSync(draft, bytes, { mode: 0o600 });
    // Not synced, since a caller's key would wait for that. After a power cut the next hub copies the config again.
    renameWhenFree(draft, home.lastConfig);
  }
}

/** Half of a config is often a valid one, so a file that has lost something is believed only once it has lain still. */
export function mayBeHalfSaved(home: Home, file: ConfigFile = lookAtConfig(home)): boolean {
  if ('lapse' in file) return false;
  try {
    const age = Date.now() - (findAnyCase(home.config)?.stats.ctimeMs ?? Date.now());
    const last = Math.abs(age) < TIME_TO_SAVE_MS && lastConfigOf(home);
    if (!last || last.equals(file.bytes)) return false;
    const settings = new Set(settingsIn(file.bytes));
    return last.indexOf(file.bytes) === 0 || settingsIn(last).some((key) => !settings.has(key));
  } catch {
    return false;
  }
}

/** For whoever must go by the latest edit: a hub that is starting, or a door that is being launched. */
export async function untilConfigIsSaved(home: Home): Promise<void> {
  for (let waited = 0; waited < LONGEST_WAIT_MS && mayBeHalfSaved(home); waited += POLL_MS) await sleep(POLL_MS);
}

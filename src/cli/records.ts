import { existsSync } from 'node:fs';
import { publish } from '../bulletin/publish.ts';
import { readConfig } from '../config/config-file.ts';
import type { Config } from '../config/schema.ts';
import { type Home, makeDataFolder } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { ownsHome } from '../home/summon.ts';
import type { Store } from '../hub/ports/store.ts';
import { Database } from '../store/database.ts';
import { storeIn } from '../store/store.ts';
import { Upkeep } from '../store/upkeep.ts';
import { askHub } from '../sysop/ask.ts';
import { doorIds, loadDoors } from './doors.ts';

/** The database, as the commands that work with or without a hub see it. */
export interface Records {
  home: Home;
  config: Config;
  store: Store;
  upkeep: Upkeep;
}

export async function withRecords(home: Home, use: (records: Records) => void | Promise<void>): Promise<void> {
  const config = readConfig(home, doorIds());
  // Root may read anybody's database, but one that it created would lock the owner out.
  if (!ownsHome(home) && !existsSync(home.database))
    throw new Problem(`${home.folder} belongs to another account; run as that`);
  makeDataFolder(home);
  const database = Database.open(home.database);
  try {
    await use({ home, config, store: storeIn(database), upkeep: new Upkeep(database) });
  } finally {
    database.close();
  }
}

/** Returns the paths written. Throws for any that could not be, after trying all. */
export async function writeBulletins(records: Records): Promise<string[]> {
  const outcomes = (await loadDoors()).map((door) => publish({ ...records, now: Date.now() }, door));
  const [failure] = outcomes.flatMap(({ failures }) => failures);
  if (failure) throw failure;
  return outcomes.flatMap(({ written }) => written);
}

/** Brings callers who are on, and the bulletins, into line with a change to players or scores. */
export async function announceChange(records: Records, words: string): Promise<void> {
  console.log(words);
  await askHub(records.home, { type: 'reloadPlayers' });
  await writeBulletins(records);
}

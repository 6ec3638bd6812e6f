import { existsSync } from 'node:fs';
import { findAnyCase } from '../dropfile/files.ts';
import { type Home, makeDataFolder, needOwnership, usualHomeFolder } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { Database } from '../store/database.ts';
import { databaseExists } from '../store/linked-database.ts';
import { warn } from './warn.ts';

/**
 * Only a command that `adds` something makes a database. One left in a mistyped --home would pass for the real
 * one, and `backup` would then save it over a good file.
 */
export async function withHomeDatabase(
  home: Home,
  adds: boolean,
  use: (database: Database) => void | Promise<void>,
): Promise<void> {
  needOwnership(home);
  const isNew = !databaseExists(home.database);
  const isChosen = home.folder !== usualHomeFolder();
  if (adds) makeDataFolder(home);
  else if (isChosen && !existsSync(home.folder)) throw new Problem(`there is no home at ${home.folder}; check --home`);
  const database = Database.open(isNew && !adds ? ':memory:' : home.database);
  try {
    await use(database);
  } finally {
    database.close();
  }
  if (adds && isNew && isChosen && !findAnyCase(home.config))
    warn(`${home.folder} had no config or database, and is now a new home; if that is a slip, check --home`);
}

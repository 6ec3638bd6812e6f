import { existsSync } from 'node:fs';
import { readConfig } from '../config/config-file.ts';
import { type Home, makeDataFolder } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import type { Log } from '../hub/ports/services.ts';
import { Catalogue } from '../questions/catalogue.ts';
import { VOLUMES, Volumes, volumesOn } from '../questions/volumes.ts';
import { Database } from '../store/database.ts';
import { StoredPacks, StoredQuestions } from '../store/questions.ts';
import { openDoorShelf } from './doors.ts';
import { warn } from './warn.ts';

/** The question bank, as the commands see it. */
export interface Bank {
  questions: StoredQuestions;
  packs: StoredPacks;
  /** What can be drawn now. */
  inPlay(): Catalogue;
  /** With the volumes that are switched off, too. */
  everything(): Catalogue;
}

/** A sysop who has edited a volume sees its faults here, as well as in the hub's log. */
const WARNINGS: Log = {
  info() {},
  error: (message, cause) => warn(cause ? `${message}: ${reasonOf(cause)}` : message),
};

export async function withBank(home: Home, use: (bank: Bank) => void | Promise<void>): Promise<void> {
  const config = readConfig(home, await openDoorShelf(home));
  if (!existsSync(home.folder)) throw new Problem(`there is no home at ${home.folder}; check --home`);
  makeDataFolder(home);
  const database = Database.open(home.database);
  const volumes = new Volumes(home, WARNINGS);
  const questions = new StoredQuestions(database);
  try {
    await use({
      questions,
      packs: new StoredPacks(database),
      inPlay: () => new Catalogue(volumes.cards(volumesOn(config)), questions),
      everything: () => new Catalogue(volumes.cards(VOLUMES), questions),
    });
  } finally {
    database.close();
  }
}

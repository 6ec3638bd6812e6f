import { readConfig } from '../config/config-file.ts';
import type { Home } from '../home/home.ts';
import { reasonOf } from '../home/problem.ts';
import type { Log } from '../hub/ports/services.ts';
import { Catalogue } from '../questions/catalogue.ts';
import { VOLUMES, Volumes, volumesOn } from '../questions/volumes.ts';
import { openDoorRegistry } from '../server/doors.ts';
import { StoredPacks } from '../store/packs.ts';
import { StoredQuestions } from '../store/questions.ts';
import { withHomeDatabase } from './home-database.ts';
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

export async function withBank(
  home: Home,
  use: (bank: Bank) => void | Promise<void>,
  { adds = false } = {},
): Promise<void> {
  const config = readConfig(home, await openDoorRegistry(home));
  const volumes = new Volumes(home, WARNINGS);
  await withHomeDatabase(home, adds, (database) => {
    const questions = new StoredQuestions(database);
    return use({
      questions,
      packs: new StoredPacks(database),
      inPlay: () => new Catalogue(volumes.cards(volumesOn(config)), questions),
      everything: () => new Catalogue(volumes.cards(VOLUMES), questions),
    });
  });
}

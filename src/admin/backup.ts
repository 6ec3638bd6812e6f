import { existsSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { draftOf, flushToDisk, sweepDrafts } from '../home/drafts.ts';
import { type Home, needOwnership } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { counted } from '../screen/text.ts';
import { DamagedBackup, headingOf, packBackup, unpackBackup } from '../store/backup-file.ts';
import { causeOf } from '../store/faults.ts';
import { isUnusableName } from '../windows/file-names.ts';
import { renameWhenFree } from '../windows/open-files.ts';
import { homeFiles } from './home-files.ts';

/** Only an earlier backup is written over, so that a slip of the hand costs nothing. */
function placeFor(given: string): string {
  if (isUnusableName(basename(given)))
    throw new Problem(`Windows cannot call a file ${basename(given)}; give another name`);
  const old = statSync(given, { throwIfNoEntry: false });
  if (old && (!old.isFile() || (old.size > 0 && !headingOf(given))))
    throw new Problem(`${given} is there already, and is not a backup; give the name of a new file`);
  return old ? realpathSync(given) : given;
}

/** A home that has lost its database soon has a new one, and the next night must not cost the backup too. */
async function needNoLossOfPlayers(earlier: string, players: number, scratch: string): Promise<void> {
  const before = await unpackBackup(earlier, scratch).catch((error: unknown) => {
    if (error instanceof DamagedBackup) return { players: 0 };
    throw error;
  });
  if (before.players > 2 * players)
    throw new Problem(
      `${earlier} has ${counted(before.players, 'player')} and this home only ${players}; restore it, or give the name of a new file`,
    );
}

/** The file takes its name only once it has been read back whole. Returns how many of the home's files it holds. */
async function writeBackup(home: Home, path: string): Promise<number> {
  const tempFolder = draftOf(path);
  sweepDrafts([path]);
  mkdirSync(tempFolder, { mode: 0o700 });
  try {
    const packed = await packBackup(home.database, homeFiles(home, path), tempFolder);
    flushToDisk(packed, 'file');
    let files = 0;
    const { players } = await unpackBackup(packed, join(tempFolder, 'check'), () => files++);
    rmSync(join(tempFolder, 'check'));
    if (statSync(path, { throwIfNoEntry: false })?.size)
      await needNoLossOfPlayers(path, players, join(tempFolder, 'check'));
    renameWhenFree(packed, path);
    flushToDisk(dirname(path), 'folder');
    return files;
  } finally {
    rmSync(tempFolder, { recursive: true, force: true });
  }
}

/** It checks neither the config nor the doors, so a mistake in those cannot stop a nightly backup. */
export async function backup(home: Home, given: string): Promise<string> {
  // Otherwise a mistyped --home would replace a good backup with an empty one.
  if (!existsSync(home.database))
    throw new Problem(`there is nothing to back up, as ${home.database} does not exist; check --home`);
  needOwnership(home);
  const path = resolve(given);
  try {
    const files = await writeBackup(home, placeFor(path));
    return `${path} holds the database and ${counted(files, 'file')}. Keep it private: it has password hashes${existsSync(home.hostKeys) ? ' and the SSH host keys' : ''}.`;
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`${path} cannot be written (${causeOf(error)}); mend that, or choose another place`);
  }
}

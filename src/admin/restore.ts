import {
  chmodSync,
  constants,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { draftOf, flushToDisk, sweepDrafts } from '../home/drafts.ts';
import { type Home, makeDataFolder } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { cleanText, counted } from '../screen/text.ts';
import { DamagedBackup, isInUse, type KeptFile, needKnownFormat, unpackBackup } from '../store/backup-file.ts';
import { Database } from '../store/database.ts';
import { causeOf } from '../store/faults.ts';
import { claimHome } from '../store/file-lock.ts';
import { foldPath, isUnusableName } from '../windows/file-names.ts';
import { renameWhenFree } from '../windows/open-files.ts';
import { isKeptPath } from './home-files.ts';

/** The journal goes first, since it would be taken for the new database's own. */
const DATABASE_SUFFIXES = ['-wal', '-shm', '-journal', ''];

function isThere(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
}

/** Everything is checked, unpacked and copied first, so that the home changes only by a few renames at the end. */
class Restoration {
  private readonly home: Home;
  private readonly backup: string;
  private readonly tempFolder: string;
  /** The paths of the files that differ from the home's. */
  private readonly changed: string[] = [];
  /** What to take away again if the restore goes no further. */
  private toRemove: string[] = [];
  private readonly files = new Set<string>();
  /** A backup from Unix may hold names that Windows cannot have, or that differ only in case. */
  private readonly leftOut: string[] = [];

  constructor(home: Home, backup: string) {
    this.home = home;
    this.backup = backup;
    this.tempFolder = draftOf(join(home.data, 'restore'));
  }

  async run(): Promise<string> {
    const { home, backup, tempFolder } = this;
    const database = join(tempFolder, 'database');
    try {
      sweepDrafts([join(home.data, 'restore')]);
      mkdirSync(tempFolder, { mode: 0o700 });
      const { players } = await unpackBackup(backup, database, (file) => this.unpack(file));
      Database.open(database).close();
      flushToDisk(database, 'file');
      if (isInUse(home.database)) throw new Problem(`another program has ${home.database} open; close that first`);
      const replaced = this.keepReplaced();
      for (const path of this.changed) this.draft(path);
      this.swap(database, replaced);
      return [
        `The database, with ${counted(players, 'player')}, and ${counted(this.files.size, 'file')} are restored to ${home.folder}.`,
        ...this.leftOut.map(
          (path) => `${cleanText(path, 240)} is left out, as Windows cannot give a file that name here.`,
        ),
        ...(replaced ? [`What they replaced is in ${replaced}.`] : []),
        'Run doorhouse doctor to check the home, and doorhouse bulletins to write those again.',
      ].join('\n');
    } finally {
      for (const path of [tempFolder, ...this.toRemove]) rmSync(path, { recursive: true, force: true });
    }
  }

  private unpack({ path, mode, content }: KeptFile): void {
    if (!isKeptPath(path)) throw new DamagedBackup(this.backup);
    if (isUnusableName(path) || this.files.has(foldPath(path))) {
      this.leftOut.push(path);
      return;
    }
    this.files.add(foldPath(path));
    const target = join(this.home.folder, path);
    const old = statSync(target, { throwIfNoEntry: false });
    if (old?.isFile() && old.size === content.length && readFileSync(target).equals(content)) return;
    if (old?.isDirectory()) throw new Problem(`${target} is a folder, where the backup has a file; move it away`);
    this.needInsideHome(dirname(target));
    const unpacked = join(this.tempFolder, 'files', path);
    mkdirSync(dirname(unpacked), { recursive: true });
    writeFileSync(unpacked, content);
    chmodSync(unpacked, (mode & 0o777) | constants.S_IRUSR | constants.S_IWUSR);
    this.changed.push(path);
  }

  /** `data/` is the home's wherever it leads. */
  private needInsideHome(folder: string): void {
    const { home } = this;
    if (folder === home.folder || folder === home.data) return;
    this.needInsideHome(dirname(folder));
    if (!isThere(folder)) return;
    if (!existsSync(folder) || !`${realpathSync(folder)}${sep}`.startsWith(join(realpathSync(home.folder), sep)))
      throw new Problem(`${folder} is a link that leads out of the home, where restore does not write; move it away`);
  }

  /** Returns the folder, or null when nothing is in the way. The database joins them in `swap`. */
  private keepReplaced(): string | null {
    const { home } = this;
    const paths = this.changed.filter((path) => isThere(join(home.folder, path)));
    if (paths.length === 0 && !DATABASE_SUFFIXES.some((suffix) => isThere(home.database + suffix))) return null;
    const folder = mkdtempSync(join(home.data, `replaced-${new Date().toISOString().slice(0, 10)}-`));
    this.toRemove.push(folder);
    mkdirSync(join(folder, 'data'));
    for (const path of paths) cpSync(join(home.folder, path), join(folder, path), { preserveTimestamps: true });
    return folder;
  }

  /** Copied, since `data/` may be on another disk. */
  private draft(path: string): void {
    const target = join(this.home.folder, path);
    this.toRemove.push(mkdirSync(dirname(target), { recursive: true }) ?? draftOf(target));
    sweepDrafts([target]);
    cpSync(join(this.tempFolder, 'files', path), draftOf(target));
    flushToDisk(draftOf(target), 'file');
  }

  private swap(database: string, replaced: string | null): void {
    const { home } = this;
    const targets = this.changed.map((path) => join(home.folder, path));
    this.toRemove = targets.map(draftOf);
    try {
      for (const old of DATABASE_SUFFIXES.map((suffix) => home.database + suffix).filter(isThere))
        if (replaced) renameWhenFree(old, join(replaced, relative(home.folder, old)));
      renameWhenFree(database, home.database);
      for (const target of targets) renameWhenFree(draftOf(target), target);
      for (const folder of new Set([home.data, ...targets.map(dirname)])) flushToDisk(folder, 'folder');
    } catch (error) {
      const kept = replaced ? `, and what it replaced is in ${replaced}` : '';
      throw new Problem(`the restore stopped part-way (${reasonOf(error)})${kept}; mend that, and run it again`);
    }
  }
}

function needReadableBackup(path: string): void {
  try {
    if (!statSync(path).isFile()) throw new Error('it is not a regular file');
    needKnownFormat(path);
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`${path} cannot be read (${reasonOf(error)}); give a file that doorhouse backup wrote`);
  }
}

export async function restore(home: Home, given: string): Promise<string> {
  const backup = resolve(given);
  needReadableBackup(backup);
  makeDataFolder(home);
  // A hub that a door starts meanwhile waits for the lock.
  const lock = await claimHome(home);
  if (!lock) throw new Problem(`a hub is running in ${home.folder}; run doorhouse stop first`);
  try {
    return await new Restoration(home, backup).run();
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw new Problem(`${home.folder} cannot be written (${causeOf(error)}), and is as it was; mend that first`);
  } finally {
    lock.release();
  }
}

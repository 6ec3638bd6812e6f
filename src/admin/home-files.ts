/** The files of a home that a backup holds, besides the database. */

import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { withConfigInForce } from '../config/last-config.ts';
import { findAnyCase } from '../dropfile/files.ts';
import { isDraft } from '../home/drafts.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { BUILT_IN_DOORS } from '../server/doors.ts';
import type { KeptFile } from '../store/backup-file.ts';

/** A name is never taken off this list, since a restore refuses any file that is not under one of them. */
const KEPT = ['config', 'ansi', 'questions', 'doors', 'packages', 'data/doors.txt', 'data/printer.txt', 'data/ssh'];
/** npm and git can fetch these again. */
const IGNORED = ['node_modules', '.git'];
const CONFIG = 'config/doorhouse.toml';
const MOST_FILES = 20_000;
const MAX_FILE_BYTES = 128 * 1024 * 1024;
const NOT_A_NAME = /^\.{0,2}$|\0/;

interface Found {
  /** In the backup. */
  path: string;
  source: string;
}

/** Where a checkout is the home, its doors/ holds Doorhouse's own source too. */
function isOurSource(path: string): boolean {
  return BUILT_IN_DOORS.some(({ id }) => `${path.toLowerCase()}/`.startsWith(`doors/${id}/`));
}

export function isKeptPath(path: string): boolean {
  const isPlain = path.split('/').every((name) => !NOT_A_NAME.test(name));
  return isPlain && !isOurSource(path) && KEPT.some((top) => `${path}/`.startsWith(`${top}/`));
}

/** Links are followed, except back into a folder above. */
function filesAt(path: string, source: string, above: string[]): Found[] {
  const stats = isOurSource(path) ? undefined : statSync(source, { throwIfNoEntry: false });
  if (stats?.isFile()) return [{ path, source }];
  if (!stats?.isDirectory() || above.includes(realpathSync(source))) return [];
  return readdirSync(source)
    .filter((name) => !IGNORED.includes(name) && !isDraft(name))
    .flatMap((name) => filesAt(`${path}/${name}`, join(source, name), [...above, realpathSync(source)]));
}

/** While the config is missing or blank, the hub goes by its own copy, and so must a home that is restored. */
function withSettingsInForce(home: Home, files: Found[]): Found[] {
  if (withConfigInForce(home).config === home.config) return files;
  const others = files.filter(({ path }) => path.toLowerCase() !== CONFIG);
  return [...others, { path: CONFIG, source: home.lastConfig }];
}

function unreadable(error: unknown, home: Home): Problem {
  const path = error instanceof Error && 'path' in error ? error.path : home.folder;
  return new Problem(`${path} cannot be read (${reasonOf(error)}); give it to the home's owner, or move it away`);
}

/** They are read one at a time. `except` is the backup itself, which may be kept among them. */
export function* homeFiles(home: Home, except: string): Generator<KeptFile> {
  try {
    const present = KEPT.flatMap((top) => {
      const found = findAnyCase(join(home.folder, top));
      return found ? filesAt(top, found.path, [realpathSync(home.folder)]) : [];
    });
    const files = withSettingsInForce(home, present).filter(({ source }) => realpathSync(source) !== except);
    if (files.length > MOST_FILES)
      throw new Problem(`a backup holds at most ${MOST_FILES} files, and ${home.folder} has more; move some away`);
    for (const { path, source } of files) {
      const { size, mode } = statSync(source);
      if (size > MAX_FILE_BYTES)
        throw new Problem(`${source} is over ${MAX_FILE_BYTES >> 20} MB, too large for a backup; move it away`);
      // Windows calls every file writable by all, which a restore on Unix would make true.
      yield { path, mode: mode & (process.platform === 'win32' ? 0o600 : 0o777), content: readFileSync(source) };
    }
  } catch (error) {
    throw error instanceof Problem ? error : unreadable(error, home);
  }
}

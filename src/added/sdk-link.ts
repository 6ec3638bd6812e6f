import { existsSync, lstatSync, mkdirSync, realpathSync, symlinkSync, unlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { type Home, PACKAGE_FOLDER } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { doorsFolder } from './sources.ts';

/** Lets an author's tests and editor find `doorhouse/sdk` from any folder in doors/. A hub has no need of it. */
export function linkSdk(home: Home): void {
  const link = join(doorsFolder(home), 'node_modules', 'doorhouse');
  const there = lstatSync(link, { throwIfNoEntry: false });
  const isOurs = existsSync(link) && realpathSync(link) === realpathSync(PACKAGE_FOLDER);
  if (isOurs || (there && !there.isSymbolicLink())) return;
  try {
    if (there) unlinkSync(link);
    mkdirSync(dirname(link), { recursive: true });
    // Windows lets anybody make a junction, but not on FAT or a network drive.
    symlinkSync(PACKAGE_FOLDER, link, 'junction');
  } catch (error) {
    throw new Problem(
      `the link ${link} cannot be made (${reasonOf(error)}); your doors play, but to run their tests, keep the home on a disk that allows links`,
    );
  }
}

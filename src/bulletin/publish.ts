import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Config } from '../config/schema.ts';
import { sweepDrafts } from '../home/drafts.ts';
import type { Home } from '../home/home.ts';
import { isOwnFile, OWN_FILE } from '../home/own-files.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { usableGroupId } from '../home/unix-accounts.ts';
import { foldPath } from '../windows/file-names.ts';
import { type Bulletin, hostedWithBulletins, isHosted } from './catalogue.ts';
import type { Files } from './formats.ts';
import { isHostedBulletin } from './hosted-bulletin.ts';
import { behindLinks, replacing } from './replace-file.ts';
import { atOnce, type Writing } from './writing.ts';

export function bulletinPaths(home: Home, config: Config, name: string): Record<keyof Files, string> {
  const chosen = config.doorBulletins[name];
  const place = (file: string): string => resolve(home.folder, config.bulletins.folder, file);
  return { ascii: place(chosen?.ascii ?? `${name}.txt`), ansi: place(chosen?.ansi ?? `${name}.ans`) };
}

/** The files that the config names for more than one bulletin. */
export function sharedPaths(home: Home, config: Config): string[] {
  const paths = Object.keys(config.doorBulletins).flatMap((name) => Object.values(bulletinPaths(home, config, name)));
  const folded = paths.map((path) => foldPath(path));
  return paths.filter((path) => folded.indexOf(foldPath(path)) !== folded.lastIndexOf(foldPath(path)));
}

export const FOREIGN_FILE = 'there is a file that Doorhouse did not write';

/** A sysop's folder for bulletins may well be the one that a door writes its own to. */
export function isForeignFile(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  return stats !== undefined && (!stats.isFile() || (stats.size > 0 && !isHostedBulletin(readFileSync(path))));
}

/** Takes away the bulletins of doors that are no longer for everybody. */
function withdraw(home: Home, config: Config): Problem[] {
  const open = hostedWithBulletins(config);
  const closed = config.hosted.filter((door) => door.scores && !open.includes(door));
  return closed
    .flatMap(({ code }) => Object.values(bulletinPaths(home, config, code)))
    .flatMap((path) => {
      try {
        if (existsSync(path) && !isForeignFile(path)) rmSync(behindLinks(path));
        return [];
      } catch (error) {
        return [
          new Problem(`${path} cannot be removed (${reasonOf(error)}), though its door now has allow; delete it`),
        ];
      }
    });
}

export interface Published {
  written: string[];
  failures: Problem[];
  /** The folders that were missing. */
  made: string[];
}

/** One file that fails does not stop the others. */
export function* publishing(home: Home, config: Config, bulletins: Bulletin[]): Writing<Published> {
  const published: Published = { written: [], failures: withdraw(home, config), made: [] };
  const shared = sharedPaths(home, config);
  const { door_group: group } = config.access;
  const bbsGroupId = group === undefined ? undefined : usableGroupId(group);
  for (const bulletin of bulletins) {
    yield null;
    for (const _ of bulletin.prepare?.() ?? []) yield null;
    yield null;
    const [paths, files] = [bulletinPaths(home, config, bulletin.name), bulletin.render()];
    for (const kind of ['ascii', 'ansi'] as const) {
      const path = paths[kind];
      try {
        if (shared.includes(path)) throw new Problem('it is named for two bulletins');
        if (isOwnFile(home, path)) throw new Problem(OWN_FILE);
        if (isHosted(bulletin) && isForeignFile(path)) throw new Problem(FOREIGN_FILE);
        // On Windows it is an error to make the root of a drive.
        if (
          !statSync(dirname(path), { throwIfNoEntry: false })?.isDirectory() &&
          mkdirSync(dirname(path), { recursive: true })
        )
          published.made.push(dirname(path));
        yield* replacing(path, files[kind], bbsGroupId);
        published.written.push(path);
      } catch (error) {
        const cure = 'mend that or change [bulletins] in the config, and a hub or doorhouse bulletins will write it';
        published.failures.push(new Problem(`${path} cannot be written (${reasonOf(error)}); ${cure}`));
      }
    }
  }
  return published;
}

export function publish(home: Home, config: Config, bulletins: Bulletin[]): Published {
  return atOnce(publishing(home, config, bulletins));
}

/** Clears away what a writer that was killed left beside the bulletins. */
export function sweepBulletins(home: Home, config: Config, bulletins: Bulletin[]): void {
  sweepDrafts(bulletins.flatMap(({ name }) => Object.values(bulletinPaths(home, config, name)).map(behindLinks)));
}

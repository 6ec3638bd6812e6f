/** A database that `data/` only links to. With its disk not mounted, the link looks like one to a database not yet made. */

import { existsSync, lstatSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { Problem } from '../home/problem.ts';

/** Holds the link's target, once a database has been opened there. */
const noteOf = (path: string): string => `${path}-target.txt`;

export function linkTargetOf(path: string): string | null {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ? readlinkSync(path) : null;
}

function isNoted(path: string, target: string): boolean {
  return existsSync(noteOf(path)) && readFileSync(noteOf(path), 'utf8') === target;
}

export function noteLinkTarget(path: string): void {
  const target = linkTargetOf(path);
  if (target !== null && !isNoted(path, target)) writeFileSync(noteOf(path), target);
}

/** Throws if it did exist behind a link, since an empty one in its place would lift every ban and free every handle. */
export function databaseExists(path: string): boolean {
  if (existsSync(path)) return true;
  const target = linkTargetOf(path);
  if (target === null || !isNoted(path, target)) return false;
  throw new Problem(
    `${path} is a link to ${target}, which has gone; mount its disk, or to start afresh delete ${noteOf(path)}`,
  );
}

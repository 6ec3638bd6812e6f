import { basename, dirname, resolve } from 'node:path';
import { DropFileError } from './error.ts';
import { entriesIn, findAnyCase } from './files.ts';
import { dorinfo, nodeMarkOf, nodeMarksFor } from './formats/dorinfo.ts';
import { CODECS, codecNamed, KNOWN_NAMES } from './registry.ts';
import type { Codec, FormatId } from './types.ts';

/** Files this close in age belong to one launch. FAT keeps times to two seconds. */
const NEAR_TIE_MS = 2000;
const ANY_DORINFO = /^dorinfo[xn#?*]?\.def$/i;

export interface Candidate {
  path: string;
  codec: Codec;
  modifiedAt: number;
}

export interface Choice {
  path: string;
  notes: string[];
}

/** A folder's drop files, newest first. Given a node, the DORINFO files of other nodes are left out. */
export function candidatesIn(folder: string, node: number | undefined, format?: FormatId): Candidate[] {
  const all = entriesIn(folder, (name) => codecNamed(name) !== undefined).flatMap(({ path, stats }) => {
    const codec = codecNamed(path);
    const isWanted = codec && stats.isFile() && (format === undefined || codec.id === format);
    return isWanted ? [{ path, codec, modifiedAt: stats.mtimeMs }] : [];
  });
  if (node === undefined) return all;
  const marks = all.filter((each) => each.codec === dorinfo).map((each) => nodeMarkOf(each.path));
  const mark = nodeMarksFor(node).find((each) => marks.includes(each));
  return all.filter((each) => each.codec !== dorinfo || nodeMarkOf(each.path) === mark);
}

function chooseNewest(candidates: Candidate[]): Choice | null {
  const newest = candidates[0]?.modifiedAt ?? 0;
  const fresh = candidates.filter((each) => newest - each.modifiedAt <= NEAR_TIE_MS);
  const [chosen, ...tied] = fresh.toSorted((one, other) => CODECS.indexOf(one.codec) - CODECS.indexOf(other.codec));
  if (!chosen) return null;
  const stale = candidates.slice(fresh.length);
  const list = (files: Candidate[]): string => files.map((file) => basename(file.path)).join(', ');
  const notes = [
    `${basename(chosen.path)} is the ${candidates.length > 1 ? 'newest' : 'only'} candidate in its folder.`,
  ];
  if (tied.length > 0) notes.push(`About as new, but not preferred: ${list(tied)}.`);
  if (stale.length > 0) notes.push(`Older: ${list(stale)}.`);
  return { path: chosen.path, notes };
}

/** Settles which file a path means: the file itself, a folder's newest, or a DORINFOx.DEF with the x left open. */
export function chooseDropFile(path: string, node: number | undefined): Choice {
  if (typeof path !== 'string' || path.trim() === '')
    throw new DropFileError('Drop file', 'the path is empty; give a file or its folder');
  const forNode = node === undefined ? '' : ` for node ${node}`;
  const entry = findAnyCase(path);
  if (entry?.stats.isDirectory()) {
    const choice = chooseNewest(candidatesIn(entry.path, node));
    if (choice) return choice;
    throw new DropFileError(entry.path, `holds no drop file${forNode}; have the BBS write one of ${KNOWN_NAMES}`);
  }
  if (entry) return { path: entry.path, notes: [] };

  const folder = ANY_DORINFO.test(basename(path)) ? findAnyCase(dirname(resolve(path))) : null;
  const choice = folder?.stats.isDirectory() ? chooseNewest(candidatesIn(folder.path, node, dorinfo.id)) : null;
  if (choice) return choice;
  throw new DropFileError(path, `no such file or folder${forNode}; check where the BBS writes this door's drop file`);
}

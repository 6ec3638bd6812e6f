import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { DropFileError, readDropFile } from '../../src/dropfile/index.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { textFile } from './fixtures.ts';

const LAUNCH_TIME = 1_700_000_000;

/** A folder that lasts for one test. Files are given as bytes or lines, and their ages in seconds. */
export function folderWith(files, ages = {}) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    const time = LAUNCH_TIME - (ages[name] ?? 0);
    putFile(path, Array.isArray(content) ? textFile(content) : content);
    utimesSync(path, time, time);
  }
  return folder;
}

export function read(name, content, options = {}) {
  return readDropFile(join(folderWith({ [name]: content }), name), options);
}

/** The file as read, or its refusal. Any other failure is thrown on. */
export function outcomeOf(name, content) {
  try {
    return read(name, content);
  } catch (error) {
    if (error instanceof DropFileError) return error;
    throw error;
  }
}

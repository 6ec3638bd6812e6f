import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Problem } from '../home/problem.ts';
import type { Door } from '../sdk/index.ts';

const DOORS_FOLDER = join(import.meta.dirname, '../../doors');

/** Each folder of doors/ is a door of that name. */
export function doorIds(): string[] {
  return readdirSync(DOORS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort();
}

export function knownDoorId(given: string): string {
  const id = given.toLowerCase();
  if (doorIds().includes(id)) return id;
  throw new Problem(`there is no game called ${given}; the games are: ${doorIds().join(', ')}`);
}

export function loadDoors(ids = doorIds()): Promise<Door[]> {
  const index = `index${extname(import.meta.filename)}`;
  return Promise.all(
    ids.map(async (id): Promise<Door> => (await import(pathToFileURL(join(DOORS_FOLDER, id, index)).href)).default),
  );
}

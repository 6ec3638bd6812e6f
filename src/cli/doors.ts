import { readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Problem } from '../home/problem.ts';
import type { Door } from '../sdk/index.ts';

const DOORS_FOLDER = join(import.meta.dirname, '../../doors');

const MENU_ORDER = ['wordmath', 'mastermind', 'darts', 'trivia'];

function placeOf(id: string): number {
  return MENU_ORDER.includes(id) ? MENU_ORDER.indexOf(id) : MENU_ORDER.length;
}

/** Each folder of doors/ is a door of that name. */
export function doorIds(): string[] {
  return readdirSync(DOORS_FOLDER, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => name)
    .sort((one, other) => placeOf(one) - placeOf(other) || one.localeCompare(other));
}

export function knownDoorId(given: string): string {
  const id = given.toLowerCase();
  if (doorIds().includes(id)) return id;
  throw new Problem(`there is no game called ${given}; the games are: ${doorIds().join(', ')}`);
}

export function loadDoors(): Promise<Door[]> {
  const index = `index${extname(import.meta.filename)}`;
  return Promise.all(
    doorIds().map(
      async (id): Promise<Door> => (await import(pathToFileURL(join(DOORS_FOLDER, id, index)).href)).default,
    ),
  );
}

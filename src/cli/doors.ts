import { extname } from 'node:path';
import { DoorShelf } from '../added/door-shelf.ts';
import type { Home } from '../home/home.ts';
import { cleanText } from '../screen/text.ts';
import type { Door } from '../sdk/index.ts';

const MAX_WARNING_LENGTH = 1000;

/** In the menu's order. tsconfig.json and .gitignore name them too, since doors/ may hold the sysop's own as well. */
export const BUILT_IN_IDS = ['wordmath', 'mastermind', 'darts', 'trivia'];

/** The built-in games. */
export function loadDoors(): Promise<Door[]> {
  const urlOf = (id: string): URL =>
    new URL(['../../doors', id, `index${extname(import.meta.filename)}`].join('/'), import.meta.url);
  return Promise.all(BUILT_IN_IDS.map(async (id): Promise<Door> => (await import(urlOf(id).href)).default));
}

/** Those, and the sysop's own. */
export async function openDoorShelf(home: Home): Promise<DoorShelf> {
  const shelf = new DoorShelf(home, await loadDoors());
  await shelf.refresh();
  return shelf;
}

export function warnOfBrokenDoors({ faults }: DoorShelf): void {
  for (const [source, fault] of faults)
    console.error(cleanText(`doorhouse: ${source} is left out: ${fault}`, MAX_WARNING_LENGTH));
}

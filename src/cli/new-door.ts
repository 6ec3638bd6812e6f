import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ownerOf } from '../added/names.ts';
import { linkSdk } from '../added/sdk-link.ts';
import { doorsFolder } from '../added/sources.ts';
import { readDoorPlan } from '../config/door-plan.ts';
import { type Home, needOwnership, PACKAGE_FOLDER } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { DOOR_ID } from '../sdk/shape.ts';
import { openDoorRegistry } from '../server/doors.ts';
import { commandLineFor, shellWord } from '../setup/launcher.ts';
import { isUnusableName } from '../windows/file-names.ts';
import { warn } from './warn.ts';

const TEMPLATE = join(PACKAGE_FOLDER, 'templates', 'door');
const FILES = ['index.js', 'index.test.js', 'package.json'];

/** "Four Up" and "four-up" are both the door Four Up, whose id is four-up. */
function namesFrom(given: string): { id: string; name: string } {
  const id = given.trim().replace(/ +/g, '-').toLowerCase();
  if (!DOOR_ID.test(id) || !/^[ -~]+$/.test(given))
    throw new Problem(`"${given}" cannot name a door; begin with a letter, and use at most 16 of a-z, 0-9, - and _`);
  if (isUnusableName(id)) throw new Problem(`Windows keeps the name ${id} for a device; choose another`);
  const words = given.split(/[ _-]+/).filter(Boolean);
  return { id, name: words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join(' ') };
}

export async function newDoor(home: Home, given: string): Promise<void> {
  const { id, name } = namesFrom(given);
  const folder = join(doorsFolder(home), id);
  needOwnership(home);
  if (existsSync(folder)) throw new Problem(`${folder} is there already; choose another name`);
  const ids = (await openDoorRegistry(home)).doors.map((door) => door.id);
  const owner = ownerOf(id, ids, readDoorPlan(home, null).hostedCodes);
  if (owner) throw new Problem(`the name ${id} belongs to ${owner}; choose another`);
  try {
    mkdirSync(doorsFolder(home), { recursive: true });
    mkdirSync(folder);
    for (const file of FILES) {
      const text = readFileSync(join(TEMPLATE, file), 'utf8');
      writeFileSync(
        join(folder, file),
        text.replace(/[Ff]ourup/g, (word) => (word === 'Fourup' ? name : id)),
        { flag: 'wx' },
      );
    }
  } catch (error) {
    throw new Problem(`${folder} cannot be written (${reasonOf(error)}); choose another home with --home`);
  }
  try {
    linkSdk(home);
  } catch (error) {
    warn(reasonOf(error));
  }
  console.log(
    [
      `Wrote ${name}, a game of four in a row, in ${folder}. It is on the menu now.`,
      '',
      `  Play it    ${commandLineFor(home, `door ${id} --local`)}`,
      `  Test it    node --test ${shellWord(join(folder, 'index.test.js'))}`,
      `  Change it  ${join(folder, 'index.js')}`,
      `  Read how   ${join(PACKAGE_FOLDER, 'docs', 'door-tutorial.md')}`,
    ].join('\n'),
  );
}

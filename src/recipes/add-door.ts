/** From a zip or a folder to a door's folder in the home and its section in the config: both, or neither. */

import { mkdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname, join, resolve, toNamespacedPath } from 'node:path';
import { type KnownDoors, readConfig } from '../config/config-file.ts';
import { lapseNotice } from '../config/last-config.ts';
import { parseConfig } from '../config/parse.ts';
import { MAX_CONFIG_BYTES, withConfigFile } from '../config/toml.ts';
import { findAnyCase } from '../dropfile/files.ts';
import { type Home, needOwnership } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { isUnusableName } from '../windows/file-names.ts';
import { type ConfigEdit, saveEdit, sectionLines, withLinesAdded } from './config-section.ts';
import { printable, SizeLimit } from './entries.ts';
import { findDoor } from './find-door.ts';
import { type DoorPlan, followRecipe } from './follow-recipe.ts';
import { guessDoor } from './guess.ts';
import { readSource } from './read-source.ts';
import { type Recipe, readRecipes } from './recipe.ts';

const DOORS_FOLDER = 'hosted';

interface Plan extends DoorPlan {
  isGuess: boolean;
  leftOut: string[];
}

export interface AddedDoor extends Plan {
  path: string;
  /** What the config gained. */
  lines: string[];
}

export interface AddRequest {
  source: string;
  code?: string;
  games: KnownDoors;
  /** What a code already belongs to, or null. */
  ownerOf(code: string): string | null;
}

async function planFor(source: string, recipes: Recipe[]): Promise<Plan> {
  const limit = new SizeLimit();
  try {
    const { recipe, entries, leftOut } = await findDoor(await readSource(source, limit), recipes, limit);
    const plan = recipe ? await followRecipe(recipe, entries, limit) : guessDoor(entries);
    return { ...plan, leftOut, isGuess: !recipe };
  } catch (error) {
    const isInside = error instanceof Error && 'path' in error && resolve(`${error.path}`) !== resolve(source);
    throw new Problem(
      `${source} cannot be added: ${isInside ? `${printable(`${error.path}`)}: ` : ''}${reasonOf(error)}`,
    );
  }
}

/** The config as it will be, which has been read as the hub will read it. A guess is tried without its # signs. */
function planEdit(home: Home, plan: Plan, games: KnownDoors): { edit: ConfigEdit; lines: string[] } {
  const names = readConfig(home, games).hosted.map(({ name }) => name);
  const { name, blurb, category, ...rest } = plan.section;
  // A second game of one door goes by its code, so that the menu tells them apart.
  const ownName = names.includes(`${name}`) ? undefined : name;
  const section = { name: ownName, blurb, category, folder: `${DOORS_FOLDER}/${plan.code}`, ...rest };
  return withConfigFile(home, (before) => {
    const live = sectionLines(before, plan.code, section, plan.remarks);
    const lines = plan.isGuess ? live.map((line) => `# ${line}`) : live;
    const edit = withLinesAdded(before, lines);
    try {
      if (edit.after.length > MAX_CONFIG_BYTES) throw new Problem(`it would be over ${MAX_CONFIG_BYTES / 1024} KB`);
      parseConfig(withLinesAdded(before, live).after, games.doors, games.mayBeAway);
    } catch (error) {
      throw new Problem(`the door cannot be added, as ${reasonOf(error)}`);
    }
    return { edit, lines };
  });
}

/** Returns the folders that it made, deepest first. */
function makeFolders(path: string): string[] {
  const first = mkdirSync(path, { recursive: true });
  const made: string[] = [];
  for (
    let folder = path;
    first && toNamespacedPath(folder).length >= toNamespacedPath(first).length;
    folder = dirname(folder)
  )
    made.push(folder);
  return made;
}

function write(home: Home, plan: Plan, path: string, edit: ConfigEdit): void {
  const made: string[] = [];
  let hasFolder = false;
  try {
    made.unshift(...makeFolders(dirname(path)));
    plan.folder.writeTo(path);
    hasFolder = true;
    if (!findAnyCase(home.config)) made.unshift(...makeFolders(dirname(home.config)));
    saveEdit(home, edit);
  } catch (error) {
    if (hasFolder) rmSync(path, { recursive: true });
    for (const folder of made) rmdirSync(folder);
    throw new Problem(`${hasFolder ? home.config : path} cannot be written (${reasonOf(error)}); nothing was added`);
  }
}

export async function addDoor(home: Home, request: AddRequest): Promise<AddedDoor> {
  needOwnership(home);
  // A new file with this door alone would take the place of every other setting.
  const lapse = lapseNotice(home);
  if (lapse) throw new Problem(lapse);
  const planned = await planFor(request.source, readRecipes(home));
  const plan = { ...planned, code: request.code ?? planned.code };
  const another = 'give this one another code, with --code NAME';
  if (isUnusableName(plan.code)) throw new Problem(`Windows keeps the name ${plan.code} for a device; ${another}`);
  const owner = request.ownerOf(plan.code);
  if (owner) throw new Problem(`the code ${plan.code} belongs to ${owner}, and nothing was changed; ${another}`);
  const path = join(home.folder, DOORS_FOLDER, plan.code);
  const there = findAnyCase(path);
  if (there) throw new Problem(`${there.path} is there already, and may hold a game; move it away, or ${another}`);
  const { edit, lines } = planEdit(home, plan, request.games);
  write(home, plan, path, edit);
  return { ...plan, path, lines };
}

import { lineFault } from '../config/door-lines.ts';
import type { Table } from '../config/toml.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { codeOf } from '../screen/cp437.ts';
import { DoorFolder } from './door-folder.ts';
import { type Entry, filesOf, type SizeLimit } from './entries.ts';
import { isCalled, programsFor } from './programs.ts';
import { readZip } from './read-zip.ts';
import type { Recipe, SetupStep } from './recipe.ts';

/** What is to be added, by a recipe or by a guess. */
export interface DoorPlan {
  code: string;
  folder: DoorFolder;
  section: Table;
  /** Comments for the config, above the section's keys. */
  remarks: string[];
  setup: SetupStep[];
  /** The files that the recipe made. */
  written: string[];
}

const NODE = '{node}';

function textFile(lines: string[], isDos: boolean): Buffer {
  if (!isDos) return Buffer.from(lines.map((line) => `${line}\n`).join(''));
  const text = lines.map((line) => `${line}\r\n`).join('');
  return Buffer.from([...text].map((character) => (character < '\x80' ? character.charCodeAt(0) : codeOf(character))));
}

/** Some doors come with a zip for each of their folders, and an installer that needs PKUNZIP. */
async function makeFolder(folder: DoorFolder, path: string, limit: SizeLimit): Promise<void> {
  const isFilled = filesOf(folder.entries).some((file) => file.path.toUpperCase().startsWith(`${path.toUpperCase()}/`));
  folder.add({ path, bytes: null });
  const zip = filesOf(folder.entries).find((file) => file.path.toUpperCase() === `${path.toUpperCase()}.ZIP`);
  if (!zip || isFilled) return;
  try {
    for (const entry of await readZip(zip.bytes, limit)) folder.add({ ...entry, path: `${path}/${entry.path}` });
  } catch (error) {
    throw new Problem(`${zip.path}: ${reasonOf(error)}`);
  }
}

/** Outside DOS, a program must be named exactly as this copy of the door spells it. */
function spelled(name: string, folder: DoorFolder): string {
  if (folder.system === 'dos' || !name.startsWith('./')) return name;
  const beside = programsFor(folder.system, folder.entries).filter(({ path }) => !path.includes('/'));
  const program = beside.find((file) => name.lastIndexOf('/') === 1 && isCalled(file, name));
  return program ? `./${program.path}` : name;
}

export async function followRecipe(recipe: Recipe, entries: Entry[], limit: SizeLimit): Promise<DoorPlan> {
  const fault = lineFault(recipe.door.line);
  if (fault)
    throw new Problem(`it is ${recipe.door.name}, and its ${fault}; have your BBS launch it, or host it on Linux`);
  const folder = new DoorFolder(recipe.system, entries);
  for (const path of recipe.folders) await makeFolder(folder, path, limit);
  const setup = recipe.setup.filter(({ unless }) => !unless || !folder.find(unless.replaceAll('\\', '/')));

  const { nodes, command, daily } = recipe.door;
  const written = recipe.files.flatMap(([name, content]) =>
    Array.from({ length: name.includes(NODE) ? nodes : 1 }, (_, index) => {
      const fill = (text: string): string => text.replaceAll(NODE, `${index + 1}`);
      const bytes = Array.isArray(content) ? textFile(content.map(fill), recipe.system === 'dos') : content;
      folder.replace(fill(name), bytes);
      return fill(name);
    }),
  );

  const respelled = (words: string[]): string[] => words.map((word, index) => (index ? word : spelled(word, folder)));
  const hasNodeFiles = recipe.files.some(([name, content]) => name.includes(NODE) || !Array.isArray(content));
  return {
    code: recipe.code,
    folder,
    written,
    section: { ...recipe.section, command: respelled(command), ...(daily && { daily: respelled(daily) }) },
    remarks: hasNodeFiles ? ['Before you raise nodes, set up the new ones in the door itself.'] : [],
    setup: setup.map((step) => ({ ...step, run: step.run && respelled(step.run.split(' ')).join(' ') })),
  };
}

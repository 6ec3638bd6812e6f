import { parse } from 'node:path';
import { errorCode, Problem, reasonOf } from '../home/problem.ts';
import { cleanText } from '../screen/text.ts';
import { categoryFromName, readText } from './files.ts';
import type { Fault, Label } from './formats/format.ts';
import { recognise } from './formats/recognise.ts';
import { creditLine } from './label.ts';
import { LIMITS } from './limits.ts';
import { tidy, type Vetted, vet } from './vet.ts';

/** What the sysop says, which overrules the file. */
export interface ImportOptions extends Label {
  category?: string | undefined;
}

export interface PackFile {
  path: string;
  format: string;
  name: string;
  credit: string;
  questions: Vetted[];
  faults: Fault[];
}

function nameOf(what: string, given: string, limit: number): string {
  const name = tidy(given);
  if (name === '' || name.length > limit) throw new Problem(`give the ${what} a name of 1 to ${limit} characters`);
  return name;
}

function read(path: string, options: ImportOptions): PackFile {
  const text = readText(path, LIMITS.fileBytes);
  const format = recognise(text, path);
  const { entries, label = {} } = format.read(text);
  if (entries.length > LIMITS.entriesInFile)
    throw new Problem(`it has over ${LIMITS.entriesInFile} entries; split it into smaller files`);
  const category = options.category === undefined ? '' : nameOf('category', options.category, LIMITS.categoryLength);
  const filed = category ? entries.map((entry) => ('reason' in entry ? entry : { ...entry, category })) : entries;
  const { questions, faults } = vet(filed, categoryFromName(path));
  if (questions.length === 0) {
    const cause = faults[0] ? `line ${faults[0].line}: ${faults[0].reason}` : 'it has no entries';
    throw new Problem(`none of it can be used as ${format.name} (${cause}); mend it and import it again`);
  }
  const usualName = tidy(label.pack ?? '') || cleanText(parse(path).name, LIMITS.packNameLength) || 'pack';
  const name = nameOf('pack', options.pack ?? usualName, LIMITS.packNameLength);
  const credit =
    creditLine({ credit: options.credit ?? label.credit, licence: options.licence ?? label.licence }) ||
    'Added by the sysop.';
  return { path, format: format.name, name, credit, questions, faults };
}

/** Throws a Problem if nothing in the file can be used. */
export function readPack(path: string, options: ImportOptions = {}): PackFile {
  try {
    return read(path, options);
  } catch (error) {
    const cure = errorCode(error) ? '; check the path and its permissions' : '';
    throw new Problem(`${path} cannot be imported: ${reasonOf(error)}${cure}`);
  }
}

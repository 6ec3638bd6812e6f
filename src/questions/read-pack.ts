import { parse } from 'node:path';
import { errorCode, Problem, reasonOf } from '../home/problem.ts';
import { cleanText } from '../screen/text.ts';
import { categoryFromName, readBytes, textOf } from './files.ts';
import type { Convention, Fault, Hints, Label, Reading } from './formats/format.ts';
import { recognise } from './formats/recognise.ts';
import { isZip, readWorkbook } from './formats/xlsx.ts';
import { creditLine } from './label.ts';
import { LIMITS, needRoomForEntries } from './limits.ts';
import { parseColumns } from './tables/columns-flag.ts';
import { tidy, type Vetted, vet } from './vet.ts';

/** What the sysop says, which overrules the file. */
export interface ImportOptions extends Label {
  category?: string | undefined;
  columns?: string | undefined;
  answers?: Convention | undefined;
}

export interface PackFile {
  path: string;
  format: string;
  name: string;
  credit: string;
  questions: Vetted[];
  faults: Fault[];
  warnings: string[];
  notes: string[];
}

function nameOf(what: string, given: string, limit: number): string {
  const name = tidy(given);
  if (name === '' || name.length > limit) throw new Problem(`give the ${what} a name of 1 to ${limit} characters`);
  return name;
}

function packOf(path: string, format: string, reading: Reading, options: ImportOptions): PackFile {
  const { entries, label = {}, warnings = [], notes = [] } = reading;
  needRoomForEntries(entries.length);
  const category = options.category === undefined ? '' : nameOf('category', options.category, LIMITS.categoryLength);
  const filed = category ? entries.map((entry) => ('reason' in entry ? entry : { ...entry, category })) : entries;
  const { questions, faults } = vet(filed, categoryFromName(path));
  if (questions.length === 0) {
    const cause = faults[0] ? `line ${faults[0].line}: ${faults[0].reason}` : 'it has no entries';
    const usualCure = /^(CSV|Excel|JSON)$/.test(format)
      ? 'mend it, or say how to read it with --columns or --answers'
      : 'mend it and import it again';
    throw new Problem(`none of it can be used as ${format} (${cause}); ${warnings[0] ?? usualCure}`);
  }
  const usualName = tidy(label.pack ?? '') || cleanText(parse(path).name, LIMITS.packNameLength) || 'pack';
  const name = nameOf('pack', options.pack ?? usualName, LIMITS.packNameLength);
  const credit =
    creditLine({ credit: options.credit ?? label.credit, licence: options.licence ?? label.licence }) ||
    'Added by the sysop.';
  return { path, format, name, credit, questions, faults, warnings, notes };
}

function hintsOf({ columns, answers }: ImportOptions): Hints {
  return { answers, columns: columns === undefined ? undefined : parseColumns(columns) };
}

function refusal(path: string, error: unknown): Problem {
  const cure = errorCode(error) ? '; check the path and its permissions' : '';
  return new Problem(`${path} cannot be imported: ${reasonOf(error)}${cure}`);
}

export function packOfText(path: string, bytes: Buffer, options: ImportOptions): PackFile {
  const [text, hints] = [textOf(bytes), hintsOf(options)];
  const format = recognise(text, path, hints);
  return packOf(path, format.name, format.read(text, hints), options);
}

/** Throws a Problem if nothing in the file can be used. */
export async function readPack(path: string, options: ImportOptions = {}): Promise<PackFile> {
  try {
    const bytes = readBytes(path, LIMITS.fileBytes);
    if (!isZip(bytes)) return packOfText(path, bytes, options);
    return packOf(path, 'Excel', await readWorkbook(bytes, hintsOf(options)), options);
  } catch (error) {
    throw refusal(path, error);
  }
}

import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { type Imported, importPacks } from '../questions/importer.ts';
import { LIMITS } from '../questions/limits.ts';
import { type ImportOptions, type PackFile, readPack } from '../questions/read-pack.ts';
import { canShow } from '../screen/cp437.ts';
import { cleanText, counted, fit } from '../screen/text.ts';
import { type Bank, withBank } from './trivia-bank.ts';

const MAX_PATH_LENGTH = 300;
const MOST_LINES_NAMED = 10;

export interface ImportFlags extends ImportOptions {
  skipped: number;
}

/** One line that is written over, and only on a terminal. */
function showProgress(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r${fit(cleanText(text, MAX_PATH_LENGTH), (columns || 80) - 1)}\r`);
}

function readAll(paths: string[], options: ImportOptions): PackFile[] {
  let total = 0;
  return paths.map((path) => {
    showProgress(`Reading ${path}`);
    const file = readPack(path, options);
    total += file.questions.length;
    if (total <= LIMITS.importedQuestions) return file;
    throw new Problem(`these files hold over ${LIMITS.importedQuestions} questions, which is the most; import fewer`);
  });
}

function strangeCharacters({ questions }: PackFile): string[] {
  const lines = questions.filter(({ card }) => ![card.text, ...card.answers].every(canShow)).map(({ line }) => line);
  if (lines.length === 0) return [];
  const named = `${lines.slice(0, MOST_LINES_NAMED).join(', ')}${lines.length > MOST_LINES_NAMED ? ', ...' : ''}`;
  return [
    `  Callers will see ? for characters that CP437 lacks, in ${counted(lines.length, 'question')}: line ${named}`,
  ];
}

function account({ file, added, known }: Imported, mostListed: number): string[] {
  const isNew = added.length > 0;
  const tally = [
    isNew ? `added ${counted(added.length, 'question')} to the pack "${file.name}"` : 'added nothing',
    ...(known.length > 0 ? [`${known.length} already in the bank`] : []),
    ...(file.faults.length > 0 ? [`${file.faults.length} skipped`] : []),
  ];
  // A second run would only list the whole file.
  const skipped = [...file.faults, ...(isNew ? known : [])];
  return [
    `${cleanText(file.path, MAX_PATH_LENGTH)} (${file.format}): ${tally.join('; ')}.`,
    ...(isNew ? [`  Credit: ${file.credit}`, ...strangeCharacters(file)] : []),
    ...skipped.slice(0, mostListed).map(({ line, reason }) => `  line ${line}: ${reason}`),
    ...(skipped.length > mostListed
      ? [`  and ${skipped.length - mostListed} more (--skipped ${skipped.length} lists them all)`]
      : []),
  ];
}

/** Every file is read before any is added, so one that is refused leaves the bank as it was. */
export async function importFiles(home: Home, paths: string[], flags: ImportFlags): Promise<void> {
  let imports: Imported[] = [];
  try {
    const files = readAll(paths, flags);
    const add = async ({ inPlay, packs }: Bank): Promise<void> => {
      imports = await importPacks(files, inPlay(), packs, (done, total) => showProgress(`Adding ${done} of ${total}`));
    };
    await withBank(home, add, { adds: true });
  } finally {
    showProgress('');
  }
  console.log(imports.flatMap((imported) => account(imported, flags.skipped)).join('\n'));
}

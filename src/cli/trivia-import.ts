import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { type Imported, importPacks, planImport } from '../questions/importer.ts';
import { LIMITS } from '../questions/limits.ts';
import { type ImportOptions, type PackFile, readPack } from '../questions/read-pack.ts';
import { canShow } from '../screen/cp437.ts';
import { cleanText, counted, fit } from '../screen/text.ts';
import { type Bank, withBank } from './trivia-bank.ts';
import { warn } from './warn.ts';

const MAX_PATH_LENGTH = 300;
const MOST_LINES_NAMED = 10;
const QUESTIONS_SHOWN = 3;
const SHOWN_IN_A_DRY_RUN = 5;

export interface ImportFlags extends ImportOptions {
  skipped: number;
  dryRun?: boolean;
}

/** One line that is written over, and only on a terminal. */
function showProgress(text: string): void {
  const { isTTY, columns } = process.stderr;
  if (isTTY) process.stderr.write(`\r${fit(cleanText(text, MAX_PATH_LENGTH), (columns || 80) - 1)}\r`);
}

async function readAll(paths: string[], options: ImportOptions): Promise<PackFile[]> {
  const files: PackFile[] = [];
  for (const path of paths) {
    showProgress(`Reading ${path}`);
    files.push(await readPack(path, options));
    if (files.reduce((total, { questions }) => total + questions.length, 0) > LIMITS.importedQuestions)
      throw new Problem(`these files hold over ${LIMITS.importedQuestions} questions, which is the most; import fewer`);
  }
  return files;
}

function questionsOn(lines: number[]): string {
  const named = `${lines.slice(0, MOST_LINES_NAMED).join(', ')}${lines.length > MOST_LINES_NAMED ? ', ...' : ''}`;
  return `${counted(lines.length, 'question')}: line ${named}`;
}

function strangeCharacters({ questions }: PackFile): string[] {
  const lines = questions.filter(({ card }) => ![card.text, ...card.answers].every(canShow)).map(({ line }) => line);
  return lines.length > 0 ? [`  Callers will see ? for characters that CP437 lacks, in ${questionsOn(lines)}`] : [];
}

/** The first question, the last, and some evenly between, marked as in our own format. */
function samples({ questions }: PackFile, most: number): string[] {
  const places = Array.from({ length: most }, (_, step) => Math.round((step * (questions.length - 1)) / (most - 1)));
  const shown = [...new Set(places)].flatMap((place) => questions[place] ?? []);
  return [
    '  Check that + marks the right answer:',
    ...shown.flatMap(({ line, card: { category, difficulty, text, answers, right } }) => [
      `    ${text} (line ${line}, ${category}, ${difficulty})`,
      ...answers.map((answer, index) => `      ${index === right ? '+' : '-'} ${answer}`),
    ]),
  ];
}

function account({ file, added, known }: Imported, { skipped: mostListed, dryRun }: ImportFlags): string[] {
  const isNew = added.length > 0;
  const tally = [
    `${dryRun ? 'would add' : 'added'} ${isNew ? `${counted(added.length, 'question')} to the pack "${file.name}"` : 'nothing'}`,
    ...(known.length > 0 ? [`${known.length} already in the bank`] : []),
    ...(file.faults.length > 0 ? [`${file.faults.length} skipped`] : []),
  ];
  // A second run would only list the whole file.
  const skipped = [...file.faults, ...(isNew ? known : [])];
  return [
    `${cleanText(file.path, MAX_PATH_LENGTH)} (${file.format}): ${tally.join('; ')}.`,
    ...(isNew ? [`  Credit: ${file.credit}`, ...strangeCharacters(file)] : []),
    ...file.notes.map((note) => `  ${note}`),
    ...skipped.slice(0, mostListed).map(({ line, reason }) => `  line ${line}: ${reason}`),
    ...(skipped.length > mostListed
      ? [`  and ${skipped.length - mostListed} more (--skipped ${skipped.length} lists them all)`]
      : []),
    ...(isNew || dryRun ? samples(file, dryRun ? SHOWN_IN_A_DRY_RUN : QUESTIONS_SHOWN) : []),
  ];
}

function warnOfDoubts({ file, added, disputed }: Imported, { dryRun }: ImportFlags): void {
  const undo = added.length > 0 && !dryRun ? `, after trivia remove "${file.name}"` : '';
  for (const warning of file.warnings) warn(`${file.path}: ${warning}${undo}`);
  if (disputed.length > 0)
    warn(
      `${file.path}: the bank has another right answer for ${questionsOn(disputed)}; to take this file's, remove that pack and import it again`,
    );
}

/** Every file is read before any is added, so one that is refused leaves the bank as it was. */
export async function importFiles(home: Home, paths: string[], flags: ImportFlags): Promise<void> {
  let imports: Imported[] = [];
  try {
    const files = await readAll(paths, flags);
    const add = async ({ inPlay, packs }: Bank): Promise<void> => {
      const progress = (done: number, total: number): void => showProgress(`Adding ${done} of ${total}`);
      imports = flags.dryRun ? planImport(files, inPlay(), packs) : await importPacks(files, inPlay(), packs, progress);
    };
    await withBank(home, add, { adds: !flags.dryRun });
  } finally {
    showProgress('');
  }
  console.log(imports.flatMap((imported) => account(imported, flags)).join('\n'));
  for (const imported of imports) warnOfDoubts(imported, flags);
}

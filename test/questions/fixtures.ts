import { findHome } from '../../src/home/home.ts';
import type { Settings } from '../../src/hub/ports/services.ts';
import { importPacks } from '../../src/questions/importer.ts';
import { type ImportOptions, packOfText } from '../../src/questions/read-pack.ts';
import { QuestionService } from '../../src/questions/service.ts';
import { VOLUMES, Volumes } from '../../src/questions/volumes.ts';
import { seededRng } from '../../src/sdk/index.ts';
import { Database } from '../../src/store/database.ts';
import { StoredPacks } from '../../src/store/packs.ts';
import { StoredQuestions } from '../../src/store/questions.ts';
import { scratchFolder } from '../support/scratch.ts';

export function packOf(content: string | Buffer, name = 'sample.txt', options: ImportOptions = {}) {
  return packOfText(name, Buffer.from(content), options);
}

/** Each question as one line: category, difficulty, text and answers, with a star on the right one. */
export function linesOf(content: string | Buffer, name?: string) {
  return packOf(content, name).questions.map(({ card: { category, difficulty, text, answers, right } }) =>
    [category, difficulty, text, ...answers.map((answer, index) => (index === right ? `*${answer}` : answer))].join(
      '|',
    ),
  );
}

export function faultsOf(content: string) {
  return packOf(content).faults.map(({ line, reason }) => `${line}: ${reason}`);
}

/** Made-up questions in our own format. */
export function madeUp(count: number, category = 'Towns', difficulty = 'easy') {
  const entry = (_: unknown, index: number) =>
    `Q (${difficulty}): ${category} ${difficulty} ${index}?\n+ Yes\n- No\n\n`;
  return `Category: ${category}\n\n${Array.from({ length: count }, entry).join('')}`;
}

/** A source with players 1 to 3, and only the given volumes on. */
export function testSource(volumesOn: number[] = []) {
  const home = findHome(scratchFolder());
  const database = Database.open(':memory:');
  for (const id of [1, 2, 3])
    database.run("INSERT INTO players (id, board, name, created_at) VALUES (?, 'bbs', 'Player', 0)", id);
  const logged: string[] = [];
  const log = {
    info() {},
    error: (message, cause?) => void logged.push(cause ? `${message}: ${cause.message}` : message),
  };
  const trivia = Object.fromEntries(VOLUMES.map((volume) => [`volume_${volume}`, volumesOn.includes(volume)]));
  const [questions, packs] = [new StoredQuestions(database), new StoredPacks(database)];
  // A second passes between any two looks, so every edit is noticed.
  let seconds = 0;
  const volumes = new Volumes(home, log, () => 1000 * seconds++);
  const source = new QuestionService(volumes, questions, () => ({ doors: { trivia } }) as unknown as Settings);
  const rng = seededRng('questions');
  return {
    ...{ home, database, logged, trivia, questions, packs, source },
    bank: (players: number[] = []) => source.bankFor(players, rng),
    total: () => source.catalogue().buckets.reduce((sum, { keys }) => sum + keys.length, 0),
    add: (content: string, pack = 'sample', progress?: (done: number, total: number) => void) =>
      importPacks([packOf(content, 'file.txt', { pack })], source.catalogue(), packs, progress),
  };
}

export function starred({ card: { answers, right } }) {
  return answers.map((answer, index) => (index === right ? `*${answer}` : answer)).join('|');
}

/** Only each question's answers, with a star on the right one. */
export function answersOf(content: string, options: ImportOptions = {}) {
  return packOf(content, 'sample.txt', options).questions.map(starred);
}

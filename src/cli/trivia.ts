import { existsSync } from 'node:fs';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { idOf, keysOf } from '../questions/identity.ts';
import { sweep } from '../questions/importer.ts';
import { tidy } from '../questions/vet.ts';
import { counted, listed } from '../screen/text.ts';
import { printJson, printTable } from './output.ts';
import { type Bank, withBank } from './trivia-bank.ts';

export function showStats(bank: Bank, json: boolean): void {
  const categories = bank.inPlay().categories();
  const rows = categories.map(({ name, count }): [string, number] => [name, count]);
  const total = categories.reduce((sum, { count }) => sum + count, 0);
  if (json) printJson({ total, categories: Object.fromEntries(rows) });
  else if (total === 0) console.log('There are no questions; switch a volume on under [trivia], or import some.');
  else printTable(['Category', 'Questions'], [...rows, ['Total', total]]);
}

export function listPacks(bank: Bank, json: boolean): void {
  const packs = bank.packs.list();
  const rows = packs.map(({ name, questions, credit }) => [name, questions, credit]);
  if (json) printJson(packs);
  else if (packs.length === 0) console.log('No packs have been imported.');
  else printTable(['Pack', 'Questions', 'Credit'], rows);
}

export async function removePack({ packs }: Bank, given: string): Promise<void> {
  const parts = packs.list().filter(({ name }) => name.toLowerCase() === tidy(given).toLowerCase());
  const name = parts[0]?.name;
  if (name === undefined) throw new Problem(`there is no pack called ${given}; doorhouse trivia packs lists them`);
  packs.withdraw(name);
  await sweep(packs);
  const questions = parts.reduce((total, part) => total + part.questions, 0);
  console.log(`The pack "${name}" has been removed, with its ${counted(questions, 'question')}.`);
}

/** A question that has been reworded or removed since is left out. */
export function listReports(bank: Bank, retired: boolean, json: boolean): void {
  const catalogue = bank.everything();
  const doubted = retired ? bank.questions.retired().map((key) => ({ key, reporters: [] })) : bank.questions.reports();
  const rows = doubted.flatMap(({ key, reporters }) => {
    const question = catalogue.question(key);
    if (!question) return [];
    const { id, category, text, answers, right, credit } = question;
    return { id, category, text, right: answers[right], wrong: answers.toSpliced(right, 1), credit, reporters };
  });
  if (json) {
    printJson(rows);
    return;
  }
  for (const { id, category, text, right, wrong, reporters } of rows) {
    const heading = `${id}  ${category}${retired ? '' : `, reported by ${listed(reporters)}`}`;
    console.log([heading, `  ${text}`, `  + ${right}`, ...wrong.map((answer) => `  - ${answer}`), ''].join('\n'));
  }
  if (rows.length === 0) console.log(`No questions have been ${retired ? 'retired' : 'reported'}.`);
  else if (retired) console.log('doorhouse trivia keep ID brings one back.');
  else console.log('doorhouse trivia retire ID stops one being asked; doorhouse trivia keep ID dismisses its reports.');
}

function findQuestion(bank: Bank, id: string): { key: number; text: string } {
  const [key] = keysOf([id]);
  const question = key === undefined ? null : bank.everything().question(key);
  if (key === undefined || !question)
    throw new Problem(`there is no question ${id}; doorhouse trivia reports shows the ids`);
  return { key, text: question.text };
}

export function settle(bank: Bank, id: string, verdict: 'retire' | 'keep'): void {
  const { key, text } = findQuestion(bank, id);
  bank.questions.settle(key, verdict);
  console.log(`${verdict === 'retire' ? 'Retired' : 'Kept'} ${idOf(key)}: ${text}`);
}

export async function retire(home: Home, id: string): Promise<void> {
  // A wrong id must make no database.
  if (!existsSync(home.database)) await withBank(home, (bank) => void findQuestion(bank, id));
  await withBank(home, (bank) => settle(bank, id, 'retire'), { adds: true });
}

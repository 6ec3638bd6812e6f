/** The `trivia` commands. Every door launch loads this file, so it leaves the work to others. */

import { type Command, Option } from 'commander';
import type { Home } from '../home/home.ts';
import type { Bank } from './trivia-bank.ts';
import type { ImportFlags } from './trivia-import.ts';
import { JSON_FLAG, wholeNumber } from './values.ts';

interface Flags {
  json?: boolean;
  retired?: boolean;
}

export function addTrivia(program: Command, home: () => Home): void {
  const run = async (use: (trivia: typeof import('./trivia.ts'), bank: Bank) => void | Promise<void>): Promise<void> =>
    (await import('./trivia-bank.ts')).withBank(home(), async (bank) => use(await import('./trivia.ts'), bank));
  const command = program.command('trivia').description('import questions, and deal with reported ones');
  command
    .command('import <file...>')
    .description('add questions: Doorhouse, CSV, .xlsx, JSON, OpenTriviaQA or Aiken')
    .option('--dry-run', 'show how the files would be read, and change nothing')
    .option('--columns <names>', "a table's columns in turn, such as category,-,question,answer,wrong,wrong")
    .addOption(
      new Option('--answers <kind>', 'how the answer column names the right choice').choices([
        'text',
        'letter',
        'from-1',
        'from-0',
        'apart',
        'truth',
      ]),
    )
    .option('--category <name>', 'put every question in this category')
    .option('--pack <name>', "the name to remove them by (default: the file's)")
    .option('--credit <text>', 'who made them, which callers can see')
    .option('--licence <text>', 'their licence, which callers can see')
    .option('--skipped <count>', 'the most skipped entries to list for each file', wholeNumber(0, 1_000_000), 20)
    .action(async (files: string[], flags: ImportFlags) =>
      (await import('./trivia-import.ts')).importFiles(home(), files, flags),
    );
  command
    .command('stats')
    .description('count the questions that can be drawn now')
    .option(...JSON_FLAG)
    .action(({ json = false }: Flags) => run((trivia, bank) => trivia.showStats(bank, json)));
  command
    .command('packs')
    .description('list the imported packs, with their credits')
    .option(...JSON_FLAG)
    .action(({ json = false }: Flags) => run((trivia, bank) => trivia.listPacks(bank, json)));
  command
    .command('remove <pack>')
    .description('undo the import of a pack')
    .action((name: string) => run((trivia, bank) => trivia.removePack(bank, name)));
  command
    .command('reports')
    .description('list the questions that callers doubt')
    .option('--retired', 'list the retired questions instead')
    .option(...JSON_FLAG)
    .action(({ json = false, retired = false }: Flags) =>
      run((trivia, bank) => trivia.listReports(bank, retired, json)),
    );
  command
    .command('retire <id>')
    .description('stop asking a question')
    .action(async (id: string) => (await import('./trivia.ts')).retire(home(), id));
  command
    .command('keep <id>')
    .description("dismiss a question's reports, or bring it back from retirement")
    .action((id: string) => run((trivia, bank) => trivia.settle(bank, id, 'keep')));
}

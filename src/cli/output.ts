import { basename, relative } from 'node:path';
import chalk from 'chalk';
import { COMMAND_PATH, type Home, usualHomeFolder } from '../home/home.ts';
import { shellWord } from '../setup/launcher.ts';

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

export function printTable(heading: string[], rows: (string | number)[][]): void {
  const cells = [heading, ...rows.map((row) => row.map(String))];
  const widths = heading.map((_, column) => cells.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0));
  const [first = '', ...rest] = cells.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
  console.log([chalk.bold(first), ...rest].join('\n'));
}

/** How to run another of our commands on this home, whether or not `doorhouse` is on the PATH. */
export function commandLineFor(home: Home, command: string): string {
  const isInstalled = basename(process.argv[1] ?? '') === 'doorhouse';
  const script = process.env.INIT_CWD ? relative(process.env.INIT_CWD, COMMAND_PATH) : COMMAND_PATH;
  const homeFlag = home.folder === usualHomeFolder() ? '' : ` --home ${shellWord(home.folder)}`;
  return `${isInstalled ? 'doorhouse' : `node ${shellWord(script)}`} ${command}${homeFlag}`;
}

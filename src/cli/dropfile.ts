import { accountLine } from '../dropfile/explain.ts';
import { explain, readDropFile, summarise } from '../dropfile/index.ts';
import { allowanceFromBoard } from '../hub/time-keeper.ts';
import { printJson } from './output.ts';

export interface DropFileOptions {
  node?: number;
  json?: boolean;
}

const UNUSABLE_TIME = 'the time is not between 1 second and 24 hours, so the caller gets time.unstated_minutes';

export function showDropFile(path: string, { node, json }: DropFileOptions): void {
  const file = readDropFile(path, { node });
  const isTimeIgnored = file.secondsLeft !== null && !file.expired && !allowanceFromBoard(file.secondsLeft, 0).stated;
  if (json) printJson(summarise(file));
  else console.log([...explain(file), ...(isTimeIgnored ? [accountLine('Note', UNUSABLE_TIME)] : [])].join('\n'));
}

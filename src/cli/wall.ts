import { Problem } from '../home/problem.ts';
import { localTime } from '../scores/calendar.ts';
import { printJson, printTable } from './output.ts';
import type { Records } from './records.ts';
import { announceChange } from './records.ts';

const MOST_LISTED = 500;

export function listLines({ store, config }: Records, json: boolean): void {
  const lines = store.lines.latest(MOST_LISTED).reverse();
  if (json)
    printJson(
      lines.map(({ id, kind, from: { name, board }, text, at }) => ({
        id,
        kind,
        name,
        board,
        text,
        at: new Date(at).toISOString(),
      })),
    );
  else if (lines.length === 0) console.log('Nobody has left a line.');
  else
    printTable(
      ['Id', 'When', 'Kind', 'Player', 'Line'],
      lines.map(({ id, kind, signature, text, at }) => [
        id,
        localTime(at, config.board.time_zone),
        kind,
        signature,
        text,
      ]),
    );
}

export function removeLine(records: Records, id: number): Promise<void> {
  if (!records.store.lines.remove(id)) throw new Problem(`there is no line ${id}; doorhouse wall shows them`);
  return announceChange(records, `Line ${id} has been removed.`);
}

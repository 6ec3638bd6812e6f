import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { houseNames, USUAL_NAMES } from '../hub/boards.ts';
import { dayOf } from '../hub/calendar.ts';
import type { Store } from '../hub/ports/store.ts';
import { rankingsOf } from '../hub/rankings.ts';
import type { Door } from '../sdk/index.ts';
import { ansiBulletin, asciiBulletin, type Bulletin } from './render.ts';
import { replaceFile } from './replace-file.ts';

export interface Press {
  home: Home;
  config: Config;
  store: Store;
  now: number;
}

export function bulletinPaths(home: Home, config: Config, doorId: string): { ascii: string; ansi: string } {
  const chosen = config.doorBulletins[doorId];
  const place = (name: string): string => resolve(home.folder, config.bulletins.folder, name);
  return { ascii: place(chosen?.ascii ?? `${doorId}.txt`), ansi: place(chosen?.ansi ?? `${doorId}.ans`) };
}

function bulletinOf({ config, store, now }: Press, door: Door): Bulletin {
  const timeZone = config.board.time_zone;
  const { board, sysop } = houseNames(config, store);
  const tables = rankingsOf(door, dayOf(now, timeZone))
    .map((ranking) => ({ ranking, rows: store.scores.top(ranking, config.bulletins.rows) }))
    .filter(({ rows }) => rows.length > 0);
  return { door, board, sysop: sysop === USUAL_NAMES.sysop ? null : sysop, timeZone, tables };
}

/** Writes a door's two bulletins. One that fails does not stop the other. */
export function publish(press: Press, door: Door): { written: string[]; failures: Problem[] } {
  const bulletin = bulletinOf(press, door);
  const { ascii, ansi } = bulletinPaths(press.home, press.config, door.id);
  const written: string[] = [];
  const failures: Problem[] = [];
  for (const [path, render] of [[ascii, asciiBulletin] as const, [ansi, ansiBulletin] as const]) {
    try {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, render(bulletin));
      written.push(path);
    } catch (error) {
      const cure = 'mend that or change [bulletins] in the config, then run doorhouse bulletins';
      failures.push(new Problem(`${path} cannot be written (${reasonOf(error)}); ${cure}`));
    }
  }
  return { written, failures };
}

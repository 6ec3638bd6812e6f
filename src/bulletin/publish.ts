import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { type Config, HOUSE_BULLETIN } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { houseNames, USUAL_NAMES } from '../hub/boards.ts';
import { dayOf } from '../hub/calendar.ts';
import type { NewsItem } from '../hub/news.ts';
import type { Store } from '../hub/ports/store.ts';
import { rankingsOf } from '../hub/rankings.ts';
import type { Door } from '../sdk/index.ts';
import { ansiNews, asciiNews } from './news-bulletin.ts';
import { replaceFile } from './replace-file.ts';
import { ansiBulletin, asciiBulletin, type Bulletin } from './score-bulletin.ts';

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

export interface Published {
  written: string[];
  failures: Problem[];
}

/** One file that fails does not stop the other. */
function publish({ home, config }: Press, id: string, files: Record<'ascii' | 'ansi', Buffer>): Published {
  const paths = bulletinPaths(home, config, id);
  const outcome: Published = { written: [], failures: [] };
  for (const kind of ['ascii', 'ansi'] as const) {
    const path = paths[kind];
    try {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, files[kind]);
      outcome.written.push(path);
    } catch (error) {
      const cure = 'mend that or change [bulletins] in the config, then run doorhouse bulletins';
      outcome.failures.push(new Problem(`${path} cannot be written (${reasonOf(error)}); ${cure}`));
    }
  }
  return outcome;
}

export function publishScores(press: Press, door: Door): Published {
  const bulletin = bulletinOf(press, door);
  return publish(press, door.id, { ascii: asciiBulletin(bulletin), ansi: ansiBulletin(bulletin) });
}

export function publishNews(press: Press, items: NewsItem[]): Published {
  const { config, store, now } = press;
  const news = { items, board: houseNames(config, store).board, day: dayOf(now, config.board.time_zone) };
  return publish(press, HOUSE_BULLETIN, { ascii: asciiNews(news), ansi: ansiNews(news) });
}

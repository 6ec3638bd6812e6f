/** Every bulletin there is, by name. */

import type { HostedConfig } from '../config/hosted.ts';
import {
  boardBulletin,
  CHAMPIONSHIP_BULLETIN,
  type Config,
  HOUSE_BULLETIN,
  LEAGUE_BULLETIN,
  WALL_BULLETIN,
} from '../config/schema.ts';
import { houseNames, USUAL_NAMES } from '../hub/boards.ts';
import { admits } from '../hub/hosted/hosted-doors.ts';
import type { ScoreSource } from '../hub/ports/hosting.ts';
import type { Store } from '../hub/ports/store.ts';
import { dayOf } from '../scores/calendar.ts';
import { titlerOn } from '../scores/championship.ts';
import { placingsIn } from '../scores/league.ts';
import type { NewsItem } from '../scores/news.ts';
import { whoseTurn } from '../scores/news.ts';
import { standingsOf } from '../scores/standings.ts';
import type { Door } from '../sdk/index.ts';
import type { Files } from './formats.ts';
import { hostedBulletin } from './hosted-bulletin.ts';
import { championshipBulletin, wallBulletin } from './house-sheets.ts';
import { LeagueSheets } from './league-sheets.ts';
import { newsBulletin } from './news-bulletin.ts';
import { doorBulletin } from './sheet.ts';

export interface BulletinSources {
  config: Config;
  store: Store;
  doors: Door[];
  scoreFiles: ScoreSource;
  now: number;
  news(): NewsItem[];
}

export interface Bulletin {
  name: string;
  /** What makes it change: that door's scores, anybody's scores, the news, or a hosted door's score file. */
  follows: Door | 'scores' | 'news' | `hosted ${string}`;
  render(): Files;
  /** Does ahead of `render` whatever of its work can be kept, so that neither takes long. */
  prepare?(): Iterable<void>;
  /** Far cheaper than `render`, and different whenever that would be. */
  facts?(): string;
}

export function isForOneBoard({ name, follows }: Bulletin): boolean {
  return follows === 'scores' && name.startsWith(boardBulletin(''));
}

export function isHosted({ name, follows }: Bulletin): boolean {
  return follows === `hosted ${name}`;
}

/** Anybody may read a bulletin, so a door that is not for everybody has none. */
export function hostedWithBulletins({ hosted }: Config): HostedConfig[] {
  return hosted.filter((door) => door.scores && admits(door, null));
}

/** There is a league only once a board is registered. */
export function catalogue({ config, store, doors, scoreFiles, now, news }: BulletinSources): Bulletin[] {
  const { board, sysop } = houseNames(config, store);
  const masthead = { board, sysop: sysop === USUAL_NAMES.sysop ? null : sysop, timeZone: config.board.time_zone };
  const day = dayOf(now, masthead.timeZone);
  const tags = store.boards.all().map(({ tag }) => tag);
  let league: LeagueSheets | undefined;
  const sheets = (): LeagueSheets => {
    league ??= new LeagueSheets(masthead, placingsIn(store, doors), tags);
    return league;
  };
  const renderNews = (): Files => newsBulletin(board, day, news(), whoseTurn(store, doors, now, masthead.timeZone));
  const taken = [...doors.map(({ id }) => id), ...hostedWithBulletins(config).map(({ code }) => code)];
  const ofHouse: Bulletin[] = [
    {
      name: CHAMPIONSHIP_BULLETIN,
      follows: 'scores',
      render: () => championshipBulletin(masthead, store, day, config.bulletins.rows),
    },
    { name: WALL_BULLETIN, follows: 'news', render: () => wallBulletin(masthead, store, day, config.board.wall) },
  ];
  const renderDoor = (door: Door): Files =>
    doorBulletin(masthead, door, standingsOf(store, door, day, config.bulletins.rows), titlerOn(store, day));
  return [
    ...doors.map((door): Bulletin => ({ name: door.id, follows: door, render: () => renderDoor(door) })),
    { name: HOUSE_BULLETIN, follows: 'news', render: renderNews },
    ...ofHouse.filter(({ name }) => !taken.includes(name)),
    ...(tags.length > 0 ? [undefined, ...tags] : []).map(
      (tag): Bulletin => ({
        name: tag === undefined ? LEAGUE_BULLETIN : boardBulletin(tag),
        follows: 'scores',
        render: () => sheets().render(tag),
        facts: () => sheets().facts(tag),
      }),
    ),
    ...hostedWithBulletins(config).map(
      ({ code, name }): Bulletin => ({
        name: code,
        follows: `hosted ${code}`,
        prepare: () => scoreFiles.getting(code),
        render: () => hostedBulletin(board, name, scoreFiles.get(code)),
      }),
    ),
  ];
}

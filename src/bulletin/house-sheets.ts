/** The championship's bulletin, and the wall's. */

import type { Store } from '../hub/ports/store.ts';
import { HOUSE_THEME } from '../hub/scene.ts';
import { BARE_WALL, WALL_IS_OFF } from '../hub/wall.ts';
import { MAX_NAME_LENGTH } from '../scores/boards.ts';
import { dateName, dayOf, monthOf } from '../scores/calendar.ts';
import { championshipTitle, DAYS_COUNTED, hallOfFame, titlerOn } from '../scores/championship.ts';
import { CHAMPIONSHIP_HEADING, championshipRow, HALL_HEADING, hallRow } from '../scores/sheet.ts';
import type { Files } from './formats.ts';
import { listFiles } from './news-bulletin.ts';
import type { Masthead } from './sheet.ts';
import { sheetFiles } from './sheet.ts';

const MOST_HONOURS = 12;
const WALL_ROWS = 20;

export function championshipBulletin({ board }: Masthead, store: Store, today: string, count: number): Files {
  const month = monthOf(today);
  const titled = titlerOn(store, today);
  const [standings, hall] = [store.championship.top(month, count), hallOfFame(store, today, MOST_HONOURS)];
  return sheetFiles((safe) => ({
    board: safe(board),
    subject: 'championship',
    theme: HOUSE_THEME,
    tables: [
      {
        title: championshipTitle(month),
        heading: CHAMPIONSHIP_HEADING,
        rows: standings.map((row) => ({
          rank: row.rank,
          text: championshipRow({ ...row, name: titled(row.playerId, safe(row.name), MAX_NAME_LENGTH) }),
        })),
      },
      {
        title: 'Hall of fame',
        heading: HALL_HEADING,
        rows: hall.flatMap((honour) =>
          honour.champions.map((row) => ({ rank: 1, text: hallRow(honour.month, { ...row, name: safe(row.name) }) })),
        ),
      },
    ].filter(({ rows }) => rows.length > 0),
    footer: `Daily games and rated games earn points. Your best ${DAYS_COUNTED} days count.`,
  }));
}

export function wallBulletin({ board, timeZone }: Masthead, store: Store, today: string, isOn: boolean): Files {
  const titled = titlerOn(store, today);
  const written = isOn ? store.lines.latest(WALL_ROWS, 'wall').reverse() : [];
  const lines = written.map(({ from, signature, text, at }) => ({
    colour: 'brightCyan' as const,
    text: `${titled(from.id, signature)}, ${dateName(dayOf(at, timeZone))}: ${text}`,
  }));
  const bare = { colour: 'grey' as const, text: isOn ? BARE_WALL : WALL_IS_OFF };
  return listFiles({
    board,
    subject: 'the wall',
    aside: '',
    sections: [{ title: 'The wall', lines: lines.length > 0 ? lines : [bare] }],
  });
}

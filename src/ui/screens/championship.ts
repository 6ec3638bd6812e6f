import type { CallWith } from '../../hub/house.ts';
import type { Scene } from '../../hub/scene.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import { boardLabel, MAX_NAME_LENGTH } from '../../scores/boards.ts';
import { monthOf } from '../../scores/calendar.ts';
import { CHAMPIONSHIP_RULES, championshipTitle, hallOfFame, NO_POINTS, titlerOn } from '../../scores/championship.ts';
import { CHAMPIONSHIP_HEADING, championshipRow, HALL_HEADING, hallRow, shortMonth } from '../../scores/sheet.ts';
import { counted } from '../../sdk/index.ts';
import type { BookPage } from '../widgets/book.ts';
import { BookScene } from '../widgets/book.ts';
import { sheetPage } from '../widgets/sheet-page.ts';
import { withMonthChart } from './month-chart.ts';

type ChampionshipCall = CallWith<'today'>;

const ROWS = 9;
const MOST_HONOURS = 15;
const STANDINGS = { text: CHAMPIONSHIP_HEADING, name: 'Player', figure: 'Points', details: ['Board', 'Days'] };
const HALL = { text: HALL_HEADING, name: 'Champion', figure: 'Month', details: ['Board', 'Points'] };

export function championshipPage({ hub, visit }: ChampionshipCall, month: string): BookPage {
  const { championship } = hub.store;
  const playerId = visit?.player?.id;
  const titled = titlerOn(hub.store, hub.today());
  const top = championship.top(month, ROWS);
  const own =
    playerId === undefined || top.some((row) => row.playerId === playerId)
      ? null
      : championship.placeOf(month, playerId);
  const rows = (own ? [...top, own] : top).map((row) => ({
    rank: row.rank,
    isOwn: row.playerId === playerId,
    isApart: row === own,
    text: championshipRow({ ...row, name: titled(row.playerId, row.name, MAX_NAME_LENGTH) }),
    name: titled(row.playerId, row.name),
    figure: String(row.points),
    details: [boardLabel(row.board), counted(row.days, 'day')],
    spoken: `${row.rank}. ${titled(row.playerId, row.name)}: ${counted(row.points, 'point')} from ${counted(row.days, 'day')}`,
  }));
  const notes = [...(rows.length === 0 ? [NO_POINTS, ''] : []), ...CHAMPIONSHIP_RULES];
  return sheetPage(`Championship: ${championshipTitle(month)}`, HOUSE_THEME, STANDINGS, rows, { notes });
}

export function hallOfFamePages({ hub, visit }: ChampionshipCall): BookPage[] {
  const rows = hallOfFame(hub.store, hub.today(), MOST_HONOURS).flatMap(({ month, champions }) =>
    champions.map((row) => ({
      rank: 1,
      isOwn: row.playerId === visit?.player?.id,
      text: hallRow(month, row),
      name: row.name,
      figure: shortMonth(month),
      details: [boardLabel(row.board), counted(row.points, 'point')],
      spoken: `${championshipTitle(month)}: ${row.name}, with ${counted(row.points, 'point')}`,
    })),
  );
  return rows.length > 0
    ? [sheetPage('Hall of fame', HOUSE_THEME, HALL, rows.slice(0, MOST_HONOURS), { isRanked: false })]
    : [];
}

export function championshipScene(call: ChampionshipCall, month: string): Scene {
  const page = championshipPage(call, month);
  return new BookScene(call, `Championship at ${call.names.board}`, HOUSE_THEME, [
    month === monthOf(call.hub.today()) && call.visit?.player ? withMonthChart(call, page) : page,
    ...hallOfFamePages(call),
  ]);
}

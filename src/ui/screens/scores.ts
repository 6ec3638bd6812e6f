import type { CallWith } from '../../hub/house.ts';
import type { Scene } from '../../hub/scene.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import { boardLabel, MAX_NAME_LENGTH } from '../../scores/boards.ts';
import { dayOf, monthOf } from '../../scores/calendar.ts';
import { titlerOn } from '../../scores/championship.ts';
import { LEAGUE_HEADING, LEAGUE_RULE, leagueIn, leagueLine } from '../../scores/league.ts';
import { figureHeading, figureText, rankingTitle, sheetHeading, sheetRow } from '../../scores/sheet.ts';
import type { Standings } from '../../scores/standings.ts';
import { standingsOf } from '../../scores/standings.ts';
import type { Door } from '../../sdk/index.ts';
import { counted, fit } from '../../sdk/index.ts';
import { waitForResults } from '../unsynced.ts';
import type { BookPage } from '../widgets/book.ts';
import { BookScene, textPage } from '../widgets/book.ts';
import { keyed, MenuScene } from '../widgets/menu.ts';
import { sheetPage } from '../widgets/sheet-page.ts';
import { championshipPage, hallOfFamePages } from './championship.ts';

type ScoresCall = CallWith<'doors' | 'lobby' | 'today'>;

const ROWS = 14;
const LABEL_WIDTH = 40;
const NO_SCORES = textPage({
  title: 'No scores yet',
  lines: ['Nobody has scored yet. The top line is yours for the taking.'],
});

/** A page, and its line in the index. */
interface Entry {
  page: BookPage;
  label: string;
  leader: string;
}

/** An index of the tables that have scores, unless there is only one, or the caller has just scored in `firstTable`. */
export function scoresScene(call: ScoresCall, doors: Door[], firstTable?: string): Scene {
  const { hub, scenes } = call;
  waitForResults(call);
  const tables = doors.flatMap((door) =>
    standingsOf(hub.store, door, hub.today(), ROWS)
      .sort((a, b) => Number(b.ranking.table.id === firstTable) - Number(a.ranking.table.id === firstTable))
      .map((standings) => tableEntry(call, standings)),
  );
  const entries = firstTable ? [...tables, ...houseEntries(call)] : [...houseEntries(call), ...tables];
  const heading = `High scores at ${call.names.board}`;
  const theme = (doors.length === 1 && doors[0]?.theme) || HOUSE_THEME;
  const pages = entries.length > 0 ? entries.map(({ page }) => page) : [NO_SCORES];
  const bookAt = (index: number): Scene => new BookScene(call, heading, theme, pages, index);
  if (firstTable || pages.length === 1) return bookAt(0);
  const items = entries.map(({ label, leader }, index) => ({
    label: fit(label, LABEL_WIDTH).trimEnd(),
    blurb: leader,
    choose: () => scenes.open(bookAt(index)),
  }));
  return new MenuScene(call, { theme, heading }, () => ({
    title: 'Which table?',
    items: keyed(items),
    extras: [{ key: 'Q', label: 'Back', choose: () => scenes.back() }],
  }));
}

/** Those tables alone, of any day. */
export function tablesScene(call: ScoresCall, tables: Omit<Standings, 'rows'>[]): Scene {
  const pages = tables.flatMap(({ door, ranking }) => {
    const rows = call.hub.store.scores.top(ranking, ROWS);
    return rows.length > 0 ? tableEntry(call, { door, ranking, rows }).page : [];
  });
  return new BookScene(call, `High scores at ${call.names.board}`, HOUSE_THEME, pages.length > 0 ? pages : [NO_SCORES]);
}

function tableEntry({ hub, visit }: ScoresCall, { door, ranking, rows: top }: Standings): Entry {
  const { table } = ranking;
  const playerId = visit?.player?.id;
  const isListed = playerId === undefined || top.some((row) => row.playerId === playerId);
  const own = isListed ? null : hub.store.scores.placeOf(ranking, playerId);
  const titled = titlerOn(hub.store, hub.today());
  const timeZone = hub.settings().board.time_zone;
  const heading = {
    text: sheetHeading(ranking),
    name: 'Player',
    figure: figureHeading(table),
    details: ['Board', 'Date'],
  };
  const rows = (own ? [...top, own] : top).map((row) => ({
    rank: row.rank,
    isOwn: row.playerId === playerId,
    isApart: row === own,
    text: sheetRow(ranking, { ...row, name: titled(row.playerId, row.name, MAX_NAME_LENGTH) }, timeZone),
    name: titled(row.playerId, row.name),
    figure: figureText(table, row),
    details: [boardLabel(row.board), dayOf(row.at, timeZone)],
    spoken: `${row.rank}. ${titled(row.playerId, row.name)} (${row.playerId === playerId ? 'you' : boardLabel(row.board)}): ${figureHeading(table)} ${figureText(table, row)}`,
  }));
  return {
    page: sheetPage(`${door.name}: ${rankingTitle(ranking)}`, door.theme, heading, rows),
    label: `${door.name}: ${table.name}`,
    leader: top[0] ? `${top[0].name}, ${figureText(table, top[0])}` : '',
  };
}

function houseEntries(call: ScoresCall): Entry[] {
  const { store } = call.hub;
  const month = monthOf(call.hub.today());
  const leaders = store.championship.top(month, 1);
  return [
    ...leaders.map(({ name, points }) => ({
      page: championshipPage(call, month),
      label: 'Championship',
      leader: `${name}, ${points}`,
    })),
    ...hallOfFamePages(call).map((page) => ({ page, label: page.title, leader: 'Past champions' })),
    ...(store.boards.all().length > 0
      ? [{ page: leaguePage(call), label: 'League', leader: 'Board against board' }]
      : []),
  ];
}

function leaguePage({ hub, visit }: ScoresCall): BookPage {
  const rows = leagueIn(hub.store, hub.doors)
    .filter(({ board }, index) => index < ROWS - 1 || board === visit?.board)
    .map((row) => ({
      rank: row.rank,
      isOwn: row.board === visit?.board,
      text: leagueLine(row),
      name: boardLabel(row.board),
      figure: String(row.points),
      details: [counted(row.firsts, 'first'), counted(row.players, 'player')],
      spoken: `${row.rank}. ${boardLabel(row.board)}: ${row.points} points`,
    }));
  const heading = { text: LEAGUE_HEADING, name: 'Board', figure: 'Points', details: ['Firsts', 'Players'] };
  return sheetPage('League: board against board', HOUSE_THEME, heading, rows, { notes: [LEAGUE_RULE] });
}

import { categoriesOf } from '../hub/hosted/categories.ts';
import { NO_DOOR_SCORES } from '../hub/hosted/score-picture.ts';
import type { HostedDoor } from '../hub/ports/hosting.ts';
import type { WrittenLine } from '../hub/ports/store.ts';
import { BARE_WALL } from '../hub/wall.ts';
import { boardLabel } from '../scores/boards.ts';
import { dayOf, monthOf } from '../scores/calendar.ts';
import type { Titler } from '../scores/championship.ts';
import { CHAMPIONSHIP_RULES, championshipTitle, hallOfFame, NO_POINTS } from '../scores/championship.ts';
import { LEAGUE_RULE, type LeagueRow } from '../scores/league.ts';
import type { ScoreRecords } from '../scores/records.ts';
import { figureHeading, figureText, rankingTitle } from '../scores/sheet.ts';
import type { Standings } from '../scores/standings.ts';
import type { Canvas, Door, Mode } from '../sdk/index.ts';
import { type Html, html, pictureHtml } from './html.ts';

export interface Site {
  board: string;
  doors: Door[];
  /** Those whose score files are public. */
  hosted: HostedDoor[];
  timeZone: string;
  hasWall: boolean;
  titled: Titler;
  /** From this page to the site's top. Links are relative, so that a proxy may put the site anywhere. */
  root: string;
}

const NO_SCORES = html`<p>Nobody has scored yet.</p>`;

function table(caption: string, headings: string[], rows: (string | number)[][], id = ''): Html {
  const head = headings.map((heading) => html`<th scope="col">${heading}</th>`);
  const body = rows.map((row) => html`<tr>${row.map((cell) => html`<td>${cell}</td>`)}</tr>`);
  return html`<table${id ? html` id="${id}"` : []}><caption>${caption}</caption><thead><tr>${head}</tr></thead><tbody>${body}</tbody></table>`;
}

function page({ board, doors, hosted, root, hasWall }: Site, title: string, content: Html[]): string {
  const links = [
    ['', 'Play'],
    ['scores', 'All scores'],
    ...doors.map(({ id, name }) => [`scores/${id}`, name]),
    ...(hosted.length > 0 ? [['scores#more', 'More doors']] : []),
    ['championship', 'Championship'],
    ['league', 'League'],
    ...(hasWall ? [['wall', 'Wall']] : []),
  ];
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title} - ${board}</title>
<link rel="icon" href="${root}assets/icon.svg">
<link rel="stylesheet" href="${root}assets/site.css">
<body class="scores">
<header><h1>${board}</h1><nav aria-label="Pages">${links.map(([path = '', name = '']) => html`<a href="${root}${path}">${name}</a>`)}</nav></header>
<main><h2>${title}</h2>${content.length > 0 ? content : NO_SCORES}</main>
</body>
</html>
`.source;
}

function hostedLinks({ hosted, root }: Site): Html {
  const link = ({ code, name }: HostedDoor): Html => html`<a href="${root}scores/${code}">${name}</a>`;
  const groups = categoriesOf(hosted).map(
    ({ name, doors }, _, all) =>
      html`${all.length > 1 ? html`<h3>${name}</h3>` : []}<nav aria-label="${name}">${doors.map(link)}</nav>`,
  );
  return html`<h2 id="more">More doors</h2>${groups}`;
}

function playLinks({ root }: Site, doors: Door[], modes: Mode[] = []): Html {
  const links = doors.flatMap(({ id, name }) => [
    html`<a href="${root}play/${id}">Play ${name}</a>`,
    ...modes.map((mode) => html`<a href="${root}play/${id}/${encodeURIComponent(mode.id)}">${mode.name}</a>`),
  ]);
  return html`<nav aria-label="Play">${links}</nav>`;
}

function dailyLinks({ root, doors }: Site): Html {
  const links = doors.flatMap(({ id, name, modes }) =>
    modes
      .filter(({ daily }) => daily)
      .map((mode) => html`<a href="${root}play/${id}/${encodeURIComponent(mode.id)}">Play today's ${name}</a>`),
  );
  return html`<nav aria-label="Play">${links}</nav>`;
}

export function hostedScoresPage(site: Site, { name }: HostedDoor, picture: Canvas | null): string {
  return page(site, `${name} scores`, [picture ? pictureHtml(picture) : html`<p>${NO_DOOR_SCORES}</p>`]);
}

/** Without a game, it is the page of them all. */
export function scoresPage(site: Site, game: Door | undefined, tables: Standings[]): string {
  const content = tables.map(({ door, ranking, rows }) =>
    table(
      `${door.name}: ${rankingTitle(ranking)}`,
      ['Rank', 'Player', 'Board', figureHeading(ranking.table), 'Date'],
      rows.map((row) => [
        row.rank,
        site.titled(row.playerId, row.name),
        boardLabel(row.board),
        figureText(ranking.table, row),
        dayOf(row.at, site.timeZone),
      ]),
      `${door.id}-${ranking.table.id}`,
    ),
  );
  const links = tables.map(
    ({ door, ranking: { table } }) =>
      html`<a href="#${door.id}-${encodeURIComponent(table.id)}">${game ? '' : `${door.name}: `}${table.name}</a>`,
  );
  if (links.length > 1) content.unshift(html`<nav aria-label="Tables">${links}</nav>`);
  if (tables.length === 0) content.push(NO_SCORES);
  if (game) return page(site, `${game.name} high scores`, [playLinks(site, [game], game.modes), ...content]);
  const more = site.hosted.length > 0 ? [hostedLinks(site)] : [];
  return page(site, 'High scores', [playLinks(site, site.doors), ...content, ...more]);
}

export function leaguePage(site: Site, league: LeagueRow[]): string {
  const rows = league.map(({ rank, board, points, firsts, players }) => [
    rank,
    boardLabel(board),
    points,
    firsts,
    players,
  ]);
  const headings = ['Rank', 'Board', 'Points', 'First places', 'Players'];
  return page(
    site,
    'Board against board',
    rows.length > 0 ? [table('League', headings, rows), html`<p>${LEAGUE_RULE}</p>`] : [],
  );
}

export function championshipPage(site: Site, records: ScoreRecords, today: string, count: number): string {
  const month = monthOf(today);
  const standings = records.championship
    .top(month, count)
    .map(({ rank, playerId, name, board, points, days }) => [
      rank,
      site.titled(playerId, name),
      boardLabel(board),
      points,
      days,
    ]);
  const hall = hallOfFame(records, today, count).flatMap((honour) =>
    honour.champions.map(({ name, board, points }) => [
      championshipTitle(honour.month),
      name,
      boardLabel(board),
      points,
    ]),
  );
  return page(site, 'Championship', [
    dailyLinks(site),
    standings.length > 0
      ? table(championshipTitle(month), ['Rank', 'Player', 'Board', 'Points', 'Days played'], standings)
      : html`<p>${NO_POINTS}</p>`,
    html`<p>${CHAMPIONSHIP_RULES.join(' ')}</p>`,
    ...(hall.length > 0 ? [table('Hall of fame', ['Month', 'Champion', 'Board', 'Points'], hall)] : []),
  ]);
}

export function wallPage(site: Site, lines: WrittenLine[]): string {
  const entries = lines.map(
    ({ from, signature, text, at }) =>
      html`<dt>${site.titled(from.id, signature)}, ${dayOf(at, site.timeZone)}</dt><dd>${text}</dd>`,
  );
  return page(site, 'The wall', [lines.length > 0 ? html`<dl>${entries}</dl>` : html`<p>${BARE_WALL}</p>`]);
}

import { Problem } from '../home/problem.ts';
import { boardLabel } from '../scores/boards.ts';
import { dayOf, monthOf } from '../scores/calendar.ts';
import { figureHeading, figureText, rankingTitle, scoreText } from '../scores/sheet.ts';
import { doubtfulResults, standingsAsJson, standingsOf } from '../scores/standings.ts';
import { counted } from '../screen/text.ts';
import type { Door } from '../sdk/index.ts';
import { printJson, printTable } from './output.ts';
import { announceChange, type Records, todayIn } from './records.ts';

export interface ScoresOptions {
  json?: boolean;
  season?: string;
  doubtful?: boolean;
  top: number;
}

function knownDoorId({ doors, config }: Records, given: string): string {
  const ids = doors.map(({ id }) => id);
  if (ids.includes(given.toLowerCase())) return given.toLowerCase();
  if (config.hosted.some(({ code }) => code === given.toLowerCase()))
    throw new Problem(
      `${given} is a hosted door, and keeps its own scores; its scores setting makes a bulletin of them`,
    );
  throw new Problem(`there is no game called ${given}; the games are: ${ids.join(', ')}`);
}

function listDoubtful({ store, config }: Records, doors: Door[], options: ScoresOptions): void {
  const found = doubtfulResults(store, doors, options.top).map((result) => ({
    ...result,
    day: dayOf(result.row.at, config.board.time_zone),
  }));
  if (options.json)
    printJson(
      found.map(({ door, table, day, row: { name, board, score } }) => ({
        door: door.id,
        table: table.id,
        day,
        name,
        board,
        score,
      })),
    );
  else if (found.length === 0) console.log('No result looks impossible.');
  else {
    printTable(
      ['Day', 'Player', 'Board', 'Table', 'Result', 'Doubted'],
      found.map(({ door, table, limit, row, day }) => [
        day,
        row.name,
        boardLabel(row.board),
        `${door.name}: ${table.name}`,
        figureText(table, row),
        `${table.better === 'lower' ? 'under' : 'over'} ${scoreText(table, limit)}`,
      ]),
    );
    console.log('\nOnce may be luck. To take scores away: doorhouse scores remove PLAYER GAME');
  }
}

export function listScores(records: Records, game: string | undefined, options: ScoresOptions): void {
  const { store, upkeep } = records;
  const season = options.season && upkeep.seasonNamed(options.season);
  if (options.season !== undefined && !season)
    throw new Problem(
      `there is no season ${options.season}; the archived ones are: ${upkeep.seasons().join(', ') || 'none yet'}`,
    );
  const doors = records.doors.filter(({ id }) => game === undefined || id === knownDoorId(records, game));
  if (options.doubtful) {
    listDoubtful(records, doors, options);
    return;
  }
  const today = todayIn(records);
  const tables = doors.flatMap((door) => standingsOf(store, door, today, options.top, season));
  if (options.json) {
    printJson(standingsAsJson(tables));
    return;
  }
  if (tables.length === 0) console.log('Nobody has scored yet.');
  for (const [index, { door, ranking, rows }] of tables.entries()) {
    console.log(`${index > 0 ? '\n' : ''}${door.name}: ${rankingTitle(ranking)}`);
    printTable(
      ['Rank', 'Player', 'Board', figureHeading(ranking.table)],
      rows.map((row) => [row.rank, row.name, boardLabel(row.board), figureText(ranking.table, row)]),
    );
  }
}

export function removeScores(records: Records, name: string, game: string | undefined): Promise<void> {
  const player = records.upkeep.find(name);
  const { upkeep, doors } = records;
  const [door, today] = [game === undefined ? null : knownDoorId(records, game), todayIn(records)];
  const removed = upkeep.removeScores(player, door);
  upkeep.removePoints(player, door, monthOf(today));
  upkeep.awardDailiesAgain(doors, today);
  return announceChange(records, `${player.name} has been removed from ${counted(removed, 'score table')}.`);
}

export function archiveScores(records: Records, season: string): Promise<void> {
  const kept = records.upkeep.archive(season, todayIn(records));
  return announceChange(
    records,
    `A new season has begun. Season ${season} keeps ${counted(kept, 'score')}; --season shows it.`,
  );
}

/** The news is read off the records, so a rename, a removal or a new season corrects it by itself. */

import type { Challenge } from '../match/challenge.ts';
import { isAwaited, isOwed, otherSide, SIDES } from '../match/challenge.ts';
import type { ChallengeGame, ColourName, Door, ScoreTable } from '../sdk/index.ts';
import { counted, listed } from '../sdk/index.ts';
import { DAY, dateName, dayBefore, dayOf, monthBefore, monthName, monthOf } from './calendar.ts';
import type { RankedScore, ScoreRecords } from './records.ts';
import { figureText, scoreText } from './sheet.ts';
import { isWorthPlace, rankingOf } from './standings.ts';

const MAX_ITEMS = 18;
const MOST_OF_A_KIND = 6;
const MOST_CHALLENGES_READ = 40;
/** A quiet board may have a day with no game at all. */
const DAYS_OF_STORIES = 3;
const DAYS_OF_A_NEW_CHAMPION = 7;

export interface NewsItem {
  kind: 'waiting' | 'challenge' | 'result' | 'daily' | 'record' | 'feat' | 'championship' | 'none';
  text: string;
  at: number;
}

export const NO_NEWS: NewsItem = { kind: 'none', text: 'No news yet today. Set a record, or open a table.', at: 0 };

export const NEWS_COLOURS: Record<NewsItem['kind'], ColourName> = {
  waiting: 'brightGreen',
  challenge: 'brightGreen',
  result: 'white',
  daily: 'brightCyan',
  record: 'yellow',
  feat: 'brightRed',
  championship: 'brightMagenta',
  none: 'grey',
};

/** "a WordMath race (Easy puzzle)", or "Darts (Killer)". */
export function gameInWords(doorName: string, { kind, name }: ChallengeGame): string {
  if (kind === 'turns') return name === doorName ? name : `${doorName} (${name})`;
  return `${/^[aeiou]/i.test(doorName) ? 'an' : 'a'} ${doorName} race (${name})`;
}

function dailyWords(
  game: string,
  table: ScoreTable,
  isOver: boolean,
  first: RankedScore,
  second?: RankedScore,
): string {
  const [day, score] = [isOver ? "yesterday's" : "today's", scoreText(table, first.score)];
  if (second?.rank === 1)
    return `${first.name} and ${second.name} ${isOver ? 'shared' : 'share'} ${day} ${game} with ${score}.`;
  const rival = second ? `, ahead of ${second.name} (${scoreText(table, second.score)})` : '';
  return `${first.name} ${isOver ? 'won' : 'leads'} ${day} ${game} with ${score}${rival}.`;
}

function recordWords(game: string, table: ScoreTable, first: RankedScore, second?: RankedScore): string {
  const beaten = second && second.at <= first.at && isWorthPlace(table, second.score);
  const rival = beaten
    ? `, ${second.rank === 1 ? 'equalling' : 'beating'} ${second.name}'s ${figureText(table, second)}`
    : '';
  return `${game} record: ${first.name}, ${figureText(table, first)} (${table.name})${rival}.`;
}

function featNews(store: ScoreRecords, door: Door, today: string): NewsItem[] {
  return store.feats.newsSince(door.id, Date.parse(today) - DAYS_OF_STORIES * DAY, MOST_OF_A_KIND).flatMap((earned) => {
    const feat = door.feats?.find(({ id }) => id === earned.feat);
    return feat
      ? {
          kind: 'feat',
          at: earned.at,
          text: `${earned.name} has earned the ${door.name} feat "${feat.name}": ${feat.blurb}.`,
        }
      : [];
  });
}

export function scoreNews(store: ScoreRecords, door: Door, today: string, timeZone: string): NewsItem[] {
  return [...tableNews(store, door, today, timeZone), ...featNews(store, door, today)];
}

function tableNews(store: ScoreRecords, door: Door, today: string, timeZone: string): NewsItem[] {
  return door.scoreTables.flatMap((table): NewsItem[] => {
    const item = (
      kind: NewsItem['kind'],
      day: string,
      words: (first: RankedScore, second?: RankedScore) => string,
    ): NewsItem[] => {
      const [first, second] = store.scores.top(rankingOf(door, table, day), 2);
      return first && isWorthPlace(table, first.score) ? [{ kind, at: first.at, text: words(first, second) }] : [];
    };
    if (table.daily)
      return [today, dayBefore(today)].flatMap((day) =>
        item('daily', day, (...rows) => dailyWords(door.name, table, day !== today, ...rows)),
      );
    if (table.keep !== 'best' && table.keep !== 'bestRun') return [];
    return item('record', '', (...rows) => recordWords(door.name, table, ...rows)).filter(
      ({ at }) => dayOf(at, timeZone) === today,
    );
  });
}

/** A pair who have played each other all day make one story. */
function resultNews(store: ScoreRecords, now: number): NewsItem[] {
  const pairOf = (story: { door: string; winner: string; loser: string }): string =>
    [story.door, ...[story.winner, story.loser].sort()].join('\n');
  return store.stories
    .since(now - DAYS_OF_STORIES * DAY)
    .filter((story, index, all) => all.findIndex((other) => pairOf(other) === pairOf(story)) === index)
    .map(({ winner, loser, game, margin, isDraw, at }) => ({
      kind: 'result',
      at,
      text: `${winner} ${isDraw ? 'drew with' : 'beat'} ${loser} in ${game}${margin && `, ${margin}`}.`,
    }));
}

function championshipNews(store: ScoreRecords, today: string): NewsItem[] {
  const month = monthOf(today);
  const item = (of: string, words: (leaders: string, areSeveral: boolean) => string): NewsItem[] => {
    const rows = store.championship.top(of, 4);
    const [first] = rows;
    const next = rows.find(({ rank }) => rank > 1);
    // With nobody to be ahead of, a lead is no story.
    if (!first || (rows.length === 1 && of === month)) return [];
    const leaders = rows.filter(({ rank }) => rank === 1).map(({ name }) => name);
    const lead = next ? `, ${counted(first.points - next.points, 'point')} ahead of ${next.name}` : '';
    return [{ kind: 'championship', at: 0, text: `${words(listed(leaders), leaders.length > 1)}${lead}.` }];
  };
  const last = monthBefore(month);
  const crowned = (names: string, areSeveral: boolean): string =>
    `${names} ${areSeveral ? 'share' : 'has won'} the ${monthName(last)} championship`;
  return [
    ...(Number(today.slice(8)) <= DAYS_OF_A_NEW_CHAMPION ? item(last, crowned) : []),
    ...item(month, (names, areSeveral) => `${names} ${areSeveral ? 'lead' : 'leads'} the championship`),
  ];
}

function challengesAt(
  store: ScoreRecords,
  doors: Door[],
  now: number,
  first: 'newest' | 'soonestDue' = 'newest',
): (Challenge & { words: string })[] {
  return store.challenges.inProgress(MOST_CHALLENGES_READ, first).flatMap((challenge) => {
    const door = doors.find(({ id }) => id === challenge.door);
    return door && challenge.dueAt > now ? { ...challenge, words: gameInWords(door.name, challenge.game) } : [];
  });
}

/** What is not about one door's tables. */
export function houseNews(store: ScoreRecords, doors: Door[], now: number, timeZone: string): NewsItem[] {
  const offers = challengesAt(store, doors, now)
    .filter(({ isAccepted }) => !isAccepted)
    .map(
      ({ players: [from, to], words, issuedAt }): NewsItem => ({
        kind: 'challenge',
        at: issuedAt,
        text: `${from.name} has challenged ${to?.name ?? 'anybody'} to ${words}.`,
      }),
    );
  return [...offers, ...resultNews(store, now), ...championshipNews(store, dayOf(now, timeZone))];
}

/** For a board to show at log-on. It gives a day, since it may be read long after it was written. */
export function whoseTurn(store: ScoreRecords, doors: Door[], now: number, timeZone: string): string[] {
  return challengesAt(store, doors, now, 'soonestDue').flatMap((challenge) => {
    const { players, words, isAccepted, dueAt } = challenge;
    const due = dateName(dayOf(dueAt, timeZone));
    return SIDES.filter((side) => players[side] && (side === 1 ? isAwaited : isOwed)(challenge, side)).map((side) => {
      const [name, rival] = [players[side]?.name, players[otherSide(side)]?.name];
      if (!rival) return `${name} to play an open challenge: ${words}, by ${due}.`;
      return side === 1 && !isAccepted
        ? `${name} to answer ${rival}: ${words}, by ${due}.`
        : `${name} to play ${rival}: ${words}, by ${due}.`;
    });
  });
}

/** Those waiting first, since that news goes stale soonest. Then the kinds take turns, so that any first few are mixed. */
export function frontPage(items: NewsItem[]): NewsItem[] {
  const latestFirst = items.toSorted((one, other) => other.at - one.at);
  const seen = new Map<NewsItem['kind'], number>();
  const placed = latestFirst.map((item) => {
    const round = seen.get(item.kind) ?? 0;
    seen.set(item.kind, round + 1);
    return { item, round: item.kind === 'waiting' && round === 0 ? -1 : round };
  });
  return placed
    .filter(({ round }) => round < MOST_OF_A_KIND)
    .sort((one, other) => one.round - other.round)
    .slice(0, MAX_ITEMS)
    .map(({ item }) => item);
}

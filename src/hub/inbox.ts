/** "Since your last call": a player's notices, put into words from the records as they now stand. */

import type { NamedPlayer } from '../match/challenge.ts';
import { isOwed, sideOf } from '../match/challenge.ts';
import type { Match } from '../match/match.ts';
import { dayName, monthName, monthOf } from '../scores/calendar.ts';
import { championsOf } from '../scores/championship.ts';
import type { RankedScore, Ranking } from '../scores/records.ts';
import { figureText, ordinal } from '../scores/sheet.ts';
import { isWorthPlace, rankingsOf } from '../scores/standings.ts';
import type { Door } from '../sdk/index.ts';
import { counted, listed } from '../sdk/index.ts';
import { noticeOf } from './challenges/ending.ts';
import type { Headline } from './challenges/wording.ts';
import { headlineOf, ratingWords } from './challenges/wording.ts';
import type { Services } from './ports/services.ts';
import type { Notice } from './ports/store.ts';
import { lineOf } from './wall.ts';

const MOST_NAMED = 10;

type Parts = Pick<Services, 'store' | 'clock' | 'settings' | 'doors'> & { today(): string };

export type Subject =
  | { kind: 'challenge'; id: number }
  | { kind: 'table'; door: Door; ranking: Ranking }
  | { kind: 'result'; match: Match }
  | { kind: 'championship'; month: string };

export interface InboxItem extends Headline {
  /** Where its key leads. */
  subject: Subject | null;
}

interface Move {
  from: number;
  to: number;
  /** Whoever is now just ahead. */
  ahead: string | undefined;
}

function movedItem({ from, to, ahead }: Move, where: string, subject: Subject): InboxItem | null {
  if (to === from) return null;
  if (to < from)
    return {
      tag: 'Place won',
      tone: 'good',
      subject,
      text: `You have risen from ${ordinal(from)} to ${ordinal(to)} in ${where}.`,
    };
  return {
    tag: 'Place lost',
    tone: 'bad',
    subject,
    text: `You have slipped from ${ordinal(from)} to ${ordinal(to)} in ${where}${ahead ? `, behind ${ahead}` : ''}.`,
  };
}

function tableItem(
  parts: Parts,
  playerId: number,
  door: Door,
  notice: Extract<Notice, { table: string }>,
): InboxItem | null {
  const { scores } = parts.store;
  const ranking = rankingsOf(door, notice.day).find(({ table }) => table.id === notice.table);
  const own = ranking && scores.placeOf(ranking, playerId);
  if (!ranking || !own) return null;
  const { table, day } = ranking;
  const subject: Subject = { kind: 'table', door, ranking };
  const leaders = scores.top(ranking, MOST_NAMED);
  const [first, second] = leaders;
  if (!first || !second) return null;
  const figure = (row: RankedScore): string => figureText(table, row);
  if (notice.kind === 'dayOver') {
    const game = dailyInWords(parts, door, day);
    const rival = first.playerId === playerId ? second : first;
    if (!isWorthPlace(table, first.score)) return null;
    if (own.rank > 1)
      return {
        tag: 'Daily',
        tone: 'plain',
        subject,
        text: `You were ${ordinal(own.rank)} in ${game}. ${first.name} won, ${figure(first)} to your ${figure(own)}.`,
      };
    const text =
      rival.rank === 1
        ? `You shared ${game} with ${rival.name}.`
        : `You won ${game}, ${figure(own)} to ${rival.name}'s ${figure(rival)}.`;
    return { tag: 'Daily', tone: 'good', subject, text };
  }
  // How a day ended has a notice of its own.
  if (table.daily && day !== parts.today()) return null;
  if (!table.daily && notice.from === 1 && own.rank > 1 && (table.keep === 'best' || table.keep === 'bestRun'))
    return {
      tag: 'Record',
      tone: 'bad',
      subject,
      text: `${first.name} has taken your ${door.name} record (${table.name}): ${figure(first)} to your ${figure(own)}.`,
    };
  const ahead = leaders.findLast(({ rank }) => rank < own.rank)?.name;
  return movedItem(
    { from: notice.from, to: own.rank, ahead },
    table.daily ? `today's ${door.name}` : `${door.name} (${table.name})`,
    subject,
  );
}

function dailyInWords(parts: Parts, door: Door, day: string): string {
  const when = dayName(day, parts.today());
  return when === 'yesterday' ? `yesterday's ${door.name}` : `the ${door.name} of ${when}`;
}

function answerItem(parts: Parts, playerId: number, door: Door, day: string): InboxItem | null {
  const match = parts.store.daily.resultOn(door.id, playerId, day);
  const text = `You can now see what you missed in ${dailyInWords(parts, door, day)}.`;
  return match && { tag: 'Answer', tone: 'plain', subject: { kind: 'result', match }, text };
}

function championshipItem(
  parts: Parts,
  playerId: number,
  notice: Extract<Notice, { month: string }>,
): InboxItem | null {
  const { store } = parts;
  const { month } = notice;
  const own = store.championship.placeOf(month, playerId);
  const subject: Subject = { kind: 'championship', month };
  if (!own) return null;
  if (notice.kind === 'championshipPlace') {
    const ahead = store.championship.top(month, MOST_NAMED).findLast(({ rank }) => rank < own.rank)?.name;
    return month === monthOf(parts.today())
      ? movedItem({ from: notice.from, to: own.rank, ahead }, 'the championship', subject)
      : null;
  }
  const [name, points] = [monthName(month), counted(own.points, 'point')];
  if (own.rank === 1)
    return { tag: 'Champion', tone: 'good', subject, text: `You are the champion of ${name}, with ${points}!` };
  const winners = listed(
    championsOf(store, month)
      .slice(0, 3)
      .map((row) => row.name),
  );
  return {
    tag: name,
    tone: 'plain',
    subject,
    text: `${winners} won the ${name} championship. You were ${ordinal(own.rank)}, with ${points}.`,
  };
}

/** Null for a notice that events have overtaken. */
export function itemFor(parts: Parts, player: NamedPlayer, notice: Notice): InboxItem | null {
  if ('month' in notice) return championshipItem(parts, player.id, notice);
  const door = parts.doors.find(({ id }) => id === notice.door);
  const game = door?.name ?? notice.door;
  if ('table' in notice) return door ? tableItem(parts, player.id, door, notice) : null;
  if (notice.kind === 'answer') return door ? answerItem(parts, player.id, door, notice.day) : null;
  if (!('id' in notice))
    return notice.kind === 'forfeited'
      ? { tag: 'Forfeit', tone: 'bad', subject: null, text: `You were away too long, and forfeited your ${game} game.` }
      : {
          tag: 'Called off',
          tone: 'plain',
          subject: null,
          text: `Your ${game} game was called off while you were away.`,
        };
  const challenge = parts.store.challenges.byId(notice.id);
  if (!challenge) return null;
  const subject: Subject | null = door ? { kind: 'challenge', id: challenge.id } : null;
  if (notice.kind === 'line') {
    const line = lineOf(parts, player, challenge.id, 'win');
    return line
      ? {
          tag: 'A line',
          tone: 'plain',
          subject,
          text: `${line.from.name}, after beating you at ${game}: "${line.text}"`,
        }
      : null;
  }
  const side = sideOf(challenge, player.id);
  const headline = headlineOf(challenge, side, game, parts.clock.now());
  const line =
    side === 1 && !challenge.ending && !challenge.isAccepted && lineOf(parts, player, challenge.id, 'challenge');
  return { ...headline, subject, text: headline.text + (line ? ` "${line.text}"` : ratingWords(challenge, side)) };
}

const KINDS_IN_ORDER: Notice['kind'][] = [
  'monthOver',
  'challenge',
  'line',
  'forfeited',
  'calledOff',
  'place',
  'championshipPlace',
  'dayOver',
  'answer',
];

export interface Unread {
  /** Null for a turn that is owed. That is told on every call, since leaving it costs the game. */
  id: number | null;
  notice: Notice;
}

/** The most pressing first. */
export function unreadBy(parts: Parts, player: NamedPlayer, door?: string): Unread[] {
  const { store, doors } = parts;
  const owed = store.challenges
    .of(player.id)
    .filter((challenge) => isOwed(challenge, sideOf(challenge, player.id)))
    .filter((challenge) => doors.some(({ id }) => id === challenge.door && id === (door ?? id)));
  const place = ({ notice }: Unread): number => KINDS_IN_ORDER.indexOf(notice.kind);
  // The news of a door that is broken for now waits for its return.
  const isTellable = ({ notice }: Unread): boolean => notice.door === '' || doors.some(({ id }) => id === notice.door);
  const stored = store.notices
    .unread(player.id, parts.today(), door)
    .filter(isTellable)
    .sort((one, other) => place(one) - place(other));
  return [...owed.map((challenge) => ({ id: null, notice: noticeOf(challenge) })), ...stored];
}

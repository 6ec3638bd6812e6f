/** The "Today" card: each daily game, played or waiting. */

import type { HubCall } from '../../hub/house.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import { dateName, monthOf } from '../../scores/calendar.ts';
import { figureText, ordinal } from '../../scores/sheet.ts';
import { dailyRankingsOf } from '../../scores/standings.ts';
import type { Door, Mode } from '../../sdk/index.ts';
import { counted } from '../../sdk/index.ts';
import { offerSignUp } from '../account/sign-up.ts';
import type { Menu, MenuItem } from '../widgets/menu.ts';
import { keyed, MenuScene } from '../widgets/menu.ts';
import { championshipScene } from './championship.ts';
import { GameScene } from './game.ts';
import { monthChart } from './month-chart.ts';
import { pastDaysScene } from './past-days.ts';
import { tablesScene } from './scores.ts';
import { setUpGame } from './set-up.ts';
import type { UnfinishedGame } from './starting.ts';
import { unfinishedGames } from './starting.ts';

export const DAILY_NEEDS_A_HANDLE = 'The daily game is for callers with a handle.';

interface Daily {
  door: Door;
  mode: Mode;
  /** An unfinished attempt, of today or an earlier day. */
  saved: UnfinishedGame | undefined;
  status: 'waiting' | 'begun' | 'played';
}

function dailiesOf(call: HubCall, visit: Visit, doors: Door[], unfinished = unfinishedGames(call, visit)): Daily[] {
  const today = call.hub.today();
  return doors.flatMap((door) =>
    door.modes
      .filter(({ daily }) => daily)
      .map((mode): Daily => {
        const saved = unfinished.find((game) => game.door === door && game.match.mode === mode.id);
        const seen = visit.hasSeenDaily(door, today) ? 'played' : 'waiting';
        return { door, mode, saved, status: saved?.match.day === today ? 'begun' : seen };
      }),
  );
}

const isLeft = ({ status }: Daily): boolean => status !== 'played';

function statusWords({ hub }: HubCall, visit: Visit, { door, status }: Daily): string {
  const today = hub.today();
  const [ranking] = dailyRankingsOf(door, today);
  const own = ranking && visit.player && hub.store.scores.placeOf(ranking, visit.player.id);
  const [leader] = ranking ? hub.store.scores.top(ranking, 1) : [];
  const streak = visit.streak(door, today);
  const played = own ? `Played: ${figureText(ranking.table, own)}, ${ordinal(own.rank)}.` : 'Played, with no score.';
  return [
    { waiting: 'Waiting.', begun: 'Your clock is running!', played }[status],
    ...(streak > 0 && (own || status !== 'played') ? [`Streak: ${counted(streak, 'day')}.`] : []),
    ...(!leader && status === 'waiting' ? ['Nobody has scored in it yet.'] : []),
    ...(ranking && leader && own?.rank !== 1 ? [`Best: ${leader.name}, ${figureText(ranking.table, leader)}.`] : []),
  ].join(' ');
}

function openToday(call: HubCall, visit: Visit, doors: Door[]): void {
  const { hub, scenes, place } = call;
  const depth = scenes.depth + 1;
  /** Each is looked at afresh, since the day may have changed under the card. */
  const play = (wanted: Daily[]): void => {
    const isWanted = (daily: Daily): boolean =>
      isLeft(daily) && wanted.some(({ door, mode }) => door === daily.door && mode.id === daily.mode.id);
    const [daily, ...rest] = dailiesOf(call, visit, doors).filter(isWanted);
    const sequel = rest[0] && { does: `Next: ${rest[0].door.name}`, go: () => play(rest) };
    scenes.backTo(depth);
    if (!visit.player) offerSignUp(call, visit, 'Today', DAILY_NEEDS_A_HANDLE, () => play(wanted));
    else if (daily?.status === 'begun') daily.saved?.resume(sequel);
    else if (daily) setUpGame(call, visit, daily.door, daily.mode, { depth, replaces: daily.saved?.match, sequel });
  };
  const build = (): Menu => {
    const today = hub.today();
    const dailies = dailiesOf(call, visit, doors);
    const left = dailies.filter(isLeft);
    const each = dailies.map((daily): Omit<MenuItem, 'key'> => {
      const { door } = daily;
      const showResult = (): void => {
        const match = visit.player && hub.store.daily.resultOn(door.id, visit.player.id, today);
        const tables = dailyRankingsOf(door, today).map((ranking) => ({ door, ranking }));
        if (match) GameScene.showResult(call, visit, match);
        else scenes.open(tablesScene(call, tables));
      };
      return {
        label: door.name,
        colour: isLeft(daily) ? 'yellow' : 'grey',
        blurb: statusWords(call, visit, daily),
        choose: isLeft(daily) ? () => play([daily]) : showResult,
      };
    });
    const all = {
      key: 'P',
      label: 'Play',
      blurb: left.length > 1 ? `The ${left.length} that are waiting, one after another` : 'The one that is waiting',
      choose: () => play(left),
    };
    return {
      title: `Today, ${dateName(today)}`,
      intro:
        left.length > 0
          ? 'One try at each. Any clock starts as you see it, and never stops.'
          : `That is all for ${doors.length === 1 ? `${doors[0]?.name} ` : ''}today. New games come at midnight, ${hub.settings().board.time_zone} time.`,
      wraps: true,
      default: left.length > 0 ? 'P' : 'Q',
      items: [...(left.length > 0 ? [all] : []), ...keyed(each, 'PHY')],
      extras: [
        { key: 'H', label: 'Championship', choose: () => scenes.open(championshipScene(call, monthOf(today))) },
        { key: 'Q', label: 'Back', choose: () => scenes.back() },
        { key: 'Y', label: 'Past days', choose: () => scenes.open(pastDaysScene(call, visit, doors, today)) },
      ],
    };
  };
  const options = {
    theme: HOUSE_THEME,
    heading: `Daily games at ${call.names.board}`,
    footer: () => monthChart(call),
    onShown: () => call.moveTo(place),
  };
  scenes.open(new MenuScene(call, options, build));
}

/** For a menu. Nothing, where no door has a daily game. */
export function todayItems(call: HubCall, visit: Visit, doors: Door[], unfinished: UnfinishedGame[]): MenuItem[] {
  const dailies = dailiesOf(call, visit, doors, unfinished);
  if (dailies.length === 0) return [];
  const left = dailies.filter(isLeft);
  const streak = Math.max(...dailies.map(({ door }) => visit.streak(door, call.hub.today())));
  const status = left.length > 0 ? `${counted(left.length, 'daily game')} waiting` : 'All played';
  const blurb = streak > 0 ? `${status}. Your streak: ${counted(streak, 'day')}` : status;
  return [
    {
      key: 'D',
      label: 'Today',
      blurb,
      ...(visit.player && left.length > 0 && { colour: 'brightGreen' }),
      choose: () => openToday(call, visit, doors),
    },
  ];
}

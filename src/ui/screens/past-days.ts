import type { HubCall } from '../../hub/house.ts';
import type { Scene } from '../../hub/scene.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import { dateName } from '../../scores/calendar.ts';
import type { Ranking } from '../../scores/records.ts';
import { dailyRankingsOf } from '../../scores/standings.ts';
import type { Door } from '../../sdk/index.ts';
import { keyed, MenuScene } from '../widgets/menu.ts';
import { GameScene } from './game.ts';
import { tablesScene } from './scores.ts';

const DAYS_LISTED = 9;

/** The daily tables of the days before one, a few at a time. */
export function pastDaysScene(call: HubCall, visit: Visit, doors: Door[], before: string): Scene {
  const { hub, scenes } = call;
  const { scores } = hub.store;
  const tablesOn = (day: string): { door: Door; ranking: Ranking }[] =>
    doors.flatMap((door) => dailyRankingsOf(door, day).map((ranking) => ({ door, ranking })));
  const earlierThan = (day: string): string | undefined =>
    tablesOn(day)
      .flatMap(({ ranking }) => scores.earlierDay(ranking) ?? [])
      .sort()
      .at(-1);
  const dayScene = (day: string): Scene => {
    const own = doors.flatMap((door) => {
      const match = visit.player && hub.store.daily.resultOn(door.id, visit.player.id, day);
      const choose = (): void => void (match && GameScene.showResult(call, visit, match));
      return match ? { label: door.name, blurb: 'Your game, with its answer', choose } : [];
    });
    if (own.length === 0) return tablesScene(call, tablesOn(day));
    const tables = {
      label: 'Scores',
      blurb: "That day's tables",
      choose: () => scenes.open(tablesScene(call, tablesOn(day))),
    };
    return new MenuScene(call, { theme: HOUSE_THEME }, () => ({
      title: dateName(day),
      items: keyed([tables, ...own]),
    }));
  };
  const days: string[] = [];
  let next = earlierThan(before);
  for (; next && days.length < DAYS_LISTED; next = earlierThan(next)) days.push(next);
  const items = days.map((day) => ({
    label: `${dateName(day)} ${day.slice(0, 4)}`,
    blurb: tablesOn(day)
      .flatMap(({ door, ranking }) => scores.top(ranking, 1).map(({ name }) => `${door.name}: ${name}`))
      .join(', '),
    choose: () => scenes.open(dayScene(day)),
  }));
  const earlier = {
    key: 'E',
    label: 'Earlier',
    choose: () => scenes.replace(pastDaysScene(call, visit, doors, days.at(-1) ?? before)),
  };
  return new MenuScene(call, { theme: HOUSE_THEME, heading: `Daily games at ${call.names.board}` }, () => ({
    title: 'Past days, and who won them',
    ...(days.length === 0 && { intro: 'No earlier day has any scores.' }),
    wraps: true,
    items: keyed(items),
    extras: [{ key: 'Q', label: 'Back', choose: () => scenes.back() }, ...(next ? [earlier] : [])],
  }));
}

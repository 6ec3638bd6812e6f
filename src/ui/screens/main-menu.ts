import type { HubCall } from '../../hub/house.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import { describeGame } from '../../hub/tables/seats.ts';
import type { Visit } from '../../hub/visit.ts';
import { NEWS_COLOURS, NO_NEWS } from '../../scores/news.ts';
import { accountItems } from '../account/account.ts';
import { challengesItems } from '../challenges/list.ts';
import { BookScene, prosePages } from '../widgets/book.ts';
import type { MenuItem } from '../widgets/menu.ts';
import { openTitledMenu } from '../widgets/splash.ts';
import { companyItems, wallItem } from './company.ts';
import { doorItems } from './door-list.ts';
import { enterDoor } from './door-menu.ts';
import { houseScoresScene } from './hosted-scores.ts';
import { askingGoodbyeItem, confirmGoodbye } from './house-menu.ts';
import type { UnfinishedGame } from './starting.ts';
import { resumeItems, unfinishedGames } from './starting.ts';
import { terminalMenu } from './terminal-menu.ts';
import { todayItems } from './today.ts';
import { whoScene } from './who.ts';

export function openMainMenu(call: HubCall, visit: Visit): void {
  const { hub, scenes } = call;
  const news = (): typeof hub.news.items => {
    const { items } = hub.news;
    return items.length > 0 ? items : [NO_NEWS];
  };
  const readNews = (): void => {
    const sentences = news().map(({ kind, text }) => ({ text, colour: NEWS_COLOURS[kind] }));
    scenes.open(new BookScene(call, "Today's news", HOUSE_THEME, prosePages(hub.today(), sentences)));
  };
  const options = {
    theme: HOUSE_THEME,
    heading: call.names.board,
    art: { name: 'menu', rows: 6 },
    news,
    onShown: () => call.moveTo(null),
    onEscape: () => confirmGoodbye(call),
  };
  openTitledMenu(call, options, () => ({
    title: 'Main menu',
    aside: visit.player ? `Hello, ${visit.titledName}` : 'Hello, guest. Press A to sign up and keep your scores',
    items: mainItems(call, visit),
    extras: [
      ...companyItems(call, visit, hub.doors, () => houseScoresScene(call, visit)),
      { key: 'N', label: 'News', choose: readNews },
      { key: 'W', label: 'Who is on', choose: () => scenes.open(whoScene(call)) },
      { key: 'T', label: 'Terminal', choose: () => scenes.open(terminalMenu(call)) },
      wallItem(call, visit),
      ...accountItems(call, visit, (scene) => scenes.open(scene)).map(({ blurb: _, ...item }) => item),
      askingGoodbyeItem(call),
    ],
  }));
}

function mainItems(call: HubCall, visit: Visit): MenuItem[] {
  const { doors } = call.hub;
  const unfinished = unfinishedGames(call, visit);
  return [
    ...resumeItem(call, visit, unfinished),
    ...doorItems(call, visit),
    ...todayItems(call, visit, doors, unfinished),
    ...challengesItems(call, visit, doors),
  ];
}

function resumeItem(call: HubCall, visit: Visit, unfinished: UnfinishedGame[]): MenuItem[] {
  return resumeItems(
    call,
    unfinished,
    ({ door, match, isLive }) =>
      `${isLive ? 'Your seat is held at' : 'Your unfinished'} ${door.name}: ${describeGame(door, match)}`,
    ({ door, resume }) => {
      enterDoor(call, visit, door);
      resume();
    },
  );
}

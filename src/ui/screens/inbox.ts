import type { HubCall } from '../../hub/house.ts';
import type { InboxItem, Subject, Unread } from '../../hub/inbox.ts';
import { itemFor, unreadBy } from '../../hub/inbox.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import { wrap } from '../../sdk/index.ts';
import { ChallengeScreens } from '../challenges/challenge.ts';
import { waitForResults } from '../unsynced.ts';
import { keyed, MenuScene } from '../widgets/menu.ts';
import { seesNarrow } from '../widgets/narrow.ts';
import { sentenceRows } from '../widgets/narrow-menu-plan.ts';
import { championshipScene } from './championship.ts';
import { GameScene } from './game.ts';
import { headlineItem } from './headlines.ts';
import { tablesScene } from './scores.ts';

const ROWS_IN_A_PAGE = 12;
const TEXT_WIDTH = 56;
/** The heading, the frame, two rows of greeting, and Go on under its rule. */
const NARROW_ROWS_TAKEN = 7;

/** A page is marked read as it opens, so all of it must show. */
function pagesOf(call: HubCall, unread: { entry: Unread; item: InboxItem }[]): Unread[][] {
  const narrow = seesNarrow(call);
  const pages: Unread[][] = [];
  let room = 0;
  for (const { entry, item } of unread) {
    const rows = (narrow ? sentenceRows({ label: item.tag, blurb: item.text }) : wrap(item.text, TEXT_WIDTH)).length;
    if (rows > room || pages.at(-1)?.length === 9) {
      pages.push([]);
      room = narrow ? call.area.height - NARROW_ROWS_TAKEN : ROWS_IN_A_PAGE;
    }
    pages.at(-1)?.push(entry);
    room -= rows;
  }
  return pages;
}

/** Opens "Since your last call", if there is anything to tell. A caller who was sent to one game hears of that. */
export function openInbox(call: HubCall, visit: Visit, player: Player): void {
  const { hub, scenes, place } = call;
  const markRead = (entries: Unread[]): void => hub.store.notices.markRead(entries.flatMap(({ id }) => id ?? []));
  const unread = unreadBy(hub, player, call.caller.door);
  const told = unread.flatMap((entry) => {
    const item = itemFor(hub, player, entry.notice);
    return item ? { entry, item } : [];
  });
  const goTo = (subject: Subject | null): void => {
    if (!subject) call.complain('There is no more to see of that.');
    else if (subject.kind === 'challenge') new ChallengeScreens(call, visit, player, subject.id).open(true);
    else if (subject.kind === 'result') GameScene.showResult(call, visit, subject.match);
    else if (subject.kind === 'table') scenes.open(tablesScene(call, [subject]));
    else scenes.open(championshipScene(call, subject.month));
  };
  // A page that they never reach is kept for their next call.
  const openPage = ([page, ...later]: Unread[][]): void => {
    if (!page) return;
    const goOn = (): void => {
      scenes.back();
      openPage(later);
    };
    const options = {
      theme: HOUSE_THEME,
      heading: call.names.board,
      art: { name: 'menu', rows: 6 },
      onShown: () => call.moveTo(place),
    };
    const items = (): InboxItem[] => page.flatMap(({ notice }) => itemFor(hub, player, notice) ?? []);
    markRead(page);
    scenes.open(
      new MenuScene(call, options, () => ({
        title: 'Since your last call',
        aside: `Hello, ${visit.titledName}`,
        wraps: true,
        default: 'Q',
        items: keyed(items().map((item) => headlineItem(item, () => goTo(item.subject)))),
        extras: [{ key: 'Q', label: later.length > 0 ? 'More news' : 'Go on', choose: goOn }],
      })),
    );
  };
  markRead(unread.filter((entry) => !told.some((each) => each.entry === entry)));
  if (told.length > 0) waitForResults(call);
  openPage(pagesOf(call, told));
}

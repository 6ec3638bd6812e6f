/** Games and hosted doors, as far as a menu has digits for them, and all of them in a directory. */

import { foldName } from '../../hub/boards.ts';
import { byOrder, categoriesOf, sortedBy } from '../../hub/hosted/categories.ts';
import type { HubCall } from '../../hub/house.ts';
import type { HostedDoor } from '../../hub/ports/hosting.ts';
import type { Visit } from '../../hub/visit.ts';
import { counted } from '../../sdk/index.ts';
import { enterHostedDoor } from '../hosted/enter-door.ts';
import { DirectoryScene } from '../widgets/directory.ts';
import type { Category, Directory, Entry } from '../widgets/directory-search.ts';
import { hotKeyAt, type MenuItem } from '../widgets/menu.ts';
import { enterDoor } from './door-menu.ts';

/** One for each digit. */
const MENU_LENGTH = 9;
const MOST_RECENT = 9;
const BLURB_LENGTH = 40;

export interface DoorList {
  /** Over the directory. */
  heading: string;
  /** They come first, so that their keys never change. */
  games: Entry[];
  /** Asked each time, since the sysop may edit the config meanwhile. */
  hosted(): HostedDoor[];
  choose(door: HostedDoor): void;
}

function entriesFor(doors: HostedDoor[], { choose }: DoorList): Entry[] {
  return doors.map((door) => {
    const { code, name, blurb, category } = door;
    return { id: code, label: name, blurb, category, choose: () => choose(door) };
  });
}

function recentOf({ hub, visit }: HubCall, hosted: HostedDoor[]): HostedDoor[] {
  const codes = visit?.player ? hub.store.hostedUsage.doorsOf(visit.player.id) : [];
  return codes.flatMap((code) => hosted.find((door) => door.code === code) ?? []).slice(0, MOST_RECENT);
}

/** A sysop's category with the name of one of ours joins it. */
function joined(categories: Category[]): Category[] {
  const byName = new Map<string, Category>();
  for (const category of categories) {
    const known = byName.get(foldName(category.name));
    if (!known) byName.set(foldName(category.name), category);
    else known.entries.push(...category.entries.filter(({ id }) => !known.entries.some((entry) => entry.id === id)));
  }
  return [...byName.values()].filter(({ entries }) => entries.length > 0);
}

function directoryOf(call: HubCall, list: DoorList): Directory {
  const hosted = list.hosted();
  const all = { name: 'All doors', entries: [...list.games, ...entriesFor(sortedBy(hosted, 'name'), list)] };
  const recent = { name: 'Recent', entries: entriesFor(recentOf(call, hosted), list) };
  const games = { name: 'House games', entries: [...list.games] };
  const named = categoriesOf(hosted).map(({ name, doors }) => ({ name, entries: entriesFor(doors, list) }));
  return { all, categories: joined([recent, all, games, ...named]) };
}

/** "26 others: Fantasy, Space...", with as many categories as fit. */
function moreBlurb(others: number, hosted: HostedDoor[]): string {
  const names = categoriesOf(hosted.filter(({ category }) => category)).map(({ name }) => name);
  const count = counted(others, 'other');
  const forms = names.map(
    (_, last) => `${count}: ${names.slice(0, last + 1).join(', ')}${names[last + 1] ? '...' : ''}`,
  );
  return forms.findLast((form) => form.length <= BLURB_LENGTH) ?? count;
}

/** While every door has a digit, nothing moves. With more, a player's recent doors take the digits that are left. */
export function listItems(call: HubCall, list: DoorList): MenuItem[] {
  const hosted = list.hosted().toSorted(byOrder);
  const count = list.games.length + hosted.length;
  const withKeys = (items: Omit<MenuItem, 'key'>[]): MenuItem[] =>
    items.map((item, index) => ({ ...item, key: hotKeyAt(index) }));
  if (count <= MENU_LENGTH) return withKeys([...list.games, ...entriesFor(hosted, list)]);
  const recentFirst = [...new Set([...recentOf(call, hosted), ...hosted])];
  const shown = [...list.games, ...entriesFor(recentFirst, list)].slice(0, MENU_LENGTH - 1);
  const more = {
    label: 'More doors',
    blurb: moreBlurb(
      count - shown.length,
      hosted.filter(({ code }) => !shown.some(({ id }) => id === code)),
    ),
    choose: () => call.scenes.open(new DirectoryScene(call, list.heading, () => directoryOf(call, list))),
  };
  return withKeys([...shown, more]);
}

export function doorItems(call: HubCall, visit: Visit): MenuItem[] {
  const { doors, hosted } = call.hub;
  return listItems(call, {
    heading: call.names.board,
    games: doors.map((door) => ({
      id: door.id,
      label: door.name,
      blurb: door.blurb,
      choose: () => enterDoor(call, visit, door),
    })),
    hosted: () => hosted.openTo(visit.admittedAs),
    choose: (door) => enterHostedDoor(call, visit, door),
  });
}

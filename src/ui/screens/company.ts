import type { HubCall } from '../../hub/house.ts';
import type { Scene } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import type { Door } from '../../sdk/index.ts';
import type { MenuItem } from '../widgets/menu.ts';
import { openLobby } from './lobby.ts';
import { scoresScene } from './scores.ts';
import { statisticsScene } from './statistics.ts';
import { WallScene } from './wall.ts';

/** What both the main menu and a door's title offer. */
export function companyItems(
  call: HubCall,
  visit: Visit,
  doors: Door[],
  scores = (): Scene => scoresScene(call, doors),
): MenuItem[] {
  return [
    { key: 'L', label: 'Lobby: join, watch', shortLabel: 'Lobby', choose: () => openLobby(call, visit, doors) },
    { key: 'S', label: 'Scores', choose: () => call.scenes.open(scores()) },
    { key: 'M', label: 'My statistics', choose: () => call.scenes.open(statisticsScene(call, visit, doors)) },
  ];
}

export function wallItem(call: HubCall, visit: Visit): MenuItem {
  const label = call.hub.settings().board.wall ? 'Graffiti wall' : 'Last callers';
  return { key: 'G', label, choose: () => call.scenes.open(new WallScene(call, visit)) };
}

import type { Call } from '../call.ts';
import type { MenuItem } from '../scenes/menu.ts';
import { HOUSE_THEME } from '../scenes/scene.ts';
import { openTitledMenu } from '../scenes/splash.ts';
import type { Visit } from '../visit.ts';
import { describeGame, enterDoor } from './door-menu.ts';
import { resumeGame } from './game.ts';
import { confirmGoodbye, goodbyeItem } from './house-menu.ts';
import { scoresScene } from './scores.ts';
import { terminalMenu } from './terminal-menu.ts';
import { whoScene } from './who.ts';

export function openMainMenu(call: Call, visit: Visit): void {
  const { hub, scenes } = call;
  const options = { theme: HOUSE_THEME, art: { name: 'menu', rows: 6 }, onEscape: () => confirmGoodbye(call) };
  openTitledMenu(call, options, () => {
    call.moveTo(null);
    return {
      title: 'Main menu',
      intro: visit.player
        ? `Hello, ${visit.name}. What will it be?`
        : 'Hello, guest. Sign up on your next call to keep your scores.',
      items: [
        ...resumeItem(call, visit),
        ...hub.doors.map((door, index) => ({
          key: String(index + 1),
          label: door.name,
          blurb: door.blurb,
          choose: () => enterDoor(call, visit, door),
        })),
        {
          key: 'S',
          label: 'Scores',
          blurb: 'The best players of every game',
          choose: () => scenes.open(scoresScene(call, hub.doors)),
        },
        {
          key: 'W',
          label: 'Who is on',
          blurb: 'The other callers, and what they are playing',
          choose: () => scenes.open(whoScene(call)),
        },
        {
          key: 'T',
          label: 'Terminal',
          blurb: 'Character set, or plain text',
          choose: () => scenes.open(terminalMenu(call)),
        },
        goodbyeItem(call),
      ],
    };
  });
}

function resumeItem(call: Call, visit: Visit): MenuItem[] {
  const [saved] = visit.savedGames();
  const door = saved && call.hub.door(saved.door);
  if (!door) return [];
  const choose = (): void => {
    enterDoor(call, visit, door);
    resumeGame(call, visit, door, saved);
  };
  return [{ key: 'R', label: 'Resume', blurb: `Your unfinished ${door.name}: ${describeGame(door, saved)}`, choose }];
}

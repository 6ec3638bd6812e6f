/** The main menu's Scores, in a house whose hosted doors have score files. */

import { NO_DOOR_SCORES, plainRows, squeezed } from '../../hub/hosted/score-picture.ts';
import type { HubCall } from '../../hub/house.ts';
import type { HostedDoor } from '../../hub/ports/hosting.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import { Canvas, DOOR_AREA, inset, isNarrow, NARROW_AREA } from '../../sdk/index.ts';
import { type BookPage, BookScene, textPage } from '../widgets/book.ts';
import { MenuScene } from '../widgets/menu.ts';
import { listItems } from './door-list.ts';
import { scoresScene } from './scores.ts';

const PAGE_ROWS = DOOR_AREA.height - 1;

function pagesOf(title: string, picture: Canvas): BookPage[] {
  return Array.from({ length: Math.ceil(picture.height / PAGE_ROWS) }, (_, index) => {
    const page = new Canvas(picture.width, Math.min(PAGE_ROWS, picture.height - index * PAGE_ROWS));
    page.paste(picture, 0, -index * PAGE_ROWS);
    let squeezedPage: Canvas | undefined;
    const narrow = (): Canvas => {
      squeezedPage ??= squeezed(page, NARROW_AREA.width);
      return squeezedPage;
    };
    return {
      title,
      isUnframed: true,
      spoken: plainRows(page),
      parts: (room) => Math.ceil(narrow().height / room.height),
      draw(canvas, room, part) {
        if (!isNarrow(room)) canvas.paste(page, 0, 1);
        else canvas.clip(inset(room, -1, 0), () => canvas.paste(narrow(), 0, room.y - part * room.height));
      },
    };
  });
}

function scoreFileScene(call: HubCall, { code, name }: HostedDoor): Scene {
  const picture = call.hub.scoreFiles.get(code);
  const heading = `${name} scores`;
  const pages = picture ? pagesOf(heading, picture) : [textPage({ title: name, lines: [NO_DOOR_SCORES] })];
  return new BookScene(call, heading, HOUSE_THEME, pages);
}

export function houseScoresScene(call: HubCall, visit: Visit): Scene {
  const { hub, scenes } = call;
  const hosted = (): HostedDoor[] => hub.hosted.openTo(visit.admittedAs).filter(({ scores }) => scores);
  if (hosted().length === 0) return scoresScene(call, hub.doors);
  const heading = `High scores at ${call.names.board}`;
  const games = {
    id: '',
    label: 'House games',
    blurb: 'Every table of our own games',
    choose: () => scenes.open(scoresScene(call, hub.doors)),
  };
  const choose = (door: HostedDoor): void => {
    // The sysop may have closed it to them since the menu was drawn.
    if (hosted().some(({ code }) => code === door.code)) scenes.open(scoreFileScene(call, door));
    else call.complain('Those scores are no longer shown.');
  };
  return new MenuScene(call, { theme: HOUSE_THEME, heading }, () => ({
    title: 'Whose scores?',
    items: listItems(call, { heading, games: [games], hosted, choose }),
    extras: [{ key: 'Q', label: 'Main menu', choose: () => scenes.back() }],
  }));
}

import type { CallWith } from '../../hub/house.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { boardLabel, MAX_NAME_LENGTH } from '../../scores/boards.ts';
import { type Area, counted, fit, style } from '../../sdk/index.ts';
import { type BookPage, BookScene, PAGE_ROOM, screenfulParts } from '../widgets/book.ts';
import { headedScreenfuls, type TextRow, wrapped } from '../widgets/text-rows.ts';

type WhoCall = CallWith<'calls'>;

const ROWS_PER_PAGE = PAGE_ROOM.height - 2;
const MAX_PAGES = 10;
const NODE_WIDTH = 'Node '.length;

export function activityOf({ hub, place, chat, game, talk, hosted }: WhoCall): string {
  if (chat) return 'Chatting with the sysop';
  if (hosted) return `Playing ${hosted.door.name}`;
  const door = place && hub.door(place.door);
  if (!door) return 'At the main menu';
  if (game) return `${game.isWatching ? 'Watching' : 'Playing'} ${door.name}`;
  return `${talk ? 'Waiting to play' : 'Looking at'} ${door.name}`;
}

export function whoScene(viewer: WhoCall): Scene {
  const callers = [...viewer.hub.calls.values()].sort((a, b) => a.node - b.node);
  const title = `${counted(callers.length, 'caller')} on now`;
  const pages: BookPage[] = [];
  for (let first = 0; first < callers.length && pages.length < MAX_PAGES; first += ROWS_PER_PAGE) {
    const rows = callers.slice(first, first + ROWS_PER_PAGE).map((call) => ({
      node: call.node,
      name: call.visit?.titledName ?? call.name,
      board: boardLabel(call.board),
      activity: activityOf(call),
    }));
    const columns = (node: string, name: string, board: string, activity: string): string =>
      fit(`${node.padStart(5)}  ${fit(name, MAX_NAME_LENGTH)}  ${fit(board, 10)}${activity}`, PAGE_ROOM.width);
    const narrowParts = (room: Area): TextRow[][] =>
      headedScreenfuls(
        { text: 'Node Caller', colour: HOUSE_THEME.accent, right: { text: 'Board' } },
        rows.flatMap(({ node, name, board, activity }) => {
          const paper = node === viewer.node ? HOUSE_THEME.bar : 'black';
          const caller = `${String(node).padStart(NODE_WIDTH - 1)} ${name}`;
          const doing = ' '.repeat(NODE_WIDTH) + activity;
          return [
            ...wrapped(
              { text: caller, colour: 'white', paper, right: { text: board, colour: 'grey' } },
              room.width,
              NODE_WIDTH,
            ),
            ...wrapped({ text: doing, colour: 'cyan', paper, isMore: true }, room.width, NODE_WIDTH),
          ];
        }),
        room,
      );
    pages.push({
      title,
      spoken: rows.map(({ node, name, board, activity }) => `Node ${node}: ${name} (${board}). ${activity}.`),
      ...screenfulParts(narrowParts, (canvas, { x, y }) => {
        canvas.text(x, y, columns('Node', 'Caller', 'Board', 'Doing'), style(HOUSE_THEME.accent));
        canvas.text(x, y + 1, '─'.repeat(PAGE_ROOM.width), style('darkGrey'));
        for (const [row, { node, name, board, activity }] of rows.entries()) {
          const rowStyle = node === viewer.node ? style('white', HOUSE_THEME.bar) : style('grey');
          canvas.text(x, y + 2 + row, columns(String(node), name, board, activity), rowStyle);
        }
      }),
    });
  }
  return new BookScene(viewer, 'Who is on', HOUSE_THEME, pages);
}

import type { HubCall } from '../../hub/house.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import { describeGame, seatRange } from '../../hub/tables/seats.ts';
import type { Table } from '../../hub/tables/table.ts';
import type { Visit } from '../../hub/visit.ts';
import { counted, type Door, fit, type GameChoice } from '../../sdk/index.ts';
import { hotKeyAt, type Menu, type MenuItem, MenuScene } from '../widgets/menu.ts';
import { seesNarrow, shortened } from '../widgets/narrow.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { GameScene } from './game.ts';
import { setUpGame } from './set-up.ts';
import { joinTable } from './starting.ts';

const MOST_LISTED = 100;
const BLURB_WIDTH = 58;
const NARROW_BLURB_LENGTH = 100;

type Row = Omit<MenuItem, 'key'>;

function watch(call: HubCall, visit: Visit, table: Table): void {
  if (!call.hub.lobby.tables.has(table)) call.scenes.open(new NoticeScene(call, 'Too late', 'That game has ended.'));
  else {
    table.talk.tell(`${visit.name} is watching.`);
    GameScene.watch(call, visit, table);
  }
}

function offerGames(call: HubCall, visit: Visit, doors: Door[]): void {
  const { depth } = call.scenes;
  const games = doors.flatMap((door) =>
    door.modes.filter((mode) => seatRange(mode).most > 1).map((mode) => ({ door, mode })),
  );
  const items = games.map(({ door, mode }, index) => ({
    key: hotKeyAt(index),
    label: `${door.name}: ${mode.name}`,
    choose: () => setUpGame(call, visit, door, mode, { depth, forCallers: true }),
  }));
  if (items.length === 1) items[0]?.choose();
  else
    call.scenes.open(new MenuScene(call, { theme: HOUSE_THEME }, () => ({ title: 'A table for which game?', items })));
}

function lobbyMenu(call: HubCall, visit: Visit, doors: Door[]): Menu {
  const { lobby } = call.hub;
  const title = (door: Door, choice: GameChoice): string => `${door.name}, ${describeGame(door, choice)}`;
  const open = lobby.gatherings.open
    .filter(({ plan }) => doors.includes(plan.door))
    .map(
      (gathering): Row => ({
        label: 'Join',
        blurb: `${title(gathering.plan.door, gathering.plan.choice)}: ${gathering.hostName}, ${counted(gathering.freeSeats, 'seat')} free`,
        choose: () => joinTable(call, visit, gathering),
      }),
    );
  // Whoever watched a daily game or a race would know it before their own attempt.
  const playing = [...lobby.tables]
    .filter(({ door, isOneAttempt, owners }) => doors.includes(door) && !isOneAttempt && !owners.includes(visit.owner))
    .sort((one, other) => Number(other.isLive) - Number(one.isLive))
    .slice(0, MOST_LISTED)
    .map(
      (table): Row => ({
        label: 'Watch',
        blurb: `${title(table.door, table.match)}: ${table.names}`,
        choose: () => watch(call, visit, table),
      }),
    );
  const rows = [...open, ...playing].slice(0, MOST_LISTED);
  const canOpen = doors.some(({ modes }) => modes.some((mode) => seatRange(mode).most > 1));
  const opener = {
    key: 'O',
    label: 'Open',
    blurb: 'A table of your own',
    choose: () => offerGames(call, visit, doors),
  };
  const numbered = rows.map(({ blurb = '', ...row }, index) => ({
    ...row,
    key: hotKeyAt(index),
    blurb: seesNarrow(call) ? shortened(blurb, NARROW_BLURB_LENGTH) : fit(blurb, BLURB_WIDTH).trimEnd(),
  }));
  return {
    title: 'Lobby',
    intro: open.length > 0 ? 'Somebody is waiting for you.' : 'No table is open just now.',
    wraps: true,
    items: [
      ...numbered.slice(0, open.length),
      ...(canOpen ? [opener] : []),
      ...numbered.slice(open.length),
      { key: 'Q', label: 'Back', choose: () => call.scenes.back() },
    ],
  };
}

/** Open tables to join and games to watch. */
export function openLobby(call: HubCall, visit: Visit, doors: Door[]): void {
  const theme = (doors.length === 1 && doors[0]?.theme) || HOUSE_THEME;
  const heading = `Tables at ${call.names.board}`;
  const options = {
    theme,
    heading,
    isLive: true,
    onShown: () => call.moveTo(call.place && { ...call.place, mode: null }),
  };
  call.scenes.open(new MenuScene(call, options, () => lobbyMenu(call, visit, doors)));
}

/** The ways into a game: a new one, one that was left unfinished, or the same again. */

import type { Door, GameChoice } from '../../sdk/index.ts';
import type { Call } from '../call.ts';
import type { GameRecord, SeatRecord } from '../ports/store.ts';
import { NoticeScene } from '../scenes/notice.ts';
import { askDoor, DoorFault } from '../tables/ask-door.ts';
import { deal, upToDate } from '../tables/games.ts';
import { Gathering } from '../tables/gathering.ts';
import { computersOf, friendsOf, takenBy } from '../tables/seats.ts';
import { Table } from '../tables/table.ts';
import type { Visit } from '../visit.ts';
import { GameScene } from './game.ts';
import { WaitingScene } from './waiting.ts';

export interface UnfinishedGame {
  door: Door;
  game: GameRecord;
  isLive: boolean;
  /** Opens it on top of the scenes that there are. */
  resume(): void;
}

function tableFrom({ hub }: Call, visit: Visit, door: Door, saved: GameRecord): Table {
  return new Table(
    hub,
    door,
    upToDate(door, { ...saved, wasPutAway: true, seats: saved.seats.map((seat) => takenBy(visit, seat)) }),
  );
}

/** Live tables that are holding a seat come first, since they will not wait long. */
export function unfinishedGames(call: Call, visit: Visit): UnfinishedGame[] {
  const { hub } = call;
  const held = hub.lobby.heldFor(visit).map((table) => {
    const resume = (): void => {
      if (!hub.lobby.heldFor(visit).includes(table))
        call.scenes.open(new NoticeScene(call, table.door.name, 'That game has gone on without you.'));
      else {
        table.talk.tell(`${visit.name} is back.`);
        GameScene.open(call, visit, table);
      }
    };
    return { door: table.door, game: table.game, isLive: true, resume };
  });
  const saved = visit.savedGames().flatMap((game) => {
    const door = hub.door(game.door);
    if (!door) return [];
    const resume = (): void => {
      hub.autosave.catchUp();
      const latest = visit.savedGames().find((each) => each.door === game.door && each.mode === game.mode);
      const table = tableFrom(call, visit, door, latest ?? game);
      table.open();
      GameScene.open(call, visit, table);
    };
    return [{ door, game, isLive: false, resume }];
  });
  return [...held, ...saved].filter(({ door }) => call.mayEnter(door));
}

/** Gives up the saved game that a new one replaces, with whatever the door's rules make of that. */
function giveUpSaved(call: Call, visit: Visit, { door, game }: Table): void {
  call.hub.autosave.catchUp();
  const saved = visit.savedGames().find((each) => each.door === door.id && each.mode === game.mode);
  try {
    if (saved) tableFrom(call, visit, door, saved).forfeit(visit.owner, 'has left');
  } catch (error) {
    // An old game that the door can no longer read must not stand in the way of a new one.
    if (!(error instanceof DoorFault)) throw error;
    call.hub.log.error(`Node ${call.node}: an old ${door.name} game of ${visit.name} could not be closed`, error.cause);
  }
  visit.forgetStandings();
}

/** A game that is over already is only shown. */
function openAlone(call: Call, visit: Visit, table: Table): void {
  const { door, game } = table;
  table.isOver = askDoor(door, () => door.result(game.state)) !== null;
  if (table.isOver) return;
  giveUpSaved(call, visit, table);
  table.open();
}

/** Puts a newly dealt table on top of the first `depth` scenes. */
export function sitDown(call: Call, visit: Visit, table: Table, depth: number): void {
  call.scenes.closeTo(depth);
  try {
    if (!table.isLive) openAlone(call, visit, table);
  } catch (error) {
    call.scenes.backTo(depth);
    throw error;
  }
  GameScene.open(call, visit, table);
}

export function startGame(
  call: Call,
  visit: Visit,
  door: Door,
  choice: GameChoice,
  seats: SeatRecord[],
  depth: number,
): void {
  call.after(deal(call.hub, door, choice, seats), (game) =>
    sitDown(call, visit, new Table(call.hub, door, game), depth),
  );
}

/** The same game and players. At one keyboard the next seat begins; at a live table the others are asked. */
export function playAgain({ call, visit, table, depth }: GameScene): void {
  const { door, game } = table;
  if (!table.isLive) {
    const seats = [...game.seats.slice(1), ...game.seats.slice(0, 1)].map((seat) => ({ ...seat, hasLeft: false }));
    startGame(call, visit, door, game, seats, depth);
    return;
  }
  const others = table.players.filter((player) => player.call !== call);
  const isNew = !table.rematch?.isOpen;
  const callers = 1 + Math.max(1, others.length);
  const plan = { door, choice: game, callers, computers: computersOf(game.seats), byInvitation: others.length > 0 };
  const gathering = isNew || !table.rematch ? new Gathering(call.hub, plan) : table.rematch;
  table.rematch = gathering;
  WaitingScene.open(call, { visit, friends: friendsOf(game.seats, visit.owner) }, gathering, depth);
  if (isNew) for (const other of others) other.call.overhear(`${visit.name} wants a rematch. Press R to accept.`);
}

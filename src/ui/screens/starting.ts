/** The ways into a game: a new one, one that was left unfinished, or the same again. */

import type { HubCall } from '../../hub/house.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import { askDoor, DoorFault } from '../../hub/tables/ask-door.ts';
import type { Gathering } from '../../hub/tables/gathering.ts';
import { computersOf, describeGame, friendsOf, type Party, takenBy } from '../../hub/tables/seats.ts';
import type { Table } from '../../hub/tables/table.ts';
import type { Visit } from '../../hub/visit.ts';
import type { Match, MatchSeat } from '../../match/match.ts';
import type { Door, GameChoice } from '../../sdk/index.ts';
import { hotKeyAt, type MenuItem, MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import type { Sequel } from './game.ts';
import { GameScene } from './game.ts';
import { WaitingScene } from './waiting.ts';

const MOST_SAVED = 30;

export interface UnfinishedGame {
  door: Door;
  match: Match;
  isLive: boolean;
  /** Opens it on top of the scenes that there are. */
  resume(sequel?: Sequel): void;
}

export interface GamePlace {
  /** How many scenes are to stay under the game. */
  depth: number;
  /** The saved match that the caller has agreed to give up for it. */
  replaces?: Match | undefined;
  /** In place of the usual. */
  sequel?: Sequel | undefined;
}

function usualSequel({ daily, isLive }: Table): Sequel {
  if (daily) return { does: 'Done', go: ({ call }) => call.scenes.back() };
  return { does: isLive ? 'Rematch' : 'Play again', go: playAgain };
}

/** Live tables that are holding a seat come first, since they will not wait long. */
export function unfinishedGames(call: HubCall, visit: Visit): UnfinishedGame[] {
  const { lobby } = call.hub;
  const sitAt = (door: Door, table: Table | null, sequel?: Sequel): void => {
    if (table) GameScene.open(call, visit, table, sequel ?? usualSequel(table));
    else call.scenes.open(new NoticeScene(call, door.name, 'That game has gone on without you.'));
  };
  const held = lobby.heldFor(visit).map((table) => {
    const resume = (): void => {
      const isHeld = lobby.heldFor(visit).includes(table);
      if (isHeld) table.talk.tell(`${visit.name} is back.`);
      sitAt(table.door, isHeld ? table : null);
    };
    return { door: table.door, match: table.match, isLive: true, resume };
  });
  const saved = lobby.savedFor(visit).map(({ door, match }) => {
    const resume = (sequel?: Sequel): void => {
      const table = lobby.tableOfSaved(visit, match.id);
      table?.open();
      sitAt(door, table, sequel);
    };
    return { door, match, isLive: false, resume };
  });
  return [...held, ...saved].filter(({ door }) => call.mayEnter(door));
}

/** R resumes a held seat or the only game, and otherwise lists them all. */
export function resumeItems(
  call: HubCall,
  games: UnfinishedGame[],
  blurbOf: (game: UnfinishedGame) => string,
  resume: (game: UnfinishedGame) => void,
): MenuItem[] {
  const [first] = games;
  if (!first) return [];
  if (first.isLive || games.length === 1)
    return [{ key: 'R', label: 'Resume', blurb: blurbOf(first), choose: () => resume(first) }];
  const items = games.map((game, index) => ({
    key: hotKeyAt(index),
    label: game.door.name,
    blurb: `${describeGame(game.door, game.match)}, begun ${game.match.day}`,
    choose: () => {
      call.scenes.back();
      resume(game);
    },
  }));
  const theme = call.scene?.theme ?? HOUSE_THEME;
  const choose = (): void =>
    call.scenes.open(new MenuScene(call, { theme }, () => ({ title: 'Resume which game?', items })));
  return [{ key: 'R', label: 'Resume', blurb: `Your ${games.length} unfinished games`, choose }];
}

/** With whatever the door's rules make of that. */
function giveUp(call: HubCall, visit: Visit, { id, door }: Match): void {
  const { lobby, store, log } = call.hub;
  try {
    lobby.tableOfSaved(visit, id)?.play({ type: 'leave', owner: visit.owner, why: 'left' });
  } catch (error) {
    // An old game that the door can no longer read must not stand in the way of a new one.
    if (!(error instanceof DoorFault)) throw error;
    log.error(`Node ${call.node}: an old ${door} game of ${visit.name} could not be closed`, error.cause);
    if (id !== null) store.matches.remove(id);
  }
  visit.forgetStandings();
}

/** Puts a newly dealt table on top of the first `depth` scenes. A game that is over already is only shown. */
export function sitDown(call: HubCall, visit: Visit, table: Table, { depth, replaces, sequel }: GamePlace): void {
  const { door, match, isLive } = table;
  if (!isLive && !replaces && call.hub.lobby.savedFor(visit).length >= MOST_SAVED) {
    call.scenes.backTo(depth);
    call.scenes.open(
      new NoticeScene(call, door.name, `You have ${MOST_SAVED} unfinished games. Please finish one first.`),
    );
    return;
  }
  const wasTyping = isLive && call.scenes.top?.isTyping;
  call.scenes.closeTo(depth);
  try {
    table.isOver = !isLive && askDoor(door, () => door.result(match.state)) !== null;
    if (replaces && !table.isOver) giveUp(call, visit, replaces);
    if (!isLive && !table.isOver) table.open();
  } catch (error) {
    call.scenes.backTo(depth);
    throw error;
  }
  const scene = GameScene.open(call, visit, table, sequel ?? usualSequel(table));
  if (wasTyping) scene.interruptedTyping();
}

export function startGame(
  call: HubCall,
  visit: Visit,
  door: Door,
  choice: GameChoice,
  seats: MatchSeat[],
  place: GamePlace,
): void {
  call.after(call.hub.lobby.deal(door, choice, seats), (table) => sitDown(call, visit, table, place));
}

/** At an open table, on top of the first `depth` scenes. */
export function waitAt(call: HubCall, party: Party, gathering: Gathering, depth: number): void {
  call.scenes.backTo(depth);
  const place = { depth: call.scenes.depth };
  WaitingScene.open(call, party, gathering, (table) => sitDown(call, party.visit, table, place));
}

/** Leaves whatever the caller is doing, and sits them at an open table. */
export function joinTable(call: HubCall, visit: Visit, gathering: Gathering): void {
  if (gathering.isOpen) waitAt(call, { visit, friends: [] }, gathering, 1);
  else call.scenes.open(new NoticeScene(call, 'Too late', 'That table has filled or closed.'));
}

/** The same game and players. At one keyboard the next seat begins; at a live table the others are asked. */
function playAgain({ call, visit, table, depth }: GameScene): void {
  const { lobby } = call.hub;
  const { door, match } = table;
  if (!table.isLive) {
    const seats = [...match.seats.slice(1), ...match.seats.slice(0, 1)].map((seat) =>
      takenBy(visit, { ...seat, hasLeft: false }),
    );
    startGame(call, visit, door, match, seats, { depth });
    return;
  }
  const others = table.players.filter((player) => player.call !== call);
  const offered = lobby.gatherings.rematches.get(table);
  const callers = 1 + Math.max(1, others.length);
  const plan = { door, choice: match, callers, computers: computersOf(match.seats), byInvitation: others.length > 0 };
  // Those who have yet to answer can still talk with those who wait.
  const gathering = offered?.isOpen
    ? offered
    : lobby.gatherings.create(plan, plan.byInvitation ? table.talk : undefined);
  lobby.gatherings.rematches.set(table, gathering);
  waitAt(call, { visit, friends: friendsOf(match.seats, visit.owner) }, gathering, depth);
  if (gathering !== offered)
    for (const other of others) other.call.overhear(`${visit.name} wants a rematch. Press R to accept.`);
}

/** Where a game in progress is kept: a live one by its table, any other by its player, and a guest's nowhere. */

import type { Door } from '../../sdk/index.ts';
import type { Hub } from '../hub.ts';
import type { GameRecord } from '../ports/store.ts';
import { askDoor } from './ask-door.ts';
import { isLive } from './seats.ts';

function playerOf({ seats }: GameRecord): number | null {
  return seats.find(({ kind }) => kind === 'caller')?.playerId ?? null;
}

export function saveGame({ store, clock }: Hub, door: Door, game: GameRecord): void {
  const playerId = playerOf(game);
  try {
    if (isLive(game)) store.tables.save(game);
    else if (playerId) store.games.save(playerId, game, clock.now());
  } catch (error) {
    // A state that is not JSON is the door's fault, and no retry would save it.
    askDoor(door, () => JSON.stringify(game));
    throw error;
  }
}

export function removeGame({ store }: Hub, game: GameRecord): void {
  const playerId = playerOf(game);
  if (isLive(game)) store.tables.remove(game.seed);
  else if (playerId) store.games.remove(playerId, game.door, game.mode);
}

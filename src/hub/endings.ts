/** How a call ends: what is said, and when its line is closed. */

import type { Canvas } from '../sdk/index.ts';
import { bbsName } from './boards.ts';
import { Alarm, type Clock, SECOND } from './ports/clock.ts';
import type { CallEnd, Caller, Line } from './ports/line.ts';

/** Their folder may be on a disk that has stopped answering. */
const LONGEST_WAIT_FOR_BULLETINS = 2 * SECOND;

export const BANNED = 'The sysop has closed these games to you.';
export const CLOSING = 'The house is closing.';
export const FULL_HOUSE = 'All nodes are busy.';

export const refusalFor = (cause: string): string => `Sorry. ${cause} Please call again soon.`;

export const END_FOR_LOG: Record<CallEnd, string> = {
  goodbye: 'said goodbye',
  hangUp: 'hung up',
  lost: 'stopped answering, and is taken to have hung up',
  timeUp: 'ran out of time',
  idle: 'was idle too long',
  replaced: 'called again',
  kicked: 'was sent off',
  refused: 'was turned away',
  fault: 'was cut off by a fault',
  flood: 'sent a flood',
  stopped: 'was on at shutdown',
  moving: 'moved to a new hub',
};

interface EndingCall {
  art(name: string): Canvas | null;
  caller: Caller;
  names: { board: string; sysop: string };
  hub: { clock: Clock; beforeReturnTo(board: string): Promise<void> | null };
  board: string;
  visit: object | null;
  isFromBbs: boolean;
  game: { fateOnLeaving(): string } | undefined;
}

interface Ending {
  /** Null when there is nobody to tell, or nothing has changed for them. */
  farewell: string | null;
  art: Canvas | null;
  forLog: string;
}

/** What is said when a call ends. Ask before the game is put away, since that decides whether it is mentioned. */
export function endingOf(call: EndingCall, end: CallEnd): Ending {
  const saved = call.game?.fateOnLeaving() ?? '';
  const thanks = call.isFromBbs ? `Returning you to ${bbsName(call)}...` : `Thank you for calling ${call.names.board}.`;
  const farewells: Record<CallEnd, string | null> = {
    goodbye: thanks + saved,
    hangUp: null,
    lost: `Your terminal stopped answering, so the call has ended.${saved}`,
    timeUp: `Your time is up.${saved}`,
    idle: `No key was pressed for a long while, so the call has ended.${saved}`,
    replaced: 'You have called again on another line, so this call has ended.',
    kicked: '',
    refused: 'Sorry, you cannot come in now.',
    fault: 'Sorry, something went wrong. The cause is in the log for the sysop.',
    flood: `Far too much was sent at once, so the call has ended.${saved}`,
    stopped: `The sysop is closing the house for now.${saved}`,
    moving: null,
  };
  return {
    farewell: farewells[end],
    art: !call.caller.identity && end === 'goodbye' ? call.art('goodbye') : null,
    forLog: END_FOR_LOG[end],
  };
}

/** A caller who is going back to a BBS waits for its bulletins, so that they show the score just made. */
export function closeLine({ hub, board, visit, isFromBbs }: EndingCall, line: Line, end: CallEnd): void {
  const isGoingBack = isFromBbs && visit && !['hangUp', 'lost', 'moving'].includes(end);
  const bulletins = isGoingBack && hub.beforeReturnTo(board);
  if (!bulletins) {
    line.close(end);
    return;
  }
  const patience = new Alarm(hub.clock);
  patience.set(LONGEST_WAIT_FOR_BULLETINS, () => line.close(end));
  void bulletins.then(() => {
    if (patience.isSet) line.close(end);
    patience.clear();
  });
}

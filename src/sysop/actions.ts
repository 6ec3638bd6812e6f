/** What a sysop does to calls, from the console or a script. Each returns the words that confirm it. */

import { Problem } from '../home/problem.ts';
import type { Call } from '../hub/call.ts';
import type { Log } from '../hub/ports/services.ts';
import { LONGEST_CALL_MINUTES } from '../hub/time-keeper.ts';
import { cleanText, counted } from '../screen/text.ts';
import type { WhoRow } from './protocol.ts';

/** With the sysop's name before it, this fills the two rows that a banner may cover. */
export const MAX_MESSAGE_LENGTH = 120;

export interface Calls {
  /** By node. */
  calls: ReadonlyMap<number, Call>;
  log: Log;
}

export function callsByNode(hub: Calls): Call[] {
  return [...hub.calls.values()].sort((one, other) => one.node - other.node);
}

export function who(hub: Calls): WhoRow[] {
  return callsByNode(hub).map(({ node, name, board, place, time }) => ({
    node,
    name,
    board,
    door: place?.door ?? null,
    minutesLeft: time.minutesLeft,
  }));
}

export function callOn(hub: Calls, node: number): Call {
  const call = hub.calls.get(node);
  if (!call) throw new Problem(`nobody is on node ${node}; doorhouse who lists the calls`);
  return call;
}

export function adjustTime(log: Log, call: Call, minutes: number): string {
  const { name, node, time } = call;
  if (!Number.isInteger(minutes) || Math.abs(minutes) > LONGEST_CALL_MINUTES)
    throw new Problem(`give a whole number of minutes, from -${LONGEST_CALL_MINUTES} to +${LONGEST_CALL_MINUTES}`);
  if (time.msLeft === null && !time.inner) throw new Problem(`${name} has no time limit`);
  log.info(`Node ${node}: the sysop ${minutes < 0 ? 'takes' : 'gives'} ${counted(Math.abs(minutes), 'minute')}`);
  time.adjust(minutes);
  if (call.ended) return `${name} is out of time.`;
  const { minutesLeft } = time.inner ?? time;
  return `${name} has ${minutesLeft === null ? 'no limit' : counted(minutesLeft, 'minute')} left${time.inner ? ' in the door' : ''}.${call.hosted ? ' The door itself is not told.' : ''}`;
}

export function kick(call: Call): string {
  call.end('kicked');
  return `${call.name} ${call.isFromBbs ? 'is back at the BBS' : 'has been hung up'}.`;
}

export function say(hub: Calls, given: string): string {
  const text = cleanText(given, MAX_MESSAGE_LENGTH + 1);
  if (text === '' || text.length > MAX_MESSAGE_LENGTH)
    throw new Problem(`a message has 1 to ${MAX_MESSAGE_LENGTH} characters`);
  for (const call of hub.calls.values()) call.announce(`${call.names.sysop}: ${text}`);
  hub.log.info(`The sysop says: ${text}`);
  return `Shown to ${counted(hub.calls.size, 'caller')}.`;
}

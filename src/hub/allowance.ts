/** How long a caller may stay. */

import type { Call } from './call.ts';
import { MINUTE, SECOND } from './ports/clock.ts';
import type { Player } from './ports/store.ts';
import { allowanceFromBoard } from './time-keeper.ts';

type TimedCall = Pick<Call, 'caller' | 'time'> & { hub: Pick<Call['hub'], 'settings' | 'store'> & { today(): string } };

/** In milliseconds. Null is no limit. */
export function allowanceOf({ hub, caller }: TimedCall, player: Player | null): number | null {
  const { time } = hub.settings();
  if (caller.checkpoint) return caller.checkpoint.msLeft;
  if (caller.wayIn === 'local') return null;
  if (caller.wayIn === 'door')
    return caller.expired ? 0 : allowanceFromBoard(caller.secondsLeft ?? null, time.unstated_minutes).ms;
  if (!player) return time.guest_minutes * MINUTE;
  return time.daily_minutes * MINUTE - hub.store.calls.secondsUsed(player.id, hub.today()) * SECOND;
}

export function grantTime(call: TimedCall, player: Player | null): void {
  const idleLimit = call.caller.wayIn === 'local' ? null : call.hub.settings().time.idle_minutes * MINUTE;
  call.time.grant(allowanceOf(call, player), idleLimit);
}

/** From a ringing line to knowing who is calling. */

import { rememberNames } from '../hub/boards.ts';
import type { HubCall } from '../hub/house.ts';
import { NARROW_FRAME } from '../hub/layout.ts';
import { MINUTE, SECOND } from '../hub/ports/clock.ts';
import type { Identity } from '../hub/ports/line.ts';
import type { Player } from '../hub/ports/store.ts';
import { enter } from './account/log-in.ts';
import { admit } from './admission.ts';
import { openWelcome } from './screens/welcome.ts';

/** Time to hear the welcome read out, and no more. */
const IDLE_BEFORE_LOGIN = MINUTE;
const LONGEST_LOGIN_ON_PAGE = 30 * MINUTE;

export function receive(call: HubCall): void {
  const { identity } = call.caller;
  grantTimeToLogIn(call);
  call.answer(() => {
    if (call.caller.isStillVouchedFor?.() === false) {
      call.end('refused', 'Sorry. Your BBS is no longer recognised here.');
      return;
    }
    if (call.terminal.tooSmall) {
      const { columns, rows } = call.terminal.size;
      call.complain(
        `Your window is ${columns}x${rows}, so this is plain text. Make it at least ${NARROW_FRAME.columns}x${NARROW_FRAME.rows} for colour.`,
      );
    }
    const player = identity ? playerFor(call, identity) : returningPlayer(call);
    if (player) {
      admit(call, player);
      return;
    }
    const known = playerWithCredential(call);
    // It is never drawn, unless they must change their password and go back.
    openWelcome(call);
    if (known) enter(call, known);
  });
}

/** On our page it runs from the last key, since signing up by ear or by thumb is slow. */
function grantTimeToLogIn({ hub, terminal, time }: HubCall): void {
  const allowed = hub.settings().limits.login_seconds * SECOND;
  if (terminal.isOurs) time.grant(Math.max(allowed, LONGEST_LOGIN_ON_PAGE), Math.max(allowed, IDLE_BEFORE_LOGIN));
  else time.grant(allowed, IDLE_BEFORE_LOGIN);
}

/** A page reconnects by itself, and must not cut off a call that its player has made since. */
function returningPlayer({ hub: { store }, caller: { returning } }: HubCall): Player | null {
  const isLatest = returning?.playerId && store.calls.latestOf(returning.playerId) === returning.callId;
  return isLatest && returning.playerId ? store.players.byId(returning.playerId) : null;
}

function playerWithCredential({ hub: { credentials }, caller: { provedKey, token } }: HubCall): Player | null {
  return provedKey ? credentials.playerWithKey(provedKey) : token ? credentials.playerWithToken(token) : null;
}

function playerFor({ hub, caller }: HubCall, identity: Identity): Player {
  if (rememberNames(hub.store, caller.names ?? {})) for (const door of hub.doors) hub.events.emit('scored', door);
  return (
    hub.store.players.byLogin(identity.board, identity.user)?.player ??
    hub.store.players.create({ ...identity, name: hub.accounts.names.forNewcomer(identity) }, null, hub.clock.now())
  );
}

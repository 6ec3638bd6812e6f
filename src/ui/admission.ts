/** From knowing who is calling to their first menu. */

import { allowanceOf, grantTime } from '../hub/allowance.ts';
import { BANNED, CLOSING, FULL_HOUSE, refusalFor } from '../hub/endings.ts';
import type { HubCall } from '../hub/house.ts';
import { SECOND } from '../hub/ports/clock.ts';
import type { Player } from '../hub/ports/store.ts';
import { Visit } from '../hub/visit.ts';
import { ChallengeScreens } from './challenges/challenge.ts';
import { enterHostedDoor } from './hosted/enter-door.ts';
import { enterDoor } from './screens/door-menu.ts';
import { openInbox } from './screens/inbox.ts';
import { openMainMenu } from './screens/main-menu.ts';
import { unfinishedGames } from './screens/starting.ts';

/** Lets a known player, or a guest, into the house. */
export function admit(call: HubCall, player: Player | null): void {
  const { hub, caller } = call;
  if (player?.terminal && !call.terminal.chosen) call.terminal.choose(player.terminal);
  if (player?.slow && !call.isCarryingOn) call.isSlow = true;
  if (player?.banned) {
    call.end('refused', BANNED);
    return;
  }
  if (hub.isClosing) {
    call.end('refused', refusalFor(CLOSING));
    return;
  }
  if (player && hub.links.isMerging(player)) {
    call.end('refused', 'Your link is being made. Please call again in a moment.');
    return;
  }
  const hasTime = (): boolean => (allowanceOf(call, player) ?? Infinity) >= SECOND;
  // The earlier call saves its game and is charged its time before this one looks at either.
  const earlier = player && hub.callsByPlayer.get(player.id);
  if (earlier && hasTime()) earlier.end('replaced');

  // The machine may have slept through an alarm.
  hub.deadlines.check();

  if (hub.isFull || !hasTime()) {
    const noTime =
      caller.wayIn === 'door' ? 'You have no time left.' : 'You have no time left today. Please call again tomorrow.';
    call.end('refused', hub.isFull ? refusalFor(FULL_HOUSE) : noTime);
    return;
  }
  call.takeNode();
  const { node } = call;
  try {
    call.visit = new Visit(hub.store, player, callIdOf(call, player), node, hub.today());
  } catch (error) {
    hub.log.error(`A call from ${caller.origin} could not be recorded`, error);
    call.end('refused', 'Sorry, games cannot be saved just now. Please call again soon.');
    return;
  }
  if (player) hub.callsByPlayer.set(player.id, call);
  if (player && !caller.identity) call.visit.linkedAs = hub.links.linkedHandleOf(player);
  grantTime(call, player);
  hub.log.info(
    `Node ${node}: ${call.name} ${call.isCarryingOn ? 'is back' : 'is on'} (${caller.wayIn}, ${caller.origin})`,
  );
  // Only now, so that nothing typed while logging in can reach the printer.
  call.setSwitches(caller.checkpoint?.switches ?? caller.switches ?? hub.usualSwitches());
  if (!call.isCarryingOn) hub.events.emit('arrived', call);
  showIn(call, call.visit);
}

/** A call that carries on keeps its record, and with it the run of scores made so far. */
function callIdOf({ hub, caller, node }: HubCall, player: Player | null): number {
  const earlier = caller.checkpoint?.callId;
  if (earlier !== undefined && player && hub.store.calls.belongsTo(earlier, player.id)) return earlier;
  return hub.store.calls.begin({
    playerId: player?.id ?? null,
    node,
    wayIn: caller.wayIn,
    day: hub.today(),
    startedAt: hub.clock.now(),
  });
}

function showIn(call: HubCall, visit: Visit): void {
  const { hub, caller } = call;
  const isBack = caller.returning?.playerId === visit.player?.id;
  const place = (caller.checkpoint ?? (isBack ? caller.returning : undefined))?.place;
  call.scenes.backTo(0);
  if (caller.door === undefined) openMainMenu(call, visit);
  // Their menu has no Resume for a game that this call may not enter.
  const held = hub.lobby.heldFor(visit).find((table) => !call.mayEnter(table.door));
  if (held)
    call.announce(
      `Your seat at ${held.door.name} is held for ${held.graceLeft(visit.owner)}. Call that game to go on.`,
    );
  const linked = !place && hub.door(caller.opens?.door ?? '');
  if (linked) {
    enterDoor(call, visit, linked, caller.opens?.mode);
    return;
  }
  const hosted = hub.hosted.named(caller.door ?? place?.door ?? '');
  if (hosted) enterHostedDoor(call, visit, hosted);
  const door = hub.door(caller.door ?? place?.door ?? '');
  const { player } = visit;
  if (door) enterDoor(call, visit, door);
  if (door && player && place?.challenge) new ChallengeScreens(call, visit, player, place.challenge).open(true);
  else if (door && place)
    unfinishedGames(call, visit)
      .find(({ match }) => match.door === place.door && match.mode === place.mode)
      ?.resume();
  else if (player && !hosted && !call.isCarryingOn) openInbox(call, visit, player);
}

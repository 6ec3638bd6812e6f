import { admits } from '../../hub/hosted/hosted-doors.ts';
import type { HubCall } from '../../hub/house.ts';
import type { HostedDoor } from '../../hub/ports/hosting.ts';
import type { Visit } from '../../hub/visit.ts';
import { DoorExit } from './door-exit.ts';
import { HostedScene } from './hosted-scene.ts';
import { QueueScene } from './queue-scene.ts';

export function enterHostedDoor(call: HubCall, visit: Visit, chosen: HostedDoor): void {
  const { hosted } = call.hub;
  const { player } = visit;
  // The sysop may have changed it since the menu was drawn.
  const door = hosted.named(chosen.code);
  const exit = new DoorExit(call, door ?? chosen);
  if (!door) exit.leaveSaying('The sysop has closed this door.');
  else if (!player)
    exit.leaveSaying('This door keeps your game under your handle. To play it, sign up: press Tab and then A.');
  else if (!admits(door, visit.admittedAs)) exit.leaveSaying('The sysop has not opened this door to you.');
  else {
    call.moveTo({ door: door.code, mode: null });
    const found = hosted.vacancy(door, player);
    if ('node' in found) new HostedScene(call, door, exit).enter(player, found);
    else new QueueScene(call, door, exit, player, found).join();
  }
}

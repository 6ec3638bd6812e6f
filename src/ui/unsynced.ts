import type { CallWith } from '../hub/house.ts';

/** For a screen that may show a result which is not yet on the disk. */
export function waitForResults(call: CallWith<'lobby'>): void {
  const { unsynced } = call.hub.lobby;
  if (unsynced) call.input.waitForDisk(unsynced);
}

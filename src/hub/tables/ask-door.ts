/** Every call into a door's code goes through here. */

import type { Door, Work } from '../../sdk/index.ts';
import type { Scheduler } from './scheduler.ts';

/** A door threw. That ends its game, where a fault of the house's own (a full disk, say) leaves the game as it was. */
export class DoorFault extends Error {
  readonly door: Door;

  constructor(door: Door, cause: unknown) {
    super(`the ${door.id} door failed`, { cause });
    this.door = door;
  }
}

export function askDoor<Value>(door: Door, question: () => Value): Value {
  try {
    return question();
  } catch (error) {
    throw error instanceof DoorFault ? error : new DoorFault(door, error);
  }
}

export function runWork<Value>(scheduler: Scheduler, door: Door, work: () => Work<Value>): Value | Promise<Value> {
  const result = askDoor(door, () => scheduler.run(work()));
  return result instanceof Promise
    ? result.catch((error: unknown) => Promise.reject(new DoorFault(door, error)))
    : result;
}

import { SECOND } from '../../src/hub/ports/clock.ts';
import type { testHub } from '../support/test-hub.ts';

export const BOARD = '[board]\nname = "Sample BBS"\nsysop = "Sample Sysop"\n';

/** Has made-up callers play, and leaves them on. */
export async function withScores(house: ReturnType<typeof testHub>) {
  const runs = { 'Demo Dragon': 4, 'Test Pilot': 3, 'Mock Turtle': 2, Placeholder: 1 };
  for (const [name, puzzles] of Object.entries(runs)) {
    const caller = house.fromBbs(name);
    caller.type('3y');
    await caller.sees('Letter or digit');
    await house.clock.advance((20 + 7 * name.length) * SECOND);
    await caller.solvePuzzle();
    caller.press('Enter');
    await caller.startPuzzle();
    for (let solved = 0; solved < puzzles; solved++) {
      await caller.solvePuzzle();
      caller.press('Enter');
      await caller.sees('Letter or digit');
    }
  }
  return house;
}

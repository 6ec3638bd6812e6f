/** What a guess taught. It is worked out as the guess is made, so that a game can end at any moment at no cost. */

import { type Clue, countCodes, pack, type Size, testFor } from './code.ts';
import type { Review, Row } from './game.ts';
import { countPossible, type Sliced } from './search.ts';

export function* reviewOf(size: Size, earlier: Row[], clue: Clue): Sliced<Review> {
  const possibleBefore = (index: number): number => earlier[index - 1]?.review.possible ?? countCodes(size);
  // A clue that ruled nothing out follows from those before it. Leaving it out keeps a very long game quick.
  const telling = earlier.filter(({ review }, index) => review.possible < possibleBefore(index));
  const contradicted = earlier.findIndex((row) => !testFor(row)(pack(clue.guess)));
  return {
    possible: yield* countPossible(size, [...telling, clue]),
    contradicts: contradicted < 0 ? null : contradicted + 1,
  };
}

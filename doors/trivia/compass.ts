/** Which arrow key goes with which answer. They are numbered in the order in which they are read. */

export type Direction = 'Up' | 'Left' | 'Right' | 'Down';

export const DIRECTIONS: Direction[] = ['Up', 'Left', 'Right', 'Down'];
export const ARROWS: Record<Direction, string> = { Up: '▲', Left: '◄', Right: '►', Down: '▼' };

export function directionsFor(answers: number): Direction[] {
  return answers === 2 ? ['Left', 'Right'] : DIRECTIONS.slice(0, answers);
}

import { expect, test } from 'vitest';
import { Oche } from './oche.ts';

const LEVELS = Array.from({ length: 16 }, (_, index) => index + 5);

// Killer is long and leaves little to luck, so a few games tell as much as many of 301.
test.each([
  ['301', 40],
  ['501', 30],
  ['killer', 6],
  ['njm', 20],
])('in %s each level beats the one four below it in most of %d games, which all end', (game, games) => {
  for (const level of LEVELS) {
    let wins = 0;
    for (let played = 0; played < games; played++) {
      const seat = played % 2;
      const { winners } = new Oche(game, { seed: `${level} ${played}` }).playOut(
        [level - 4, level - 4].with(seat, level),
      );
      expect(winners).not.toBeNull();
      wins += Number(!winners.includes(1 - seat));
    }
    expect(wins, `level ${level}`).toBeGreaterThan(games / 2);
  }
});

test.each(['301', '501', 'killer', 'njm'])('%s ends among four beginners, four champions or a mixture', (game) => {
  for (const skills of [
    [1, 1, 1, 1],
    [20, 20, 20, 20],
    [20, 1, 12, 6],
  ])
    expect(new Oche(game, { seats: 4 }).playOut(skills).winners).not.toBeNull();
});

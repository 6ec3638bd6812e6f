import { describe, expect, test } from 'vitest';
import { Table } from './table.ts';

const pyramid = (players = 1): Table => new Table({ mode: 'pyramid', players });

test('a player gets questions until one is right, then climbs a level and the turn passes', () => {
  const table = pyramid(2).play('wtw');
  expect([table.state.turn, table.each('height')]).toEqual([0, [0, 0]]);
  table.play('r');
  expect([table.state.turn, table.each('height')]).toEqual([1, [1, 0]]);
});

describe('alone', () => {
  test.each([
    [1, 5],
    [2, 4],
    [3, 3],
    [4, 2],
    [5, 1],
  ])('at level %i, running out of %i chances loses', (level, chances) => {
    const table = pyramid().play('r'.repeat(level - 1) + 'w'.repeat(chances - 1));
    expect(table.next().winners).toBeUndefined();
    expect(table.play('w').next().winners).toEqual([]);
  });

  test('answering the question at the top wins, even on the last chance at every level', () => {
    const table = pyramid().play('wwwwr wwwr wwr wr').next();
    expect(table.winners).toBeUndefined();
    expect(table.play('r').next().winners).toEqual([0]);
  });
});

describe('together', () => {
  test('whoever failed is eliminated at the end of the round, and not before', () => {
    const table = pyramid(3).play('wwwww r');
    expect(table.each('status')).toEqual(['in', 'in', 'in']);
    expect(table.play('r').each('status')).toEqual(['out', 'in', 'in']);
    expect(table.screen()).toContain('Ann is eliminated.');
  });

  test('when all fail, the round is played again with all its chances', () => {
    const table = pyramid(2).play('r r wwww wwww');
    expect(table.screen()).toContain('Everybody failed, so the round is played again.');
    expect(table.each('status')).toEqual(['in', 'in']);
    expect(table.next().screen()).toMatch(/Level 2 of 5\n.*Your turn, Ann: 4 chances/);
  });

  test('survivors go up a level, or stay at the top', () => {
    const table = pyramid(2);
    expect(Array.from({ length: 6 }, () => table.play('rr').state.level)).toEqual([2, 3, 4, 5, 5, 5]);
    expect(table.next().winners).toBeUndefined();
    expect(table.play('wr').next().winners).toEqual([1]);
  });

  test('the last one left wins, at any level', () => {
    expect(pyramid(3).play('wwwww wr wwwww').next().winners).toEqual([1]);
  });

  test('eliminated players are skipped, and may watch', () => {
    const table = pyramid(3).play('r wwwww r r').next();
    expect(table.state.card?.seat).toBe(2);
    expect(table.screen(1)).toContain(table.state.card?.text);
    expect(table.press('1', 1)).toBe("It is Cy's turn.");
  });
});

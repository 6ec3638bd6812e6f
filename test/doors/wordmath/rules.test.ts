import { describe, expect, it } from 'vitest';
import type { Move } from '../../../doors/wordmath/game.ts';
import door from '../../../doors/wordmath/index.ts';
import { Canvas, finish, seededRng } from '../../../src/sdk/index.ts';
import { chosen, generated, Table, wordGame } from './table.ts';

const WORLD = { rng: seededRng('rules'), now: 0 };
const values = (table: Table): number[] => table.scores.map(({ value }) => value);

describe('scoring', () => {
  it.each([
    [0, 500],
    [1, 400],
    [4, 100],
  ])('pays a puzzle solved after %i hints %i', (hints, value) => {
    expect(new Table().type('+'.repeat(hints)).solve().scores).toEqual([{ seat: 0, table: 'classic-normal', value }]);
  });

  it.each([5, 6, 10])('gives a puzzle solved after %i hints no score, no figure and no feat', (hints) => {
    const table = new Table().type('+'.repeat(hints)).solve();
    expect([table.scores, [...table.memories], table.engine.feats]).toEqual([[], [], []]);
    expect(table.message()).toContain('With more than 4 hints, a puzzle scores nothing.');
  });

  it('does not refund a hint when its pair is cleared', () => {
    expect(values(new Table().type('+/y').solve())).toEqual([400]);
  });

  it.each([
    [0, [750]],
    [2, [450]],
    [4, [150]],
    [5, []],
    [8, []],
  ])('pays a right guess after %i hints %j', (hints, paid) => {
    const table = wordGame().type('+'.repeat(hints)).type('!first place').press('Enter');
    expect(table.scores).toEqual(paid.map((value) => ({ seat: 0, table: 'word-normal', value })));
  });

  it('takes nothing for a wrong guess', () => {
    expect(values(wordGame().type('!playground').press('Enter').solve())).toEqual([500]);
  });

  it('scores the daily puzzle by its time, with two minutes for a hint, and stops its clock', () => {
    const table = new Table(chosen('daily')).type('+');
    table.now = 61_500;
    expect(door.nextFrameAt?.(table.seen, table.ui, table.now)).toBe(62_000);
    expect(table.solve().scores).toEqual([{ seat: 0, table: 'daily', value: 181_500 }]);
    table.now = 900_000;
    expect(table.message()).toContain('Your time is 3:01, after 1 hint. Your streak is 3 days.');
    expect(door.nextFrameAt?.(table.seen, table.ui, table.now)).toBeNull();
  });

  it("asks before . spends the day's attempt", () => {
    const table = new Table(chosen('daily')).type('.');
    expect(table.told.prompt).toBe("Give up today's only attempt? (y/N): ");
    expect(table.type('..').press('Enter').seen.ending).toBeNull();
    expect(table.type('.y').seen.ending?.how).toBe('gaveUp');
  });

  it.each(['daily', 'race'] as const)('allows a %s puzzle four hints, so that hints alone never solve it', (mode) => {
    const table = new Table(chosen(mode)).type('++++++++++');
    expect([table.seen.hints, Object.keys(table.seen.pairs).length]).toEqual([4, 4]);
    expect(table.message()).toBe('This puzzle allows 4 hints, and you have had them.');
    expect(table.engine.play({ type: 'move', seat: 0, move: { type: 'hint' } })).toMatch(/allows 4 hints/);
  });

  it('keeps the solution of a daily puzzle until its day is over', () => {
    const table = new Table(chosen('daily')).type('Q1=');
    expect([table.message(), table.seen.ending]).toEqual(["Today's solution is shown tomorrow.", null]);
    table.engine.play({ type: 'move', seat: 0, move: { type: 'show' } });
    expect([table.seen.pairs, table.seen.ending?.how]).toEqual([{ Q: 1 }, 'gaveUp']);
    table.engine.endDay();
    expect(table.division()).toContain('SOLUTION: OQNPYUKLBJ');
    expect(door.reveal(new Table(chosen('daily')).solve().state)).toBeNull();
  });

  it('tells the total of the run, and tells a guest that it is not kept', () => {
    const table = new Table();
    table.earlierRun = 1000;
    table.guest = true;
    const text = "You win 500 points. Your total for this run is 1500. A guest's scores are not kept.";
    expect(table.solve().message()).toContain(text);
    expect(table.told.lines.join(' ')).toContain(text);
  });

  it('keeps a best run for each mode and difficulty', () => {
    const scored = ['classic', 'word'].flatMap((mode) =>
      ['easy', 'normal', 'hard'].map(
        (difficulty) => new Table(generated(mode, difficulty, 0)).solve().scores[0]?.table,
      ),
    );
    expect(door.scoreTables.filter(({ keep }) => keep === 'bestRun').map(({ id }) => id)).toEqual(scored);
    expect(door.modes[0]?.id).toBe('classic');
  });

  it('pays nothing for leaving, and does not undo a win', () => {
    const left = door.leave(chosen(), 0, WORLD);
    expect(left.scores).toBeUndefined();
    expect(door.result(left.state)).toEqual({ winners: [] });
    const { state } = new Table().solve();
    expect(door.leave(state, 0, WORLD)).toEqual({ state });
  });
});

it.each<[string, Move, string]>([
  ['Q1', { type: 'pair', letter: 'N', digit: 1 }, '1 is already taken by Q.'],
  ['Q1', { type: 'pair', letter: 'Q', digit: 2 }, 'Q is already taken by 1.'],
  ['', { type: 'pair', letter: 'Z', digit: 2 }, 'Z is not in this puzzle.'],
  ['', { type: 'pair', letter: 'Q', digit: 10 }, '10 is not in this puzzle.'],
  ['', { type: 'unpair', letter: 'Q' }, 'Q has no digit yet.'],
  ['', { type: 'guess', text: 'OQNPYUKLBJ' }, 'You have no guess to use.'],
  ['=', { type: 'clear' }, 'This puzzle is over.'],
])('after "%s" the rules refuse %j', (keys, move, rejected) => {
  expect(finish(door.apply(new Table().type(keys).state, 0, move, WORLD))).toEqual({ rejected });
});

describe('secrets', () => {
  it.each([
    ['a fresh game', ''],
    ['a game under way', 'F3I1'],
    ['a game given up', 'F3.y'],
  ])('%s looks the same whatever its key', (_, keys) => {
    const { state } = wordGame().type(keys);
    for (const seat of [0, null]) {
      expect(door.seenBy({ ...state, key: 'PLAYGROUND', word: 'PLAYGROUND' }, seat)).toEqual(door.seenBy(state, seat));
    }
  });

  it('keeps the word back through hints and a wrong guess, and tells it at the end', () => {
    const table = wordGame().type('++!playground').press('Enter');
    expect(JSON.stringify(table.seen)).not.toMatch(/FIRST ?PLACE/);
    expect(Object.keys(table.seen.pairs)).toHaveLength(2);
    expect(table.type('=y').seen.word).toBe('FIRST PLACE');
  });

  it('shows a watcher an ordinary game', () => {
    const { state, seen } = new Table().type('Q1');
    expect(door.seenBy(state, null)).toEqual({ ...seen, isWatcher: true });
  });

  it('shows a watcher the same of any daily puzzle, at any stage', () => {
    const other = door.seenBy(generated('daily', 'normal', 'another day'), null);
    for (const keys of ['', 'Q1+', '.y', '++++++++++']) {
      expect(door.seenBy(new Table(chosen('daily')).type(keys).state, null)).toEqual(other);
    }
  });

  it('tells that watcher why there is nothing to see, even while the player is at a prompt', () => {
    const { state, ui, view } = new Table(chosen('daily')).type('Q');
    const seen = door.seenBy(state, null);
    const canvas = new Canvas();
    door.draw(seen, ui, canvas, view);
    const text = 'The daily puzzle is hidden from watchers.';
    expect(canvas.lines().slice(1).join('').trim()).toBe(text);
    expect(door.narrate(seen, ui, null, view)).toEqual({ lines: [text], prompt: '' });
  });
});

import { describe, expect, test } from 'vitest';
import { Canvas, DOOR_AREA, NARROW_AREA, seededRng } from '../../../src/sdk/index.ts';
import { bytesOfFrames, MOST_BYTES_FOR_A_SLOW_SCREEN } from '../../support/line-bytes.ts';
import { madeUp } from './bank.ts';
import { anyQuestion, LONG_NAMES } from './limits.ts';
import { Table } from './table.ts';
import { tour, viewersOf } from './tour.ts';

const TEXTS = [
  'Which of these made-up answers would a player who had read the tests pick out?',
  'And here, in other words than those of the question before it, what is right?',
];
const ANSWERS = [
  ['Yes indeed', 'Not at all', 'By no means', 'Scarcely'],
  ['Yes, that', 'Far from it', 'Certainly not', 'Hardly so'],
];
/** Of the length that is usual in the shipped volumes. */
const QUESTIONS = madeUp(['Cats'], 10).map((each, index) => ({
  ...each,
  text: TEXTS[index % 2],
  answers: ANSWERS[index % 2],
}));

const frameOf = (table: Table, seat: number | null = 0) => table.engine.draw(seat, new Canvas(80, 40));

describe.each([
  ['wide', DOOR_AREA],
  ['narrow', NARROW_AREA],
  ['tall', { ...NARROW_AREA, height: 37 }],
])('on a slow line and a %s screen', (name, area) => {
  test('every screen arrives in time, from a blank one or from the one before', async ({ annotate }) => {
    const frames = new Map<number | null, Canvas>();
    let most = 0;
    for (const table of tour({ area, slow: true })) {
      for (const seat of viewersOf(table)) {
        const frame = frameOf(table, seat);
        const bytes = Math.max(...bytesOfFrames([frame]), ...bytesOfFrames([frames.get(seat) ?? frame, frame]));
        if (bytes > MOST_BYTES_FOR_A_SLOW_SCREEN) expect.fail(`${bytes} bytes:\n${table.screen(seat)}`);
        most = Math.max(most, bytes);
        frames.set(seat, frame);
      }
    }
    await annotate(`at most ${most} bytes`);
  });

  test('so does any question, at a table of nine', async ({ annotate }) => {
    const rng = seededRng(name);
    const bytes = Array.from({ length: 150 }).flatMap(() => {
      const table = new Table({ area, slow: true, players: 9, names: LONG_NAMES, questions: [anyQuestion(rng)] });
      return [frameOf(table.next()), frameOf(table.play('w'))].flatMap((frame) => bytesOfFrames([frame]));
    });
    await annotate(`at most ${Math.max(...bytes)} bytes`);
    expect(Math.max(...bytes)).toBeLessThanOrEqual(MOST_BYTES_FOR_A_SLOW_SCREEN);
  });

  test.for([
    ['cash', 1],
    ['cash', 9],
    ['pyramid', 1],
    ['pyramid', 9],
    ['daily', 1],
    ['survival', 1],
  ] as const)('in %s for %i, the next question takes under two seconds', async ([mode, players], { annotate }) => {
    const table = new Table({ area, slow: true, mode, players, questions: QUESTIONS });
    const bytes = [...'rwrwr'].map((letter) => {
      if (mode === 'survival') table.next();
      const before = frameOf(table);
      table.press(mode === 'survival' ? 'b' : 'Enter');
      const [, sent] = bytesOfFrames([before, frameOf(table)]);
      table.play(letter);
      return sent;
    });
    await annotate(`${bytes.join(' ')} bytes`);
    expect(Math.max(...bytes.slice(1))).toBeLessThan(2 * 240);
  });

  test('the countdown takes under ten bytes a second', async ({ annotate }) => {
    const table = new Table({ area, slow: true }).next();
    const frames = Array.from({ length: 20 }, (_, second) => {
      table.now = second * 1000;
      return frameOf(table);
    });
    const [, ...ticks] = bytesOfFrames(frames);
    const mean = ticks.reduce((sum, bytes) => sum + bytes) / ticks.length;
    await annotate(`${mean.toFixed(1)} bytes`);
    expect(Math.min(...ticks)).toBeGreaterThan(0);
    expect(mean).toBeLessThan(10);
  });
});

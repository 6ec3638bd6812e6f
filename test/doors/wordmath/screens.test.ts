import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import door from '../../../doors/wordmath/index.ts';
import { layOut } from '../../../doors/wordmath/layout.ts';
import { DOOR_AREA } from '../../../src/sdk/index.ts';
import { chosen, generated, Table } from './table.ts';

/** Rows 6 to 19 cross the division's panel and the message's. */
const TWO_PANELS = /^│.{22}│ │ .{50} │$/;

function expectSoundScreen(table: Table): void {
  const canvas = table.canvas();
  const lines = canvas.lines();
  expect(lines.filter((line, y) => line.length > (y < DOOR_AREA.height ? DOOR_AREA.width : 0))).toEqual([]);
  expect(lines.slice(6, 20).filter((line) => !TWO_PANELS.test(line))).toEqual([]);
  expect(lines[20]).toMatch(/^└─+┘ └─+┘$/);
  expect(canvas.cursor?.x ?? 0).toBeLessThan(DOOR_AREA.width);
  const { puzzle, digits, pairs } = table.seen;
  expect(table.division()).toEqual(layOut(puzzle, digits, pairs));

  for (const told of [table.told, door.narrate(table.seen, table.ui, null, table.view)]) {
    expect([...told.lines, told.prompt, told.typed].join('')).toMatch(/^[ -~]*$/);
  }
}

describe('the screen', () => {
  it('shows a game under way', () => {
    expect(new Table().type('Q1N2K').screen()).toMatchInlineSnapshot(`
      [
        "▓▒░ WordMath                                                   Classic, normal",
        "┌─ Long division ──────┐ ┌─ Letters ──────────────────────┐ ┌─ Worth 500 ─────┐",
        "│           1YPJ       │ │  B  J [K] L  N  O  P  Q  U  Y  │ │ This run      0 │",
        "│       --------       │ │  ·  ·  ·  ·  2  ·  ·  1  ·  ·  │ │ Best run   1500 │",
        "│ 2UKB ) PKJKBLP       │ └────────────────────────────────┘ └─────────────────┘",
        "│        2UKB          │ ┌─ How to play ──────────────────────────────────────┐",
        "│        ----          │ │                                                    │",
        "│        112BB         │ │ Each letter stands for a different digit. Press a  │",
        "│        1O2L2         │ │ letter and then its digit, or the other way round. │",
        "│        -----         │ │                                                    │",
        "│         1O1KL        │ │ Stuck? Press + for a hint. It costs 100 points.    │",
        "│          LLOY        │ │                                                    │",
        "│          ----        │ │ N is now 2.                                        │",
        "│          2YKPP       │ │                                                    │",
        "│          2P112       │ │                                                    │",
        "│          -----       │ │                                                    │",
        "│           1U21       │ │                                                    │",
        "│                      │ │                                                    │",
        "│           0123456789 │ │                                                    │",
        "│ SOLUTION:  QN        │ │                                                    │",
        "└──────────────────────┘ └────────────────────────────────────────────────────┘",
        " » Digit for K:",
      ]
    `);
  });

  it('celebrates a win', () => {
    const table = new Table().solve();
    expect(table.screen()).toMatchInlineSnapshot(`
      [
        "▓▒░ WordMath                                                   Classic, normal",
        "┌─ Long division ──────┐ ┌─ Letters ──────────────────────┐ ┌─ Won 500 ───────┐",
        "│           1439       │ │  B  J  K  L  N  O  P  Q  U  Y  │ │ This run    500 │",
        "│       --------       │ │  8  9  6  7  2  0  3  1  5  4  │ │ Best run   1500 │",
        "│ 2568 ) 3696873       │ └────────────────────────────────┘ └─────────────────┘",
        "│        2568          │ ┌─ Solved! ──────────────────────────────────────────┐",
        "│        ----          │ │  ·  *   ■    °  +   ·   *    ■  ·   +  °   *  ■ ·  │",
        "│        11288         │ │    ▄█▀▀▀▀ ▄█▀▀█▄ ██   ██   ██ ██▀▀▀▀ ██▀▀█▄ ██     │",
        "│        10272         │ │    ▀█▄▄▄  ██  ██ ██   ▐█▌ ▐█▌ ██▄▄▄  ██  ██ ██     │",
        "│        -----         │ │        ██ ██  ██ ██    ▐█▄█▌  ██     ██  ██ ▀▀     │",
        "│         10167        │ │    ▀▀▀▀▀   ▀▀▀▀  ▀▀▀▀▀  ▀▀▀   ▀▀▀▀▀▀ ▀▀▀▀▀  ▀▀     │",
        "│          7704        │ │ *  °   +   ·  ■   *    ·  +    °   ■   ·  +   °  * │",
        "│          ----        │ │                                                    │",
        "│          24633       │ │                                                    │",
        "│          23112       │ │                                                    │",
        "│          -----       │ │                You win 500 points.                 │",
        "│           1521       │ │          Your total for this run is 500.           │",
        "│                      │ │                                                    │",
        "│           0123456789 │ │                                                    │",
        "│ SOLUTION: OQNPYUKLBJ │ │                                                    │",
        "└──────────────────────┘ └────────────────────────────────────────────────────┘",
        "",
      ]
    `);
    expect(table.told.lines).toContain('*** SOLVED! ***');
  });

  it('puts the cursor after the prompt', () => {
    expect(new Table().type('K').canvas().cursor).toEqual({ x: ' » Digit for K: '.length, y: 21 });
  });

  it('holds the longest ending: a guest, in Word mode, whose last pair came from a hint', () => {
    const table = new Table(chosen('word', 'FIRST PLACE'));
    table.guest = true;
    expectSoundScreen(table.type('++++++++++'));
    expect(table.message()).toContain("A guest's scores are not kept.");
  });
});

it('tells a returning plain-text caller the pairs, the last hint and the open prompt', () => {
  const { seen, ui, view } = new Table().type('N2+K');
  const { lines, prompt } = door.narrate(seen, ui, null, view);
  expect(lines).toEqual(expect.arrayContaining(['2UKB ) PKJKBLP', 'So far N is 2 and Q is 1.']));
  expect(lines.join(' ')).toContain('So Q is 1.');
  expect(prompt).toBe('Digit for K: ');
});

it.each([
  ['classic', 'easy'],
  ['classic', 'hard'],
  ['word', 'normal'],
  ['word', 'hard'],
  ['daily', 'normal'],
])('stays within 79 by 22 and narrates in plain ASCII, whatever is typed in %s, %s', (mode, difficulty) => {
  const games = Array.from({ length: 4 }, (_, seed) => generated(mode, difficulty, seed));
  const keysFor = (letters: string) =>
    fc.oneof(
      { weight: 12, arbitrary: fc.constantFrom(...letters, ...'0123456789') },
      { weight: 6, arbitrary: fc.constantFrom(...'+++#!! ?z%/', 'Enter', 'Escape', 'Backspace', 'Up') },
      { weight: 1, arbitrary: fc.constantFrom('.', '=') },
    );
  const plays = fc
    .constantFrom(...games)
    .chain((state) => fc.tuple(fc.constant(state), fc.array(keysFor(state.key), { maxLength: 50, size: 'max' })));
  fc.assert(
    fc.property(plays, fc.boolean(), ([state, keys], guest) => {
      const table = new Table(state);
      table.guest = guest;
      for (const key of keys) expectSoundScreen(table.press(key));
    }),
    { seed: 5, numRuns: 20 },
  );
});

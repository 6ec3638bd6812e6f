import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import trivia from '../../../doors/trivia/index.ts';
import { drawKeys, houseKeys, keysOf } from '../../../src/hub/chrome.ts';
import { Canvas, DOOR_AREA, NARROW_AREA, seededRng } from '../../../src/sdk/index.ts';
import { readArt } from '../../support/art.ts';
import { clickOn } from '../../support/clicks.ts';
import { testHub } from '../../support/test-hub.ts';
import { madeUp, question } from './bank.ts';
import { anyQuestion, LONG_NAMES, LONGEST } from './limits.ts';
import { Table } from './table.ts';
import { tour, viewersOf } from './tour.ts';

const rowsOf = (height: number) => ({ ...NARROW_AREA, height });
const narrow = (plan = {}) => new Table({ area: NARROW_AREA, ...plan });
const picture = (table: Table, seat?: number | null) => `\n${table.screen(seat)}\n`;
const letters = (text: string) => text.replace(/[^a-z]/g, '');

describe('whole screens', () => {
  test('a question at a table of nine', () => {
    const table = narrow({ players: 9, live: true }).play('rwr').next();
    table.now += 5000;
    expect(picture(table, 0)).toMatchInlineSnapshot(`
      "
      ▓▒░ Trivia · Cash Run    Round 1 of 10
       Di's turn                          15
      ┌ Cats ───────────────────────── easy ┐
      │                                     │
      │                                     │
      │            Cats easy 1?             │
      │                                     │
      └─■■■■■■■■■■■■■■■■■■■■■■■■■■■─────────┘
       1  Yes                              ▲
       ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
       2  Hardly                           ◄
       ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
       3  Never                            ►
       ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
       4  No                               ▼
       ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
       Ann      $5 ►Di       $0  Gus      $0
       Bob      $0  Ed       $0  Hal      $0
       Cy       $5  Flo      $0  Ida      $0
      "
    `);
  });

  test('a reveal in Survival', () => {
    const table = narrow({ mode: 'survival', area: rowsOf(25) }).next();
    table.press('b');
    expect(picture(table.play('w'))).toMatchInlineSnapshot(`
      "
      ▓▒░ Survival       Level 1, question 1
       Wrong, Ann.
      ┌ Cats ───────────────────────── easy ┐
      │                                     │
      │                                     │
      │            Cats easy 0?             │
      │                                     │
      └───────── You lose a life. ──────────┘
      ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄
       √  Yes
      ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
      ▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄▄
       X  No
      ▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀
      ▄▄▄
       3  Hardly
      ▀▀▀
      ▄▄▄
       4  Never
      ▀▀▀
       ▄▄█▄██▄ ▄▄█▄██▄ ▄▀█▄██▄    0 points
       ▀█████▀ ▀█████▀ ▀█████▀   +20 or -0
         ▀█▀     ▀█▀     ▀█▀
                Made up for a test
      "
    `);
  });
});

describe('a long question', () => {
  /** The letters on its pages, between the category and the last row, turning them as the reader must. */
  function read(table: Table, seat: number | null, skipped = 0): string {
    const pageCount = Number(/Page 1 of (\d+)/.exec(table.screen(seat))?.[1] ?? 1);
    return Array.from({ length: pageCount }, () => {
      const lines = table.canvas(seat).lines();
      if (seat === null)
        table.now = trivia.nextFrameAt(table.seen(null), { cursor: 0 }, table.now + 4999, table.engine.view);
      else table.press(' ', seat);
      return letters(lines.slice(3 + skipped, table.engine.area.height - Number(pageCount > 1)).join(''));
    }).join('');
  }

  test.each([
    ['21 rows', { area: NARROW_AREA }],
    ['37 rows', { area: rowsOf(37) }],
    ['a slow narrow screen', { area: NARROW_AREA, slow: true }],
    ['a slow wide screen', { area: DOOR_AREA, slow: true }],
  ])('can be read whole on %s, and so can its reveal', (name, screen) => {
    const rng = seededRng(name);
    const unread = [LONGEST, ...Array.from({ length: 60 }, () => anyQuestion(rng))].flatMap((asked) => {
      const table = new Table({ ...screen, players: 9, names: LONG_NAMES, questions: [asked] }).next();
      const missing = (seen: string, wanted: string[]) => wanted.filter((text) => !seen.includes(letters(text)));
      const whileAsking = missing(read(table, 0), [asked.text, ...asked.answers]);
      const { answers, picked } = table.play('w').state.reveal;
      const noticeRows = Number(table.canvas(0).lines()[3].includes('Next: '));
      const wanted = [asked.text, asked.answers[0], answers[picked], asked.credit];
      return [...whileAsking, ...missing(read(table, 0, noticeRows), wanted)];
    });
    expect(unread).toEqual([]);
  });

  test('turns its own pages for a watcher, with or without a clock', () => {
    for (const plain of [false, true]) {
      const table = narrow({ questions: [LONGEST], plain }).next();
      table.plain = false;
      const seen = read(table, null);
      for (const text of [LONGEST.text, ...LONGEST.answers]) expect(seen).toContain(letters(text));
    }
  });

  test('can be answered from any page, and its reveal opens at the right answer', () => {
    const table = narrow({ questions: [LONGEST] }).next();
    table.press(' ');
    expect(table.screen()).toContain('Page 2 of 3');
    expect(table.play('r').screen()).toMatch(/√ {2}Yes, at some length[^$]*\$5 +Page 1 of/);
    expect(table.next().screen()).toContain('Page 1 of 3');
  });

  test('stays readable when a resize changes how many pages it has', () => {
    const table = narrow({ questions: [LONGEST] }).next();
    for (const key of '  ') table.press(key);
    table.engine.area = rowsOf(37);
    expect(table.screen()).toContain('Page 1 of 2');
    table.engine.area = DOOR_AREA;
    expect(table.hints().map(({ key }) => key)).toEqual(['Arrows or 1-4']);
  });

  test('shows the warning about leaving on every page', () => {
    const table = narrow({ questions: [LONGEST] }).next();
    table.press('Escape');
    for (let page = 0; page < 3; page++, table.press(' ')) expect(table.screen()).toContain('If you leave now');
  });

  test('has no pages in plain text', () => {
    expect(
      narrow({ questions: [LONGEST], plain: true })
        .next()
        .hints(),
    ).toEqual([{ key: '1-4', does: 'Answer' }]);
  });

  test('that was missed can be read whole the next day', () => {
    const table = narrow({ mode: 'daily', questions: [LONGEST] })
      .play('w')
      .next();
    table.engine.endDay();
    let seen = '';
    for (; table.screen().includes('What you missed'); table.press(' '))
      seen += letters(table.canvas().lines().slice(2).join(''));
    expect(seen).toBe(letters(LONGEST.text + LONGEST.answers[0]));
  });
});

test.each([21, 26, 37])('in %i rows, every screen keeps to its area and to what a Commodore has', (height) => {
  for (const table of tour({ area: rowsOf(height) })) {
    for (const seat of viewersOf(table)) {
      const lines = table.canvas(seat).lines();
      const faults = lines.filter((line, y) => line.length > (y < height ? 39 : 0) || /Esc|Tab|[\\^{}~]/.test(line));
      if (faults.length > 0) expect.fail(lines.join('\n'));
    }
  }
});

test("the key bar has room for every hint, even with a Commodore's longer names for the house's keys", () => {
  const bars = new Set<string>();
  for (const table of tour({ area: NARROW_AREA }))
    if (table.state.phase !== 'over') bars.add(JSON.stringify(table.hints()));
  for (const bar of bars) {
    const own = JSON.parse(bar);
    const leave = own.some(({ key }) => key === 'Esc') ? [] : [{ key: 'Esc', does: 'Leave' }];
    const hints = [...own, ...leave, ...houseKeys(false)].map(({ key, does }) => ({
      key: key === 'Esc' ? 'STOP' : key,
      does,
    }));
    const canvas = new Canvas(40, 24);
    drawKeys(canvas, NARROW_AREA, trivia.theme, hints);
    for (const { key, does } of hints) expect(canvas.lines().join('\n')).toContain(`${key} ${does}`);
  }
});

test('every one of nine seats is on the scoreboard and in the results, at any height', () => {
  for (let height = 21; height <= 37; height++) {
    for (const [mode, rest] of [
      ['cash', 'w'.repeat(26)],
      ['pyramid', 'wwwww'.repeat(8)],
    ]) {
      const table = narrow({ mode, players: 9, rounds: 3, names: LONG_NAMES, area: rowsOf(height) });
      const initials = () =>
        new Set(
          table
            .canvas()
            .lines()
            .slice(8)
            .join('\n')
            .match(/[A-I](?= pla)/g),
        ).size;
      table.play('r').next();
      expect(initials()).toBe(9);
      table.play(rest).next();
      expect(initials()).toBe(9);
    }
  }
});

describe('by touch', () => {
  const padOf = (table: Table, seat: number) => [
    ...new Set([
      ...table.hints(seat).flatMap(keysOf),
      ...table.canvas(seat).buttons.map(({ key }) => key.toLowerCase()),
    ]),
  ];
  const KEYS = [...'123456789abnprsw ', 'Enter', 'Up', 'Down', 'Left', 'Right'];

  test.each([
    ['narrow', NARROW_AREA],
    ['wide', DOOR_AREA],
  ])('on a %s screen, every key on the pad does something, and every move has a key there', (_, area) => {
    for (const table of tour({ area })) {
      const { engine } = table;
      expect(table.canvas(null).buttons).toEqual([]);
      for (const seat of viewersOf(table).filter((each) => each !== null)) {
        const { match } = engine;
        const reactionTo = (key: string) => trivia.onKey(table.seen(seat), engine.ui(seat), key, engine.view);
        const moveOf = (key: string) => {
          const move = reactionTo(key)?.move;
          return move && (move.type === 'report' || seat === table.mover) ? JSON.stringify(move) : null;
        };
        const looksElsewhere = (key: string) => {
          const reaction = reactionTo(key);
          return reaction && JSON.stringify(reaction.ui) !== JSON.stringify(match.uis[seat]);
        };
        const pad = padOf(table, seat).filter((key) => key !== 'Escape');
        const isSpent = (key: string) => key === 'r' && table.state.reveal?.isReported;
        const dead = pad.filter((key) => isSpent(key) || !(moveOf(key) || looksElsewhere(key)));
        const offered = pad.map(moveOf);
        const lacking = KEYS.filter((key) => moveOf(key) && !isSpent(key) && !offered.includes(moveOf(key)));
        if (dead.length + lacking.length > 0) expect.fail(`dead ${dead}, lacking ${lacking}:\n${table.screen(seat)}`);
      }
    }
  });

  test('the pad has a digit for each answer, and no more', () => {
    const table = narrow({ questions: [question({ answers: ['Yes', 'No'] })] }).next();
    expect(padOf(table, 0)).toEqual(['1', '2']);
    expect(padOf(table.play('r'), 0)).toEqual(['Enter', 'r']);
  });

  test.each([
    [21, 2, 2],
    [25, 3, 3],
    [37, 4, 4],
  ])('in %i rows, an answer is a button of %i rows and one of six categories of %i', (height, answer, category) => {
    const table = narrow({ area: rowsOf(height), questions: madeUp([...'UVWXYZ'], 1) });
    const sizes = () => table.canvas().buttons.map((button) => `${button.width}x${button.height}`);
    expect(sizes()).toEqual(Array(6).fill(`39x${category}`));
    table.next();
    expect(sizes()).toEqual(Array(4).fill(`39x${answer}`));
    const canvas = table.canvas();
    const rowOf = (words: string) => canvas.lines().findIndex((line) => line.includes(`  ${words} `));
    expect(table.state.card.answers.map((words) => canvas.keyAt({ x: 20, y: rowOf(words) }))).toEqual([...'1234']);
  });

  test('a second tap on a stake answers nothing', () => {
    for (let height = 21; height <= 37; height++) {
      const table = narrow({ mode: 'survival', area: rowsOf(height) }).next();
      const top = Math.min(...table.canvas().buttons.map(({ y }) => y));
      table.press('s');
      expect(Math.max(...table.canvas().buttons.map(({ y, height }) => y + height))).toBeLessThanOrEqual(top);
    }
  });

  test('a caller in 40 columns plays a game through with taps alone', async () => {
    const { narrow: call, clock } = testHub({ doors: [trivia] });
    const caller = call('Sampler', { door: 'trivia' });
    await clickOn(caller, '[4] Survival');
    await clickOn(caller, 'Enter Go');
    for (let isOver = false; !isOver; ) {
      await clickOn(caller, '[B] Bold');
      await clickOn(caller, '▼');
      await caller.sees('R Report');
      await clock.advance(1000);
      isOver = (await caller.text()).includes('Enter Result');
      await clickOn(caller, 'Enter');
    }
    await caller.sees('Sampler is out at level');
  });
});

test('the narrow title has five rows of 39 columns, and shows over the menu', async () => {
  const art = readArt(readFileSync(new URL('../../../ansi/trivia-narrow.ans', import.meta.url))).lines();
  expect(art.map(({ length }) => length)).toEqual([39, 39, 39, 39, 39]);
  await testHub({ doors: [trivia] })
    .narrow('Sampler', { door: 'trivia' })
    .sees(art[2]);
});

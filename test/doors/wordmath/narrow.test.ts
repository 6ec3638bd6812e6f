import { describe, expect, it } from 'vitest';
import { fillIn } from '../../../doors/wordmath/division.ts';
import { MESSAGE_ROWS, MESSAGE_WIDTH } from '../../../doors/wordmath/hints.ts';
import door from '../../../doors/wordmath/index.ts';
import { layOutDivision } from '../../../doors/wordmath/layout.ts';
import { keysOf } from '../../../src/hub/chrome.ts';
import { Canvas, NARROW_AREA, wrap } from '../../../src/sdk/index.ts';
import { testHub } from '../../support/test-hub.ts';
import { chosen, Table } from './table.ts';
import { GAMES, NARROW_AREAS, tableFor, tour } from './tour.ts';

function narrow(state = chosen(), height = 21): Table {
  const table = new Table(state);
  table.engine.area = { ...NARROW_AREA, height };
  return table;
}

const rowsOf = (table: Table, seat: number | null = 0) => table.engine.draw(seat, new Canvas(60, 45)).lines();
const textOf = (table: Table) => rowsOf(table).join('\n').trimEnd();

/** Whether the words show in order, whatever frame or division stands between them. */
function shows(rows: string[], text: string): boolean {
  const showing = rows.join(' ').split(/\s+/);
  let at = 0;
  return text.split(' ').every((word) => {
    at = showing.indexOf(word, at) + 1;
    return at > 0;
  });
}

/** Whether the rows end in the division's rows, at any pitch. */
function showsDivision(rows: string[], { puzzle, pairs }): boolean {
  const symbols = (row: string) => row.replace(/[^A-Z\d]/g, '');
  const written = layOutDivision(fillIn(puzzle, pairs)).map(symbols);
  return rows.some((_, top) => written.every((number, row) => symbols(rows[top + row] ?? '').endsWith(number)));
}

function padOf(table: Table): string[] {
  const hinted = door.keys(table.seen, table.ui, table.view).flatMap(keysOf);
  return [...new Set([...hinted, ...table.canvas().buttons.map(({ key }) => key)])].sort();
}

describe('a narrow screen', () => {
  it('has the largest division, the pencil marks and the key in 21 rows', () => {
    expect(textOf(narrow(chosen('classic', undefined, 56_703_374, 9827)).type('Q1-K03-K'))).toMatchInlineSnapshot(`
      "▓▒░ Classic, normal          Worth 500
      Best 1500                   U  L  L  O
      Run 0         ╔════════════════════════
        J  B  N  L  ║ U  K  L  O  P  P  L  Y
                   -  Y  J  1  P  U
      ─ may be ───   ───────────────
      B 0·23456789       L  U  K  B  P
      J 0·23456789    -  K  B  L  B  J
      K>x·2x456789      ───────────────
      L 0·23456789          K  B  J  Y  L
      N 0·23456789       -  K  B  L  B  J
      O 0·23456789         ───────────────
      P 0·23456789                1  U  B  Y
      Q ·1········
      U 0·23456789
      Y 0·23456789
               0  1  2  3  4  5  6  7  8  9
      SOLUTION ·  Q  ·  ·  ·  ·  ·  ·  ·  ·
      Q is now 1.
      A hint costs 100 points.
       » Digit for K:"
    `);
  });

  it.each([false, true])("keeps a guest's long run clear of the shortest division (slow: %s)", (slow) => {
    const table = Object.assign(narrow(chosen('classic', undefined, 369_687, 256)), {
      guest: true,
      earlierRun: 50_000,
    });
    table.engine.slow = slow;
    expect(textOf(table)).toMatch(/Guest: not kept +Q +Y +Y +Y\nRun 50000 +╔/);
  });

  it('has large pencil marks when it is tall', () => {
    expect(textOf(narrow(chosen(), 37).type('Q1-K03'))).toContain('[K] x  ·  2  x  4  5  6  7  8  9');
  });

  it.each(GAMES)('keeps to its area and loses nothing in %s, %s', (mode, difficulty, seed) => {
    for (const table of tour(tableFor(mode, difficulty, seed))) {
      const { seen, ui } = table;
      for (const area of NARROW_AREAS) {
        table.engine.area = area;
        const rows = rowsOf(table);
        const screen = rows.join('\n');
        const stray = [...rows, ...rowsOf(table, null)].filter(
          (row, y) => row.length > (y % 45 < area.height ? 39 : 0),
        );
        expect(stray, screen).toEqual([]);
        expect(table.canvas().cursor?.x ?? 0).toBeLessThan(39);
        expect(screen).not.toMatch(/Esc|Tab/);
        const isHint = seen.news?.type === 'hinted' && !seen.ending && !ui.notice && ui.prompt.type === 'main';
        if (isHint) expect(shows(rows, seen.news.paragraphs.join(' ')), screen).toBe(true);
        else expect(showsDivision(rows, seen), screen).toBe(true);
        if (ui.notice?.type === 'error') expect(shows(rows, ui.notice.text), screen).toBe(true);
        if (seen.ending) expect(shows(rows, table.told.lines.at(-1)), screen).toBe(true);
      }
      table.engine.area = NARROW_AREA;
    }
  });

  it.each(['=', '.'])('shows the division and what became of it after %s', (key) => {
    const table = narrow(chosen('word', 'FIRST PLACE')).press(key);
    expect(showsDivision(rowsOf(table), table.seen)).toBe(true);
    expect(shows(rowsOf(table), table.told.lines.at(-1))).toBe(true);
  });

  it('shows a watcher the game with no prompt or button, and nothing of a daily puzzle', () => {
    const table = narrow().type('Q1');
    expect(showsDivision(rowsOf(table, null), table.seen)).toBe(true);
    expect(table.engine.draw(null)).toMatchObject({ buttons: [], cursor: null });
    const daily = rowsOf(narrow(chosen('daily')), null).slice(1);
    expect(daily.join(' ').replace(/ +/g, ' ').trim()).toBe('The daily puzzle is hidden from watchers.');
  });
});

describe('the longest hint that there can be', () => {
  const words = Array.from({ length: 200 }, (_, word) => `w${word}`).join(' ');
  const paragraphs = wrap(words, MESSAGE_WIDTH).slice(0, MESSAGE_ROWS);
  const hinted = () => {
    const state = chosen();
    const news = { type: 'hinted', letter: 'Q', digit: 1, wrong: {}, paragraphs };
    return narrow({ ...state, board: { ...state.board, pairs: { Q: 1 }, hints: 1, news } });
  };

  it('is all there, and Enter turns between it and the board', () => {
    const table = hinted();
    expect(shows(rowsOf(table), paragraphs.join(' '))).toBe(true);
    expect(padOf(table)).toContain('Enter');
    expect(textOf(table.press('Enter'))).toMatch(/may be.*Q is 1\. Enter shows why/s);
    expect(padOf(table)).toContain('Enter');
    expect(textOf(table.press('Enter'))).toBe(textOf(hinted()));
  });

  it('stays out of the way once the caller has gone on', () => {
    const table = hinted();
    for (const key of ['K', '.', '-', 'K', '3', 'Enter']) expect(textOf(table.press(key))).toContain('may be');
  });
});

describe("a phone's pad", () => {
  const PUZZLE_KEYS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];

  it.each(GAMES)('has the keys that work now, and no others, in %s, %s', (mode, difficulty, seed) => {
    for (const table of tour(tableFor(mode, difficulty, seed))) {
      const { seen, ui, view } = table;
      const works = (key: string) => {
        const reaction = door.onKey(seen, ui, key, view);
        return reaction !== null && reaction.ui.notice?.type !== 'error';
      };
      const pad = padOf(table);
      const hinted = door.keys(seen, ui, view).flatMap(keysOf);
      expect(pad.filter((key) => !hinted.includes(key))).toEqual([]);
      expect(new Set([...pad, '?', 'Tab', 'Escape']).size).toBeLessThanOrEqual(32);
      if (ui.prompt.type === 'guess') {
        expect(pad).toEqual([...table.state.key, 'Backspace', 'Enter', 'Escape'].sort());
        continue;
      }
      expect(pad.filter((key) => !works(key))).toEqual([]);
      const offered = ui.prompt.type === 'main' ? [...PUZZLE_KEYS, ...'+-/=.!#'] : PUZZLE_KEYS;
      if (ui.prompt.type !== 'confirm') expect(offered.filter((key) => works(key) && !pad.includes(key))).toEqual([]);
    }
  });

  it('takes a tap on a tile and on a digit of the key, but a tap on a paired tile undoes nothing', () => {
    const table = narrow();
    const keyAt = (row: number, symbol: string) =>
      table.canvas().keyAt({ x: rowsOf(table)[row].lastIndexOf(symbol), y: row });
    table.press(keyAt(3, 'K'));
    table.press(keyAt(16, '6'));
    expect(table.seen.pairs).toEqual({ K: 6 });
    expect(keyAt(3, '6')).toBeUndefined();
  });
});

it("leaves the narrow key bar room for the hub's keys at every prompt", async () => {
  const caller = testHub().narrow();
  await caller.sees('Word mode');
  for (const [keys, shown] of [
    ['21', /A-Z Set.*Give up/s],
    ['1', /A-Z Letter.*Leave it clear/s],
    ['.-', /Out or in.*Done/s],
    ['\r!', /Erase.*Guess/s],
  ]) {
    caller.type(keys);
    await caller.sees(shown);
    await caller.sees(/Esc (Leave|Back).*\? Help.*Tab Menu/s);
  }
});

import { describe, expect, it } from 'vitest';
import door from '../../../doors/mastermind/index.ts';
import { keysOf } from '../../../src/hub/chrome.ts';
import { Canvas, DOOR_AREA, NARROW_AREA } from '../../../src/sdk/index.ts';
import { MOST_NARROW_ROWS } from '../../../src/sdk/layouts.ts';
import { testHub } from '../../support/test-hub.ts';
import { miss, POSITIONS } from './positions.ts';
import { nextGuess } from './read-screen.ts';
import { type Chair, type Setting, Table } from './table.ts';

const rowsHigh = (height: number) => ({ ...NARROW_AREA, height });
const narrow = (name: string, height = NARROW_AREA.height) => POSITIONS[name]().resize(rowsHigh(height));
const table = (setting: Setting = {}) => new Table({ area: NARROW_AREA, ...setting });
const words = (chair: Chair) => chair.text().replace(/[│\s]+/g, ' ');
const rowNumbers = (chair: Chair) =>
  chair
    .screen()
    .flatMap((line) => /^║ *(\d+) .*│ *[X•-]/.exec(line)?.[1] ?? [])
    .map(Number);

/** What a phone has a button for. */
function pad(chair: Chair) {
  const hinted = door.keys(chair.seen, chair.ui, chair.engine.view).flatMap(keysOf);
  return [...new Set([...hinted, ...chair.canvas().buttons.map(({ key }) => key)])];
}

describe('the narrow screen', () => {
  it('shows a game under way', () => {
    expect(narrow('classic').screen()).toMatchInlineSnapshot(`
      [
        "▓▒░ Classic        6 symbols, 4 places",
        "╔═ Ann ═══════════════════ 4:13 left ═╗",
        "║Code ▐▌?▐▌▐▌?▐▌▐▌?▐▌▐▌?▐▌  │  Marks  ║",
        "╠═══════════════════════════╪═════════╣",
        "║  1  ▐ 1 ▌▐ 4 ▌▐ 5 ▌▐ 1 ▌  │ X X - - ║",
        "║                           │         ║",
        "║  2  ▐ 2 ▌▐ 4 ▌▐ 5 ▌▐ 6 ▌  │ X • • - ║",
        "║                           │         ║",
        "║  3  ▐ 1 ▌▐ 2 ▌▐ 3 ▌▐ 4 ▌  │ X • - - ║",
        "║                           │         ║",
        "║  4  ▐ 1 ▌▐ 6 ▌ [ ]  [ ]   │         ║",
        "║                ▀▀▀        │         ║",
        "║  5    o    o    o    o    │         ║",
        "║                           │         ║",
        "║  6    o    o    o    o    │         ║",
        "║                           │         ║",
        "╚═══ X right place  • wrong place ════╝",
        "     ▐ 1 ▌▐ 2 ▌▐ 3 ▌▐ 4 ▌▐ 5 ▌▐ 6 ▌",
        " Your average              5.4 guesses",
        " » 1 exact, 1 misplaced.",
        "   Make your next guess.",
      ]
    `);
  });

  it('shows the review under each guess', () => {
    expect(narrow('review').screen().slice(0, 12)).toMatchInlineSnapshot(`
      [
        "▓▒░ Classic        6 symbols, 4 places",
        "╔═ Ann ═════════════════════╤═════════╗",
        "║Code ▐ 1 ▌▐ 6 ▌▐ 5 ▌▐ 2 ▌  │  Marks  ║",
        "╠═══════════════════════════╪═════════╣",
        "║  1  ▐ 1 ▌▐ 4 ▌▐ 5 ▌▐ 1 ▌  │ X X - - ║",
        "║                  105 left │ ■■■■■·· ║",
        "║  2  ▐ 2 ▌▐ 4 ▌▐ 5 ▌▐ 6 ▌  │ X • • - ║",
        "║                    4 left │ ■■····· ║",
        "║  3  ▐ 1 ▌▐ 2 ▌▐ 3 ▌▐ 4 ▌  │ X • - - ║",
        "║     contradicts 1, 2 left │ ■······ ║",
        "║  4  ▐ 1 ▌▐ 6 ▌▐ 5 ▌▐ 2 ▌  │ X X X X ║",
        "║                  cracked! │         ║",
      ]
    `);
  });

  it("shows the rivals' latest marks", () => {
    expect(narrow('out-of-duel').screen().slice(-6)).toMatchInlineSnapshot(`
      [
        "── Rivals ─────────────────────────────",
        " Demo With A V 6 X••- ••-- XX-- X••-",
        " Mock With A V 7 X••- ••-- •••- ••--",
        " Test With A Very Long Nam        left",
        " » You will see the code when the duel",
        "   ends.",
      ]
    `);
  });

  it.each(Object.entries(POSITIONS))('keeps the %s screen within its area and its frame at any height', (_, reach) => {
    const chair = reach();
    for (let height = NARROW_AREA.height; height <= MOST_NARROW_ROWS; height++) {
      for (const slow of [false, true]) {
        const lines = chair.resize(rowsHigh(height), slow).engine.draw(chair.seen.seat, new Canvas(42, 39)).lines();
        expect(lines.filter((line, y) => line.length > (y < height ? NARROW_AREA.width : 0))).toEqual([]);
        expect(lines.filter((line) => line.startsWith('║') && !/^║.{25,28}│.{8,11}║$/.test(line))).toEqual([]);
      }
    }
  });

  it.each([
    ['classic', /4:13 left.*Your average 5.4 guesses.*1 exact, 1 misplaced\. Make your next guess\./],
    ['letters', /Ω.* Q W E R T Y U I O .*That key is not a symbol\. Use QWERTYUIO\./],
    ['quitting', /Quit and see the code\? It counts as 15 guesses\. \(Y\/N\)/],
    ['daily', /Daily code 8 symbols, 5 places.* 2:47 .*Each guess adds 30 seconds/],
    ['ladder', /Rung 10 .*─ par ─.*Par 8 (√ ){9}\[10\] Guest scores not kept/],
    ['past-par', /Par has gone\. Play on, or press \. to try again\./],
    ['covered', /Very Long N, press Enter when nobody else is looking\./],
    ['hot-seat', /Very Long N, make your next guess\./],
    ['passing', /Cracked! The round is played out\. Press Enter, then pass the keyboard\./],
    ['set-code', /« Enter.*It never looks at your pegs.*hold it off\?.*Set your secret code\./],
    ['breaker', /256 left.*44 left.*7 left.*Codes at the start: 1,296.*thinking/],
    ['full-winner', /█ 9 █.*█ 3 █.*in 22 guesses.*resumed game sets no fastest time\..*Your fastest 1:23/],
    ['shared-win', /Sample With.*Demo With.*Mock With.*Test With.* each cracked the code in 1 guess\./],
    ['shared-review', /cracked!.*Test With.* each cracked the code in 1 guess\./],
    ['over-par', /Par was 8, so rung 10 is still to climb\./],
    ['daily-won', /Today's time is 3:17\. Your streak 3 days/],
    ['daily-given-up', /You gave up\. The code is shown tomorrow\./],
    ['watching-four', /16 guesses 17 guesses.*18 guesses 19 guesses.* 19 [X•-]/],
    ['watched-daily', /Today's code stays a secret from watchers\.[^\d]*█ \? █/],
  ])('loses nothing from the %s screen in 21 rows', (name, expected) => {
    expect(words(narrow(name))).toMatch(expected);
  });

  it('shows more guesses, and more figures, when it has more rows', () => {
    const shown = [21, 29, 37].map((height) => rowNumbers(narrow('full', height)).length);
    expect(shown).toEqual([10, 14, 22]);
    expect(words(narrow('classic', 26))).toMatch(/Your fastest 1:23 Codes in this game 1,296/);
  });

  it.each([3, 4, 5, 6])('shows every peg and mark of %i places, whatever the number of symbols', (length) => {
    for (let symbols = 1; symbols <= 9; symbols++) {
      const chair = table({ options: { symbols: `${symbols}`, length: `${length}` }, code: null }).at(0);
      const rack = chair.screen()[17].replace(/\D/g, '');
      expect(rack).toBe('123456789'.slice(0, symbols));
      if (symbols === 1) continue;
      const [{ guess, exact, misplaced }] = miss(chair, 1).seen.players[0].rows;
      const marks = `${'X'.repeat(exact)}${'•'.repeat(misplaced)}`.padEnd(length, '-');
      expect(chair.screen()[4].replace(/[ ▌▐]/g, '')).toBe(`║1${guess.map((symbol) => symbol + 1).join('')}│${marks}║`);
    }
  });

  it('scrolls to both ends of a game and its review, and keeps the guess being made through a resize', () => {
    const chair = miss(table().at(0), 20).press('1', '6', 'PageUp', 'PageUp');
    expect(rowNumbers(chair)[0]).toBe(1);
    expect(rowNumbers(chair.resize(DOOR_AREA).press('Down'))[0]).toBe(2);
    chair.resize(NARROW_AREA).guess('52').press(' ');
    expect(rowNumbers(chair)).toEqual([15, 16, 17, 18, 19, 20, 21]);
    expect(rowNumbers(chair.press('PageUp', 'PageUp', 'PageUp'))[0]).toBe(1);
  });

  it("scrolls back to a rival's first marks", () => {
    const duel = table({ mode: 'duel' });
    duel.at(1).guess('3333', ...Array(7).fill('1111'));
    expect(duel.at(0).text()).not.toContain(' ---- ');
    expect(duel.at(0).press('Up').text()).toContain(' ---- X---');
  });

  it('has help that fits, and names no key that a Commodore lacks', () => {
    const lines = door.help.flatMap(({ narrowLines = [] }) => narrowLines);
    expect(lines.length).toBeGreaterThan(0);
    expect(lines.filter((line) => line.length > 37 || /Esc|Tab\b|Ctrl/.test(line))).toEqual([]);
  });
});

describe("a phone's pad", () => {
  const editing = ['Backspace', 'Enter', 'Left', 'Right'];

  it.each([
    ['new', [...'123456.', ...editing]],
    ['smallest', [...'1.', ...editing]],
    ['letters', [...'QWERTYUIO.', ...editing]],
    ['full', [...'123456789.', ...editing, 'Up', 'Down']],
    ['set-code', [...'123456', ...editing]],
    ['quitting', ['y', 'n']],
    ['covered', ['Enter']],
    ['passing', ['Enter']],
    ['breaker', []],
    ['winner', [' ']],
    ['full-review', [' ', 'Up', 'Down']],
    ['watching', []],
  ])('has the keys that work on the %s screen, in either layout', (name, keys) => {
    const chair = POSITIONS[name]();
    for (const area of [NARROW_AREA, DOOR_AREA]) expect(pad(chair.resize(area)).sort()).toEqual(keys.toSorted());
  });

  it('stays the same while a guess is made', () => {
    const chair = table().at(0);
    const before = pad(chair);
    for (const key of [...'1234', 'Backspace', '5', 'Enter']) expect(pad(chair.press(key))).toEqual(before);
  });

  it('is mirrored by the pegs in play, and by the Enter beside a full guess', () => {
    const chair = table().at(0);
    const tap = (text: string, y: number) =>
      chair.press(chair.canvas().keyAt({ x: chair.screen()[y].indexOf(text), y }));
    for (const peg of '1652') tap(peg, 17);
    tap('Enter', 4);
    expect(chair.seen.ending?.winners).toEqual([0]);
  });
});

describe('a caller with 40 columns', () => {
  it('sees the title art and every key, and wins from what the screen shows', async () => {
    const caller = testHub({ doors: [door] }).narrow('Sampler', { door: 'mastermind' });
    await caller.sees(/M ▌▐ I ▌▐ N ▌▐ D/);
    caller.type('\r\r');
    await caller.sees(/1-6 Peg +Del Undo +Enter Guess +\. Quit\s+Arrows Move .*Tab Menu/);
    for (let number = 1; !(await caller.text()).includes('The code was'); number++) {
      caller.type(`${nextGuess(await caller.lines())}\r`);
      await caller.sees(new RegExp(`║ +${number} .*[X•-] +║|The code was`));
    }
    await caller.sees('Flawless logic');
  });
});

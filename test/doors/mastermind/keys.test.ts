import { describe, expect, it } from 'vitest';
import { type Chair, Table } from './table.ts';

const caller = (): Chair => new Table().at(0);
const rowNumbers = (chair: Chair): string =>
  chair
    .screen()
    .flatMap((line) => /^║ *(\d+) .*│ *[X•-]/.exec(line)?.[1] ?? [])
    .join(' ');

describe('making a guess', () => {
  it.each([
    ['number keys place symbols', ['1', '6', '5'], '165'],
    ['Left moves within the guess', ['1', '2', '3', 'Left', 'Left', '6'], '163'],
    ['Right skips a place', ['1', 'Right', '3'], '1_3'],
    ['the cursor stops at both ends', ['Left', '1', 'End', 'Right', '4', 'Home', '2'], '2__4'],
    ['a fifth key replaces the last peg', [...'12345'], '1235'],
    ['Backspace takes pegs back', [...'1234', 'Backspace', 'Backspace'], '12'],
    ['Ctrl-U takes them all back', [...'123', 'Ctrl-U', '6'], '6'],
  ])('%s', (_, keys, typed) => {
    expect(caller().press(...keys).told.typed).toBe(typed);
  });

  it('shows the cursor on its place, and tells plain-text callers where it has moved', () => {
    const chair = caller().press('1', '2', 'Left');
    expect(chair.screen()[4]?.charAt(chair.canvas().cursor?.x ?? 0)).toBe('2');
    expect(chair.told.lines).toEqual(['Place 2.']);
  });

  it('Enter accepts only a full guess, and otherwise goes to the first gap', () => {
    const chair = caller().press('1', 'Right', '5', '2', 'Enter');
    expect(chair.told.lines).toEqual(['Fill all 4 places first.']);
    expect(chair.guess('6').seen.ending?.winners).toEqual([0]);
  });

  it('a key that is no symbol of this game says so, each time', () => {
    const chair = caller().press('1', '7', '7');
    expect(chair.screen()[21]).toBe(' » That key is not a symbol. Use 1-6.');
    expect(chair.told).toMatchObject({ lines: ['That key is not a symbol. Use 1-6.'], typed: '1' });
  });

  it('leaves ? and Escape to the hub', () => {
    expect(['?', 'Escape'].map((key) => caller().press(key).leftToHub)).toEqual([true, true]);
  });
});

describe('a long history', () => {
  const long = (): Chair => caller().guess(...Array(17).fill('1111'));

  it('scrolls with Up and Down, and stops at its ends', () => {
    const chair = long();
    expect(rowNumbers(chair)).toMatch(/^4 5 .* 17$/);
    expect(rowNumbers(chair.press('Up'))).toMatch(/^3 4 .* 16$/);
    expect(chair.text()).toMatch(/Up: 2 earlier.*Down: 1 later/s);
    expect(rowNumbers(chair.press('PageUp', 'Up'))).toMatch(/^1 2 .* 14$/);
    expect(rowNumbers(chair.press('Down'))).toMatch(/^2 3 .* 15$/);
  });

  it('returns to the latest guess when one is made', () => {
    expect(rowNumbers(long().press('PageUp').guess('2222'))).toMatch(/ 18$/);
  });

  it('scrolls in the review', () => {
    expect(rowNumbers(long().guess('1652').press(' ', 'PageUp'))).toMatch(/^1 2 .* 15$/);
  });

  it("scrolls a rival's too", () => {
    const table = new Table({ mode: 'duel' });
    table.at(1).guess('3333', ...Array(12).fill('1111'));
    expect(table.at(0).text()).not.toContain(' 1 - - - -');
    expect(table.at(0).press('Up').text()).toContain(' 1 - - - -');
  });

  it('is read out again by # in plain text', () => {
    const table = new Table();
    table.plain = true;
    expect(table.at(0).hints()).toContain('# Read');
    expect(
      long()
        .press('#')
        .told.lines.filter((line) => line.startsWith('Guess')),
    ).toHaveLength(17);
  });
});

describe('quitting', () => {
  it('asks first, saying what it costs, and any key but Y plays on', () => {
    const chair = caller().guess('1111').press('2', '.');
    expect(chair.told.prompt).toBe('Quit and see the code? It counts as 15 guesses. (Y/N) ');
    expect(chair.press('Enter').told).toEqual({ lines: [], prompt: 'Guess 2: ', typed: '2' });
  });

  it('reveals the code', () => {
    const chair = caller().press('.', 'y');
    expect(chair.screen()[11]).toMatch(/█ 1 █.*█ 6 █.*█ 5 █.*█ 2 █/);
    expect(chair.told.lines).toContain('The code was 1 6 5 2.');
  });
});

describe('after a game', () => {
  it('Enter, R and S are left to the hub', () => {
    expect(['Enter', 'r', 's'].map((key) => caller().guess('1652').press(key).leftToHub)).toEqual([true, true, true]);
  });

  it("Space turns to each player's review, and back to the result", () => {
    const table = new Table({ mode: 'duel' });
    const chair = table.at(1).guess('1652');
    const pages = [1, 2, 3].map(() => `${/^╔═ (\w+)/.exec(chair.press(' ').screen()[1] ?? '')?.[1]}: ${chair.hints()}`);
    expect(pages).toEqual(['Bob: Space Next', 'Ann: Space Result', 'undefined: Space Review']);
  });
});

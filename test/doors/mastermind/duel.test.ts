import { describe, expect, it } from 'vitest';
import { bot } from '../../../doors/mastermind/bot.ts';
import door from '../../../doors/mastermind/index.ts';
import { finish, type Seat, seededRng } from '../../../src/sdk/index.ts';
import { codeOf, Table } from './table.ts';

const duel = (...kinds: Seat['kind'][]): Table => new Table({ mode: 'duel', kinds });

describe('a race', () => {
  it('has two to four callers all to move, and the first to crack the code wins', () => {
    expect(door.modes[1]?.seats).toEqual({ fewest: 2, most: 4 });
    const table = duel('caller', 'caller', 'caller', 'caller');
    table.at(2).guess('1111', '2222');
    expect(door.toMove?.(table.state)).toEqual([0, 1, 2, 3]);
    table.at(2).guess('1652');
    expect(table.winners).toEqual([2]);
    expect(table.at(2).told.lines).toContain('*** WINNER! ***');
    expect(table.at(0).told.lines.slice(0, 2)).toEqual([
      '*** GAME OVER ***',
      'Cy cracked the code in 3 guesses (0:00).',
    ]);
  });

  it("tells a plain-text caller a rival's marks, and keeps their half-made guess", () => {
    const table = duel('caller', 'caller');
    table.at(0).press('1', '2');
    table.at(1).guess('2456');
    expect(table.at(0).told).toEqual({
      lines: ["Bob's guess 1: 1 exact, 2 misplaced."],
      prompt: 'Guess 1: ',
      typed: '12',
    });
  });

  it('goes on when a seat leaves, until only one is left', () => {
    const table = duel('caller', 'caller', 'caller').leave(0);
    expect([table.winners, door.toMove?.(table.state)]).toEqual([undefined, [1, 2]]);
    expect(() => table.move(0, { type: 'guess', code: codeOf('1652') })).toThrow('cannot do that');
    expect(table.leave(2).winners).toEqual([1]);
    expect(table.at(1).text()).toContain('You won: everybody else is out.');
  });

  it('ends when only computers are left', () => {
    expect(duel('caller', 'computer', 'computer').move(0, { type: 'quit' }).winners).toEqual([1, 2]);
  });
});

describe('at a shared keyboard', () => {
  it('a player reads their marks before the keyboard passes on', () => {
    const table = duel('caller', 'friend');
    expect(() => table.move(1, { type: 'guess', code: codeOf('1111') })).toThrow('cannot do that');
    expect(table.keyboard.guess('1234').told.lines).toEqual(['Guess 1 was 1 2 3 4: 1 exact, 1 misplaced.']);
    expect(door.toMove?.(table.state)).toEqual([0]);
    expect(table.keyboard.press('Enter').told.prompt).toBe('Bob, guess 1: ');
  });

  it('a board stays covered until its player asks for it, and plain text scrolls the last one away', () => {
    const { keyboard } = duel('caller', 'friend');
    keyboard.guess('1234').press('Enter').guess('5566').press('Enter');
    expect(keyboard.screen()[4]).toMatch(/^║ {2}1( +▐▌\?▐▌){4}/);
    expect(keyboard.told).toEqual({
      lines: Array(24).fill(''),
      prompt: 'Ann, press Enter when nobody else is looking. ',
    });
    expect(keyboard.press('Enter').told.lines).toEqual([
      "Bob's guess 1: 0 exact, 2 misplaced.",
      'Guess 1 was 1 2 3 4: 1 exact, 1 misplaced.',
    ]);
  });

  it.each([
    ['1111', [0]],
    ['1652', [0, 1]],
  ])('the round is finished before it is judged: after a reply of %s the winners are %j', (reply, winners) => {
    const table = duel('caller', 'friend');
    table.keyboard.guess('1652').press('Enter');
    expect([table.winners, table.keyboard.seen.code]).toEqual([undefined, null]);
    table.keyboard.guess(reply);
    expect(table.winners).toEqual(winners);
  });

  it('the computer passes at once, and the turn skips a seat that has left', () => {
    const table = duel('caller', 'computer', 'caller', 'friend');
    table.keyboard.guess('1111').press('Enter');
    table.move(1, { type: 'guess', code: codeOf('2222') });
    expect(door.toMove?.(table.state)).toEqual([2]);
    expect(door.toMove?.(table.leave(2).state)).toEqual([3]);
  });
});

describe('the computer', () => {
  function play(skill: number, seed: number): { pauses: number[]; guesses: string[] } {
    const table = new Table({ mode: 'duel', kinds: ['caller', 'computer'], code: null, seed: `${seed}` });
    const pauses: number[] = [];
    while (!table.winners) {
      const { move, after } = finish(bot(door.seenBy(table.state, 1), skill, seededRng(`${seed} ${pauses.length}`)));
      pauses.push(after);
      table.move(1, move);
    }
    return { pauses, guesses: table.state.players[1]?.rows.map(({ guess }) => guess.join('')) ?? [] };
  }

  it('cracks the code sooner at each skill, at a human pace, and never repeats a guess', () => {
    const totals = [1, 2, 3, 4, 5].map((skill) => {
      const games = Array.from({ length: 20 }, (_, seed) => play(skill, seed));
      const pauses = games.flatMap((game) => game.pauses);
      expect(pauses.filter((pause) => pause < 3000 || pause > 42_000)).toEqual([]);
      expect(games.filter(({ guesses }) => new Set(guesses).size < guesses.length)).toEqual([]);
      return pauses.reduce((total, pause) => total + pause);
    });
    expect(totals).toEqual(totals.toSorted((one, other) => other - one));
  });
});

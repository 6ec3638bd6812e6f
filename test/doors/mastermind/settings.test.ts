import { describe, expect, it } from 'vitest';
import door from '../../../doors/mastermind/index.ts';
import { DEFAULTS, Table } from './table.ts';

describe("the sysop's settings", () => {
  it.each([
    ['winner_screen', [...'1652', 'Enter'], 'You cracked the code'],
    ['loser_screen', ['.', 'y'], 'You gave up.'],
  ])('%s = false goes straight to the review, which shows the code', (name, keys, verdict) => {
    expect(
      new Table()
        .at(0)
        .press(...keys)
        .text(),
    ).toContain('The code was');
    const chair = new Table({ config: { [name]: false } }).at(0).press(...keys);
    expect(chair.screen()[2]).toMatch(/▐ 1 ▌ ▐ 6 ▌ ▐ 5 ▌ ▐ 2 ▌.*1,296/);
    expect(chair.screen()[21]).toContain(verdict);
    expect(chair.told.lines.join('\n')).toContain('The code was 1 6 5 2.');
    expect(chair.told.lines.join('\n')).not.toContain('***');
  });

  it('change the symbols and their keys, in either case, even to Y and N', () => {
    const chair = new Table({ config: { characters: 'RGBOMCWYP', keys: 'ynqrsabcd' } }).at(0);
    expect(chair.told.lines).toContain('Y places R, N places G, Q places B, R places O, S places M, A places C.');
    expect(chair.hints()).toContain('YNQRSA Peg');
    expect(chair.guess('yAsq').screen()[4]).toContain('▐ R ▌ ▐ C ▌ ▐ M ▌ ▐ B ▌ │  X X X -');
    expect(chair.press('1').told.lines).toEqual(['That key is not a symbol. Use YNQRSA.']);
  });

  it('may change the symbols in the middle of a game', () => {
    const table = new Table();
    table.at(0).guess('1234');
    table.config = { ...DEFAULTS, characters: 'ABCDEFGHI' };
    expect(table.at(0).screen()[4]).toContain('▐ A ▌ ▐ B ▌ ▐ C ▌ ▐ D ▌');
  });

  it('give plain-text callers the keys in place of characters that are not ASCII', () => {
    const chair = new Table({ config: { characters: 'αßΓπΣσµτΦ' } }).at(0).guess('1234');
    expect(chair.screen()[4]).toContain('▐ α ▌');
    expect(chair.told.lines[0]).toContain('was 1 2 3 4:');
  });

  it('set the default difficulty and timer, with a choice for every value that they allow', () => {
    const options = door.modes[0]?.options ?? [];
    expect(options.map(({ setting }) => setting)).toEqual(['symbols', 'length', 'timer']);
    expect(options.map(({ setting = '' }) => door.settings?.[setting])).toEqual([
      { default: 6, least: 1, most: 9 },
      { default: 4, least: 3, most: 6 },
      { default: 'off', choices: ['off', 'up', '1min', '2min', '3min', '5min', '10min'] },
    ]);
  });

  it.each([{}, { characters: 'αßΓπΣσµτΦ' }, { keys: 'asdfghjk;' }])('accept %j', (config) => {
    expect(door.settingsFault?.({ ...DEFAULTS, ...config })).toBeNull();
  });

  it.each([
    [{ characters: '123456' }, 'nine different characters'],
    [{ characters: '112345678' }, 'nine different characters'],
    ...[...' ?_♥\x1b😀ő'].map((unfit) => [{ characters: `12345678${unfit}` }, 'characters cannot include'] as const),
    [{ keys: 'abcdefgh' }, 'nine different keys'],
    [{ keys: 'abcdefghA' }, 'nine different keys'],
    ...[...'.#? é\t'].map((clash) => [{ keys: `12345678${clash}` }, 'keys cannot include'] as const),
  ])('refuse %j', (config, fault) => {
    expect(door.settingsFault?.({ ...DEFAULTS, ...config })).toContain(fault);
  });
});

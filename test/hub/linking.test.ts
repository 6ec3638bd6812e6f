import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/hub/ports/clock.ts';
import { dailyRankingsOf } from '../../src/scores/standings.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { KINDS, Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const PASSWORD = 'made-up-secret';
const TWICE = `${PASSWORD}\r${PASSWORD}\r`;
const CODE = /[A-Z\d]{4}-[A-Z\d]{4}/;
const REFUSED = 'That code is wrong, used or over 10 minutes old.';

function house(config = '') {
  const made = testHub({ config });
  const { hub, fromBbs, direct } = made;
  const upkeep = new Upkeep(made.database);
  const askForCode = async (caller: Terminal) => {
    caller.type('\tal');
    await caller.sees('Your code is');
    return CODE.exec(await caller.text())[0];
  };
  const codeOf = async (name: string) => {
    const caller = fromBbs(name);
    const code = await askForCode(caller);
    caller.hangUp();
    return code;
  };
  const link = async (name: string) => {
    const code = await codeOf(name);
    const caller = direct();
    caller.type(`k${code}\rn${TWICE}`);
    await caller.sees(`Hello, ${name}`);
    return caller;
  };
  const signUp = async (handle: string) => {
    const caller = direct();
    await caller.signUp(handle);
    return caller;
  };
  const dailyTable = () =>
    hub.store.scores.top(dailyRankingsOf(hub.doors[0], hub.today())[0], 9).map(({ name, score }) => `${name} ${score}`);
  return { ...made, upkeep, askForCode, codeOf, link, signUp, dailyTable };
}

describe('a code from the BBS', () => {
  test.each(KINDS)('makes a direct caller in %s the same player, who can then log in', async (kind) => {
    const { fromBbs, direct, askForCode, upkeep } = house();
    const onBbs = fromBbs('Ann', {}, new Terminal(kind));
    const code = await askForCode(onBbs);
    const caller = direct(new Terminal(kind));
    caller.type(`k${code.toLowerCase().replace('-', ' ')}\r`);
    await caller.sees('Hello, Ann (BBS)');
    caller.type(`n${TWICE}`);
    await caller.sees('Main menu');
    await onBbs.isCutOff();
    caller.hangUp();
    const again = direct();
    await again.logIn('Ann');
    expect(again.call.visit.player.id).toBe(onBbs.call.visit.player.id);
    expect(upkeep.players()).toHaveLength(1);
  });

  test('says where to call, if the sysop has', async () => {
    const { fromBbs, askForCode } = house('[board]\naddress = "https://bbs.example/doors"');
    const caller = fromBbs('Ann');
    await askForCode(caller);
    await caller.sees('Call https://bbs.example/doors and choose');
  });

  test('asks for a handle when a stranger has the name', async () => {
    const { direct, codeOf, signUp } = house();
    (await signUp('Ann')).hangUp();
    const caller = direct();
    caller.type(`k${await codeOf('Ann')}\rnAnn\r`);
    await caller.sees('That handle is taken');
    caller.type(`Annie\r${TWICE}\tA`);
    await caller.sees('You are Ann (BBS). You log in as annie.');
  });

  test.each(['wrong', 'used', 'expired', 'replaced'])('is refused when %s', async (how) => {
    const { direct, codeOf, clock } = house();
    const code = await codeOf('Ann');
    if (how === 'used') {
      const first = direct();
      first.type(`k${code}\r`);
      await first.sees('Hello, Ann');
    }
    if (how === 'expired') await clock.advance(10 * MINUTE);
    if (how === 'replaced') await codeOf('Ann');
    const caller = direct();
    caller.type(`k${how === 'wrong' ? 'AAAA-AAAA' : code}\r`);
    await caller.sees(REFUSED);
    expect(caller.call.visit).toBeNull();
  });

  test('is still good after nine minutes, and under the next hub', async () => {
    const { codeOf, clock, database, hub } = house();
    const code = await codeOf('Ann');
    hub.close('stopped');
    await clock.advance(9 * MINUTE);
    const caller = testHub({ database, clock }).direct();
    caller.type(`k${code}\r`);
    await caller.sees('Hello, Ann');
  });

  test("is refused when it is another person's", async () => {
    const { link, signUp, codeOf, upkeep } = house();
    const ann = await link('Ann');
    const stranger = await signUp('Dee');
    ann.hangUp();
    stranger.type(`al${await codeOf('Ann')}\r`);
    await stranger.sees('somebody who has another handle');
    expect(upkeep.players().map(({ name }) => name)).toEqual(['Ann', 'Dee']);
  });

  test('cannot merge a player who is linked already into somebody else', async () => {
    const { link, direct, codeOf, upkeep } = house();
    (await link('Ann')).hangUp();
    const caller = direct();
    caller.type(`k${await codeOf('Bob')}\ryAnn\r${PASSWORD}\r`);
    await caller.sees('That code is for another player');
    expect(upkeep.players()).toHaveLength(2);
  });

  test('cannot be guessed: an address has five tries, and all addresses 500', async () => {
    const { hub, codeOf, clock } = house();
    const from = (limitedAs: string) => ({ limitedAs, isUnlimited: true });
    const guess = (address: string) => hub.links.claim('AAAA-AAAA', from(address));
    for (let tries = 0; tries < 5; tries++) expect(guess('one')).toEqual({ refusal: REFUSED });
    const code = await codeOf('Ann');
    expect(hub.links.claim(code, from('one'))).toEqual({ refusal: expect.stringMatching('Too many') });
    for (let tries = 5; tries < 500; tries++) expect(guess(`other ${tries}`)).toEqual({ refusal: REFUSED });
    expect(guess('fresh')).toEqual({ refusal: expect.stringMatching('Too many') });
    await clock.advance(10 * MINUTE);
    expect(hub.links.claim(await codeOf('Ann'), from('one'))).toHaveProperty('player.name', 'Ann');
  });

  test.each(KINDS)('is never logged, printed, stored or shown to a watcher, in %s', async (kind) => {
    const { hub, fromBbs, direct, askForCode, logged, printed, database } = house();
    hub.setUsualSwitches({ ...hub.usualSwitches(), printer: true });
    const watched: string[] = [];
    hub.events.on('drawn', (call) => watched.push(...call.presenter.picture().lines()));
    const onBbs = fromBbs('Ann', {}, new Terminal(kind));
    const code = await askForCode(onBbs);
    const stored = JSON.stringify(database.all('SELECT * FROM link_codes'));
    onBbs.type('\t');
    await onBbs.sees('House menu');
    onBbs.type('b\r');
    const dee = direct(new Terminal(kind));
    await dee.signUp('Dee');
    dee.type(`al${code}`);
    await dee.sees(code);
    dee.type('\r');
    await dee.sees('Merge the two?');
    expect(watched).toContain(' This screen is private.');
    expect(printed.join()).toContain('Merge the two?');
    for (const half of code.split('-')) expect([stored, ...watched, ...logged, ...printed].join()).not.toContain(half);
  });

  test('sets a forgotten password', async () => {
    const { link, direct, codeOf } = house();
    (await link('Ann')).hangUp();
    const caller = direct();
    caller.type(`k${await codeOf('Ann')}\ranother-secret\ranother-secret\r`);
    await caller.sees('Main menu');
    await direct().logIn('Ann', 'another-secret');
  });
});

describe('with a direct account already', () => {
  test.each([
    ['at the welcome', (code) => `k${code}\ryDee\r${PASSWORD}\r`],
    ['from the account screen', (code) => `lDee\r${PASSWORD}\ral${code}\r`],
  ])('%s, the merge is explained, and made only on Y', async (_, keysFor) => {
    const { signUp, direct, codeOf, upkeep, hub } = house();
    const first = await signUp('Dee');
    first.type('1');
    await first.startPuzzle();
    await first.solvePuzzle();
    first.hangUp();

    const declining = direct();
    declining.type(keysFor(await codeOf('Ann')));
    await declining.sees(/Dee becomes part of Ann \(BBS\)[\s\S]*cannot be undone/);
    declining.press('Enter');
    await declining.losesSightOf('Merge the two?');
    expect(declining.call.name).toBe('Dee');
    declining.hangUp();

    const caller = direct();
    caller.type(`${keysFor(await codeOf('Ann'))}y`);
    await caller.sees('Hello, Ann');
    expect(upkeep.players().map(({ name, calls }) => [name, calls])).toEqual([['Ann', 5]]);
    expect([...hub.callsByPlayer.keys()]).toEqual([caller.call.visit.player.id]);
    caller.type('s');
    await caller.sees(/1\.? +Ann/);
    caller.hangUp();
    const again = direct();
    again.type(`lDee\r${PASSWORD}\r`);
    await again.sees('Hello, Ann');
  });

  test.each([
    ['finished', true, ['Ann 90000']],
    ['still running', false, ['Ann 90000']],
  ])("the BBS's attempt at a daily stands, and a quicker one that is %s is dropped", async (_, isFinished, table) => {
    const { signUp, fromBbs, codeOf, clock, dailyTable, hub } = house();
    const ann = fromBbs('Ann');
    ann.type('3y');
    await ann.sees('Letter or digit');
    await clock.advance(90_000);
    await ann.solvePuzzle();
    ann.hangUp();
    const dee = await signUp('Dee');
    dee.type('13y');
    await dee.sees('Letter or digit');
    await clock.advance(5000);
    if (isFinished) await dee.solvePuzzle();
    await dee.escapeKey();
    dee.type(`qal${await codeOf('Ann')}\ry`);
    await dee.sees('Hello, Ann');
    expect(dailyTable()).toEqual(table);
    expect(hub.store.championship.top('2030-03', 9).map(({ name, points }) => [name, points])).toEqual([['Ann', 10]]);
    expect(hub.store.matches.of(dee.call.visit.player.id)).toEqual([]);
    dee.type('13');
    await dee.sees("You have had today's attempt");
  });

  test('no code is spent in the middle of a game', async () => {
    const dee = await house().signUp('Dee');
    dee.type('1');
    await dee.startPuzzle();
    dee.type('\tal');
    await dee.sees('Please leave or finish your game first.');
  });
});

describe('a link', () => {
  test.each(['before the code is typed', 'while the password is picked'])('is no way round a ban %s', async (when) => {
    const { direct, codeOf, upkeep, hub } = house();
    const code = await codeOf('Ann');
    const caller = direct();
    if (when.startsWith('while')) {
      caller.type(`k${code}\rn`);
      await caller.sees('Pick a password');
    }
    upkeep.setBanned(upkeep.find('Ann'), true);
    caller.type(when.startsWith('while') ? TWICE : `k${code}\r`);
    await caller.sees('cannot be linked just now');
    expect(hub.accounts.exists('Ann')).toBe(false);
  });

  test('does not let a banned direct player in through a BBS', async () => {
    const { direct, codeOf, signUp, upkeep } = house();
    (await signUp('Dee')).hangUp();
    upkeep.setBanned(upkeep.find('Dee'), true);
    const caller = direct();
    caller.type(`k${await codeOf('Ann')}\ryDee\r${PASSWORD}\r`);
    await caller.sees('cannot be linked just now');
    caller.press('Enter');
    await caller.isCutOff();
    expect(upkeep.players()).toHaveLength(2);
  });

  test("does not open a door that is kept for the board's callers", async () => {
    const door = (code, allow) =>
      `[hosted.${code}]\nname = "The ${code}"\nfolder = "."\ncommand = ["door"]\nallow = ["${allow}"]\n`;
    const { link, fromBbs } = house(door('cave', 'bbs') + door('attic', 'bbs:Ann') + door('porch', 'direct'));
    const linked = await link('Ann');
    expect(await linked.text()).toContain('The porch');
    expect(await linked.text()).not.toMatch(/cave|attic/);
    const onBbs = fromBbs('Ann', { door: undefined });
    await onBbs.sees(/The cave[\s\S]*The attic/);
  });

  test('can be switched off, which refuses the codes that are out and leaves links as they are', async () => {
    const { link, codeOf, direct, fromBbs, settings } = house();
    (await link('Ann')).hangUp();
    const code = await codeOf('Bob');
    const caller = direct();
    caller.type('k');
    await caller.sees('Code:');
    settings.board.linking = false;
    caller.type(`${code}\r`);
    await caller.sees('The sysop has switched linking off.');
    const bob = fromBbs('Bob');
    bob.type('\ta');
    await bob.sees('Your account');
    const ann = direct();
    await ann.sees('New caller');
    expect(`${await bob.text()}${await ann.text()}`).not.toMatch(/link code/i);
    await ann.logIn('Ann');
  });

  test.each(['the sysop', 'its player'])(
    'removed by %s takes the handle and keys, and leaves the player',
    async (who) => {
      const { link, hub, upkeep } = house();
      const caller = await link('Ann');
      const { player } = caller.call.visit;
      hub.credentials.addKey(player, { type: 'ED25519', fingerprint: 'SHA256:made-up' });
      if (who === 'its player') caller.type('ary');
      else {
        expect(hub.store.links.remove(player.id)).toBe(true);
        hub.reloadPlayers();
      }
      await caller.isCutOff();
      expect([hub.accounts.exists('Ann'), hub.credentials.of(player), upkeep.find('Ann').id]).toEqual([
        false,
        [],
        player.id,
      ]);
      expect(hub.store.links.remove(player.id)).toBe(false);
    },
  );
});

test('a direct call with no time left does not end the call through the BBS', async () => {
  const { link, fromBbs, direct, clock } = house('[time]\ndaily_minutes = 1');
  await link('Ann');
  await clock.advance(2 * MINUTE);
  const [onBbs, late] = [fromBbs('Ann'), direct()];
  await onBbs.sees('Classic');
  late.type(`lAnn\r${PASSWORD}\r`);
  await late.sees('no time left');
  expect(onBbs.call.ended).toBe(false);
});

import { describe, expect, test } from 'vitest';
import wordMath from '../../doors/wordmath/index.ts';
import { handleFault } from '../../src/hub/accounts.ts';
import { hashPassword } from '../../src/hub/passwords.ts';
import { MINUTE } from '../../src/hub/ports/clock.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { matches } from '../support/matches-door.ts';
import { KINDS, Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const PASSWORD = 'made-up-secret';
const NEW_PASSWORD = 'another-secret';
const twice = (password: string) => `${password}\r${password}\r`;
const KEY = { type: 'ED25519', fingerprint: 'SHA256:madeUpFingerprint0123456789' };

async function house(options = {}) {
  const made = testHub(options);
  const { hub, direct, clock } = made;
  const player = hub.store.players.create(
    { board: 'direct', user: 'ann', name: 'Ann' },
    await hashPassword(PASSWORD),
    clock.now(),
  );
  /** Whom a key or token signs in. */
  const signsIn = async (caller: object) => {
    const terminal = direct(new Terminal(), caller);
    await terminal.sees(/Hello, |New caller|closed these games/);
    terminal.hangUp();
    return terminal.call.visit?.name ?? null;
  };
  const loggedIn = async (caller = {}, kind: Terminal['kind'] = 'utf8') => {
    const terminal = direct(new Terminal(kind), caller);
    terminal.type(`lAnn\r${PASSWORD}\r`);
    await terminal.sees(/Hello, Ann|Link your SSH key/);
    return terminal;
  };
  return { ...made, player, signsIn, loggedIn, upkeep: new Upkeep(made.database) };
}

describe('a password', () => {
  test.each(KINDS)(
    'is changed in %s by whoever knows the old one, which signs browsers out and leaves keys',
    async (kind) => {
      const { hub, player, loggedIn, signsIn, direct } = await house();
      const token = hub.credentials.addBrowser(player, 'A browser');
      hub.credentials.addKey(player, KEY);
      const caller = await loggedIn({}, kind);
      caller.type('apwrong-guess\r');
      await caller.sees('That is not the password.');
      caller.type(`${PASSWORD}\r${twice(NEW_PASSWORD)}`);
      await caller.sees('Your password is changed');
      expect([await signsIn({ token }), await signsIn({ provedKey: KEY })]).toEqual([null, 'Ann']);
      const again = direct();
      again.type(`lAnn\r${PASSWORD}\r`);
      await again.sees('That is not the password.');
      again.type(`${NEW_PASSWORD}\r`);
      await again.sees('Hello, Ann');
    },
  );

  test('that the sysop has reset ends the call, removes keys and browsers, and must be changed', async () => {
    const { hub, player, upkeep, loggedIn, direct } = await house();
    const first = await loggedIn();
    hub.credentials.addKey(player, KEY);
    upkeep.setPassword(player, await hashPassword('from-the-sysop'));
    hub.reloadPlayers();
    await first.isCutOff();
    expect(hub.credentials.of(player)).toEqual([]);

    const caller = direct();
    caller.type('lAnn\rfrom-the-sysop\r');
    await caller.sees('The sysop has reset yours.');
    await caller.escapeKey();
    await caller.losesSightOf('The sysop has reset yours.');
    expect(caller.call.visit).toBeNull();
    caller.type(`lAnn\rfrom-the-sysop\r${twice('from-the-sysop')}`);
    await caller.sees('Pick your own.');
    caller.type(twice(NEW_PASSWORD));
    await caller.sees('Hello, Ann');
    await direct().logIn('Ann', NEW_PASSWORD);
  });

  test('that is reset again cannot be replaced by whoever had the first', async () => {
    const { player, upkeep, direct } = await house();
    upkeep.setPassword(player, await hashPassword('from-the-sysop'));
    const caller = direct();
    caller.type('lAnn\rfrom-the-sysop\r');
    await caller.sees('The sysop has reset yours.');
    upkeep.setPassword(player, await hashPassword('a-second-one'));
    caller.type(twice(NEW_PASSWORD));
    await caller.sees('Your account has just been changed.');
    expect(caller.call.visit).toBeNull();
  });

  test.each(KINDS)('that is wrong says what to do in %s, and the sysop can be paged', async (kind) => {
    const { hub, direct } = await house();
    const caller = direct(new Terminal(kind));
    caller.type('lAnn\rwrong-guess\r');
    await caller.sees('Forgotten it? Press Enter alone.');
    caller.type('\rpWrite to me on the board\r');
    await caller.sees('waiting at the console');
    expect(hub.store.pages.waiting()).toMatchObject([{ name: 'Password: Ann', reason: 'Write to me on the board' }]);
    caller.type('\rlAnn\r\rp');
    await caller.sees('You have just paged.');
  });

  test('gets no more tries by way of the menu for a forgotten one', async () => {
    const caller = (await house()).direct();
    caller.type('lAnn\rwrong-1\r\rtwrong-2\r\rtwrong-3\r');
    await caller.isCutOff();
    await caller.sees('The sysop can reset a forgotten one.');
  });
});

describe('keys and browsers', () => {
  test('a proved key is offered for linking, is linked only by Y, and then signs in', async () => {
    const { loggedIn, signsIn } = await house();
    for (const [key, signedIn] of [
      ['\r', null],
      ['y', 'Ann'],
    ]) {
      const caller = await loggedIn({ provedKey: KEY });
      await caller.sees('Link your SSH key?');
      caller.type(key);
      await caller.losesSightOf('Link your SSH key?');
      caller.hangUp();
      expect(await signsIn({ provedKey: KEY })).toBe(signedIn);
    }
    expect(await signsIn({ provedKey: { ...KEY, fingerprint: 'SHA256:another' } })).toBeNull();
  });

  test('are listed, and can be removed one by one or all at once', async () => {
    const { hub, player, loggedIn, signsIn } = await house();
    hub.credentials.addKey(player, KEY);
    const tokens = ['Old phone', 'New phone'].map((label) => hub.credentials.addBrowser(player, label));
    const caller = await loggedIn();
    caller.type('ak');
    await caller.sees(/New phone +Last used 2030-03-01[\s\S]*Old phone[\s\S]*ED25519 SHA256:madeUpFinger\.\.\./);
    caller.type('2y');
    await caller.losesSightOf('Old phone');
    expect([await signsIn({ token: tokens[0] }), await signsIn({ token: tokens[1] })]).toEqual([null, 'Ann']);
    const again = await loggedIn();
    again.type('asy');
    await again.isCutOff();
    expect([await signsIn({ token: tokens[1] }), await signsIn({ provedKey: KEY })]).toEqual([null, null]);
  });

  test('a ban refuses both, and a browser stays signed out when it is lifted', async () => {
    const { hub, player, upkeep, signsIn } = await house();
    const token = hub.credentials.addBrowser(player, 'A browser');
    hub.credentials.addKey(player, KEY);
    upkeep.setBanned(player, true);
    expect([await signsIn({ token }), await signsIn({ provedKey: KEY })]).toEqual([null, null]);
    upkeep.setBanned(player, false);
    expect([await signsIn({ token }), await signsIn({ provedKey: KEY })]).toEqual([null, 'Ann']);
  });

  test('a browser lapses after 90 days unused, a ninth pushes out the first, and no token is stored', async () => {
    const { hub, player, clock, database } = await house();
    const tokens = Array.from({ length: 9 }, () => hub.credentials.addBrowser(player, 'A browser'));
    const works = (index: number) => hub.credentials.playerWithToken(tokens[index]) !== null;
    expect(JSON.stringify(database.all('SELECT * FROM credentials'))).not.toContain(tokens[8]);
    clock.stall(89 * 24 * 60 * MINUTE);
    expect([works(0), works(1)]).toEqual([false, true]);
    clock.stall(2 * 24 * 60 * MINUTE);
    expect([works(1), works(2)]).toEqual([true, false]);
  });
});

describe('a guest who signs up', () => {
  const SIGN_UP = `\taBob\r${twice(PASSWORD)}`;

  test.each(KINDS)('in %s goes on with the same game, whose score is kept', async (kind) => {
    const { direct, upkeep, hub } = await house();
    const caller = direct(new Terminal(kind));
    caller.type('g1');
    await caller.startPuzzle();
    const { state } = caller.call.game.table.match;
    caller.type(SIGN_UP);
    await caller.sees('Welcome, Bob.');
    expect(caller.call.game.table.match.state).toEqual(state);
    expect(caller.call.time.minutesLeft).toBe(120);
    await expect.poll(() => hub.store.matches.of(upkeep.find('Bob').id)).toHaveLength(1);
    await caller.solvePuzzle();
    expect(hub.store.matches.of(upkeep.find('Bob').id)).toEqual([]);
    caller.type('s');
    await caller.sees(/1\.? +Bob/);
    expect(upkeep.find('Bob')).toMatchObject({ calls: 1 });
  });

  test('at a live table keeps the seat, which is then held as any player’s', async () => {
    const { direct, loggedIn, clock } = await house({ doors: [matches, wordMath] });
    const [ann, guest] = [await loggedIn(), direct()];
    ann.type('1lo\r');
    await ann.sees('Waiting for players');
    guest.type('gl1');
    await guest.sees('5 left');
    guest.type(SIGN_UP);
    await guest.sees('Welcome, Bob.');
    const { table } = ann.call.game;
    expect(Object.values(table.match.delays).map(({ presence }) => presence)).toEqual(['here', 'here']);
    expect(Object.keys(table.match.delays).sort()).toEqual(table.owners.toSorted());
    guest.hangUp();
    await ann.sees('Bob has gone. The seat is held');
    await clock.advance(1000);
    const back = direct();
    await back.logIn('Bob');
    back.type('r');
    await back.sees('5 left');
  });

  test('for a daily game goes on to it', async () => {
    const caller = (await house()).direct();
    caller.type(`g13yBob\r${twice(PASSWORD)}`);
    await caller.sees('Start my attempt');
  });
});

test.each([
  ['Łukasz', 'BBS terminals lack one of those accents. Type it without, as Lukasz.'],
  ['Dvořák', 'BBS terminals lack one of those accents. Type it without, as Dvorák.'],
  ['Иван', 'BBS terminals cannot show those letters. Please use Latin ones.'],
])('the handle %s is refused in the same words by every way to one', async (handle, words) => {
  const { direct, upkeep, player } = await house();
  expect(handleFault(handle)).toBe(words);
  expect(() => upkeep.rename(player, handle)).toThrow(words);
  for (const keys of ['n', 'l', 'ga']) {
    const caller = direct();
    caller.type(`${keys}${handle}\r`);
    await caller.sees(words.slice(0, 40));
  }
});

describe("the page's form", () => {
  async function page() {
    const made = await house();
    const caller = made.direct();
    const answers = [];
    Object.assign(caller.line, { answerForm: (answer) => answers.push(answer) });
    await caller.sees('New caller');
    const submit = (form) =>
      caller.line.listener.submitted({ kind: 'logIn', handle: 'Ann', password: PASSWORD, ...form });
    return { ...made, caller, answers, submit };
  }

  test.each([
    [{ password: 'wrong-guess' }, 'That is not the password.'],
    [{ handle: 'Nobody' }, 'Nobody has that handle.'],
    [{ kind: 'signUp' }, 'That handle is taken'],
    [{ kind: 'signUp', handle: 'Bob', password: 'short' }, 'fewer than 6'],
    [{ kind: 'signUp', handle: 'Bob', password: 'x'.repeat(65) }, 'more than 64'],
    [{ kind: 'signUp', handle: 'B'.repeat(21) }, '2 to 20 characters'],
  ])('with %o is refused', async (form, fault) => {
    const { submit, answers, caller } = await page();
    submit(form);
    await expect.poll(() => answers).toEqual([{ fault: expect.stringContaining(fault) }]);
    expect(caller.call.visit).toBeNull();
  });

  test('sent twice lets the caller in once, with a token that signs them in', async () => {
    const { submit, answers, caller, signsIn, upkeep } = await page();
    submit({ staySignedInAs: 'A browser' });
    submit({ staySignedInAs: 'A browser' });
    caller.type('w');
    await caller.sees('Who is on');
    expect(answers).toEqual([{}, { token: expect.any(String) }]);
    expect(upkeep.find('Ann')).toMatchObject({ calls: 1 });
    expect(await signsIn({ token: answers[1].token })).toBe('Ann');
  });
});

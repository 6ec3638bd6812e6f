import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { foldName } from '../../src/hub/boards.ts';
import { admits } from '../../src/hub/hosted/hosted-doors.ts';
import { looksLike } from '../../src/hub/look-alikes.ts';
import { hashPassword } from '../../src/hub/passwords.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { Installation } from '../support/installation.ts';
import { call } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const CONFIG = `[board]\nsysop = "Night Owl"
[hosted.cave]\nname = "Cave"\nfolder = "."\ncommand = ["door"]\nallow = ["direct:Member", "bbs:Member", "FAR:Member"]`;

function house() {
  const made = testHub({ config: CONFIG });
  const { hub, database, fromBbs } = made;
  return {
    ...made,
    upkeep: new Upkeep(database),
    add: (name: string, hash = 'hash') =>
      hub.store.players.create({ board: 'direct', user: foldName(name), name }, hash, 0),
    arrive: (board: string, name: string, user = foldName(name)) =>
      fromBbs(name, { identity: { board, user, name } }).call.visit.player,
  };
}

describe('signing up', () => {
  test.each([
    ...['night owl', 'NightOwl', 'Night_Owl.', 'N1ght 0wl', 'Níght Öwl', 'Night OwI'].map((name) => [name, 'reserved']),
    ...['Sysop.', 'Sys-Op', '5ys0p', 'Sÿsop', 'Sysσp', 'The Sysop', 'Sysop 2', 'The Sysop 2'].map((name) => [
      name,
      'reserved',
    ]),
    ...['Guest-3', 'Gu3st 12', 'Computer 2', 'Board Keeper'].map((name) => [name, 'reserved']),
    ...['José', 'J0se', 'Jo se', 'Jose.', 'Zoe', 'Straße'].map((name) => [name, 'looks too like']),
  ])('as %s is refused, from Log in too', async (handle, words) => {
    const { direct, add, hub } = house();
    for (const name of ['Jose', 'Zoë', 'Strasse']) add(name);
    hub.store.facts.set('sysopName', 'Board Keeper');
    for (const key of 'nl') {
      const caller = direct();
      caller.type(`${key}${handle}\r`);
      await caller.sees(words);
    }
  });

  test.each(['Josie', 'Jose 2', 'Night Owl Fan', 'Guesthouse', 'Newt', 'Caller 11'])('as %s is not', (handle) => {
    const { add, hub } = house();
    for (const name of ['Jose', 'Caller 1']) add(name);
    expect(hub.accounts.signUpFault(handle)).toBeNull();
  });

  test('twice at once, as look-alikes, makes one player', async () => {
    const { hub, upkeep } = house();
    const from = { limitedAs: '192.0.2.1', isUnlimited: true };
    await Promise.all(['Jose', 'José', 'jose'].map((handle) => hub.accounts.signUp(handle, 'made-up-secret', from)));
    expect(upkeep.players()).toHaveLength(1);
  });
});

test('accounts from before, whose handles clash, each log in as themselves', async () => {
  const { add, direct } = house();
  const hash = await hashPassword('made-up-secret');
  for (const { id, name } of ['Jose', 'José', 'Sysop.', 'Night Owl'].map((handle) => add(handle, hash))) {
    const caller = direct();
    await caller.logIn(name);
    expect(caller.call.visit.player.id).toBe(id);
  }
});

test('the store finds just the look-alikes that comparing every name does', () => {
  const { hub, database } = house();
  const name = fc.string({ unit: fc.constantFrom(...'oO0öÖsS5ßlI1 .[]^*'), minLength: 1, maxLength: 4 });
  const names = fc.sample(name, { seed: 1, numRuns: 300 });
  for (const [index, each] of names.entries())
    hub.store.players.create({ board: 'FAR', user: `${index}`, name: each }, null, 0);
  // As 0.1.0 left them.
  database.run('UPDATE players SET skeleton = NULL WHERE id % 2 = 0');
  for (const wanted of names) {
    const found = hub.store.players.lookingLike('FAR', wanted).map((player) => player.name);
    expect(found.sort()).toEqual(names.filter((each) => looksLike(each, wanted)).sort());
  }
});

test.each([
  ['FAR', 'Night Owl', 'Night Owl (FAR)'],
  ['FAR', 'Sysop', 'Sysop (FAR)'],
  ['FAR', 'Ѕуѕор', 'Ѕуѕор (FAR)'],
  ['FAR', 'José', 'José (2)'],
  ['NEAR', 'José', 'José'],
  ['bbs', 'Sysop.', 'Sysop. (BBS)'],
  ['bbs', 'NIGHT OWL', 'NIGHT OWL'],
])('a new caller of %s named %s is shown as %s', (board, name, shown) => {
  const { arrive } = house();
  arrive('FAR', 'Jose');
  const player = arrive(board, name);
  expect(player.name).toBe(shown);
  expect(arrive(board, name)).toEqual(player);
});

describe('a name that allow lists, once it is freed', () => {
  test('cannot be signed up for until allow no longer has it', () => {
    const { add, upkeep, hub, settings } = house();
    expect(hub.accounts.signUpFault('Member')).toBeNull();
    upkeep.rename(add('Member'), 'Renamed');
    expect(hub.accounts.signUpFault('MEMBER')).toMatch('reserved');
    settings.hosted[0].allow = ['direct:Renamed'];
    expect(hub.accounts.signUpFault('Member')).toBeNull();
  });

  test.each(['rename', 'merge'])('by a %s, admits no new caller of the BBS', (how) => {
    const { arrive, add, upkeep, settings } = house();
    const member = arrive('bbs', 'Member', 'first sample\nmember');
    expect(admits(settings.hosted[0], member)).toBe(true);
    const other = add('Other');
    if (how === 'rename') upkeep.rename(member, 'Renamed');
    else upkeep.merge(member, other, []);
    upkeep.merge(upkeep.find('Other'), add('Third'), []);
    expect(admits(settings.hosted[0], arrive('bbs', 'Member', 'second sample\nmember'))).toBe(false);
  });

  test('goes back by a rename only to the player who had it', () => {
    const { add, upkeep, hub } = house();
    upkeep.rename(add('Member'), 'Renamed');
    expect(hub.accounts.names.renameFault(add('Other'), 'Member')).toMatch('allow in [hosted.cave] still names it');
    expect(hub.accounts.names.renameFault(upkeep.find('Renamed'), 'Member')).toBeNull();
  });
});

test.each(['bbs', 'FAR'])('a name that the sysop gave a caller of %s admits no newcomer of that alias', (board) => {
  const { arrive, upkeep, settings } = house();
  upkeep.rename(arrive(board, 'Sampler'), 'Member');
  expect(admits(settings.hosted[0], arrive(board, 'Member'))).toBe(false);
});

test("only the sysop's own account on the BBS can be renamed to the sysop's name", () => {
  const { arrive, hub } = house();
  const { names } = hub.accounts;
  expect(names.renameFault(arrive('bbs', 'Hoot', 'night owl\nhoot'), 'Night Owl')).toBeNull();
  expect(names.renameFault(arrive('bbs', 'Sampler'), 'Night Owl')).toMatch('reserved');
  expect(names.renameFault(arrive('FAR', 'Sampler'), 'Sysop')).toMatch('reserved');
});

test('user rename keeps to the same rules, and says when allow needs changing', async () => {
  const home = new Installation(CONFIG);
  const { port } = await home.serve();
  for (const handle of ['Member', 'Jose']) await (await call(port, new Terminal())).signUp(handle);
  const rename = (from: string, to: string) => home.run('user', 'rename', from, to);
  expect(await rename('Member', 'José')).toMatchObject({ code: 1, stderr: expect.stringMatching('looks like, Jose') });
  expect(await rename('Member', 'NightOwl')).toMatchObject({ code: 1, stderr: expect.stringMatching('reserved') });
  expect(await rename('Member', 'Elder')).toMatchObject({ code: 0, stderr: expect.stringMatching('direct:Elder') });
  expect(await rename('Jose', 'José')).toMatchObject({ code: 0, stderr: '' });
  const stranger = await call(port);
  stranger.type('nMember\r');
  await stranger.sees('reserved');
});

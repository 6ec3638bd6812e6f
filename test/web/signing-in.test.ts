/** Tickets, tokens and forms, as the hub sees them. */

import { describe, expect, test, vi } from 'vitest';
import { MINUTE, SECOND } from '../../src/hub/ports/clock.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { browserOf } from '../../src/web/browser.ts';
import { openHouse } from '../support/open-house.ts';
import { leave, page, stayAway } from './page-client.ts';

const PASSWORD = 'made-up-secret';
const CHANGE_PASSWORD = `ap${PASSWORD}\ranother-secret\ranother-secret\r`;

async function house(config = '') {
  const made = await openHouse({ config });
  const origin = `http://127.0.0.1:${made.web}`;
  const upkeep = new Upkeep(made.database);
  const post = (path: string, body = '', headers = {}) =>
    fetch(`${origin}/ws/${path}`, { method: 'POST', body, headers: { origin, ...headers } });
  /** With a cookie, if it has stayed signed in. */
  const comeBack = ({ told, cookie = '' }, hello = {}) => page(made.web, told.ticket, hello, { origin, cookie });
  const signUp = async (staysSignedIn: boolean) => {
    const caller = await page(made.web);
    await caller.sees('New caller');
    send(caller, { kind: 'signUp', staysSignedIn });
    await caller.sees('Hello, Ann');
    const answer = staysSignedIn ? await post('stay', String(caller.told.token)) : null;
    return Object.assign(caller, { cookie: answer?.headers.get('set-cookie').split(';')[0] });
  };
  const codeOf = async (name: string) => {
    const caller = made.fromBbs(name);
    caller.type('\tal');
    await caller.sees('Your code is');
    const [code] = /\w{4}-\w{4}/.exec(await caller.text());
    caller.hangUp();
    return code;
  };
  const elsewhere = async (keys: string, shows: string) => {
    const caller = made.direct();
    await caller.logIn('Ann');
    caller.type(keys);
    await caller.sees(shows);
    caller.hangUp();
  };
  return { ...made, origin, upkeep, post, comeBack, signUp, codeOf, elsewhere };
}

function send(caller, form: object) {
  caller.socket.send(JSON.stringify({ form: { kind: 'logIn', handle: 'Ann', password: PASSWORD, ...form } }));
}

describe.each([
  ['held', leave],
  ['over', stayAway],
])('a page whose call is %s', (_, lose) => {
  describe.each([
    ['its ticket', false],
    ['its ticket and its cookie', true],
  ])('with %s', (_, stays) => {
    test.each([
      ['a change of password', ({ elsewhere }) => elsewhere(CHANGE_PASSWORD, 'password is changed')],
      ["the sysop's reset", ({ upkeep }) => upkeep.setPassword(upkeep.find('Ann'), 'another hash')],
      ['a ban', ({ upkeep }) => upkeep.setBanned(upkeep.find('Ann'), true)],
      ['signing out everywhere', ({ elsewhere }) => elsewhere('asy', 'signed out everywhere')],
    ])('is refused after %s', async (_, change) => {
      const made = await house();
      const first = await made.signUp(stays);
      await lose(first, made);
      const second = Object.assign(await made.comeBack(first), { cookie: first.cookie });
      await second.sees('Hello, Ann');
      await lose(second, made);
      await change(made);
      const third = await made.comeBack(second);
      await third.sees('New caller');
      expect(third.told.ticket).not.toBe(second.told.ticket);
    });
  });

  test('comes back after changing its own password, but not by its old ticket', async () => {
    const made = await house();
    const caller = await made.signUp(true);
    const before = { told: { ...caller.told }, cookie: caller.cookie };
    caller.type(CHANGE_PASSWORD);
    await caller.sees('password is changed');
    await lose(caller, made);
    await (await made.comeBack(before)).sees('New caller');
    await (await made.comeBack(caller)).sees(/Hello, Ann|You are Ann/);
  });

  test('comes back as the player that its guest signed up as', async () => {
    const made = await house();
    const caller = await page(made.web);
    caller.type(`gaAnn\r${PASSWORD}\r${PASSWORD}\r`);
    await caller.sees('Welcome, Ann');
    await lose(caller, made);
    await (await made.comeBack(caller)).sees('Hello, Ann');
  });

  test('comes back as the player that it was merged into', async () => {
    const made = await house();
    const caller = await made.signUp(false);
    caller.type(`al${await made.codeOf('Boarder')}\ry`);
    await caller.sees('You are now Boarder');
    await lose(caller, made);
    await (await made.comeBack(caller)).sees('Hello, Boarder');
  });

  test('comes back by a link, until that is removed', async () => {
    const made = await house();
    const first = await page(made.web);
    first.type(`k${await made.codeOf('Boarder')}\rn${PASSWORD}\r${PASSWORD}\r`);
    await first.sees('Main menu');
    await lose(first, made);
    const second = await made.comeBack(first);
    await second.sees('Main menu');
    await lose(second, made);
    made.hub.store.links.remove(made.upkeep.find('Boarder').id);
    await (await made.comeBack(second)).sees('New caller');
  });

  test('is refused once its browser has signed out', async () => {
    const made = await house();
    const caller = await made.signUp(true);
    await lose(caller, made);
    await made.post('sign-out', '', { cookie: caller.cookie });
    await (await made.comeBack(caller)).sees('New caller');
  });
});

describe('the cookie', () => {
  test('signs in only the site that set it, though others may call', async () => {
    const { web, origin, signUp, logged } = await house('[web]\norigins = ["*"]');
    const { cookie, told } = await signUp(true);
    await (await page(web, '', {}, { cookie, origin: 'https://other.example' })).sees('New caller');
    await (await page(web, '', {}, { cookie: `a=b; ${cookie}; c=d`, origin })).sees('Hello, Ann');
    expect(logged.join()).not.toContain(told.token);
  });

  test('is for https alone when the page is, and is renewed for 90 days at each use', async () => {
    const { post, signUp, clock } = await house('[web]\norigins = ["https://bbs.example"]');
    const { cookie, told } = await signUp(true);
    const usual = `=${told.token}; Max-Age=7776000; HttpOnly; SameSite=Strict`;
    const setBy = async (...request) =>
      (await post('stay', ...request)).headers.get('set-cookie').replace(/^[^=]+/, '');
    expect(await setBy(told.token, { origin: 'https://bbs.example' })).toBe(`${usual}; Secure`);
    expect(await setBy('', { cookie })).toBe(usual);
    vi.spyOn(clock, 'now').mockReturnValue(clock.now() + 91 * 24 * 60 * MINUTE);
    expect(await setBy('', { cookie })).toBe('=; Max-Age=0; HttpOnly; SameSite=Strict');
  });

  test('is set only for a good token of the right length, from a page that may call', async () => {
    const { post, signUp } = await house();
    const token = String((await signUp(true)).told.token);
    expect((await post('stay', token, { origin: 'https://other.example' })).status).toBe(403);
    expect((await post('stay', token.repeat(2))).status).toBe(400);
    expect(await (await post('stay', 'a'.repeat(48))).json()).toBe(false);
  });

  test('does not let a page that reconnects by itself cut off a later call', async () => {
    const made = await house();
    const first = await made.signUp(true);
    await leave(first, made);
    const later = made.direct();
    await later.logIn('Ann');
    const retry = await made.comeBack(first, { isRetry: true });
    await expect.poll(() => retry.told.why).toContain('You are on another call');
    expect(later.closed).toBe(false);
    await (await made.comeBack(first)).sees('Hello, Ann');
  });
});

test.each([
  ['Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36', 'Chrome on Android'],
  ['Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1', 'Safari on iPhone'],
  ['Mozilla/5.0 (Windows NT 10.0) Chrome/130.0 Safari/537.36 Edg/130.0', 'Edge on Windows'],
  ['\x1b[2J', 'A browser'],
])('%j is listed as %s', (agent, name) => {
  expect(browserOf({ 'user-agent': agent }).name).toBe(name);
});

describe('a form', () => {
  test('is ignored if it is nonsense, refused if too long, and checked one at a time', async () => {
    const { web, hub, signUp } = await house();
    await signUp(false);
    const logIn = vi.spyOn(hub.accounts, 'logIn');
    const caller = await page(web);
    await caller.sees('New caller');
    const faults = () => caller.messages.flatMap(({ formFault }) => formFault ?? []);
    for (const form of [{ kind: 'other' }, { handle: 7 }, { password: ['x'] }]) send(caller, form);
    for (const form of [{ password: 'x'.repeat(20_000) }, { kind: 'signUp', handle: 'x'.repeat(20_000) }])
      send(caller, form);
    await expect.poll(faults).toEqual(['That has more than 64 characters.', 'A handle has 2 to 20 characters.']);
    expect(logIn).not.toHaveBeenCalled();

    logIn.mockReturnValue(new Promise(() => {}));
    for (let sent = 0; sent < 3; sent++) send(caller, {});
    caller.socket.send(JSON.stringify({ size: { columns: 40, rows: 25 } }));
    await expect.poll(() => caller.told.view.rows).toBe(25);
    expect(logIn).toHaveBeenCalledOnce();
  });

  test('being filled in keeps its caller from being idle', async () => {
    const { web, hub, clock, settings } = await house();
    settings.limits.login_seconds = 60;
    const [busy, silent] = [await page(web), await page(web)];
    for (const caller of [busy, silent]) await caller.sees('New caller');
    const pressed = vi.spyOn([...hub.arrivals][0].time, 'keyPressed');
    await clock.advance(20 * SECOND);
    busy.socket.send(JSON.stringify({ isActive: true }));
    await expect.poll(() => pressed.mock.calls.length).toBe(1);
    await clock.advance(45 * SECOND);
    expect([...hub.arrivals].map(({ line }) => line.ticket)).toEqual([busy.told.ticket]);
  });

  test.each([
    ['the offer', '\r3', 'Sign up now', 'Start my attempt'],
    ['a half-typed password', '\r3yBob\rhalf', 'Pick a password', 'Start my attempt'],
    ['the house menu', '\t', 'Sign up', '[A] Account'],
  ])("finishes a guest's sign-up from %s", async (_, keys, before, after) => {
    const caller = await page((await house()).web);
    caller.type(`g${keys}`);
    await caller.sees(before);
    expect(caller.told.account.forms).toEqual(['signUp']);
    send(caller, { kind: 'signUp' });
    await caller.sees(after);
    expect(caller.told.account.forms).toEqual([]);
  });
});

test('the pad guards every key that signs out, removes or merges', async () => {
  const { signUp, codeOf } = await house();
  const caller = await signUp(true);
  const riskyAt = async (keys: string, shows: string) => {
    caller.type(keys);
    await caller.sees(shows);
    return () => caller.told.pad.keys.filter(({ isRisky }) => isRisky).map(({ does }) => does);
  };
  await expect.poll(await riskyAt(`al${await codeOf('Boarder')}\r`, 'Merge the two?')).toEqual(['Yes, merge them']);
  await expect.poll(await riskyAt('ya', 'Remove the link')).toEqual(['Sign out everywhere', 'Remove the link']);
  await expect.poll(await riskyAt('s', 'Sign out everywhere?')).toEqual(['Yes']);
  await expect.poll(await riskyAt('nr', 'Remove the link?')).toEqual(['Yes']);
  await expect.poll(await riskyAt('nk1', 'Remove this browser?')).toEqual(['Yes, remove it']);
});

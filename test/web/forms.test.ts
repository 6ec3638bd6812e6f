/** Logging in and signing up by the page's own forms. */

import { describe, expect, test } from 'vitest';
import { MAX_HANDLE_LENGTH } from '../../src/hub/accounts.ts';
import { hashPassword, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../../src/hub/passwords.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import {
  accessibilityFaults,
  browse,
  clickCell,
  enterLinkCode,
  logIn,
  PASSWORD,
  PHONE,
  sendForm,
} from '../support/browser.ts';
import { placeOf } from '../support/clicks.ts';
import { lacks } from '../support/installation.ts';
import { openHouse } from '../support/open-house.ts';

async function visit(options = {}) {
  const house = await openHouse();
  const { hub, clock } = house;
  const identity = { board: 'direct', user: 'ann', name: 'Ann' };
  const ann = hub.store.players.create(identity, await hashPassword(PASSWORD), clock.now());
  const browser = await browse(`http://127.0.0.1:${house.web}/`, options);
  const { page } = browser;
  await browser.sees('New caller');
  return {
    ...{ ...browser, browser, house, ann, upkeep: new Upkeep(house.database) },
    cookies: () => page.context().cookies(),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
    /** As on another day, with no ticket. */
    async reopen() {
      await page.evaluate(() => sessionStorage.clear());
      await page.reload();
    },
  };
}

describe.skipIf(lacks('chromium'))("the page's forms", () => {
  test.each([
    ['desktop', {}],
    ['phone', PHONE],
  ])('suit a password manager, a screen reader and a finger on a %s', async (_, options) => {
    const { page, button, sees, type } = await visit(options);
    const dialog = page.getByRole('dialog');
    const fields = () =>
      dialog
        .locator('form input[autocomplete]')
        .evaluateAll((all) =>
          all.map((each) => [each.labels[0].textContent, each.type, each.autocomplete, each.maxLength]),
        );
    async function isRefused(words: string, label: string) {
      await dialog.getByRole('alert').getByText(words).waitFor();
      const field = dialog.getByLabel(label, { exact: true }).and(page.locator(':focus[aria-invalid=true]'));
      expect(await field.getAttribute('aria-describedby')).toContain(
        await dialog.getByRole('alert').getAttribute('id'),
      );
    }
    async function checkLooks() {
      expect(await accessibilityFaults(page)).toEqual([]);
      for (const target of await dialog.locator('button:visible, label + input, .stay').all()) {
        const { x, y, width, height } = await target.boundingBox();
        expect(Math.min(width, height)).toBeGreaterThanOrEqual(40);
        expect([x + width < page.viewportSize().width, y + height < page.viewportSize().height]).toEqual([true, true]);
      }
    }

    await sendForm(page, 'Nobody');
    await isRefused('Nobody has that handle.', 'Handle');
    await sendForm(page, 'Ann', { password: 'wrong-guess' });
    await isRefused('That is not the password.', 'Password');
    expect(await fields()).toEqual([
      ['Handle', 'text', 'username', MAX_HANDLE_LENGTH],
      ['Password', 'password', 'current-password', MAX_PASSWORD_LENGTH],
    ]);
    await checkLooks();

    await button('New here? Sign up').click();
    await sendForm(page, 'Bob', { isNew: true, password: 'short' });
    await isRefused(`${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`, 'Password');
    await page.keyboard.type('long-enough\n');
    await isRefused('do not match', 'Password again');
    await sendForm(page, 'Łukasz', { isNew: true });
    await isRefused('Type it without, as Lukasz.', 'Handle');
    expect(await fields()).toEqual([
      ['Handle', 'text', 'username', MAX_HANDLE_LENGTH],
      ['Password', 'password', 'new-password', MAX_PASSWORD_LENGTH],
      ['Password again', 'password', 'new-password', MAX_PASSWORD_LENGTH],
    ]);
    await checkLooks();

    await page.keyboard.press('Escape');
    await expect.poll(() => page.locator('#new-password').inputValue()).toBe('');
    await type(`lAnn\r${PASSWORD}\r`);
    await sees('Hello, Ann');
    expect(await page.locator('[data-opens]:visible').count()).toBe(0);
  });

  test('take a paste, and keep nothing unless asked to', async () => {
    const { page, button, sees, cookies, reopen } = await visit({ permissions: ['clipboard-write'] });
    await page.evaluate((text) => navigator.clipboard.writeText(text), PASSWORD);
    await button('Log in').click();
    await page.keyboard.type('Ann');
    for (const key of ['Tab', 'Control+v', 'Enter']) await page.keyboard.press(key);
    await sees('Hello, Ann');
    await reopen();
    await sees('New caller');
    expect(await cookies()).toEqual([]);
  });

  test('keep a browser signed in, by a cookie that no script can read, until it signs out', async () => {
    const { browser, page, house, ann, button, sees, type, cookies, reopen } = await visit();
    await logIn(browser, 'Ann', { stay: true });
    await reopen();
    await sees('Hello, Ann');
    const [cookie] = await cookies();
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Strict', path: '/ws' });
    const readable = await page.evaluate(() =>
      JSON.stringify([document.cookie, localStorage, sessionStorage, location]),
    );
    expect(readable + house.logged).not.toContain(cookie.value);
    await type('ak');
    await sees('Chrome on Linux');
    await type('\tq');
    await button('Sign out').click();
    await page.getByRole('status').getByText('signed out').waitFor();
    expect([await cookies(), house.hub.credentials.of(ann)]).toEqual([[], []]);
    await button('Call again').click();
    await sees('New caller');
  });

  test.each([
    ['changes its password', `ap${PASSWORD}\ranother-secret\ranother-secret\r`],
    ['signs out everywhere', 'asy'],
  ])('leave no cookie in a browser that %s', async (_, keys) => {
    const { browser, cookies } = await visit();
    await logIn(browser, 'Ann', { stay: true });
    expect(await cookies()).toHaveLength(1);
    await browser.type(keys);
    await expect.poll(cookies).toEqual([]);
  });

  test('refuse a browser after a ban, and it forgets its cookie', async () => {
    const { browser, page, upkeep, ann, cookies, sees } = await visit();
    await logIn(browser, 'Ann', { stay: true });
    upkeep.setBanned(ann, true);
    await page.reload();
    await sees('New caller');
    await expect.poll(cookies).toEqual([]);
    await sendForm(page, 'Ann', { stay: true });
    await sees('closed these games');
    expect(await cookies()).toEqual([]);
  });

  test("keep a browser signed in only once the sysop's password has been replaced", async () => {
    const { page, upkeep, ann, house, cookies, sees, type } = await visit();
    upkeep.setPassword(ann, await hashPassword('from-the-sysop'));
    await sendForm(page, 'Ann', { password: 'from-the-sysop', stay: true });
    await sees('The sysop has reset yours');
    expect(house.hub.credentials.of(ann)).toEqual([]);
    await type(`${PASSWORD}\r${PASSWORD}\r`);
    await sees('Hello, Ann');
    await expect.poll(cookies).toHaveLength(1);
  });

  test('let a guest sign up in mid-game on a phone, and go on', async () => {
    const { browser, page, button, sees, type } = await visit(PHONE);
    await type('g\r\r\r');
    await sees('Esc Leave');
    for (const width of [320, 390]) {
      await page.setViewportSize({ ...PHONE.viewport, width });
      const last = await button('Plain text').boundingBox();
      expect([last.x + last.width <= width, last.height]).toEqual([true, 40]);
    }
    await expect.poll(browser.lines).toHaveLength(30);
    await sees('Letter or digit');
    const puzzle = (await browser.lines()).slice(2, 15);
    await logIn(browser, 'Bob', { isNew: true });
    await sees('Welcome, Bob');
    await page.reload();
    await sees('Letter or digit');
    expect((await browser.lines()).slice(2, 15)).toEqual(puzzle);
  });
});

describe.skipIf(lacks('chromium'))('on a phone', () => {
  test('a link code and a password go through a password field, and only the pad removes the link', async () => {
    const { browser, page, house, sees, type, button } = await visit(PHONE);
    const focused = () => page.locator('input:focus').evaluate(({ type, value }) => ({ type, value }));
    await type('l');
    await expect.poll(focused).toEqual({ type: 'text', value: '' });
    await type('Ann\r');
    await expect.poll(focused).toEqual({ type: 'password', value: '' });
    await page.keyboard.insertText('half');
    await sees('**** ');
    expect(await focused()).toEqual({ type: 'password', value: '' });
    expect(await accessibilityFaults(page)).toEqual([]);
    await type('\tq');
    await button('Call again').click();
    await sees('New caller');
    await type('k');
    await sees('Code:');
    await expect.poll(focused).toEqual({ type: 'password', value: '' });
    await type('\tq');
    await button('Call again').click();

    const onBbs = house.fromBbs('Boarder');
    onBbs.type('\tal');
    await onBbs.sees('Your code is');
    await enterLinkCode(browser, /\w{4}-\w{4}/.exec(await onBbs.text())[0]);
    await sees('Hello, Boarder');
    await button('A Account').tap();
    for (const words of ['Sign out everywhere', 'Remove the link']) {
      await page.locator('.risky', { hasText: words }).waitFor();
      await clickCell(page, ...(await placeOf(browser, words)), 'touchscreen');
      await page.getByRole('status').getByText(`For "${words}", press its red button.`).waitFor();
    }
  });

  test('plain text has the password field too', async () => {
    const { page, button, type } = await visit(PHONE);
    await button('Plain text').click();
    await page.locator('#keys:focus').waitFor();
    await type('lAnn\r');
    await page.locator('input[type=password]:focus').waitFor();
    await type(`${PASSWORD}\r`);
    await page.getByRole('log').getByText('Hello, Ann').waitFor();
    await page.locator('#keys:focus').waitFor();
  });
});

/** The page with a keyboard, a mouse or a screen reader. */

import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { manyDoors, sampleScores } from '../hosted/many-doors.ts';
import { BOARD, withScores } from '../screenshots/scenery.ts';
import { accessibilityFaults, browse, middleOfCell, PHONE } from '../support/browser.ts';
import { placeOf } from '../support/clicks.ts';
import { lacks } from '../support/installation.ts';
import { openHouse } from '../support/open-house.ts';
import { putFile } from '../support/scratch.ts';

async function visit(options = {}, opened = openHouse()) {
  const house = await opened;
  const browser = await browse(`http://127.0.0.1:${house.web}/`, options);
  await browser.sees('New caller');
  const hears = (words: string) => expect.poll(() => browser.page.getByRole('log').textContent()).toContain(words);
  return { house, ...browser, hears };
}

describe.skipIf(lacks('chromium'))('the page', () => {
  test('paints the same picture row by row as it does whole, after a turn through the narrow layout', async () => {
    const { page, sees, type } = await visit();
    const picture = () => page.locator('#screen canvas').evaluate((canvas) => canvas.toDataURL());
    const sizeTo = async (width: number) => {
      const before = await picture();
      await page.setViewportSize({ width, height: 800 });
      await expect.poll(picture).not.toBe(before);
    };
    await sizeTo(900);
    await type('g\r\r\r');
    await sees('Letter or digit');
    await type('+');
    await sees('Hint: ');
    await type('-');
    await sees('Letter to pencil');
    await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted))));
    const byRows = await picture();
    await sizeTo(700);
    await sees(/^.{0,40}Guest 1 +30 min$/m);
    await sizeTo(900);
    await expect.poll(async () => (await picture()) === byRows).toBe(true);
  });

  test('sends keys to the game wherever the focus has been, and leaves Ctrl-V, Ctrl-C and F5 to the browser', async () => {
    const browser = await visit({ permissions: ['clipboard-read', 'clipboard-write'] });
    const { page, sees, type } = browser;
    await page.getByRole('heading').click();
    await type('n');
    await sees('Handle:');
    const [scores] = await Promise.all([page.waitForEvent('popup'), page.getByRole('link').click()]);
    await scores.close();
    await type('\r');
    await sees(/handle (needs|must|has)|at least|letter/i);
    await page.getByRole('link').focus();
    await type('My');
    await sees('Handle: My');

    const [x, y] = await placeOf(browser, 'callers');
    await page.keyboard.down('Shift');
    await page.mouse.dblclick(...(await middleOfCell(page, x + 1, y)));
    await page.keyboard.up('Shift');
    await page.keyboard.press('Control+c');
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('callers');
    await page.keyboard.press('Control+v');
    await sees('Handle: Mycallers');

    // A browser without a window has no F5 of its own, so it is enough that the page leaves the key alone.
    await page.evaluate(() => addEventListener('keydown', (event) => Object.assign(window, { last: event }), true));
    await page.keyboard.press('F5');
    expect(await page.evaluate(() => [window.last.key, window.last.defaultPrevented])).toEqual(['F5', false]);
    for (let reloads = 0; reloads < 2; reloads++) await page.reload();
    await sees('Handle: Mycallers');
  });

  test('calls when its background tab is first looked at, and again if it was left until the call ended', async () => {
    const house = await openHouse();
    const { page, sees } = await browse(`http://127.0.0.1:${house.web}/scores`);
    await page.addInitScript(() => Object.defineProperty(document, 'hidden', { value: true, writable: true }));
    const setHidden = (hidden: boolean) =>
      page.evaluate(
        (hidden) => Object.assign(document, { hidden }).dispatchEvent(new Event('visibilitychange')),
        hidden,
      );
    await page.goto(`http://127.0.0.1:${house.web}/`);
    expect(await page.getByRole('status').textContent()).toBe('');
    expect(house.hub.arrivals.size).toBe(0);
    await setHidden(false);
    await sees('New caller');
    await setHidden(true);
    for (const call of house.hub.arrivals) call.end('idle');
    await sees('the call has ended');
    await page.getByRole('button', { name: 'Call again' }).waitFor();
    const hello = page.waitForEvent('websocket').then((socket) => socket.waitForEvent('framesent'));
    await setHidden(false);
    await sees('New caller');
    // Which keeps it from cutting off a call that its player has made since.
    expect(JSON.parse(String((await hello).payload)).isRetry).toBe(true);
  });

  test('tells a screen reader how to get plain text, where Tab moves the focus and F2 is the menu', async () => {
    const { page, type, hears, sees } = await visit();
    const focus = page.locator(':focus');
    expect(await focus.getAttribute('aria-label')).toContain('press Shift-Tab and then Enter');
    for (const key of ['Shift+Tab', 'Enter']) await page.keyboard.press(key);
    await hears('N. New caller');
    await page.keyboard.press('F2');
    await hears('House menu');
    await type('t');
    await hears('F2 and then T');
    await page.keyboard.press('Shift+Tab');
    expect(await focus.getAttribute('role')).toBe('log');
    await type('a');
    await sees('New caller');

    // Chosen in the house's own menu, it is remembered too.
    await type('tp');
    await page.getByRole('button', { name: 'Plain text', pressed: true }).waitFor();
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await hears('N. New caller');
    await type('q');
    await page.getByRole('button', { name: 'Call again' }).waitFor();
    await page.getByRole('button', { name: 'Plain text', pressed: true }).click();
    await page.getByRole('button', { name: 'Call again' }).click();
    await sees('┌─ Welcome');
  });

  test.each([
    ['desktop', {}],
    ['phone', PHONE],
  ])('and every score page pass an accessibility check on a %s', { timeout: 180_000 }, async (_, options) => {
    const opened = openHouse({ config: BOARD + manyDoors(2, 'scores = "scores.ans"'), doors: BUILT_IN_DOORS });
    putFile(join((await opened).home.folder, 'doors-here/d0/SCORES.ANS'), Buffer.from(sampleScores(30), 'latin1'));
    await withScores(await opened);
    const { page, house, type, sees, hears } = await visit(options, opened);
    const faults = {};
    const check = async (name: string) => {
      for (const fault of await accessibilityFaults(page)) faults[fault] ??= name;
    };
    await check('welcome');
    await type('n');
    await sees('Handle:');
    await check('typing');
    await page.getByRole('button', { name: 'Plain text' }).click();
    await type('Listener\r');
    await hears('Pick a password');
    await check('plain text');
    const password = page.getByRole('log').getByText('Pick a password');
    expect(await password.textContent()).toContain('that you use elsewhere.');
    expect(await page.getByRole('log').evaluate((log) => log.scrollWidth - log.clientWidth)).toBe(0);
    for (const path of ['scores', 'scores/wordmath', 'scores/d0', 'championship', 'league', 'wall']) {
      await page.goto(`http://127.0.0.1:${house.web}/${path}`);
      await check(path);
    }
    expect(faults).toEqual({});
  });
});

import { describe, expect, test, vi } from 'vitest';
import { boardCell, layoutFor } from '../../doors/darts/layout.ts';
import { SECOND } from '../../src/hub/ports/clock.ts';
import { nextGuess } from '../doors/mastermind/read-screen.ts';
import { solveFromScreen } from '../doors/wordmath/read-screen.ts';
import { clickCell, middleOfCell, SIDEWAYS } from '../support/browser.ts';
import { placeOf } from '../support/clicks.ts';
import { lacks } from '../support/installation.ts';
import { phoneAt } from '../support/phone.ts';

type Phone = Awaited<ReturnType<typeof phoneAt>>;

const isOver = (phone: Phone) => phone.call().game.table.isOver;
const symbol = (key: string | number) => new RegExp(`^${key}( |$)`);

/** With the phone's own keyboard, which comes up for a focused field and gives it text, not keys. */
async function answer(phone: Phone, question: string, text: string) {
  await phone.sees(question);
  await phone.page.locator('input:focus').waitFor();
  await phone.page.keyboard.insertText(text);
  await phone.tap('Enter Done');
}

async function startDaily(phone: Phone) {
  await phone.tap('Y Start my attempt');
  await phone.sees('Esc Leave');
}

async function playWordMath(phone: Phone) {
  for (const name of ['1 WordMath', /Daily puzzle/]) await phone.tap(name);
  await startDaily(phone);
  for (const [letter, digit] of solveFromScreen(phone.words()))
    if (!isOver(phone)) for (const key of [letter, digit]) await phone.tap(symbol(key));
}

async function playMastermind(phone: Phone) {
  for (const name of ['2 Mastermind', '1 Classic', 'Enter Play']) await phone.tap(name);
  await phone.sees('first guess');
  while (!isOver(phone)) {
    for (const peg of nextGuess(phone.words())) await phone.tap(symbol(peg));
    await phone.tap('Enter Guess');
    await phone.wait(2 * SECOND);
  }
}

async function playDarts(phone: Phone) {
  for (const name of ['3 Darts', /Daily targets/]) await phone.tap(name);
  await startDaily(phone);
  const play = vi.spyOn(phone.call().game.table, 'play');
  const thrown = () => play.mock.calls.filter(([{ move }]) => move?.kind === 'throw').length;
  const { x, y } = boardCell(layoutFor({ area: phone.call().area }).board, { x: 0, y: 0 });
  const bull = await middleOfCell(phone.page, x, y);
  for (let darts = 0; !isOver(phone); darts++) {
    await phone.wait(4 * SECOND);
    if (darts % 3 === 2) await phone.tap('Space Throw');
    else {
      await phone.tapAt(bull);
      expect(thrown()).toBe(darts);
      await phone.tapAt(bull);
    }
    expect(thrown()).toBe(darts + 1);
  }
}

async function playTrivia(phone: Phone) {
  for (const name of ['4 Trivia', /Cash Run/, 'Enter Play', 'Enter Start']) await phone.tap(name);
  while (!isOver(phone)) {
    await phone.wait(2 * SECOND);
    const isAsked = await phone.page.getByRole('button', { name: '2 Answer' }).isVisible();
    await phone.tap(isAsked ? '2 Answer' : /^Enter/);
  }
}

describe.skipIf(lacks('chromium'))('on a phone of 390 by 844', () => {
  test('a caller signs up and finishes all four games, with every tap off centre', { timeout: 600_000 }, async () => {
    const phone = await phoneAt();
    await phone.sees('New caller');
    await phone.touch(await phone.middleOf('N New caller'));
    await phone.page.getByRole('dialog', { name: 'Sign up' }).getByRole('button', { name: 'Cancel' }).tap();
    await clickCell(phone.page, ...(await placeOf(phone, 'New caller')), 'touchscreen');
    await answer(phone, 'Handle:', 'Thumbs');
    await answer(phone, 'Pick a password', 'made-up-secret');
    await answer(phone, 'same password again', 'made-up-secret');
    for (const play of [playWordMath, playMastermind, playDarts, playTrivia]) {
      await phone.sees('Main menu');
      await play(phone);
      await phone.wait(5 * SECOND);
      await phone.sees('S Scores');
      while (phone.call().scenes.depth > 1) await phone.tap('Esc');
    }
    expect([...phone.call().visit.lastResults.keys()]).toEqual(['wordmath', 'mastermind', 'darts', 'trivia']);
    expect(await phone.page.evaluate(() => visualViewport.scale)).toBe(1);
  });

  test('the screen can be tapped, but not to hang up, and follows the keyboard and a turn of the phone', async () => {
    const phone = await phoneAt();
    const { page } = phone;
    const tapOn = async (words: string) => clickCell(page, ...(await placeOf(phone, words)), 'touchscreen');
    await tapOn('Goodbye');
    await page.getByRole('status').getByText('press its red button').waitFor();
    await tapOn('New caller');
    await page.locator('input:focus').waitFor();

    await page.setViewportSize({ width: 390, height: 380 });
    const keyboard = await page.context().newCDPSession(page);
    for (const text of ['Th', 'Thimb', 'Thumb']) {
      await keyboard.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
      await phone.sees(new RegExp(`${text} `));
    }
    const [, y] = await middleOfCell(page, ...(await placeOf(phone, 'Thumb')));
    const room = await page.locator('main').boundingBox();
    expect(y).toSatisfy((y) => y > room.y + 60 && y < room.y + room.height - 20);
    expect((await phone.sizes()).text).toBeGreaterThanOrEqual(15);
    expect(await phone.lines()).toHaveLength(30);

    await page.setViewportSize(SIDEWAYS);
    await phone.sees('Handle: Thumb');
    expect(await phone.lines()).toHaveLength(24);
    // As much as a browser's own bars leave.
    await page.setViewportSize({ width: 390, height: 664 });
    await expect.poll(async () => (await phone.sizes()).text).toBeGreaterThanOrEqual(15);
  });

  test('a link leads into a daily, whose result outlasts a reload and is copied without the clipboard API', async () => {
    const phone = await phoneAt('play/wordmath/daily', { permissions: ['clipboard-read'] });
    const { page } = phone;
    await phone.sees('New caller');
    await phone.type('nThumbs\rmade-up-secret\rmade-up-secret\r');
    await startDaily(phone);
    expect(await page.getByRole('button', { name: 'Copy result' }).isVisible()).toBe(false);
    await phone.type([...solveFromScreen(phone.words())].flat().join(''));
    await page.getByRole('button', { name: 'Copy result' }).waitFor();

    // A page on plain http has none.
    await page.addInitScript(() => {
      window.realClipboard = navigator.clipboard;
      Object.defineProperty(navigator, 'clipboard', { value: undefined });
    });
    await page.reload();
    await phone.touch(await phone.middleOf('Copy result'));
    await page.getByRole('status').getByText('Copied.').waitFor();
    expect(await page.evaluate(() => window.realClipboard.readText())).toMatch(/WordMath.*2030-03-01/s);
  });
});

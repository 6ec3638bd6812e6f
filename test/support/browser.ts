import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };
export const PASSWORD = 'made-up-secret';
export const SIDEWAYS = { width: 844, height: 390 };

/** One for each worker, and it ends with its worker. Every page has a context, and so cookies, of its own. */
let browser: ReturnType<typeof chromium.launch> | undefined;

function launch() {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
}

/** Opens a page in the machine's own Chromium. The test fails if the page logs an error or fetches from elsewhere. */
export async function browse(url: string, options = {}) {
  browser ??= launch();
  const context = await (await browser).newContext({ viewport: { width: 1280, height: 800 }, ...options });
  const page = await context.newPage();
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (entry) => entry.type() === 'error' && !entry.text().includes('WebSocket') && faults.push(entry.text()),
  );
  page.on('request', (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  const lines = async () =>
    (await page.locator('.xterm-rows > div').allTextContents()).map((line) => line.replaceAll('\u00a0', ' ').trimEnd());
  return {
    page,
    lines,
    type: (keys: string) => page.keyboard.type(keys.replaceAll('\r', '\n')),
    sees: (wanted: string | RegExp) => expect.poll(async () => (await lines()).join('\n')).toMatch(wanted),
  };
}

type Browser = Awaited<ReturnType<typeof browse>>;

/** Fills in the page's log-in form, or with `isNew` its sign-up form, and sends it. */
export async function sendForm(page: Page, handle: string, { password = PASSWORD, isNew = false, stay = false } = {}) {
  const name = isNew ? 'Sign up' : 'Log in';
  const form = page.getByRole('dialog', { name });
  if (!(await form.isVisible())) await page.getByRole('navigation').getByRole('button', { name }).click();
  await form.getByLabel('Handle').fill(handle);
  for (const field of await form.getByLabel('Password').all()) await field.fill(password);
  await form.getByLabel('Stay signed in').setChecked(stay);
  await form.getByRole('button', { name, exact: true }).click();
}

/** As `sendForm`, and waits until the caller is in and keys go to the game again. */
export async function logIn({ page }: Browser, handle: string, options: Parameters<typeof sendForm>[2] = {}) {
  const kept = options.stay && page.waitForResponse((response) => Boolean(response.request().postData()));
  await sendForm(page, handle, options);
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await page.locator('main :focus, footer input:focus').waitFor({ state: 'attached' });
  await kept;
}

/** From the welcome, becomes the BBS's player whose code this is. They have had no handle, and pick a password. */
export async function enterLinkCode({ sees, type }: Browser, code: string) {
  await sees('Link code');
  await type(`k${code}\r`);
  await sees('signed up');
  await type(`n${PASSWORD}\r${PASSWORD}`);
  await sees('same password again');
  await type('\r');
}

/** The middle of a cell, in the page's pixels. */
export function middleOfCell(page: Page, x: number, y: number): Promise<[number, number]> {
  return page.locator('#screen canvas').evaluate(
    (canvas, cell) => {
      const { left, top, width, height } = canvas.getBoundingClientRect();
      const rows = document.querySelectorAll('.xterm-rows > div').length;
      const columns = width / height < 1.3 ? 40 : 80;
      return [left + ((cell.x + 0.5) * width) / columns, top + ((cell.y + 0.5) * height) / rows];
    },
    { x, y },
  );
}

export async function clickCell(page: Page, x: number, y: number, by: 'mouse' | 'touchscreen' = 'mouse') {
  const point = await middleOfCell(page, x, y);
  await (by === 'mouse' ? page.mouse.click(...point) : page.touchscreen.tap(...point));
}

/** What axe-core finds wrong with the page as it stands, by all its rules. */
export async function accessibilityFaults(page: Page): Promise<string[]> {
  await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const { violations, passes } = await page.evaluate(() =>
    globalThis.axe.run({ preload: false, rules: { 'target-size': { enabled: true } } }),
  );
  expect(passes.length).toBeGreaterThan(10);
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`));
}

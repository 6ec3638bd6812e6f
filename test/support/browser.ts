import { execFileSync } from 'node:child_process';
import { chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

export const PHONE = { viewport: { width: 390, height: 740 }, deviceScaleFactor: 3, isMobile: true, hasTouch: true };

/** Opens a page in the machine's own Chromium. The test fails if the page logs an error or fetches from elsewhere. */
export async function browse(url: string, options = {}) {
  const executablePath = execFileSync('sh', ['-c', 'command -v chromium'], { encoding: 'utf8' }).trim();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, ...options });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on(
    'console',
    (entry) => entry.type() === 'error' && !entry.text().includes('WebSocket') && faults.push(entry.text()),
  );
  page.on('request', (request) => new URL(request.url()).origin !== new URL(url).origin && faults.push(request.url()));
  onTestFinished(async () => {
    await browser.close();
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

export async function clickCell(page: Page, x: number, y: number, by: 'mouse' | 'touchscreen' = 'mouse') {
  const screen = await page.locator('.xterm-screen').boundingBox();
  const point = [screen.x + ((x + 0.5) * screen.width) / 80, screen.y + ((y + 0.5) * screen.height) / 24] as const;
  await (by === 'mouse' ? page.mouse.click(...point) : page.touchscreen.tap(...point));
}

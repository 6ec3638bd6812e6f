import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { join } from 'node:path';
import { createServer } from 'node:tls';
import { describe, expect, onTestFinished, test } from 'vitest';
import { nextGuess } from '../doors/mastermind/read-screen.ts';
import { solveFromScreen } from '../doors/wordmath/read-screen.ts';
import { browse, clickCell, logIn } from '../support/browser.ts';
import { placeOf } from '../support/clicks.ts';
import { door32, Installation, lacks } from '../support/installation.ts';
import { call, rlogin } from '../support/telnet-client.ts';

const SIGN_UP = 'nBrowser\rmade-up-secret\rmade-up-secret\r';

async function visit() {
  const house = new Installation();
  const server = await house.serve();
  const browser = await browse(`http://127.0.0.1:${server.web}/`);
  await browser.sees('New caller');
  return { house, server, browser, page: browser.page };
}

describe.skipIf(lacks('chromium'))('in Chromium', () => {
  test('the page duels a telnet, an RLogin and a drop-file caller at one table', async () => {
    const { house, server, browser } = await visit();
    await browser.type(`${SIGN_UP}22222\r`);
    await browser.sees('Waiting for players');
    const { secret } = await house.json('board', 'add', 'FAR');
    const direct = await call(server.port);
    await direct.signUp('Dialler');
    const rivals = [
      direct,
      await rlogin(server.rlogin, [secret, '[FAR]Visitor', 'xtrn=mastermind']),
      house.door(['mastermind', '--dropfile', house.put('door32.sys', door32({ node: 9 }))]),
    ];
    for (const rival of rivals) {
      await rival.sees('Browser is waiting');
      rival.type('l1');
    }
    await browser.sees('first guess');
    for (let guesses = 1; guesses < 12 && !(await browser.lines()).join().includes('The code was'); guesses++) {
      await browser.type(`${nextGuess(await browser.lines())}\r`);
      await browser.sees(new RegExp(`║ +${guesses} .*[X•-] +║|The code was`));
    }
    for (const rival of rivals) await rival.sees('Browser cracked the code');
    const ratings = (await house.json('scores', 'mastermind')).filter(({ table }) => table === 'rating');
    expect(ratings.map(({ name, board }) => `${name} ${board}`).sort()).toEqual([
      'Browser direct',
      'Dialler direct',
      'Sampler bbs',
      'Visitor FAR',
    ]);
  });

  test('the screen fills the window at any size, with no gaps in its blocks', async () => {
    const { page } = await visit();
    for (const size of [
      { width: 1280, height: 800 },
      { width: 733, height: 711 },
      { width: 1900, height: 500 },
    ]) {
      await page.setViewportSize(size);
      const fill = async () => {
        const [screen, room] = await Promise.all(
          ['.xterm-screen', 'main'].map((part) => page.locator(part).boundingBox()),
        );
        return Math.max(screen.width / room.width, screen.height / room.height);
      };
      await expect.poll(fill).toSatisfy((share) => share > 0.88 && share <= 1);
      // Down the upright of the R in the logo, and along the menu's top edge.
      const gaps = await page.locator('#screen canvas').evaluate((canvas) => {
        const [across, down] = [canvas.width / 80, canvas.height / 24];
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        const isLit = (x, y) =>
          data
            .subarray(4 * (y * canvas.width + x))
            .slice(0, 3)
            .some((level) => level > 40);
        const range = (from, to) => Array.from({ length: Math.floor(to - from) }, (_, step) => Math.ceil(from) + step);
        const upright = range(1 * down, 4 * down).filter((y) => !isLit(Math.round(61.5 * across), y));
        const edge = range(40 * across, 78 * across).filter(
          (x) => !range(12 * down, 13 * down - 1).some((y) => isLit(x, y)),
        );
        return upright.length + edge.length;
      });
      expect(gaps).toBe(0);
    }
  });

  test('darts is started and thrown with the mouse', async () => {
    const { browser, page } = await visit();
    const clickOn = async (text: string) => clickCell(page, ...(await placeOf(browser, text)));
    await browser.type('g3');
    await clickOn('[1] Match');
    await clickOn('Enter Play');
    await browser.sees(/301[\s\S]*Computer/);
    await browser.sees('Aim T20');
    await clickCell(page, 22, 17);
    await browser.sees(/Aim \w?3 /);
    const dartsInHand = async () => (await browser.lines()).join().split('«').length - 1;
    expect(await dartsInHand()).toBe(3);
    await clickCell(page, 22, 17);
    await expect.poll(dartsInHand).toBe(2);
  });

  test.each([
    ['Linux x86_64', 'Shift'],
    ['MacIntel', 'Alt'],
  ])('on %s, text is selected with %s held', async (platform, key) => {
    const { browser, page } = await visit();
    await page.addInitScript((value) => Object.defineProperty(navigator, 'platform', { value }), platform);
    await page.reload();
    const [x, y] = await placeOf(browser, 'New caller');
    await page.keyboard.down(key);
    await clickCell(page, x, y);
    await page.mouse.down();
    await page.mouse.move(1000, 700);
    await page.mouse.up();
    await expect.poll(() => page.locator('.xterm-selection div').count()).toBeGreaterThan(0);
  });

  test('one control switches to text in a live region, in which a puzzle can be solved, and back', async () => {
    const { browser, page } = await visit();
    await page.getByRole('button', { name: 'Plain text' }).click();
    const log = () => page.getByRole('log').locator('div').allTextContents();
    await expect.poll(log).toContain('N. New caller: Pick a handle and a password');
    await browser.type('nx');
    await page.keyboard.press('Backspace');
    // As a phone's keyboard composes a word.
    const keyboard = await page.context().newCDPSession(page);
    for (const text of ['B', 'Br', 'Browser'])
      await keyboard.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
    await keyboard.send('Input.insertText', { text: 'Browser' });
    await browser.type(`${SIGN_UP.slice('nBrowser'.length)}\r\r\r`);
    await expect.poll(log).toContain('Letter or digit: ');
    expect(await log()).toContain('Handle: Browser');
    await browser.type([...solveFromScreen(await log())].flat().join(''));
    await expect.poll(log).toContain('*** SOLVED! ***');
    expect((await log()).join()).not.toMatch(/\x1b|made-up/);

    await page.getByRole('button', { name: 'Plain text', pressed: true }).click();
    await browser.sees('Run 500');
  });

  test.skipIf(lacks('openssl'))(
    'under a sub-path of a TLS proxy it uses wss, stays signed in, and comes back from a cut and a reload',
    async () => {
      const house = new Installation('[web]\npath = "/games/doors"');
      const { web } = await house.serve();
      const words =
        'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=localhost -keyout both.pem -out both.pem';
      execFileSync('openssl', words.split(' '), { cwd: join(house.home), stdio: 'ignore' });
      const sockets: Socket[] = [];
      const proxy = createServer({ key: house.read('both.pem'), cert: house.read('both.pem') }, (outer) => {
        const inner = connect(web, '127.0.0.1');
        for (const socket of [outer, inner]) sockets.push(socket.on('error', () => {}));
        outer.pipe(inner).pipe(outer);
      }).listen(0, '127.0.0.1');
      const cut = () => sockets.splice(0).map((socket) => socket.destroy());
      onTestFinished(() => void proxy.close());
      await once(proxy, 'listening');

      const browser = await browse(`https://127.0.0.1:${proxy.address().port}/games/doors`, {
        ignoreHTTPSErrors: true,
      });
      await browser.sees('New caller');
      await logIn(browser, 'Browser', { isNew: true, stay: true });
      expect(await browser.page.context().cookies()).toMatchObject([{ path: '/games/doors/ws', secure: true }]);
      await browser.type('\r\r\r');
      await browser.sees('Letter or digit');
      const [[first], [second]] = solveFromScreen(await browser.lines());
      const reconnected = browser.page.waitForEvent('websocket');
      cut();
      const socket = await reconnected;
      expect(socket.url()).toMatch(/^wss:.*\/games\/doors\/ws$/);
      await expect.poll(() => browser.page.getByRole('status').textContent()).toBe('');
      await browser.type(first);
      await browser.sees(`Digit for ${first}`);

      await browser.page.reload();
      await browser.sees(`Digit for ${first}`);
      await browser.type(`.${second}`);
      await browser.sees(`Digit for ${second}`);

      await browser.page.goto(new URL('play/mastermind/daily', browser.page.url()).href);
      await browser.sees('Start my attempt');

      await browser.page.evaluate(() => sessionStorage.clear());
      await browser.page.goto(new URL('../wordmath/daily', browser.page.url()).href);
      await browser.sees(/Daily puzzle[\s\S]*Start my attempt/);
    },
  );
});

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ConsoleSession } from '../../src/sysop/console-session.ts';
import { readArt } from '../support/art.ts';
import { click, clickOn, placeOf } from '../support/clicks.ts';
import { matches } from '../support/matches-door.ts';
import { putFile } from '../support/scratch.ts';
import { resize } from '../support/screen-sizes.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const twoLayouts = {
  ...matches,
  drawNarrow(seen, _, canvas, { area }) {
    canvas.text(0, 1, `Narrow in ${area.height} rows: ${seen.left} left`);
    if (seen.winner !== null) canvas.text(0, 2, `${seen.names[seen.winner]} won`);
  },
};
const AT_MATCHES = { door: 'matches' };

function onScreenOf(house, size, caller = {}) {
  const terminal = { kind: 'utf8', probe: 'never', size };
  return house.fromBbs('Sampler', { terminal, ...caller }, new Terminal('utf8', size));
}

test('a resize in the middle of a game switches its layout, and the game goes on', async () => {
  const { fromBbs, clock } = testHub({ doors: [twoLayouts] });
  const caller = fromBbs('Sampler', AT_MATCHES);
  caller.type('1\r2');
  await caller.sees('3 left, Computer to move');
  await resize(caller, 40, 30);
  await caller.sees('Narrow in 27 rows: 3 left');
  expect((await caller.lines())[29]).toMatch(/^ Sampler +60 min$/);
  await clock.advance(1000);
  await resize(caller, 30, 20);
  await caller.sees('Take:');
  await resize(caller, 80, 24);
  await caller.sees(/[12] left, Sampler to move/);
  expect(await caller.text()).not.toContain('Narrow');
});

test('a narrow and a wide caller share a table', async () => {
  const { fromBbs, narrow } = testHub({ doors: [twoLayouts] });
  const [phone, desk] = [narrow('Phone', AT_MATCHES), fromBbs('Desk', AT_MATCHES)];
  phone.type('lo\r');
  await phone.sees('Waiting for players');
  desk.type('l1');
  await phone.sees('Narrow in 21 rows: 5 left');
  phone.type('2');
  await desk.sees('3 left, Desk to move');
  desk.type('1');
  await phone.sees('2 left');
  phone.type('2');
  await phone.sees('Phone won');
  await desk.sees('Phone has won');
});

test('a door with no narrow layout is narrated, and colour returns afterwards', async () => {
  const caller = testHub({ doors: [matches] }).narrow('Sampler', AT_MATCHES);
  await caller.sees('┌─ Matches');
  caller.type('1\r');
  await caller.sees('Take:');
  const toldSoFar = caller.raw.length;
  caller.type('2');
  await caller.sees('3 left, Computer to move');
  expect(caller.raw.slice(toldSoFar)).not.toContain('\x1b');
  await caller.escapeKey();
  await caller.sees('┌─ Matches');
  expect(await caller.text()).not.toContain('Take:');
  expect(caller.emulator.cell(10, 23).bg).toBe(2);
});

test.for([
  { columns: 120, rows: 40, like: { columns: 80, rows: 24 }, left: 20, top: 8 },
  { columns: 60, rows: 50, like: { columns: 40, rows: 40 }, left: 10, top: 5 },
])(
  'a terminal of $columns by $rows has its screen in the middle, clicks included',
  async ({ like, left, top, ...size }) => {
    const [large, exact] = [size, like].map((each) => onScreenOf(testHub(), each));
    for (const caller of [large, exact]) await caller.sees('Word mode');
    const moved = (await exact.lines()).map((line) => line && ' '.repeat(left) + line);
    expect(await large.lines()).toEqual([...Array(top).fill(''), ...moved, ...Array(top).fill('')]);

    // In the margin, and where Scores would be if the screen were in the corner.
    const [, y] = await placeOf(large, '[S] Scores');
    click(large, 2, y);
    click(large, ...(await placeOf(exact, '[S] Scores')).with(0, 4));
    await clickOn(large, 'My statistics');
    await large.sees('Statistics for Sampler');
    expect(large.call.scenes.depth).toBe(2);
  },
);

describe('narrow art', () => {
  test.for([
    ['welcome', 11],
    ['menu', 4],
    ['goodbye', 11],
  ])('%s-narrow.ans has %i rows of at most 39 columns', ([name, rows]) => {
    const art = readArt(readFileSync(join(import.meta.dirname, `../../ansi/${name}-narrow.ans`)));
    expect(art.height).toBe(rows);
    expect(Math.max(...art.lines().map(({ length }) => length))).toBeLessThan(40);
  });

  test("is the sysop's, and gives way to a heading while the menu needs its rows", async () => {
    const { narrow, home } = testHub({ config: '[board]\nname = "Sample BBS"' });
    putFile(join(home.art, 'wordmath-narrow.ans'), 'Our own picture\r\n'.repeat(12));
    const caller = narrow('Sampler', {}, 36);
    await caller.sees('Our own picture');
    await resize(caller, 40, 24);
    await caller.sees(/^▓▒░ WordMath/);
    expect(await caller.text()).not.toContain('Our own picture');
  });
});

test('the console shows a narrow caller as they see themselves, with the nodes beside them', async () => {
  const { hub, narrow, clock } = testHub();
  const caller = narrow('Sampler');
  await caller.sees('Word mode');
  const sysop = new Terminal();
  const channel = {
    send() {},
    sendBytes: (bytes) => sysop.receive(bytes),
    listen: (listener) => Object.assign(sysop, { send: (bytes) => listener.bytes(bytes) }),
  };
  new ConsoleSession(hub, {}, channel, { size: { columns: 80, rows: 24 }, charset: 'utf8' });
  sysop.type('\t ');
  await clock.advance(100);
  await sysop.sees('Word mode');
  const [watched, own] = [await sysop.lines(), await caller.lines()];
  expect(watched.slice(0, 22).map((line) => line.slice(0, 40).trimEnd())).toEqual(own.slice(0, 22));
  expect(watched[2].slice(40)).toMatch(/» +1 Sampler/);
});

test("a sysop's own wide welcome takes our narrow one away, until they draw that too", async () => {
  const { home, narrow } = testHub();
  const welcome = async () => {
    const caller = narrow('', { wayIn: 'telnet', identity: undefined, door: undefined });
    await caller.sees('New caller');
    caller.hangUp();
    return caller.text();
  };
  expect(await welcome()).toContain('█');
  putFile(join(home.art, 'welcome.ans'), 'My wide board');
  expect(await welcome()).not.toMatch(/█|My wide/);
  putFile(join(home.art, 'welcome-narrow.ans'), 'My narrow board');
  expect(await welcome()).toContain('My narrow board');
});

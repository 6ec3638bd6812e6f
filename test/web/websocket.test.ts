import { describe, expect, test } from 'vitest';
import type { WebSocket } from 'ws';
import mastermind from '../../doors/mastermind/index.ts';
import wordMath from '../../doors/wordmath/index.ts';
import { MINUTE, SECOND } from '../../src/hub/ports/clock.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { openHouse } from '../support/open-house.ts';
import { hear } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';
import { dialWeb, leave, page, stayAway } from './page-client.ts';

/** As fTelnet does it. */
async function webClient(port: number, protocol = 'binary', options = {}) {
  const terminal = new Terminal('cp437');
  const encoding = { base64: 'base64', plain: 'latin1' }[protocol];
  const onFrame = (frame, isBinary) => {
    expect(isBinary).toBe(!encoding);
    hear(terminal, encoding ? Buffer.from(frame.toString(), encoding) : frame);
  };
  const early: Buffer[] = [];
  terminal.send = (bytes) => void early.push(bytes);
  const caller = await dialWeb(port, protocol ? [protocol] : [], terminal, onFrame, options);
  caller.send = (bytes) => caller.socket.send(encoding ? bytes.toString(encoding) : bytes);
  for (const bytes of early) caller.send(bytes);
  return caller;
}

/** After two round trips, the hub has had the answer to any ping that it had sent. */
async function answerPings(socket: WebSocket) {
  for (let trips = 0; trips < 2 && socket.readyState === socket.OPEN; trips++) {
    await new Promise((done) => {
      const finish = () => done(socket.off('pong', finish).off('close', finish));
      socket.on('pong', finish).on('close', finish).ping();
    });
  }
}

test.each(['binary', 'base64', 'plain', ''])('a BBS web client plays with subprotocol "%s"', async (protocol) => {
  const caller = await webClient((await openHouse()).web, protocol);
  expect(caller.socket.protocol).toBe(protocol);
  await caller.sees('┌─ Welcome');
  caller.type('g\r');
  await caller.startPuzzle();
  await caller.solvePuzzle();
});

test('a page of another origin is let in only if it is listed', async () => {
  const { web } = await openHouse({ config: '[web]\norigins = ["https://BBS.example/"]' });
  for (const origin of ['https://bbs.example', `http://127.0.0.1:${web}`])
    await (await webClient(web, 'binary', { origin })).sees('Welcome');
  for (const origin of ['https://other.example', 'null'])
    await expect(webClient(web, 'binary', { origin })).rejects.toThrow('403');
});

test('X-Forwarded-For is believed from listed proxies only, and only as far as they wrote it', async () => {
  const { web, logged } = await openHouse({ config: '[access]\nproxies = ["127.0.0.2", "10.0.0.1"]' });
  for (const localAddress of ['127.0.0.2', '127.0.0.3']) {
    const headers = { 'X-Forwarded-For': '198.51.100.1, 192.0.2.7, 10.0.0.1' };
    const caller = await webClient(web, 'binary', { localAddress, headers });
    caller.type('g');
    await caller.sees('Hello, guest');
  }
  expect(logged.map((line) => /\((.*)\)/.exec(line)[1])).toEqual(['web, 192.0.2.7', 'web, 127.0.0.3']);
});

test('an allow list applies to the visitors behind a proxy, and not to the proxy', async () => {
  const { web } = await openHouse({ config: '[access]\nproxies = ["127.0.0.1"]\nallow = ["192.0.2.7"]' });
  const statusFor = async (address: string) =>
    (await fetch(`http://127.0.0.1:${web}/health`, { headers: { 'X-Forwarded-For': address } })).status;
  expect([await statusFor('192.0.2.7'), await statusFor('192.0.2.8'), await statusFor('')]).toEqual([200, 403, 403]);
});

test.each([
  ['an oversize frame', (socket) => socket.send(Buffer.alloc(40_000))],
  ['a text frame that is not UTF-8', (socket) => socket.send(Buffer.of(0xdb), { binary: false })],
  ['a flood of pings', (socket) => Array.from({ length: 10_000 }, () => socket.ping())],
])('%s ends that call and no other', async (_, misbehave) => {
  const { web } = await openHouse();
  const [bad, good] = [await webClient(web), await webClient(web)];
  misbehave(bad.socket);
  await bad.isCutOff();
  good.type(`${'x'.repeat(5000)}g`);
  await good.sees('Hello, guest');
});

describe('our own page', () => {
  async function inPuzzle(port: number, asGuest: boolean) {
    const caller = await page(port);
    if (asGuest) caller.type('g');
    else await caller.signUp('Browser');
    caller.press('Enter');
    await caller.startPuzzle();
    const [[letter]] = await caller.pairs();
    caller.type(letter);
    await caller.sees(`Digit for ${letter}`);
    return Object.assign(caller, { before: (await caller.lines()).slice(0, 22) });
  }

  test('finds even a guest just as they were, after a broken connection', async () => {
    const { web, logged } = await openHouse();
    const first = await inPuzzle(web, true);
    first.socket.terminate();
    const second = await page(web, String(first.told.ticket));
    await expect.poll(async () => (await second.lines()).slice(0, 22)).toEqual(first.before);
    expect(logged).toHaveLength(1);
  });

  async function reload(caller, house, hello = {}) {
    await leave(caller, house);
    return page(house.web, caller.told.ticket, hello);
  }

  test('frees the node soon after it is closed, and its ticket brings a player back for ten minutes', async () => {
    const house = await openHouse();
    const first = await inPuzzle(house.web, false);
    await stayAway(first, house);
    const second = await page(house.web, first.told.ticket);
    await expect.poll(async () => (await second.lines()).slice(0, 22)).toEqual(first.before);
    await stayAway(second, house);
    await house.clock.advance(10 * MINUTE);
    await (await page(house.web, second.told.ticket)).sees('New caller');
  });

  test('keeps a player signed in through a reload that comes before it has heard from the hub', async () => {
    const house = await openHouse();
    const first = await inPuzzle(house.web, false);
    await stayAway(first, house);
    const unheard = await page(house.web, first.told.ticket);
    await unheard.sees('Digit for');
    await leave(unheard, house);
    await (await page(house.web, first.told.ticket)).sees('Digit for');
  });

  test("loses nothing by a reload: a half-typed handle, a waiting table, a guest's duel or its result", async () => {
    const house = await openHouse({ doors: [mastermind] });
    let caller = await page(house.web);
    const reloadAt = async (words: string | RegExp) => {
      await caller.sees(words);
      caller = await reload(caller, house);
      await caller.sees(words);
    };
    caller.type('nHalf');
    await reloadAt('Handle: Half');
    caller.type('\x1bg12222\r');
    await reloadAt('Waiting for players');
    const rival = house.fromBbs('Rival', { door: 'mastermind' });
    await rival.sees('is waiting');
    rival.type('l1');
    await caller.sees('Rival');
    caller.type('b');
    await caller.sees('first guess');
    // The page's call is no longer the last.
    for (let reloads = 0; reloads < 2; reloads++) {
      caller.socket.close(1001);
      caller = await page(house.web, caller.told.ticket);
      await caller.sees('first guess');
    }
    expect(house.hub.calls.get(1).isPlayingLive).toBe(true);
    rival.type('\x1b');
    await house.clock.advance(SECOND);
    rival.type('y');
    await rival.sees('Classic');
    rival.hangUp();
    await expect.poll(() => house.hub.calls.size).toBe(1);
    await reloadAt('S Scores');
    expect(house.logged.filter((line) => /Guest.* is on/.test(line))).toHaveLength(1);
  });

  test('passes on the game that a link names, but not again on a reload', async () => {
    const house = await openHouse({ doors: [wordMath, mastermind] });
    const [first, second] = [{ door: 'mastermind' }, { door: 'wordmath', mode: 'daily' }];
    const links = () => [...house.hub.calls.values()].map(({ name, caller }) => [name, caller.opens]);
    let caller = await page(house.web, null, { opens: first });
    await caller.sees('New caller');
    caller.type('nBrowser\rmade-up-secret\rmade-up-secret\r');
    await expect.poll(links).toEqual([['Browser', first]]);
    caller = await reload(caller, house, { opens: second });
    await expect.poll(links).toEqual([['Browser', second]]);
    await caller.sees('Browser');
    await stayAway(caller, house);
    await page(house.web, caller.told.ticket, { opens: second });
    await expect.poll(links).toEqual([['Browser', undefined]]);
  });

  test.each([
    [{ columns: 40, rows: 30 }, [40, 30]],
    [{ columns: 40, rows: 1e9 }, [40, 40]],
    [{ columns: 40, rows: -3.5 }, [40, 24]],
    [{ columns: 41, rows: 30 }, [80, 24]],
    [{ columns: 40, rows: '30' }, [80, 24]],
    [null, [80, 24]],
  ])('asking for %j gets %j, at first or later', async (size, [columns, rows]) => {
    const { web } = await openHouse();
    const [early, late] = [await page(web, null, { size }), await page(web, null, { size: { columns: 40, rows: 25 } })];
    await expect.poll(() => late.told.view?.rows).toBe(25);
    late.socket.send(JSON.stringify({ size }));
    for (const caller of [early, late]) await expect.poll(() => caller.told.view).toMatchObject({ columns, rows });
  });

  test('is 80 by 24 in a hosted door, with digits and arrows on its pad, and narrow again after it', async () => {
    const { web, doorHost, clock } = await openHouse({ config: '[hosted.cave]\nfolder = "."\ncommand = ["door"]' });
    const caller = await page(web, null, { size: { columns: 40, rows: 30 } });
    await caller.sees('New caller');
    caller.type('nBrowser\rmade-up-secret\rmade-up-secret\r2');
    await expect.poll(() => caller.told.view).toMatchObject({ columns: 80, rows: 24, isPlain: false });
    await expect.poll(() => caller.told.pad.keys.map(({ key }) => key)).toEqual(expect.arrayContaining(['7', 'Left']));
    doorHost.programs[0].exit();
    await clock.advance(SECOND);
    await expect.poll(() => caller.told.view).toMatchObject({ columns: 40, rows: 30 });
  });

  test('is told the keys that work, with their words, when they change and not otherwise', async () => {
    const caller = await page((await openHouse()).web);
    await caller.sees('New caller');
    caller.type('\x1b[B');
    await caller.sees('»[N]');
    caller.type('n');
    await expect.poll(() => caller.told.pad.isTyping).toBe(true);
    const pads = caller.messages.flatMap(({ pad }) => pad ?? []);
    expect(pads).toHaveLength(2);
    expect(pads[0].keys).toContainEqual({ key: 'n', does: 'New caller', isInSet: false, isRisky: false });
    expect(pads[0].keys.filter(({ isRisky }) => isRisky).map(({ does }) => does)).toEqual(['Goodbye']);
  });

  test('has as long to log in as it goes on typing, up to half an hour', async () => {
    const { web, clock } = await openHouse();
    const [slow, silent] = [await page(web), await page(web)];
    await silent.sees('New caller');
    slow.type('n');
    for (let typed = 1; typed <= 12; typed++) {
      slow.type('a');
      await slow.sees(`Handle: ${'a'.repeat(typed)}`);
      // In steps, so that the hub's pings are answered.
      for (let step = 0; step < 6; step++) {
        for (const { socket } of [slow, silent]) await answerPings(socket);
        await clock.advance(25 * SECOND);
      }
    }
    await expect.poll(() => [silent.told.end, slow.told.end]).toEqual(['idle', 'timeUp']);
  });

  test.each([
    ['held', leave],
    ['over', stayAway],
  ])('has a ticket that outlasts a new name but not a new password, when its call is %s', async (_, lose) => {
    const house = await openHouse();
    const { web, database } = house;
    const upkeep = new Upkeep(database);
    const comeBack = async (caller) => {
      await lose(caller, house);
      return page(web, String(caller.told.ticket));
    };
    const first = await inPuzzle(web, false);
    upkeep.rename(upkeep.find('Browser'), 'Surfer');
    const second = await comeBack(first);
    await second.sees('Digit for');
    upkeep.setPassword(upkeep.find('Surfer'), 'another hash');
    await (await comeBack(second)).sees('New caller');
  });

  test('does not cut off a call that its player has made since', async () => {
    const house = await openHouse();
    const { web, direct } = house;
    const first = await inPuzzle(web, false);
    await stayAway(first, house);
    const elsewhere = direct();
    await elsewhere.logIn('Browser');
    await (await page(web, String(first.told.ticket))).sees('New caller');
    expect(elsewhere.closed).toBe(false);
  });

  test('is told why it is turned away, and a hello that is nonsense is a new call', async () => {
    const { web } = await openHouse({ config: '[limits]\nconnections_per_address = 1\n[access]\nunlimited = []' });
    await (await page(web, { toString: 0 })).sees('New caller');
    const second = await page(web);
    await expect.poll(() => second.told.why).toContain('Too many connections');
  });

  test('has no way back after goodbye, and is hung up a minute after a break', async () => {
    const { web, hub, clock } = await openHouse();
    const first = await inPuzzle(web, false);
    first.type('\tq');
    await expect.poll(() => first.told.end).toBe('goodbye');
    const second = await page(web, String(first.told.ticket));
    await second.logIn('Browser');
    second.socket.terminate();
    await expect.poll(() => hub.calls.get(1).line.congested).toBe(true);
    await clock.advance(MINUTE);
    expect(hub.calls.size).toBe(0);
  });

  test('is never sent CP437, whatever its player uses elsewhere', async () => {
    const { web, direct } = await openHouse();
    const elsewhere = direct();
    await elsewhere.signUp('Browser');
    elsewhere.type('tc');
    await expect.poll(() => elsewhere.raw).toContain('\xda\xc4');
    const caller = await page(web);
    await caller.logIn('Browser');
    await caller.sees('┌─ Main menu');
  });
});

test('a page that falls silent with its connection open loses its node within 90 seconds', async () => {
  const { web, hub, clock } = await openHouse();
  const caller = await page(web);
  await caller.signUp('Sampler');
  caller.socket.pause();
  await clock.advance(50 * SECOND);
  await expect.poll(() => hub.calls.get(1).line.congested).toBe(true);
  await clock.advance(25 * SECOND);
  expect(hub.calls.size).toBe(1);
  await clock.advance(15 * SECOND);
  expect(hub.calls.size).toBe(0);
});

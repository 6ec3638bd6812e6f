import { describe, expect, test } from 'vitest';
import { ChatScene } from '../../src/ui/screens/chat.ts';
import { clickOn } from '../support/clicks.ts';
import { fullHouse, GRAFFITI, LONG_NAME, NAMES } from '../support/full-house.ts';
import { readOn, resize } from '../support/screen-sizes.ts';
import { testHub } from '../support/test-hub.ts';

const AT_MAIN_MENU = { door: undefined };
const unwrapped = (text: string) => text.replace(/[│\s]+/g, ' ');

describe('in 40x24, with full lists and long names', () => {
  async function opened(keys: string, shows: string, options = {}) {
    const house = await fullHouse(options);
    const caller = house.narrow('Sampler', AT_MAIN_MENU);
    caller.type(keys);
    await caller.sees(shows);
    return { ...house, caller };
  }

  test('the main menu has its art, and every item', async () => {
    const { caller, hub } = await opened('', 'Main menu');
    expect((await caller.lines()).slice(0, 4)).toEqual(hub.art('menu-narrow').lines());
    expect((await caller.text()).match(/(?<=\[).(?=\])/g).join('')).toBe('1234DCLSMNWTGAQ');
  });

  test('a score table has every name and score, and then their boards and dates', async () => {
    const { caller } = await opened('s4', 'Player');
    const [scores, all] = [await caller.text(), await readOn(caller, '\r', ' more ')];
    for (const [place, name] of NAMES.slice(0, 14).entries()) expect(scores).toContain(`${place + 1}. ${name}`);
    expect(scores).toMatch(/Nowhere\n +\(Champion\) +1:25/);
    expect(all.match(/BBS +2030-03-20/g)).toHaveLength(14);
  });

  test("the championship has the caller's own place, its rules and their month", async () => {
    const { caller } = await opened('dh', 'Points');
    const all = unwrapped(await readOn(caller, '\r', ' more '));
    expect(all).toMatch(
      /»15\. Sampler 134.*A daily game pays.*Champion for the next month\..*266 behind Demo Dragon.*█/,
    );
  });

  test('who is on lists everybody', async () => {
    const house = await fullHouse();
    for (const name of NAMES.slice(0, 14)) await house.fromBbs(name).sees('Word mode');
    const caller = house.narrow('Sampler', AT_MAIN_MENU);
    caller.type('w');
    await caller.sees('15 callers on now');
    const all = await readOn(caller, '\r', ' more ');
    for (const [index, name] of NAMES.entries()) expect(all).toContain(`${index + 1} ${name}`);
  });

  test('the wall has every line, whole and once', async () => {
    const { caller } = await opened('g', 'Last callers');
    const all = unwrapped(await readOn(caller, 'o', 'Older lines'));
    expect(GRAFFITI.map((line) => all.split(line).length - 1)).toEqual([5, 5, 5]);
    expect(all).toContain(LONG_NAME.slice(0, 20));
  });

  test('the directory is leafed through and searched by touch', async () => {
    const { caller, doorHost } = await opened('9', 'All doors (64)', { hosted: 60 });
    // A keyboard that rose by itself would hide the arrows, and the page has a button for it.
    expect(caller.call.scene.isTyping).toBeFalsy();
    await clickOn(caller, 'Page 1 of 5');
    await caller.sees('»15 ');
    await clickOn(caller, '» ┐');
    await caller.sees('House games (4)');
    caller.type('trial cav');
    await caller.sees('Found (1)');
    await clickOn(caller, 'Trial Cave');
    await expect.poll(() => doorHost.programs).toHaveLength(1);
  });

  test('news that is marked as read has all been on the screen', async () => {
    const { narrow, fromBbs } = await fullHouse();
    const challengers = NAMES.slice(0, 5);
    for (const name of challengers) {
      const rival = fromBbs(name, AT_MAIN_MENU);
      rival.type('cn1nsampler\r1Mind your step\r');
      await rival.sees('Withdraw');
    }
    const caller = narrow('Sampler', AT_MAIN_MENU);
    await caller.sees('Since your last call');
    const all = unwrapped(await readOn(caller, '\r', 'More news'));
    for (const name of challengers) expect(all).toContain(`${name} challenges you`);
    expect(all.match(/"Mind your step"/g)).toHaveLength(5);
  });

  test('a table of nine shows every seat, and the lobby its host and free seats', async () => {
    const { narrow } = await fullHouse();
    const [host, guest] = [LONG_NAME, 'Sampler'].map((name) => narrow(name, AT_MAIN_MENU));
    host.type('4122222222\r');
    await host.sees('9. free');
    guest.type('l');
    await expect.poll(async () => unwrapped(await guest.text())).toContain(`${LONG_NAME}, 8 seats free`);
    await clickOn(guest, 'Join');
    guest.type('\tsReady\r');
    await host.sees(new RegExp(`1\\. ${LONG_NAME}.*\\n.*2\\. Sampler[\\s\\S]*│ Sampler: Ready`));
  });
});

test('a chat is wrapped afresh when the screen changes, and keeps the cursor after the last key', async () => {
  const caller = testHub().fromBbs();
  await caller.sees('Word mode');
  const chat = ChatScene.begin(caller.call);
  const words = 'Every Friday. Bring your own darts, and a steady hand, because the board is only forty columns wide.';
  for (const key of words) chat.sysopTypes(key);
  caller.type('Count me ');
  await caller.sees('columns wide.');
  await resize(caller, 40, 24);
  await caller.showsCursorAfter('│ Count me ');
  expect((await caller.lines()).slice(2, 5).map((line) => line.slice(2, -1).trim())).toEqual([
    'Every Friday. Bring your own darts,',
    'and a steady hand, because the',
    'board is only forty columns wide.',
  ]);
  expect(chat.isTyping).toBe(true);
});

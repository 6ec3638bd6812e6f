import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { SHORTEST_GAP_BETWEEN_RINGS } from '../../src/sysop/console-session.ts';
import { pcboardSys } from '../dropfile/fixtures.ts';
import { inTerminal } from '../support/host.ts';
import { Installation, lacks } from '../support/installation.ts';
import { call } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

async function openConsole(house: Installation, options = {}) {
  const sysop = await inTerminal(house.argv('sysop'), { env: { SHELL: '/bin/sh' }, ...options });
  await sysop.sees("Sysop's console");
  return sysop;
}

const WAYS_IN = {
  async telnet(house: Installation, terminal = new Terminal()) {
    const caller = await call((await house.serve()).port, terminal);
    await caller.signUp('Sampler');
    caller.press('Enter');
    return caller;
  },
  door: async (house: Installation, terminal = new Terminal('cp437')) => house.launch({ minutes: 120 }, terminal),
};

/** A caller in a puzzle, and a console that has them selected. */
async function watching(wayIn: keyof typeof WAYS_IN, terminal?: Terminal) {
  const house = new Installation();
  const caller = await WAYS_IN[wayIn](house, terminal);
  await caller.startPuzzle();
  const sysop = await openConsole(house);
  await sysop.sees(new RegExp(`1 Sampler +(Direct|BBS) +${wayIn} +WordMath +120m +0:\\d\\d`));
  sysop.press('Tab');
  await sysop.sees('Node 1 │ Sampler │ WordMath │ 120 min left');
  return { house, caller, sysop };
}

/** All that was sent but the hub's queries of how far behind the line is, which come by the game's clock. */
const drawnOn = ({ raw }: Terminal) => raw.replaceAll('\x1b[6n', '');

const doorRows = async (terminal: Terminal) => (await terminal.lines()).slice(0, 22);

async function page(caller: Terminal, reason: string) {
  caller.type(`\tp${reason}\r`);
  await caller.sees(/ringing|waiting/);
}

describe.skipIf(lacks('python3'))('the console', () => {
  describe.each(['telnet', 'door'] as const)('with a %s caller', (wayIn) => {
    test('shows their screen live, and F9 hides it', async () => {
      const { caller, sysop } = await watching(wayIn);
      const [pair] = await caller.pairs();
      caller.type(pair[0]);
      await caller.showsCursorAfter(`Digit for ${pair[0]}: `);
      await expect.poll(() => doorRows(sysop)).toEqual(await doorRows(caller));
      const before = drawnOn(caller);

      sysop.press('F9');
      await sysop.sees('Local display off for Sampler');
      expect(await sysop.text()).not.toContain('Long division');
      sysop.type('d');
      await sysop.sees('Long division');
      expect(drawnOn(caller)).toBe(before);
    });

    test('F10 chats over half-typed input, and Esc brings it back to be finished', async () => {
      const { caller, sysop } = await watching(wayIn);
      caller.type('\tphalf a rea');
      await caller.sees('Reason: half a rea');
      await caller.showsCursorAfter('half a rea');
      const before = { lines: await caller.lines(), cursor: caller.emulator.cursor };

      sysop.press('F10');
      await caller.sees('Chat with the sysop');
      sysop.type(`Hello there. ${'word '.repeat(12)}wrapped whole\r`);
      caller.type('Hi, sysop');
      for (const side of [caller, sysop]) await side.sees(/Hello there\..* word +│\n│ wrapped whole[\s\S]*Hi, sysop/);

      sysop.press('Esc');
      await expect.poll(async () => ({ lines: await caller.lines(), cursor: caller.emulator.cursor })).toEqual(before);
      await sysop.sees('Reason: half a rea');
      caller.type('son\r');
      await sysop.sees('is paging: half a reason');
    });

    test('the arrows and their twins give and take time', async () => {
      const { caller, sysop } = await watching(wayIn);
      const steps = [
        ['Up', 121],
        ['PgUp', 131],
        ['Down', 130],
        ['PgDn', 120],
      ] as const;
      for (const [key, minutes] of steps) {
        sysop.press(key);
        for (const side of [caller, sysop]) await side.sees(`${minutes} min left`);
      }
      sysop.type('ggtuuv');
      for (const side of [caller, sysop]) await side.sees('131 min left');
    });

    test('F8 sends them off without a reason, and the game is saved', async () => {
      const { house, caller, sysop } = await watching(wayIn);
      sysop.press('F8');
      await caller.isCutOff();
      expect((await caller.text()).trim()).toBe('');
      await sysop.sees(wayIn === 'door' ? 'Sampler is back at the BBS' : 'Sampler has been hung up');
      await sysop.sees(/Nobody is on[\s\S]*Sampler .* was sent off/);

      const again = wayIn === 'door' ? house.launch() : await call(caller.port);
      if (wayIn === 'telnet') await again.logIn('Sampler');
      await again.sees('Your unfinished');
    });

    test('F3 prints a transcript while it is on', async () => {
      const { house, caller, sysop } = await watching(wayIn);
      const [first, second] = await caller.pairs();
      sysop.press('F3');
      await sysop.sees('Printer on for Sampler');
      caller.type(first);
      await expect.poll(() => house.read('data/printer.txt')).toContain(`[1] Digit for ${first[0]}: ${first[1]}\r\n`);
      sysop.type('p');
      await sysop.sees('Printer off');
      caller.type(second[0]);
      await caller.sees(`Digit for ${second[0]}`);
      expect(house.read('data/printer.txt')).toMatch(
        /^\[1\] --- Printer on: Sampler[^\x1b]*SOLUTION[^\x1b]*Printer off.*\r\n$/,
      );
    });

    test('a page rings, and a chat answers it', async () => {
      const { caller, sysop } = await watching(wayIn);
      await page(caller, 'Need a hand');
      await caller.sees('The console is ringing');
      await sysop.sees(/PAGING[\s\S]*is paging: Need a hand/);
      expect(sysop.bells).toBe(1);
      sysop.type('c');
      await sysop.sees('CHAT');
      expect(await sysop.text()).not.toMatch(/PAGING|1 page/);
      await caller.sees('Chat with the sysop');
      sysop.press('Esc');
      await caller.sees('? Help');
      expect(await caller.text()).not.toContain('ringing');
    });

    test('with the bell off by F4, a page is silent, and the caller is told that it waits', async () => {
      const { caller, sysop } = await watching(wayIn);
      sysop.press('F4');
      await sysop.sees('Page bell off');
      await page(caller, 'Anybody there');
      await caller.sees('page bell is off');
      sysop.type('w');
      await sysop.sees(/1 page waiting[\s\S]*Sampler: Anybody there/);
      expect(sysop.bells).toBe(0);
    });

    test("F7 lets the caller's bell and an arrival beep", async () => {
      const { house, caller, sysop } = await watching(wayIn);
      caller.type('\x07?');
      await sysop.sees('Help');
      await caller.sees('Page 1 of');
      sysop.press('F7');
      await sysop.sees('Caller alarm on');
      expect(sysop.bells).toBe(0);
      caller.type('\x07');
      await expect.poll(() => sysop.bells).toBe(1);

      // Rings that come close together are heard as one.
      await sleep(SHORTEST_GAP_BETWEEN_RINGS);
      house.launch({ alias: 'Newcomer', node: 2 });
      await sysop.sees('Newcomer is on node 2');
      expect(sysop.bells).toBe(2);
    });

    test('F5 opens a shell while the caller plays on', async () => {
      const { caller, sysop } = await watching(wayIn);
      sysop.press('F5');
      await sysop.sees('Type exit');
      sysop.type('echo $((6 * 7))th answer\r');
      await sysop.sees('42th answer');
      await caller.solvePuzzle();
      sysop.type('exit\r');
      await sysop.sees('Node 1 │ Sampler');
      await sysop.sees('Run 500');
      sysop.press('Up');
      await caller.sees('121 min left');
    });

    test('Alt-N rings when they leave, and Alt-X says that no BBS can be told', async () => {
      const { caller, sysop } = await watching(wayIn);
      const before = drawnOn(caller);
      sysop.press('Alt-X');
      await sysop.sees('The BBS cannot be told to exit');
      sysop.press('Alt-N');
      await sysop.sees(/NEXT[\s\S]*Sysop next on/);
      expect(drawnOn(caller)).toBe(before);
      caller.hangUp();
      await sysop.sees('Sampler has left node 1. You are next.');
      expect(sysop.bells).toBe(1);
    });

    test('Home helps, M speaks to all, and Q closes without disturbing them', async () => {
      const { caller, sysop } = await watching(wayIn);
      sysop.press('Home');
      for (const keys of [
        'F10 C',
        'Up G',
        'PgDn V',
        'F8 K',
        'F3 P',
        'F4 B',
        'F7 A',
        'F9 D',
        'F5 S',
        'Alt-N N',
        'Alt-X X',
      ])
        await sysop.sees(keys);
      sysop.type('mBack in five\r');
      await caller.sees(/Long division[\s\S]*Sysop: Back in five/);
      sysop.type('q');
      await expect.poll(() => sysop.facts).toMatchObject({ code: 0, modesKept: true });
      await caller.solvePuzzle();
    });
  });

  test('chats line by line with a plain-text caller, whose prompt then returns', async () => {
    const { caller, sysop } = await watching('door', new Terminal('plain'));
    caller.type('\tphalf');
    await sysop.sees('Reason: half');
    sysop.press('F10');
    sysop.type('First line\rand an unfinished one');
    await caller.sees('Sysop: First line');
    caller.type('Reply\r');
    await sysop.sees('Reply');
    sysop.press('Esc');
    await caller.sees(/Sysop: and an unfinished one[\s\S]*The chat has ended[\s\S]*Reason: half\n*$/);
    expect(caller.raw).not.toContain('\x1b');
  });

  test('does not take the rest of a sentence for commands when the caller ends the chat', async () => {
    const { caller, sysop } = await watching('door');
    sysop.press('F10');
    await caller.sees('Chat with the sysop');
    caller.press('Esc');
    await sysop.sees('Sampler has left the chat');
    sysop.type('ok thanks\rok quit\r\x15');
    sysop.press('Left');
    sysop.type('lazy');
    sysop.press('Up');
    await caller.sees('121 min left');
    expect(caller.raw).not.toContain('closing');
  });

  test('nor when the hub dies under the chat', async () => {
    const { house, caller, sysop } = await watching('door');
    sysop.press('F10');
    await sysop.sees('Chat with the sysop');
    process.kill(house.hubPids()[0], 'SIGKILL');
    await sysop.sees(/1 caller on[\s\S]*The hub has restarted/);
    sysop.type('k at it');
    sysop.press('Up');
    await caller.sees('121 min left');
  });

  test('does not send off somebody else when the selected caller has just left', async () => {
    const { house, caller, sysop } = await watching('door');
    await house.launch({ alias: 'Bystander', node: 2 }).sees('Word mode');
    caller.hangUp();
    await sysop.sees('Sampler has left node 1');
    sysop.press('F8');
    await sysop.sees('Press Tab to select a node first');
  });

  test('remembers the switches of the house from one hub to the next', async () => {
    const house = new Installation();
    const sysop = await openConsole(house);
    sysop.press('F4');
    await sysop.sees('Page bell off');
    await house.run('stop');
    await (await openConsole(house)).sees('F4 Bell off');
  });

  test('never prints or shows a password', async () => {
    const house = new Installation();
    const { port } = await house.serve();
    const sysop = await openConsole(house);
    sysop.press('F3');
    await sysop.sees('Printer on');
    const caller = await call(port);
    await caller.signUp('Private', 'zebra-quilt');
    await sysop.sees('Private is on node 1');
    sysop.press('Tab');
    await sysop.sees('Hello, Private');
    expect(house.read('data/printer.txt')).toMatch(/^\[1\] --- Printer on: Private[\s\S]*Hello, Private/);
    expect(house.read('data/printer.txt') + house.log + sysop.raw).not.toMatch(/zebra|quilt/);
  });

  test.each(['quits', 'hangs up'])('changes only the switch bytes of PCBOARD.SYS when its caller %s', async (how) => {
    const house = new Installation();
    const before = pcboardSys();
    const path = house.put('node/PCBOARD.SYS', before);
    const caller = house.door(['wordmath', '--dropfile', path]);
    await caller.startPuzzle();
    const sysop = await openConsole(house);
    sysop.press('Tab');
    await sysop.sees('Display on  F3 Printer off  F4 Bell on  F7 Alarm off');
    sysop.press('F9', 'F3', 'F4', 'F7', 'PgUp', 'Alt-N', 'Alt-X');
    await sysop.sees('Exit after this caller on');

    if (how === 'quits') caller.type('\tq');
    else caller.child.kill('SIGHUP');
    await caller.exited;
    expect(readFileSync(path)).toEqual(Buffer.concat([Buffer.from(' 0-1 0-1X'), before.subarray(9)]));
  });

  test('starts a hub, finds a page that was left, and shares the house with a second, larger console', async () => {
    const house = new Installation();
    const early = house.launch({ alias: 'Early Bird' });
    await early.sees('Word mode');
    await page(early, 'Left for later');
    await early.sees('not at the console');
    early.hangUp();
    await house.run('stop');

    const small = await openConsole(house);
    await small.sees('Early Bird: Left for later');
    const large = await openConsole(house, { columns: 120, rows: 40 });
    for (const node of [1, 2]) await house.launch({ alias: `Number ${node}`, node }).sees('Word mode');
    small.press('F10');
    await small.sees('Press Tab to select a node first');
    small.press('Right');
    large.press('Left');
    await small.sees('Node 1 │ Number 1');
    await large.sees(/Number 2 │ Doorhouse[\s\S]*1 Number 1[\s\S]*» +2 Number 2[\s\S]*Node 2 │ Number 2/);

    process.kill(house.hubPids().at(-1), 'SIGKILL');
    await small.sees(/2 callers on/);
    small.type('zy');
    for (const sysop of [small, large]) await sysop.sees('The hub has stopped.');
  });
});

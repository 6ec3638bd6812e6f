import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Gate } from '../../src/net/gate.ts';
import { listen } from '../../src/net/listener.ts';
import { telnetEntrance } from '../../src/transport/telnet-entrance.ts';
import { Atari } from '../support/atari.ts';
import { Commodore, lacksC64 } from '../support/c64.ts';
import { openHouse } from '../support/open-house.ts';
import { call, dial, over } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

const hex = (text: string) => Buffer.from(text.replaceAll(' ', ''), 'hex');
/** What SyncTERM says unasked, and then when it is asked. */
const SYNCTERM_OPENS = hex('fffb03 fffd03 fffb00 fffd00 fffd01');
const syncTermAnswers = (type: string, rows = '18') =>
  Buffer.concat([hex(`fffb18 fffb1f fffa1f 0028 00${rows} fff0 fffa18 00`), Buffer.from(type), hex('fff0')]);

async function withPetsciiPort(options = {}) {
  const house = await openHouse(options);
  const { hub, clock, settings } = house;
  const gate = new Gate(() => settings, clock, hub.log);
  const server = await listen(hub, gate, { name: 'test', host: '127.0.0.1', port: 0 }, telnetEntrance(hub, 'petscii'));
  onTestFinished(() => void server.close());
  return { ...house, server, port: server.address().port };
}

/** Resolves once the server has the connection, and so has set its alarms. */
async function connected({ server, port }, terminal, telnet: 'none' | 'silent') {
  const [caller, [socket]] = await Promise.all([call(port, terminal, telnet), once(server, 'connection')]);
  await new Promise(setImmediate);
  return Object.assign(caller, { arrival: () => once(socket, 'data') });
}

describe.skipIf(lacksC64())('a Commodore', () => {
  test('on its own port is sent no telnet, ESC or LF, and its first key does not wait', async () => {
    const house = await withPetsciiPort();
    const caller = await connected(house, new Commodore(), 'none');
    await house.clock.advance(250);
    await caller.sees('[N] New caller');
    caller.type('g');
    await caller.sees('Hello, guest');
    await house.clock.advance(120_000);
    expect([...'\xff\x1b\n'].filter((byte) => caller.raw.includes(byte))).toEqual([]);
    expect(caller.closed).toBe(false);
  });

  test('that speaks telnet there is answered, and gets its 25th row', async () => {
    const house = await withPetsciiPort();
    const caller = await connected(house, new Commodore(), 'silent');
    caller.send(SYNCTERM_OPENS);
    const [offer] = await once(caller.socket, 'data');
    expect(offer).toEqual(hex('fffb01 fffb03 fffb00 fffd03 fffd00 fffd18 fffd1f'));
    caller.send(syncTermAnswers('xterm', '19'));
    await caller.sees('[N] New caller');
    expect((await caller.lines())[24]).toContain('Doorhouse');
  });

  test('is turned away at the gate in PETSCII', async () => {
    const house = await withPetsciiPort({ config: '[limits]\nconnections_per_address = 1\n[access]\nunlimited = []' });
    await connected(house, new Commodore(), 'none');
    const second = await call(house.port, new Commodore(), 'none');
    await second.sees('Sorry. Too many connections are open\nfrom your address.');
    await second.isCutOff();
  });

  test('is known on the telnet port by its type, even when that is slow to come', async () => {
    const house = await openHouse();
    const caller = await connected(house, new Commodore(), 'silent');
    caller.send(SYNCTERM_OPENS);
    await caller.arrival();
    await house.clock.advance(600);
    caller.send(syncTermAnswers('PETSCII'));
    await caller.sees('[N] New caller');
    expect(caller.raw).not.toContain('\x1b');
  });

  test('is known by RLogin, and refused in PETSCII', async () => {
    const house = await openHouse();
    const knock = async () => {
      const caller = over(await dial(house.rlogin), new Commodore(), 'none');
      caller.send(Buffer.from('\0\0[MADE]Sampler\0PETSCII/2400\0'));
      return caller;
    };
    await (await knock()).sees('Sorry. No BBS is registered here yet.');
    house.hub.store.boards.add({ tag: 'MADE', secretHash: 'none', addresses: ['127.0.0.1'] }, 0);
    await (await knock()).sees('─ Hello, Sampler ─┐');
  });
});

test("a web request at the PETSCII port is not taken for a caller's keys", async () => {
  const house = await withPetsciiPort();
  const caller = await connected(house, new Terminal(), 'none');
  caller.type('GET / HTTP/1.0\r\n\r\n');
  await caller.isCutOff();
  expect(house.logged).toEqual(['127.0.0.1 was turned away from the PETSCII port: it spoke HTTP']);
});

describe('an Atari', () => {
  test('that gives its type gets plain text that fits, with Return and Backspace', async () => {
    const caller = await connected(await openHouse(), new Atari(), 'silent');
    caller.send(syncTermAnswers('ATASCII'));
    await caller.sees('N. New caller');
    caller.type('nSampx\bler\r');
    await caller.sees(/Handle: Sampler\n.*Password:/s);
    expect((await caller.lines()).filter((line) => line.length > 39 || line.includes('▒'))).toEqual([]);
  });

  async function unnamed(terminal) {
    const house = await openHouse();
    const caller = await connected(house, terminal, 'silent');
    await house.clock.advance(900);
    await expect.poll(() => caller.raw).toContain('Your choice');
    return caller;
  }

  test('that gives none is known by its first Return, which shows the welcome again', async () => {
    const caller = await unnamed(new Atari());
    caller.raw = '';
    caller.type('\r');
    await caller.sees(/\nL\. Log in.*\nYour choice/s);
    expect(await caller.text()).not.toContain('▒');
  });

  test('keeps what was typed before that Return', async () => {
    const caller = await unnamed(new Atari());
    caller.type('nSampler\r');
    await caller.sees('\nPassword:');
  });

  test.each([
    ['within a UTF-8 character', 'c49b 0d'],
    ['after an ordinary Enter', '0d 9b'],
  ])('is not what sends 9B %s', async (_, bytes) => {
    const caller = await unnamed(new Terminal('plain'));
    caller.send(Buffer.concat([Buffer.from('n'), hex(bytes), Buffer.from('\x15Sampler\r')]));
    await caller.sees('\nPassword:');
    expect(caller.raw).not.toContain('\x9b');
  });
});

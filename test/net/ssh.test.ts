import { once } from 'node:events';
import ssh2 from 'ssh2';
import { describe, expect, onTestFinished, test } from 'vitest';
import { MINUTE, SECOND } from '../../src/hub/ports/clock.ts';
import { Gate } from '../../src/net/gate.ts';
import { listen } from '../../src/net/listener.ts';
import { sshEntrance } from '../../src/ssh/ssh-entrance.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { callBySsh, logInBySsh, newKey, openShell } from '../support/ssh-client.ts';
import { dial, over } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const { parseKey } = ssh2.utils;

async function sshHouse(config = '', takesOld = false) {
  const house = testHub({ config });
  const { hub, clock, settings } = house;
  const lines = [];
  const watched = Object.create(hub, {
    answer: { value: (line, caller) => lines.push(line) && hub.answer(line, caller) },
  });
  const entrance = sshEntrance(watched, [parseKey(newKey().private)], takesOld);
  const gate = new Gate(() => settings, clock, hub.log);
  const server = await listen(hub, gate, { name: 'ssh', host: '127.0.0.1', port: 0 }, entrance);
  onTestFinished(() => void server.close());
  const { port } = server.address();
  async function linkedPlayer(handle: string) {
    const key = newKey();
    const caller = await callBySsh(port, { privateKey: key.private });
    await caller.sees('New caller');
    caller.type(`n${handle}\rmade-up-secret\rmade-up-secret\r`);
    await caller.sees('Link your SSH key?');
    caller.type('y');
    await caller.sees('will sign you in from now on');
    caller.hangUp();
    await expect.poll(() => hub.calls.size).toBe(0);
    return key;
  }
  return { ...house, port, lines, linkedPlayer };
}

/** Offers somebody's public key, and signs as it likes. */
function agentWith(publicKeys: string[], sign) {
  return Object.assign(new ssh2.BaseAgent(), {
    getIdentities: (done) => done(null, publicKeys),
    sign: (_key, data, _options, done) => sign(data, done),
  });
}

const closing = (socket) => expect.poll(() => socket.destroyed).toBe(true);

describe('who is calling', () => {
  test('a linked key signs in, whatever the user name, and a name alone signs nobody in', async () => {
    const { port, linkedPlayer } = await sshHouse();
    const key = await linkedPlayer('Ann');
    await (await callBySsh(port, { privateKey: key.private, username: 'root' })).sees('Hello, Ann');
    await (await callBySsh(port, { username: 'Ann' })).sees('New caller');
    await (await callBySsh(port, { username: 'Ann', privateKey: newKey().private })).sees('New caller');
  });

  test.each([
    ['is never signed with', (_, done) => done(new Error('declined'))],
    ['is signed with another', (data, done) => done(null, parseKey(newKey().private).sign(data))],
    ['has nonsense for a signature', (_, done) => done(null, Buffer.alloc(7))],
  ])("a player's key that %s proves nothing, and is not offered for linking", async (_, sign) => {
    const { port, linkedPlayer, hub } = await sshHouse();
    const key = await linkedPlayer('Ann');
    let asked = 0;
    const agent = agentWith([key.public], (...words) => ++asked && sign(...words));
    const socket = await dial(port);
    const client = new ssh2.Client().on('error', () => {});
    await new Promise((ready) =>
      client.on('ready', ready).connect({ sock: socket, username: 'Ann', agent, tryKeyboard: true }),
    );
    expect(asked).toBe(1);
    const caller = await openShell({ client, socket });
    await caller.signUp('Bob');
    expect([...hub.calls.values()].map((call) => call.caller.provedKey)).toEqual([undefined]);
  });

  test("a key is no way round a ban, or round the sysop's reset", async () => {
    const { port, linkedPlayer, database } = await sshHouse();
    const key = await linkedPlayer('Ann');
    const upkeep = new Upkeep(database);
    const [ann] = upkeep.players();
    upkeep.setBanned(ann, true);
    const banned = await callBySsh(port, { privateKey: key.private });
    await banned.sees('closed these games to you');
    await banned.isCutOff();
    upkeep.setBanned(ann, false);
    upkeep.setPassword(ann, 'made-up-hash');
    await (await callBySsh(port, { privateKey: key.private })).sees('New caller');
  });

  test("an old terminal's password is ignored, and is asked for only with the old algorithms", async () => {
    for (const takesOld of [false, true]) {
      const { port } = await sshHouse('', takesOld);
      let offered: string[] = [];
      const authHandler = (methods) => {
        offered = methods ?? offered;
        return methods ? 'password' : 'none';
      };
      await (await callBySsh(port, { password: 'anything', authHandler })).sees('New caller');
      expect(offered.includes('password')).toBe(takesOld);
    }
  });
});

describe('the line', () => {
  test('follows a resize', async () => {
    const { port, hub } = await sshHouse();
    const caller = await callBySsh(port);
    await caller.signUp('Ann');
    const [call] = hub.calls.values();
    caller.channel.setWindow(30, 40, 0, 0);
    await expect.poll(() => call.terminal.layout.area.width).toBe(39);
    caller.channel.setWindow(2 ** 32 - 1, 2 ** 32 - 1, 0, 0);
    await expect.poll(() => call.terminal.size).toEqual({ columns: 65535, rows: 65535 });
  });

  test.each([
    ['syncterm', 'cp437', undefined],
    ['PETSCII', 'utf8', 'petscii'],
    ['dumb', 'plain', undefined],
  ])('takes %s as telnet would', async (term, kind, machine) => {
    const { port, hub } = await sshHouse();
    await openShell(await logInBySsh(port), new Terminal(kind), term);
    await expect.poll(() => hub.arrivals.size).toBe(1);
    const [{ terminal }] = hub.arrivals;
    expect([terminal.machine, terminal.detected]).toEqual([machine, machine ? 'plain' : kind]);
  });

  test.each([
    ['stops granting a window', (caller) => caller.channel.pause(), (caller) => caller.channel.resume()],
    [
      'has a vast window, and stops reading its socket',
      async (caller) => {
        caller.client._protocol.channelWindowAdjust(caller.channel.outgoing.id, 2 ** 30);
        caller.channel.incoming.window += 2 ** 30;
        caller.socket.pause();
      },
      (caller) => caller.socket.resume(),
    ],
  ])('is congested when the client %s, and drains when it goes on', async (_, stall, goOn) => {
    const { port, lines, hub } = await sshHouse();
    const caller = await callBySsh(port);
    await caller.signUp('Ann');
    caller.channel.removeAllListeners('data').on('data', () => {});
    await stall(caller);
    const [line] = lines;
    let drains = 0;
    line.listener = Object.create(line.listener, { drained: { value: () => drains++ } });
    for (let writes = 0; writes < 4000 && !line.congested; writes++) {
      line.write(Buffer.alloc(8000));
      await new Promise(setImmediate);
    }
    expect(line.congested).toBe(true);
    goOn(caller);
    await expect.poll(() => drains > 0 && !line.congested).toBe(true);
    expect(hub.calls.size).toBe(1);
  });

  test('is dropped when a client that never finishes a key exchange lets too much pile up', async () => {
    const { port, lines, hub } = await sshHouse();
    const caller = await callBySsh(port);
    await caller.signUp('Ann');
    const [line] = lines;
    caller.socket.pause();
    const before = line.socket.bytesWritten;
    caller.client._protocol.rekey();
    await expect.poll(() => line.socket.bytesWritten).toBeGreaterThan(before);
    for (let writes = 0; writes < 40; writes++) line.write(Buffer.alloc(8000));
    await expect.poll(() => hub.calls.size).toBe(0);
  });

  test('sends no keepalive, and ends an idle call as any other', async () => {
    const { port, clock } = await sshHouse('[time]\nno_answer_seconds = 0');
    expect(ssh2.Server.KEEPALIVE_CLIENT_INTERVAL).toBe(0);
    const caller = await callBySsh(port);
    await caller.signUp('Ann');
    await clock.advance(9 * MINUTE);
    expect(caller.closed).toBe(false);
    const exit = once(caller.channel, 'exit');
    await clock.advance(MINUTE + SECOND);
    expect(await exit).toEqual([1]);
    await caller.isCutOff();
    await clock.advance(3 * SECOND);
    await closing(caller.socket);
  });
});

describe('limits', () => {
  test('a connection has ten seconds to speak, and the time to log in to open its session', async () => {
    const { port, clock } = await sshHouse('[limits]\nlogin_seconds = 30');
    const silent = over(await dial(port), new Terminal('plain'), 'none');
    await silent.sees('SSH-2.0-Doorhouse');
    const { socket } = await logInBySsh(port);
    await clock.advance(10 * SECOND);
    await silent.isCutOff();
    expect(socket.destroyed).toBe(false);
    await clock.advance(20 * SECOND);
    await closing(socket);
  });

  test('the gate turns a client away in words that it shows', async () => {
    const { port } = await sshHouse('[limits]\nconnections_per_address = 1');
    await logInBySsh(port, {}, '127.0.0.2');
    await expect(logInBySsh(port, {}, '127.0.0.2')).rejects.toThrow('Sorry. Too many connections are open');
  });

  test('a connection carries one call', async () => {
    const { port } = await sshHouse();
    const connection = await logInBySsh(port);
    await (await openShell(connection)).sees('New caller');
    await expect(openShell(connection)).rejects.toThrow('Channel open failure');
  });

  test('endless attempts, key exchanges, sessions and packets each end the connection', async () => {
    const { port, logged } = await sshHouse();
    let attempts = 0;
    const guesser = await dial(port, '127.0.0.2');
    new ssh2.Client()
      .on('error', () => {})
      .connect({ sock: guesser, username: 'a', authHandler: () => ++attempts < 100 && 'none' });
    await closing(guesser);

    const rekeyer = await logInBySsh(port, {}, '127.0.0.3');
    let exchanges = 0;
    const rekey = () => ++exchanges < 100 && rekeyer.socket.writable && rekeyer.client._protocol.rekey();
    rekeyer.client.on('handshake', () => setImmediate(rekey));
    rekey();
    await closing(rekeyer.socket);

    const opener = await logInBySsh(port, {}, '127.0.0.4');
    for (let sessions = 0; sessions < 5; sessions++) opener.client.sftp(() => {});
    await closing(opener.socket);

    const pinger = await logInBySsh(port, {}, '127.0.0.5');
    for (let pings = 0; pings < 6000; pings++) pinger.client._protocol.ping();
    await closing(pinger.socket);

    expect(logged).toEqual([
      '127.0.0.2 was cut off from SSH: it made over 20 log-in attempts',
      '127.0.0.3 was cut off from SSH: it made over 50 key exchanges',
      '127.0.0.4 was cut off from SSH: it made over 4 sessions',
      '127.0.0.5 was cut off from SSH: it sent too much',
    ]);
  });

  test('a client with no cipher in common is logged with the cure, and harms nobody', async () => {
    const { port, logged } = await sshHouse();
    await expect(logInBySsh(port, { algorithms: { cipher: ['aes128-cbc'] } })).rejects.toThrow('no matching');
    await expect.poll(() => logged.join()).toMatch(/could not connect by SSH: .*needs listen.ssh_old_algorithms/);
    await (await callBySsh(port)).sees('New caller');
  });
});

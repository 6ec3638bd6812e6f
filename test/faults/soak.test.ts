import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished, test } from 'vitest';
import { type Rng, seededRng } from '../../src/sdk/index.ts';
import { Hosting } from '../hosted/hosting.ts';
import { call } from '../support/telnet-client.ts';
import { KEYS, KINDS } from '../support/terminal.ts';
import { randomKey } from './keys.ts';
import { PasserBy, WAYS } from './passer-by.ts';
import { serveProbed } from './probed-hub.ts';
import { race, STAGES } from './race.ts';

const MINUTES = Number(process.env.SOAK_MINUTES ?? 0.05);
const SEED = process.env.SEED ?? 'soak';
const IS_LONG = MINUTES >= 1;
/** Long enough for most of the code, and the questions, to have been loaded. */
const SHORTEST_WARM_UP_MINUTES = 0.3;
/** For caches that have a limit and are still filling, and for freed pages that the system has not taken back. */
const ALLOWANCE_KB = { heap: 1024, resident: 16 * 1024 };
const CONFIG = `nodes = 3
  save_seconds = 1
  [tables]
  grace_seconds = 2
  [time]
  daily_minutes = 1440`;
const ACTIVITIES = [
  ...WAYS.map((way) => `calls by ${way}`),
  'random keys',
  'table talk',
  'sysop chats',
  'hosted doors',
  'challenges',
];
const ALIVE_AT_REST = {
  Hub: 1,
  Call: 0,
  Table: 0,
  Gathering: 0,
  ConsoleSession: 0,
  HostedScene: 0,
  RelayLine: 0,
  PageLine: 0,
  SshConnection: 0,
  SshLine: 0,
};
const MOST_TURNS_TO_DO_ALL = 6;
/** The count at rest is taken only after this, since nothing tells of the last such timer's end. */
const LONGEST_PASSING_TIMER_MS = 1500;

class Soak {
  readonly counts = new Map<string, number>();
  private readonly house: Hosting;
  private readonly server;
  private readonly handles = new Set<string>();
  private readonly open = new Set<PasserBy>();
  private races = 0;

  constructor(house: Hosting, server) {
    this.house = house;
    this.server = server;
    onTestFinished(() => {
      for (const caller of this.open) caller.drop(true);
    });
  }

  /** Callers get in each other's way, so it goes on a little longer if something has yet to happen. */
  async run(seed: string, milliseconds: number) {
    const until = performance.now() + milliseconds;
    const goesOn = (turn: number) =>
      performance.now() < until || (this.counts.size < ACTIVITIES.length && turn < MOST_TURNS_TO_DO_ALL);
    const wanderers = [...WAYS, ...(IS_LONG ? WAYS : [])].map(() => this.wander);
    const strands = [...wanderers, this.duel, this.chat, this.visitHostedDoor, this.challenge];
    await Promise.all(
      strands.map(async (episode, strand) => {
        const rng = seededRng(`${seed} ${strand}`);
        let way = WAYS[strand % WAYS.length];
        for (let turn = 0; goesOn(turn); turn++) {
          const callers: PasserBy[] = [];
          await episode.call(this, rng, async (kind: string, isGuest = false, name?: string) => {
            const caller = new PasserBy(kind);
            this.open.add(caller);
            const slot = 10 * strand + callers.push(caller);
            await this.callIn(caller, kind === 'console' ? kind : way, slot, isGuest, name);
            return caller;
          });
          for (const caller of rng.shuffled(callers)) {
            // The hub holds a page's broken call for a minute, which a short run cannot wait out.
            caller.drop(rng.int(0, 1) === 1 && (IS_LONG || way !== 'page'));
            this.open.delete(caller);
          }
          way = rng.pick([...WAYS]);
          await sleep(rng.int(0, 500));
        }
      }),
    );
  }

  private count(what: string, happened = true) {
    if (happened) this.counts.set(what, (this.counts.get(what) ?? 0) + 1);
  }

  private async callIn(caller: PasserBy, way: string, slot: number, isGuest: boolean, name = `Caller${slot}`) {
    const { house, server, handles } = this;
    if (way === 'console') return caller.asConsole(house);
    if (way === 'relay') caller.byRelay(house, name, slot);
    else {
      if (way === 'ssh') await caller.bySsh(server.ssh);
      else await (way === 'telnet' ? caller.byTelnet(server.port) : caller.byWebSocket(server.web, way === 'page'));
      await caller.hears(/New caller/);
      const logIn = handles.has(name) ? `l${name}\rsecret\r` : `n${name}\rsecret\rsecret\r`;
      caller.send(Buffer.from(isGuest ? 'g' : logIn));
      if (!isGuest) handles.add(name);
    }
    const isIn = await caller.hears(/Main menu|Since your last call/);
    this.count(`calls by ${way}`, isIn && (caller.heard.includes('Main menu') || (await caller.say('q', /Main menu/))));
  }

  private async wander(rng: Rng, callIn) {
    const caller = await callIn(rng.pick([...KINDS]), rng.int(1, 4) === 1);
    caller.send(Buffer.from(`${rng.int(1, 4)}\r\r`));
    for (let keys = rng.int(0, IS_LONG ? 120 : 40); keys > 0 && !caller.closed; keys--) {
      const key = randomKey(rng).toString('latin1');
      // The stand-in for a hosted door takes X as an order to fail, and C to start a child.
      caller.send(Buffer.from(key.replace(/[xc]/g, 'a'), 'latin1'));
      this.count('random keys');
      await sleep(rng.int(0, IS_LONG ? 200 : 40));
    }
  }

  private async duel(rng: Rng, callIn) {
    const [host, rival] = [await callIn('plain'), await callIn('plain')];
    if (!(await host.say('2lo\r', /Waiting for players/))) return;
    await rival.say('2l', /Lobby\r\n[\s\S]*help\): $/);
    if (!(await rival.say(/^(\w)\. Join/m.exec(rival.heard)?.[1] ?? '', /Guess 1/))) return;
    rival.send(Buffer.from('1122\r\tsEn garde\r'));
    this.count('table talk', await host.hears(/En garde/));
    host.send(Buffer.from('3344\r'));
    await sleep(rng.int(0, 2000));
  }

  private async chat(rng: Rng, callIn) {
    const [caller, sysop] = [await callIn('plain'), await callIn('console')];
    caller.send(Buffer.from('\tpA made-up reason\r'));
    // The console chats with each caller in turn, whatever they are doing, until it comes to this one.
    // It says only digits, which are no commands if a chat has just ended.
    for (let step = 0; step < 40 && !caller.heard.includes('24680'); step++) {
      sysop.send(Buffer.from(KEYS.Esc));
      await sleep(100);
      sysop.send(Buffer.from(`\t${KEYS.F10}24680\r`));
      await sleep(150);
    }
    this.count('sysop chats', caller.heard.includes('24680'));
    caller.send(Buffer.from('Only me\r'));
    await sleep(rng.int(0, 2000));
  }

  /** By new players, since one may issue only so many challenges a day. */
  private async challenge(rng: Rng, callIn) {
    const [name, rivalName] = ['Racer', 'Rival'].map((role) => `${role}${this.races}x`);
    this.races++;
    const [challenger, rival] = [await callIn('utf8', false, name), await callIn('plain', false, rivalName)];
    this.count('challenges', (await race(challenger, rival, rivalName)) === STAGES.length);
    await sleep(rng.int(0, 2000));
  }

  private async visitHostedDoor(rng: Rng, callIn) {
    const caller = await callIn('plain');
    this.count('hosted doors', await caller.say('5', /Hail/));
    caller.send(Buffer.from(rng.pick(['ab', 'q', 'f', 's', '\tx'])));
    await sleep(rng.int(0, 2000));
  }
}

test(`${MINUTES} minutes of calls leave the hub holding what it held before`, {
  timeout: (5 + 1.5 * MINUTES) * 60_000,
}, async () => {
  const house = Hosting.native(CONFIG);
  const server = await serveProbed(house);
  // The first call opens the journal, and that stays open. So does one timer, while any challenge has a deadline.
  const [first, second] = [await call(server.port), await call(server.port)];
  await Promise.all([first.signUp('First'), second.signUp('Second')]);
  first.type('2cn1nSecond\r1\r');
  await first.sees('Withdraw');
  for (const caller of [first, second]) caller.hangUp();
  await sleep(LONGEST_PASSING_TIMER_MS);
  const handles = async () => {
    const { descriptors, timers } = await server.census();
    return { descriptors, timers };
  };
  const atStart = await handles();
  const soak = new Soak(house, server);
  const runAndSettle = async (seed: string, minutes: number) => {
    await soak.run(`${SEED} ${seed}`, minutes * 60_000);
    await expect.poll(handles, { timeout: 90_000, interval: 500 }).toEqual(atStart);
    return server.census();
  };

  const before = await runAndSettle('warm-up', Math.max(SHORTEST_WARM_UP_MINUTES, MINUTES / 4));
  soak.counts.clear();
  const after = await runAndSettle('run', MINUTES);
  console.log({ ...Object.fromEntries(soak.counts), before, after });

  expect([...soak.counts.keys()].sort()).toEqual(ACTIVITIES.toSorted());
  expect(await server.countAlive(Object.keys(ALIVE_AT_REST))).toEqual(ALIVE_AT_REST);
  expect(readdirSync(join(house.home, 'data/nodes'))).toEqual([]);
  // The log on disk has been rotated, but the terminal has had every line.
  expect(server.output.stdout + server.output.stderr).not.toMatch(/.*(fault|failed for|could not|cannot|Warning).*/);
  expect(house.log).not.toMatch(/^\S+ error .*/m);
  expect(after.heapKb - before.heapKb).toBeLessThanOrEqual(ALLOWANCE_KB.heap);
  expect(after.residentKb - before.residentKb).toBeLessThanOrEqual(ALLOWANCE_KB.resident);
});

// The hub under load, beside a bare echo server under the same.
import { setTimeout as sleep } from 'node:timers/promises';
import { disperse, drive, EchoCaller, GameCaller, gather } from './callers.js';
import { PLAYERS } from './players.js';
import { cpuSeconds, median, percentile, residentKb, withEcho, withHome } from './processes.js';

const GAMES = Object.keys(PLAYERS);
const WITHOUT_DARTS = GAMES.filter((game) => game !== 'darts');
/** Long enough for every raised arm to drop and every question to run out. */
const TIME_TO_GO_IDLE_MS = 25_000;

async function measure(pid, make, { count, periodMs, warmUp, seconds }) {
  await sleep(1500);
  const emptyKb = residentKb(pid);
  const callers = await gather(count, make);
  await drive(callers, periodMs, warmUp);
  const framesSoFar = () => callers.reduce((total, { frames }) => total + frames, 0);
  const [cpuBefore, framesBefore, began] = [cpuSeconds(pid), framesSoFar(), performance.now()];
  const run = await drive(callers, periodMs, seconds);
  const taken = (performance.now() - began) / 1000;
  const figures = {
    ...{ p50: median(run.latencies), p99: percentile(run.latencies, 0.99), medianBytes: median(run.sizes) },
    ...{ keys: run.latencies.length, late: run.late, lost: run.lost.length },
    cpu: (100 * (cpuSeconds(pid) - cpuBefore)) / taken,
    cpuForKey: (1000 * (cpuSeconds(pid) - cpuBefore)) / run.latencies.length,
    frameRate: (framesSoFar() - framesBefore) / taken,
    kbEach: (residentKb(pid) - emptyKb) / count,
  };
  for (const { game, screen } of run.lost.slice(0, 2))
    console.error(
      `No answer in ${game}:\n${screen
        ?.rows(0, 24)
        .replace(/[^ -~]/g, '.')
        .replace(/.{80}/g, '$&\n')}`,
    );
  disperse(callers);
  return figures;
}

function measureHub(plan, gameOf) {
  return withHome(async (home) => {
    const server = await home.serve();
    const figures = await measure(server.pid, (number) => new GameCaller(server, number, gameOf(number)), plan);
    const [fault] = home.log().match(/^\S+ error .*/m) ?? [];
    if (fault) throw new Error(`the hub logged: ${fault}`);
    return figures;
  });
}

const story = ({ p50, p99, keys, late, frameRate, cpu, kbEach }) =>
  `median ${p50.toFixed(3)} ms, p99 ${p99.toFixed(1)} ms, ${keys} keys, ${late} late, ` +
  `${frameRate.toFixed(0)} other frames a second, ${cpu.toFixed(0)}% of a core, ${kbEach.toFixed(1)} KB each`;

async function compare(plan, gameOf, answerBytes) {
  const echo = await withEcho(({ pid, port }) => measure(pid, () => new EchoCaller(port), plan), answerBytes);
  const hub = await measureHub(plan, gameOf);
  console.log(`  hub:  ${story(hub)}\n  echo: ${story(echo)}`);
  return { hub, echo };
}

/** Pairs of callers share a game, so that each game has both character sets. */
const inTurn = (games) => (number) => games[(number >> 1) % games.length];
const withFewDarts = (number) => (number % 100 < 2 ? 'darts' : inTurn(WITHOUT_DARTS)(number));

export async function thousand(scale) {
  const plan = { count: 1000 * scale, periodMs: 500, warmUp: 15 * scale, seconds: 30 * scale };
  const { hub, echo } = await compare(plan, inTurn(GAMES));
  return [
    ['Key to screen, 1,000 callers: median over the bare echo', hub.p50 / echo.p50, 4, 'x'],
    ['Bytes for the median key', hub.medianBytes, 120, ''],
    ['Keys lost', hub.lost, 0, ''],
  ];
}

/** Without darts, whose frames are drawn by the clock and not for a key. */
export async function cost(scale) {
  const plan = { count: 990 * scale, periodMs: 500, warmUp: 15 * scale, seconds: 30 * scale };
  const { hub, echo } = await compare(plan, inTurn(WITHOUT_DARTS), 100);
  console.log(`  ${hub.cpuForKey.toFixed(3)} ms of CPU for a key; ${echo.cpuForKey.toFixed(3)} ms in the bare server`);
  return [
    ['CPU for a key, over a bare server that answers with 100 bytes', hub.cpuForKey / echo.cpuForKey, 3, 'x'],
    ['Keys lost', hub.lost, 0, ''],
  ];
}

export async function crowd(scale) {
  const plan = { count: 10_000 * scale, periodMs: 2000, warmUp: 40 * scale, seconds: 40 * scale };
  const { hub } = await compare(plan, withFewDarts);
  return [
    ['Key to screen, 10,000 callers: p99', hub.p99, 50, 'ms'],
    ['Keys lost', hub.lost, 0, ''],
    ['Memory for each caller in a game', hub.kbEach, 30, 'KB'],
  ];
}

/** The same two loads with fewer callers, to show how many a machine carries in comfort. */
export async function fewer(scale) {
  let lost = 0;
  for (const [callers, periodMs, gameOf] of [
    [250, 500, inTurn(GAMES)],
    [500, 500, inTurn(GAMES)],
    [1000, 2000, withFewDarts],
    [2500, 2000, withFewDarts],
  ]) {
    const hub = await measureHub({ count: callers * scale, periodMs, warmUp: 20 * scale, seconds: 20 * scale }, gameOf);
    console.log(`  ${callers * scale} callers, a key every ${periodMs} ms: ${story(hub)}`);
    lost += hub.lost;
  }
  return [['Keys lost', lost, 0, '']];
}

export function idle(scale) {
  return withHome(async (home) => {
    const server = await home.serve();
    const callers = await gather(1000 * scale, (number) => new GameCaller(server, number, inTurn(GAMES)(number)));
    await sleep(TIME_TO_GO_IDLE_MS * scale);
    const [before, seconds] = [cpuSeconds(server.pid), 180 * scale];
    await sleep(seconds * 1000);
    const share = (100 * (cpuSeconds(server.pid) - before)) / seconds;
    disperse(callers);
    return [['1,000 idle callers', share, 1, '% of a core']];
  });
}

/** Ctrl-L has every screen sent whole: the menu, each title, and each game after each of its keys. */
export function screens(scale) {
  return withHome(async (home) => {
    const server = await home.serve();
    let largest = 0;
    const tour = async (number) => {
      const caller = new GameCaller(server, number, inTurn(GAMES)(number));
      await caller.shows('min left');
      const redrawAfter = async (key) => {
        caller.socket.write(key);
        await sleep(150);
        caller.onFrame = (length) => {
          largest = Math.max(largest, length);
        };
        caller.socket.write('\f');
        await sleep(50);
      };
      for (const key of ['', ...caller.player.opening]) await redrawAfter(key);
      caller.socket.write('\f');
      await caller.shows('Esc Leave');
      for (let keys = 0; keys < 170 * scale; keys++) await redrawAfter(caller.nextKey());
      disperse([caller]);
    };
    await Promise.all(Array.from({ length: 2 * GAMES.length }, (_, number) => tour(number)));
    return [['The largest full screen', largest / 1024, 8, 'KB']];
  });
}

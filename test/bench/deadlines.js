// Times the promises that docs/architecture.md makes about launching, hanging up and recovering.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

const COMMAND = join(import.meta.dirname, '../../bin/doorhouse.js');
const ROUNDS = 5;
const CROWD = 20;
const PATIENCE_MS = 30_000;
// It slows Node's start-up threefold, and no BBS sets it.
delete process.env.NODE_EXTRA_CA_CERTS;

const home = mkdtempSync(join(tmpdir(), 'dh-bench-'));
const start = (...words) => spawn(process.execPath, [COMMAND, ...words, '--home', home]);
const stopHub = () => execFileSync(process.execPath, [COMMAND, 'stop', '--home', home]);
const times = new Map();

function hears(stream, wanted) {
  return new Promise((resolve, reject) => {
    let heard = '';
    const timer = setTimeout(() => reject(new Error(`"${wanted}" never came`)), PATIENCE_MS);
    stream.on('data', function listen(bytes) {
      heard += bytes;
      if (!heard.includes(wanted)) return;
      clearTimeout(timer);
      stream.off('data', listen);
      resolve(heard);
    });
  });
}

async function timed(what, work) {
  const began = performance.now();
  const result = await work();
  times.set(what, [...(times.get(what) ?? []), performance.now() - began]);
  return result;
}

async function launch(node) {
  const file = join(home, `door32.${node}`);
  writeFileSync(file, [0, -1, 38400, 'Bench', 1, `Caller ${node}`, `Alias ${node}`, 50, 60, 1, node].join('\n'));
  const door = start('door', 'wordmath', '--dropfile', file);
  await hears(door.stdout, 'min left');
  return door;
}

function hangUp(door) {
  door.stdin.end();
  return once(door, 'close');
}

async function oneRound() {
  const first = await timed('Door to first screen, no hub', () => launch(1));
  const second = await timed('Door to first screen, hub running', () => launch(2));
  await timed('Hang-up to relay gone', () => Promise.all([first, second].map(hangUp)));
  stopHub();

  const nodes = Array.from({ length: CROWD }, (_, index) => index + 1);
  const doors = await timed(`${CROWD} doors at once, no hub`, () => Promise.all(nodes.map(launch)));
  const dealt = doors.map((door) => hears(door.stdout, 'Letter or digit'));
  for (const door of doors) door.stdin.write('\r\r');
  await Promise.all(dealt);
  await sleep(600);
  const hub = [...readFileSync(join(home, 'data/doorhouse.log'), 'utf8').matchAll(/up \(process (\d+)/g)].at(-1)[1];
  await timed(`kill -9 of the hub to ${CROWD} callers back in their games`, () => {
    process.kill(Number(hub), 'SIGKILL');
    return Promise.all(doors.map((door) => hears(door.stdout, 'Letter or digit')));
  });
  await Promise.all(doors.map(hangUp));

  const server = start('serve', '--telnet', '0', '--web', 'off', '--rlogin', 'off');
  const port = Number(/127\.0\.0\.1 (\d+)/.exec(await hears(server.stdout, 'Home '))[1]);
  const silent = connect(port, '127.0.0.1');
  await timed('Prompt for a telnet client that answers nothing', () => hears(silent, 'Your choice'));
  silent.destroy();
  stopHub();
}

try {
  for (let round = 0; round < ROUNDS; round++) await oneRound();
} finally {
  stopHub();
  rmSync(home, { recursive: true });
}
for (const [what, all] of times) {
  const sorted = all.map(Math.round).sort((one, other) => one - other);
  console.log(`${what}: median ${sorted[ROUNDS >> 1]} ms, longest ${sorted.at(-1)} ms`);
}

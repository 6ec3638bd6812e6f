// A small native door: native-door.js DOOR32.SYS [PORT]. It notes what it was given in started.N.json, N being its node.
// Keys: Q quits, C starts a child, S ignores signals and the hang-up from then on, X fails, F floods; others are echoed.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, readlinkSync, writeFileSync } from 'node:fs';
import { connect, Socket } from 'node:net';

const [dropFile, port] = process.argv.slice(2);
const [type, handle, , , number, name, , , minutes, , node] = readFileSync(dropFile, 'latin1').split('\r\n');

function openFiles() {
  try {
    return readdirSync('/proc/self/fd').flatMap((descriptor) => linkOf(`/proc/self/fd/${descriptor}`));
  } catch {
    return [];
  }
}

function linkOf(path) {
  try {
    return [readlinkSync(path)];
  } catch {
    return [];
  }
}

const facts = { pid: process.pid, parent: process.ppid, env: process.env, dropFile, files: openFiles() };
const note = () => writeFileSync(`started.${node}.json`, JSON.stringify(facts));
note();

const socket = /^\d+$/.test(port)
  ? connect(Number(port), '127.0.0.1')
  : type === '2' && new Socket({ fd: Number(handle) });
const [input, output] = socket ? [socket, socket] : [process.stdin, process.stdout];
const say = (text) => output.write(Buffer.from(text, 'latin1'));
let isStubborn = false;

function save() {
  if (isStubborn) return;
  setTimeout(() => {
    writeFileSync(`saved.${node}.txt`, name);
    process.exit();
  }, 300);
}

if (input.isTTY) input.setRawMode(true);
input.on('end', save).on('error', save);
output.on('error', save);
process.on('SIGHUP', save).on('SIGTERM', () => isStubborn || process.exit());
setTimeout(() => process.exit(), 60_000);

const COMMANDS = {
  q: () => output.write('\r\nFarewell\r\n', () => process.exit()),
  x: () => process.stderr.write('the dungeon file is missing', () => process.exit(3)),
  f: () => say(`${Array.from({ length: 3000 }, (_, row) => `Row ${row}`).join('\r\n')}\r\nFlood over`),
  s() {
    isStubborn = true;
    say('\r\nStubborn');
  },
  c() {
    const stubborn = 'process.on("SIGTERM", () => {}).on("SIGHUP", () => {}); setTimeout(() => {}, 60000)';
    facts.child = spawn(process.execPath, ['-e', stubborn], { stdio: 'ignore' }).pid;
    note();
    say('\r\nChild started');
  },
};
input.on('data', (bytes) => {
  for (const key of bytes.toString('latin1')) (COMMANDS[key] ?? (() => say(`${key}=${key.charCodeAt(0)} `)))();
});

if (type === '2') say('\xff\xfb\x01');
say(`\x1b[2J\x1b[1;32m\xc9\xcd\xbb Hail ${name}, user ${number}, node ${node}, ${minutes} minutes\r\n`);
say(`\x1b[0m${input.isTTY ? 'On a terminal. ' : ''}Keys: `);

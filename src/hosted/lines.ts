/** Starting a door on each kind of line. Each gives it a process group of its own, or on Windows a hidden console. */

import type { ChildProcess, StdioOptions } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { PassThrough } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { DosScreen, TIME_TO_SEND_SCREEN_MS, WATCH } from './dos/dos-screen.ts';
import type { Launch } from './launch.ts';
import { onPty } from './pty.ts';
import { spawnProgram } from './spawn-program.ts';
import { faultOf, KEPT_COMPLAINT_CHARACTERS, type StartedDoor } from './started-door.ts';
import { withoutTelnet } from './without-telnet.ts';

export type { StartedDoor };

const TIME_TO_DIAL_MS = 30_000;

/** Stderr is for the log, never for the caller. */
async function run(launch: Launch, stdio: StdioOptions): Promise<Running> {
  // What a detached batch file starts would open a window, and talk to that in place of our pipes.
  const detached = process.platform !== 'win32';
  const child = spawnProgram(launch, { env: launch.env, stdio, detached, windowsHide: true });
  let complaints = '';
  child.stderr?.on('data', (bytes: Buffer) => {
    complaints = (complaints + bytes.toString()).slice(-KEPT_COMPLAINT_CHARACTERS);
  });
  const exited = new Promise<string | null>((resolve) =>
    child.on('exit', (code, signal) =>
      // Its last words can arrive just after it has gone.
      setImmediate(() => resolve(faultOf(code, signal, complaints.trim()))),
    ),
  );
  await once(child, 'spawn');
  if (child.pid === undefined) throw new Error('it did not start');
  return { child, pid: child.pid, exited };
}

type Running = Pick<StartedDoor, 'pid' | 'exited'> & { child: ChildProcess };

async function listenOnLoopback(): Promise<{ server: Server; port: number }> {
  const server = createServer({ noDelay: true, allowHalfOpen: true, pauseOnConnect: true }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: (server.address() as AddressInfo).port };
}

async function onPipes(launch: Launch): Promise<StartedDoor> {
  const { child, ...door } = await run(launch, 'pipe');
  const { stdin: input, stdout: output } = child;
  if (!input || !output) throw new Error('it has no pipes');
  return { ...door, input, output, hangUp: () => input.end() };
}

/** A real TCP socket, since door kits ask theirs for TCP options. */
async function onSocket(launch: Launch): Promise<StartedDoor> {
  const { server, port } = await listenOnLoopback();
  const ours = connect({ host: '127.0.0.1', port, noDelay: true, allowHalfOpen: true });
  const [[theirs]] = await Promise.all([once(server, 'connection') as Promise<[Socket]>, once(ours, 'connect')]);
  server.close();
  if (theirs.remotePort !== ours.localPort) throw new Error('another program took its socket');
  // Doors expect a blocking socket, and Node has no public way to say so.
  (theirs as { _handle?: { setBlocking(blocking: boolean): void } })._handle?.setBlocking(true);
  const door = await run(launch, ['ignore', 'ignore', 'pipe', theirs]);
  theirs.destroy();
  const output = withoutTelnet();
  ours.on('error', () => output.end()).pipe(output);
  return { ...door, input: ours, output, hangUp: () => ours.end() };
}

interface OpenPort {
  server: Server;
  port: number;
  input: PassThrough;
  output: PassThrough;
  hasDialled: Promise<void>;
}

/** Only the first connection is taken, and the port is then closed. */
async function openPort(): Promise<OpenPort> {
  const { server, port } = await listenOnLoopback();
  const [input, output] = [new PassThrough(), new PassThrough()];
  const hasDialled = once(server, 'connection').then(([socket]: Socket[]) => {
    server.close();
    if (socket)
      input
        .pipe(socket)
        .on('error', () => output.end())
        .pipe(output);
  });
  return { server, port, input, output, hasDialled };
}

async function onPort(launch: Launch, monitorPort = 0): Promise<StartedDoor> {
  const { server, port, input, output, hasDialled } = await openPort();
  const { args, env, dosboxConfig } = launch;
  const fill = (text: string): string => text.replaceAll('{port}', `${port}`);
  if (dosboxConfig) writeFileSync(dosboxConfig.path, fill(dosboxConfig.text).replace('{monitor}', `${monitorPort}`));
  const door = await run(
    {
      ...launch,
      args: args.map(fill),
      env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, fill(value)])),
    },
    ['ignore', 'ignore', 'pipe'],
  );
  const neverDialled = new Promise<string>((resolve) => {
    const timer = setTimeout(resolve, TIME_TO_DIAL_MS, `it did not dial in ${TIME_TO_DIAL_MS / 1000} seconds`);
    void hasDialled.then(() => clearTimeout(timer));
  });
  const exited = Promise.race([door.exited, neverDialled]).then((fault) => {
    if (!server.listening) return fault;
    output.end();
    return fault ?? 'it ended without dialling its port';
  });
  return { pid: door.pid, exited, input, output, hangUp: () => input.end() };
}

/** COM1 leads to the caller, and a second port to MONITOR.COM. */
async function onDosbox(launch: Launch): Promise<StartedDoor> {
  const monitor = await openPort();
  const screen = new DosScreen();
  monitor.output.on('data', (bytes: Buffer) => screen.receive(bytes));
  const readScreen = async (): Promise<string[]> => {
    if (screen.errorLevel === null) {
      monitor.input.write(WATCH);
      await sleep(TIME_TO_SEND_SCREEN_MS);
    }
    return screen.text;
  };
  return { ...(await onPort(launch, monitor.port)), readScreen };
}

async function asScript(launch: Launch): Promise<StartedDoor> {
  const { child, ...door } = await run(launch, ['ignore', 'pipe', 'pipe']);
  const output = new PassThrough();
  for (const stream of [child.stdout, child.stderr]) stream?.pipe(output, { end: false });
  child.on('close', () => output.end());
  return { ...door, input: new PassThrough().resume(), output, hangUp: () => {} };
}

export const STARTERS: Record<Launch['line'], (launch: Launch) => Promise<StartedDoor>> = {
  pipes: onPipes,
  socket: onSocket,
  port: onPort,
  dosbox: onDosbox,
  pty: onPty,
  'dos-screen': onPort,
  script: asScript,
};

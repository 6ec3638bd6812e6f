/** Starting a door on each kind of line. Each gives it a process group of its own. */

import { type ChildProcess, type StdioOptions, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { PassThrough, type Readable, type Writable } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import type { DoorLine } from '../hub/ports/hosting.ts';
import { type Launch, withPort } from './launch.ts';
import { loadPty } from './pty.ts';
import { withoutTelnet } from './without-telnet.ts';

const TIME_TO_DIAL_MS = 30_000;
const KEPT_COMPLAINT_CHARACTERS = 300;

export interface StartedDoor {
  pid: number;
  input: Writable;
  output: Readable;
  /** Resolves with what went wrong, or null. */
  exited: Promise<string | null>;
  /** Drops the line, as a caller would. What the door still writes is taken, so that it can go on to save. */
  hangUp(): void;
}

/** Stderr is for the log, never for the caller. */
async function run({ program, args, folder, env }: Launch, stdio: StdioOptions): Promise<Running> {
  const child = spawn(program, args, { cwd: folder, env, stdio, detached: true, windowsHide: true });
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

function faultOf(code: number | null, signal: string | number | null | undefined, complaints = ''): string | null {
  if (!code && !signal) return null;
  return `it ended with ${signal ? `signal ${signal}` : `code ${code}`}${complaints && `, saying: ${complaints}`}`;
}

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

/** Only the first connection is taken, and the port is then closed. */
async function onPort(launch: Launch): Promise<StartedDoor> {
  const { server, port } = await listenOnLoopback();
  const { args, env, dosboxConfig } = launch;
  if (dosboxConfig) writeFileSync(dosboxConfig.path, withPort(dosboxConfig.text, port));
  const [input, output] = [new PassThrough(), new PassThrough()];
  const hasDialled = once(server, 'connection').then(([socket]: Socket[]) => {
    server.close();
    if (socket)
      input
        .pipe(socket)
        .on('error', () => output.end())
        .pipe(output);
  });
  const door = await run(
    {
      ...launch,
      args: args.map((word) => withPort(word, port)),
      env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, withPort(value, port)])),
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

async function onPty({ program, args, folder, env, rows }: Launch): Promise<StartedDoor> {
  const pty = loadPty().spawn(program, args, { cols: 80, rows, cwd: folder, env, encoding: null });
  // Room for all that a pty can hold, since node-pty drops what is unread soon after a door ends.
  const output = new PassThrough({ highWaterMark: 1024 * 1024 }).on('drain', () => pty.resume());
  let lastWords = '';
  pty.onData((bytes) => {
    lastWords = (lastWords + bytes.toString()).slice(-KEPT_COMPLAINT_CHARACTERS);
    if (!output.write(bytes)) pty.pause();
  });
  const exited = new Promise<string | null>((resolve) =>
    pty.onExit(({ exitCode, signal }) => {
      output.end();
      resolve(faultOf(exitCode, signal, stripVTControlCharacters(lastWords).trim()));
    }),
  );
  const input = new PassThrough().on('data', (bytes: Buffer) => pty.write(bytes));
  return { pid: pty.pid, exited, input, output, hangUp: () => pty.destroy() };
}

export const STARTERS: Record<DoorLine, (launch: Launch) => Promise<StartedDoor>> = {
  pipes: onPipes,
  socket: onSocket,
  port: onPort,
  dosbox: onPort,
  pty: onPty,
};

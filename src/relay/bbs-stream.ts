/** The relay's end of the caller's line, however the BBS hands it over. */

import { once } from 'node:events';
import { constants, createWriteStream, readFileSync } from 'node:fs';
import { connect, Socket } from 'node:net';
import type { Readable, Writable } from 'node:stream';
import { isatty } from 'node:tty';
import { Problem, reasonOf } from '../home/problem.ts';
import type { ByteStream, ByteStreamListener } from '../net/byte-stream.ts';
import { escapeData } from '../telnet/parser.ts';
import { cancelBlockedWrites } from '../windows/blocked-writes.ts';
import { WinsockStream } from '../windows/winsock.ts';
import { describeLink, type Link } from './link.ts';

/** How long a last screen may take to leave, before the caller is handed back regardless. */
const FLUSH_PATIENCE_MS = 1000;

interface Streams {
  input: Readable;
  output: Writable;
  /** Puts back whatever we changed. It never ends the connection, which is the BBS's. */
  restore(): void;
}

/** Node has no public way to say this. */
function setBlocking(stream: Writable, blocking: boolean): void {
  (stream as { _handle?: { setBlocking?(blocking: boolean): void } })._handle?.setBlocking?.(blocking);
}

/** Only Linux tells. Elsewhere it is taken to be so, as it is for most boards. */
function isBlocking(descriptor: number): boolean {
  try {
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(`/proc/self/fdinfo/${descriptor}`, 'latin1'))?.[1] ?? '0';
    return (Number.parseInt(flags, 8) & constants.O_NONBLOCK) === 0;
  } catch {
    return true;
  }
}

/** Node itself puts the blocking mode of these back when it exits. */
function standardStreams(): Streams {
  const { stdin, stdout } = process;
  if (stdin.isTTY) stdin.setRawMode(true);
  // A blocked write to a terminal that nobody reads would stop our timers too, and we would never end.
  if (stdout.isTTY && process.platform !== 'win32') setBlocking(stdout, false);
  return { input: stdin, output: stdout, restore: () => void (stdin.isTTY && stdin.setRawMode(false)) };
}

/** Node's own standard output would block us there, whenever the pipe was full. */
function windowsPipes(): Streams {
  const output = createWriteStream('', { fd: 1, autoClose: false });
  return { input: process.stdin, output, restore: () => void (output.writableLength > 0 && cancelBlockedWrites()) };
}

function inheritedSocket(handle: number): Streams {
  const wasBlocking = isBlocking(handle);
  // Without allowHalfOpen, Node would answer the caller's FIN by shutting a socket that is not ours to shut.
  const socket = new Socket({ fd: handle, readable: true, writable: true, allowHalfOpen: true });
  return { input: socket, output: socket, restore: () => setBlocking(socket, wasBlocking) };
}

function inheritedWinsock(handle: number): Streams {
  const socket = new WinsockStream(handle);
  return { input: socket, output: socket, restore: () => socket.destroy() };
}

async function dial(address: number | string): Promise<Streams> {
  const socket =
    typeof address === 'number'
      ? connect({ host: '127.0.0.1', port: address, noDelay: true })
      : connect({ path: address });
  await once(socket, 'connect');
  return { input: socket, output: socket, restore: () => socket.destroy() };
}

export class BbsStream implements ByteStream {
  private readonly streams: Streams;
  private listener: ByteStreamListener | null = null;
  private decode = (bytes: Buffer): void => this.listener?.received(bytes);
  private encode = (bytes: Buffer): Buffer => bytes;
  private isDown = false;

  private constructor(streams: Streams) {
    this.streams = streams;
    const down = (): void => {
      this.isDown = true;
      this.listener?.hungUp();
    };
    streams.input.on('end', down).on('error', down);
    streams.output.on('error', down).on('drain', () => this.listener?.drained());
  }

  static async open(link: Link): Promise<BbsStream> {
    try {
      if (link.kind === 'stdio')
        return new BbsStream(
          process.platform === 'win32' && !isatty(0) && !isatty(1) ? windowsPipes() : standardStreams(),
        );
      if (link.kind === 'dial') return new BbsStream(await dial(link.address));
      const stream = new BbsStream(
        process.platform === 'win32' ? inheritedWinsock(link.handle) : inheritedSocket(link.handle),
      );
      if (link.telnet) await stream.speakTelnet();
      return stream;
    } catch (error) {
      throw new Problem(
        `${describeLink(link)} cannot be used (${reasonOf(error)}); check --io against the BBS's setting`,
      );
    }
  }

  get congested(): boolean {
    return this.streams.output.writableNeedDrain;
  }

  listen(listener: ByteStreamListener): void {
    this.listener = listener;
    this.streams.input.on('data', (bytes: Buffer) => this.decode(bytes));
    if (this.isDown) listener.hungUp();
  }

  write(bytes: Buffer): void {
    if (this.streams.output.writable) this.streams.output.write(this.encode(bytes));
  }

  /** Hands the line back. Exit straight afterwards: for as long as we live, Node reads keys that are now meant for the BBS. */
  async close(): Promise<void> {
    const { output, restore } = this.streams;
    if (output.writable && output.writableLength > 0) {
      await new Promise((flushed) => {
        output.write('', flushed);
        setTimeout(flushed, FLUSH_PATIENCE_MS);
      });
    }
    restore();
  }

  private async speakTelnet(): Promise<void> {
    const { TelnetSession } = await import('../telnet/session.ts');
    const session = new TelnetSession({
      send: (bytes) => void (this.congested || this.streams.output.write(bytes)),
      data: this.decode,
      resized: () => {},
    });
    session.assumeNegotiated();
    this.decode = (bytes) => session.feed(bytes);
    this.encode = escapeData;
  }
}

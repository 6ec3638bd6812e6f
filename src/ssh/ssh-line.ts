import type { Socket } from 'node:net';
import type { ServerChannel } from 'ssh2';
import type { CallEnd, Line, LineListener, Size } from '../hub/ports/line.ts';
import { MAX_UNSENT_BYTES } from '../net/byte-stream.ts';

const CONGESTED_FROM_BYTES = 16 * 1024;

export interface SshLineListener {
  admitted(): void;
  closed(): void;
}

/** A call on an SSH session's channel. */
export class SshLine implements Line {
  private readonly channel: ServerChannel;
  private readonly socket: Socket;
  private readonly connection: SshLineListener;
  private listener: LineListener | null = null;
  private wasCongested = false;
  /** Written since the socket last took anything. The library queues without limit during a key exchange. */
  private withheld = 0;

  constructor(channel: ServerChannel, socket: Socket, connection: SshLineListener) {
    this.channel = channel;
    this.socket = socket;
    this.connection = connection;
  }

  /** The channel waits only for the client's window, which may be gigabytes wide. Then it is the socket that fills. */
  get congested(): boolean {
    return this.channel.writableLength > CONGESTED_FROM_BYTES || this.socket.writableNeedDrain;
  }

  listen(listener: LineListener): void {
    this.listener = listener;
    const hungUp = (): void => listener.hungUp();
    this.channel.on('data', (bytes: Buffer) => listener.received(bytes));
    this.channel.on('end', hungUp).on('close', hungUp);
    this.socket.on('end', hungUp).on('close', hungUp);
    this.socket.on('drain', () => this.noteProgress());
  }

  resize(size: Size): void {
    this.listener?.resized(size);
  }

  admitted(): void {
    this.connection.admitted();
  }

  write(bytes: Buffer): void {
    const { channel, socket } = this;
    if (!channel.writable || !socket.writable) return;
    const before = socket.bytesWritten;
    channel.write(bytes, () => this.noteProgress());
    this.withheld = socket.bytesWritten === before ? this.withheld + bytes.length : 0;
    this.wasCongested ||= this.congested;
    if (Math.max(this.withheld, channel.writableLength) > MAX_UNSENT_BYTES) socket.destroy();
  }

  close(end: CallEnd): void {
    this.listener = null;
    this.channel.removeAllListeners('data');
    this.channel.exit(end === 'goodbye' ? 0 : 1);
    // The status alone leaves the client waiting.
    this.channel.end();
    this.connection.closed();
  }

  private noteProgress(): void {
    if (!this.wasCongested || this.congested) return;
    this.wasCongested = false;
    this.listener?.drained();
  }
}

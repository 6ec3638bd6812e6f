import type { Socket } from 'node:net';

const HEADER_BYTES = 5;
const RAW = 0;
const JSON_MESSAGE = 1;
const MAX_FRAME_BYTES = 8 * 1024 * 1024;
/** A peer that lets this much pile up has stopped reading. */
const MAX_UNSENT_BYTES = 2 * MAX_FRAME_BYTES;

export interface ChannelListener<Incoming> {
  message(message: Incoming): void;
  bytes?(bytes: Buffer): void;
  drained?(): void;
  closed(): void;
}

/** Raw bytes and JSON messages, in order, over a local socket. A frame is a kind byte, a 32-bit length and a body. */
export class Channel<Incoming, Outgoing> {
  private readonly socket: Socket;
  private listener: ChannelListener<Incoming> | null = null;
  private unread: Buffer = Buffer.alloc(0);

  constructor(socket: Socket) {
    this.socket = socket;
    socket.on('error', () => socket.destroy());
    socket.on('drain', () => this.listener?.drained?.());
    socket.on('close', () => this.listener?.closed());
  }

  get congested(): boolean {
    return this.socket.writableNeedDrain;
  }

  /** A later listener replaces an earlier one. */
  listen(listener: ChannelListener<Incoming>): void {
    if (!this.listener) this.socket.on('data', (bytes: Buffer) => this.receive(bytes));
    this.listener = listener;
  }

  send(message: Outgoing): void {
    this.sendFrame(JSON_MESSAGE, Buffer.from(JSON.stringify(message)));
  }

  sendBytes(bytes: Uint8Array): void {
    this.sendFrame(RAW, bytes);
  }

  setReading(reading: boolean): void {
    if (reading) this.socket.resume();
    else this.socket.pause();
  }

  /** What has been sent still arrives. */
  close(): void {
    this.socket.destroySoon();
  }

  private sendFrame(kind: number, body: Uint8Array): void {
    if (!this.socket.writable) return;
    const header = Buffer.of(kind, 0, 0, 0, 0);
    header.writeUInt32BE(body.length, 1);
    this.socket.write(Buffer.concat([header, body]));
    if (this.socket.writableLength > MAX_UNSENT_BYTES) this.socket.destroy();
  }

  private receive(bytes: Buffer): void {
    this.unread = this.unread.length > 0 ? Buffer.concat([this.unread, bytes]) : bytes;
    while (this.unread.length >= HEADER_BYTES && !this.socket.destroyed) {
      const [kind] = this.unread;
      const end = HEADER_BYTES + this.unread.readUInt32BE(1);
      if (end > MAX_FRAME_BYTES || (kind !== RAW && kind !== JSON_MESSAGE)) this.socket.destroy();
      else if (this.unread.length < end) return;
      else {
        const body = this.unread.subarray(HEADER_BYTES, end);
        this.unread = this.unread.subarray(end);
        if (kind === RAW) this.listener?.bytes?.(body);
        else this.deliver(body);
      }
    }
  }

  private deliver(body: Buffer): void {
    let message: Incoming | null = null;
    try {
      message = JSON.parse(body.toString());
    } catch {
      // Handled with every other thing that is not a message, below.
    }
    if (message && typeof message === 'object') this.listener?.message(message);
    else this.socket.destroy();
  }
}

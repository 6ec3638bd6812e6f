import type { Socket } from 'node:net';
import { Alarm, type Clock, SECOND } from '../hub/ports/clock.ts';

/** A peer that lets this much pile up has stopped reading. */
export const MAX_UNSENT_BYTES = 256 * 1024;
export const TIME_TO_SEND_FAREWELL = 2 * SECOND;

export interface ByteStreamListener {
  received(bytes: Buffer): void;
  drained(): void;
  /** It may be said more than once. */
  hungUp(): void;
}

/** Bytes both ways, over a socket, inside WebSocket frames, or as a BBS hands them over. */
export interface ByteStream {
  readonly congested: boolean;
  listen(listener: ByteStreamListener): void;
  write(bytes: Buffer): void;
  /** What has been written still goes, if the peer takes it soon. */
  close(): void;
}

export class SocketStream implements ByteStream {
  private readonly socket: Socket;
  private readonly alarm: Alarm;

  constructor(socket: Socket, clock: Clock) {
    this.socket = socket;
    this.alarm = new Alarm(clock);
    socket.on('close', () => this.alarm.clear());
  }

  get congested(): boolean {
    return this.socket.writableNeedDrain;
  }

  listen({ received, drained, hungUp }: ByteStreamListener): void {
    // A peer that has stopped reading would hold up 'close' for ever, so its 'end' counts too.
    this.socket.on('data', received).on('drain', drained).on('end', hungUp).on('close', hungUp).resume();
    if (this.socket.destroyed) hungUp();
  }

  write(bytes: Buffer): void {
    if (!this.socket.writable) return;
    this.socket.write(bytes);
    if (this.socket.writableLength > MAX_UNSENT_BYTES) this.socket.destroy();
  }

  close(): void {
    if (this.socket.destroyed || this.alarm.isSet) return;
    this.socket.removeAllListeners('data').end();
    this.alarm.set(TIME_TO_SEND_FAREWELL, () => this.socket.destroy());
  }
}

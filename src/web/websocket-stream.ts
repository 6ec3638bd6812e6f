import type { WebSocket } from 'ws';
import { InputMeter } from '../hub/input-meter.ts';
import { Alarm, type Clock, SECOND } from '../hub/ports/clock.ts';
import {
  type ByteStream,
  type ByteStreamListener,
  MAX_UNSENT_BYTES,
  TIME_TO_SEND_FAREWELL,
} from '../net/byte-stream.ts';

const CONGESTED_BYTES = 16 * 1024;
/** Often enough to keep a proxy from closing a quiet line, and to notice a dead one. */
const TIME_BETWEEN_PINGS = 25 * SECOND;
/** What an empty frame or a ping counts as, so that those cannot flood either. */
const LEAST_FRAME_COST = 8;
const CLOSED_ABNORMALLY = 1006;

/** fTelnet's ways of putting bytes in a frame. With no subprotocol, frames are binary. */
export const FRAMINGS = ['binary', 'base64', 'plain'];

export interface FrameListener extends ByteStreamListener {
  /** When present, a text frame is a message and not keys. */
  message?(text: string): void;
}

/** A browser has `left` when it closes the connection itself. One that is `cutOff` misbehaved. */
export type StreamEnd = 'broke' | 'fellSilent' | 'left' | 'cutOff';

export class WebSocketStream implements ByteStream {
  /** How it ended, once it has. */
  end: StreamEnd = 'broke';
  private readonly socket: WebSocket;
  private readonly alarm: Alarm;
  private readonly meter: InputMeter;
  private listener: FrameListener | null = null;
  private owesDrain = false;

  constructor(socket: WebSocket, clock: Clock) {
    this.socket = socket;
    this.alarm = new Alarm(clock);
    this.meter = new InputMeter(clock);
    socket.on('error', () => socket.terminate());
    socket.on('ping', (bytes) => this.isFloodedBy(bytes));
    socket.on('pong', (bytes) => this.isFloodedBy(bytes) || this.pingLater());
    socket.on('message', (bytes: Buffer, isBinary) => this.isFloodedBy(bytes) || this.receive(bytes, isBinary));
    socket.on('close', (code) => {
      if (this.end === 'broke' && code !== CLOSED_ABNORMALLY) this.end = 'left';
      this.listener?.hungUp();
      this.alarm.clear();
    });
    this.pingLater();
  }

  get congested(): boolean {
    return this.socket.bufferedAmount > CONGESTED_BYTES;
  }

  /** A later listener replaces an earlier one. */
  listen(listener: FrameListener | null): void {
    this.listener = listener;
  }

  write(bytes: Buffer): void {
    const { protocol } = this.socket;
    this.send(
      protocol === 'base64' ? bytes.toString('base64') : protocol === 'plain' ? bytes.toString('latin1') : bytes,
    );
  }

  send(frame: Buffer | string): void {
    const { socket } = this;
    if (socket.readyState !== socket.OPEN) return;
    socket.send(frame, () => {
      if (!this.owesDrain || this.congested) return;
      this.owesDrain = false;
      this.listener?.drained();
    });
    this.owesDrain ||= this.congested;
    if (socket.bufferedAmount > MAX_UNSENT_BYTES) this.cutOff();
  }

  close(): void {
    const { socket } = this;
    this.listener = null;
    if (socket.readyState !== socket.OPEN) return;
    socket.close(1000);
    this.alarm.set(TIME_TO_SEND_FAREWELL, () => socket.terminate());
  }

  private cutOff(): void {
    this.end = 'cutOff';
    this.socket.terminate();
  }

  private isFloodedBy({ length }: Buffer): boolean {
    const isFlood = this.meter.isFloodedBy(Math.max(length, LEAST_FRAME_COST));
    if (isFlood) this.cutOff();
    return isFlood;
  }

  private receive(bytes: Buffer, isBinary: boolean): void {
    const { listener } = this;
    if (isBinary) listener?.received(bytes);
    else if (listener?.message) listener.message(bytes.toString());
    else listener?.received(Buffer.from(bytes.toString(), this.socket.protocol === 'base64' ? 'base64' : 'latin1'));
  }

  private pingLater(): void {
    const { socket, alarm } = this;
    if (socket.readyState !== socket.OPEN) return;
    alarm.set(TIME_BETWEEN_PINGS, () => {
      socket.ping();
      alarm.set(TIME_BETWEEN_PINGS, () => {
        this.end = 'fellSilent';
        socket.terminate();
      });
    });
  }
}

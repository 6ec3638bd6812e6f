import type { Socket } from 'node:net';
import type { Hub } from '../hub/hub.ts';
import { Alarm, SECOND } from '../hub/ports/clock.ts';
import type { Line, LineListener } from '../hub/ports/line.ts';
import { escapeData } from '../telnet/parser.ts';
import { TelnetSession } from '../telnet/session.ts';
import { terminalFacts } from './terminal-types.ts';

/** With the hub's wait for the probe, a client that answers nothing has its prompt within a second. */
const NEGOTIATION_PATIENCE = 250;
const TIME_TO_SEND_FAREWELL = 2 * SECOND;
const MAX_UNSENT_BYTES = 256 * 1024;
const MAX_EARLY_BYTES = 8192;

/** One telnet connection, from its first byte to its last. */
export class TelnetLine implements Line {
  private readonly hub: Hub;
  private readonly socket: Socket;
  private readonly session: TelnetSession;
  private readonly alarm: Alarm;
  private listener: LineListener | null = null;
  private negotiating = true;
  /** Typed before the hub answered. */
  private early: Buffer = Buffer.alloc(0);

  constructor(hub: Hub, socket: Socket) {
    this.hub = hub;
    this.socket = socket;
    this.alarm = new Alarm(hub.clock);
    this.session = new TelnetSession({
      send: (bytes) => this.send(bytes),
      data: (bytes) => this.receive(bytes),
      resized: (size) => this.listener?.resized(size),
    });
    socket.on('data', (bytes: Buffer) => {
      this.session.feed(bytes);
      if (this.negotiating && this.session.hasAnswered) this.ring();
    });
    socket.on('drain', () => this.listener?.drained());
    socket.on('error', () => socket.destroy());
    // A peer that has stopped reading would hold up 'close' for ever.
    socket.on('end', () => (this.listener ? this.listener.hungUp() : socket.destroy()));
    socket.on('close', () => {
      this.listener?.hungUp();
      this.alarm.clear();
    });
    this.alarm.set(NEGOTIATION_PATIENCE, () => this.ring());
    this.session.offer();
  }

  get congested(): boolean {
    return this.socket.writableNeedDrain;
  }

  listen(listener: LineListener): void {
    this.listener = listener;
    if (this.early.length > 0) listener.received(this.early);
    this.early = Buffer.alloc(0);
  }

  write(bytes: Buffer): void {
    this.send(escapeData(bytes));
  }

  close(): void {
    if (this.socket.destroyed) return;
    this.socket.end();
    this.alarm.set(TIME_TO_SEND_FAREWELL, () => this.socket.destroy());
  }

  private ring(): void {
    this.negotiating = false;
    this.alarm.clear();
    if (this.socket.destroyed) return;
    this.hub.answer(this, {
      wayIn: 'telnet',
      origin: this.socket.remoteAddress?.replace(/^::ffff:/, '') ?? 'unknown',
      terminal: terminalFacts(this.session.terminalType, this.session.size),
    });
  }

  private receive(bytes: Buffer): void {
    if (this.listener) this.listener.received(bytes);
    else if (this.early.length < MAX_EARLY_BYTES) this.early = Buffer.concat([this.early, bytes]);
  }

  private send(bytes: Buffer): void {
    if (!this.socket.writable) return;
    this.socket.write(bytes);
    if (this.socket.writableLength > MAX_UNSENT_BYTES) this.socket.destroy();
  }
}

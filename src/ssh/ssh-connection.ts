import type { Socket } from 'node:net';
import type { Connection, ServerChannel, Session } from 'ssh2';
import { InputMeter } from '../hub/input-meter.ts';
import { Alarm, type Clock, SECOND } from '../hub/ports/clock.ts';
import type { Caller, Line, ProvedKey, Size, TerminalFacts } from '../hub/ports/line.ts';
import { MAX_UNSENT_BYTES, TIME_TO_SEND_FAREWELL } from '../net/byte-stream.ts';
import type { Pass } from '../net/gate.ts';
import { cleanText } from '../screen/text.ts';
import { terminalFacts } from '../telnet/terminal-types.ts';
import { answerAttempt } from './authentication.ts';
import { SshLine } from './ssh-line.ts';

const TIME_TO_GREET = 10 * SECOND;
/** For one connection. An agent may hold many keys, and PuTTY exchanges keys again every hour. */
const MOST = { 'log-in attempts': 20, 'key exchanges': 50, sessions: 4 };
/** Each key comes in a packet of up to about a hundred bytes. The call counts the keys themselves. */
const WIRE_BYTES_PER_COUNTED_BYTE = 4;
const LARGEST_WINDOW = 0xffff;
const MAX_WORDS_SHOWN = 60;
const WITHOUT_PTY: TerminalFacts = { kind: 'plain', probe: 'never' };

export interface SshHub {
  clock: Clock;
  doors: { id: string }[];
  settings(): { limits: { login_seconds: number } };
  answer(line: Line, caller: Caller): void;
  nameOf(door: string): string | undefined;
}

function sizeOf({ cols, rows }: { cols: number; rows: number }): Size {
  return { columns: Math.min(cols, LARGEST_WINDOW), rows: Math.min(rows, LARGEST_WINDOW) };
}

/** One SSH connection, which carries at most one call. Whatever has no listener here, the library refuses. */
export class SshConnection {
  private readonly hub: SshHub;
  private readonly socket: Socket;
  private readonly pass: Pass;
  private readonly deadline: Alarm;
  private readonly counts = { 'log-in attempts': 0, 'key exchanges': 0, sessions: 0 };
  private provedKey: ProvedKey | undefined;
  private hasChannel = false;
  private isClosing = false;

  constructor(hub: SshHub, socket: Socket, pass: Pass) {
    this.hub = hub;
    this.socket = socket;
    this.pass = pass;
    this.deadline = new Alarm(hub.clock);
    this.deadline.set(TIME_TO_GREET, () => socket.destroy());
    const meter = new InputMeter(hub.clock);
    socket.on('data', (bytes) => {
      if (meter.isFloodedBy(bytes.length / WIRE_BYTES_PER_COUNTED_BYTE)) this.drop('it sent too much');
      // The library answers some packets by itself, whether or not they are read.
      else if (socket.writableLength > MAX_UNSENT_BYTES) socket.destroy();
    });
    socket.on('finish', () => this.closeSoon()).on('close', () => this.deadline.clear());
  }

  /** The client has said that it speaks SSH. A person may now be reading a fingerprint, or typing a passphrase. */
  greeted(client: Connection, takesOld: boolean): void {
    this.deadline.set(this.hub.settings().limits.login_seconds * SECOND, () => this.socket.destroy());
    client.on('error', ({ message }) => {
      if (this.hasChannel) return;
      const advice =
        /no matching/i.test(message) && !takesOld ? '; an old terminal needs listen.ssh_old_algorithms' : '';
      this.pass.note(`could not connect by SSH: ${cleanText(message, MAX_WORDS_SHOWN)}${advice}`);
    });
    client.on('handshake', () => this.allowsAnother('key exchanges'));
    client.on('authentication', (attempt) => {
      if (!this.allowsAnother('log-in attempts')) return;
      answerAttempt(attempt, takesOld, (key) => {
        this.provedKey = key;
      });
    });
    client.on('session', (accept, reject) => {
      if (!this.hasChannel && this.allowsAnother('sessions')) this.serve(accept());
      else reject();
    });
  }

  private serve(session: Session): void {
    let terminal = WITHOUT_PTY;
    let line: SshLine | null = null;
    // There is nothing to accept unless the client wants a reply.
    session.on('pty', (accept, _, pty) => {
      terminal = terminalFacts(pty.term.toLowerCase(), sizeOf(pty), 'utf8');
      accept?.();
    });
    session.on('window-change', (accept, _, window) => {
      line?.resize(sizeOf(window));
      accept?.();
    });
    const start = (accept: () => ServerChannel, reject: (() => void) | undefined, command = ''): void => {
      if (this.hasChannel || this.socket.destroyed) reject?.();
      else line = this.startCall(accept(), terminal, command);
    };
    session.on('shell', (accept, reject) => start(accept, reject));
    session.on('exec', (accept, reject, { command }) => start(accept, reject, command));
  }

  /** A command is only ever the name of a game. */
  private startCall(channel: ServerChannel, terminal: TerminalFacts, command: string): SshLine {
    const { hub, pass, provedKey } = this;
    this.hasChannel = true;
    this.deadline.clear();
    channel.on('error', () => this.socket.destroy());
    const line = new SshLine(channel, this.socket, { admitted: pass.identified, closed: () => this.closeSoon() });
    const door = cleanText(command, MAX_WORDS_SHOWN).toLowerCase() || undefined;
    const explain = (words: string): void => void channel.stderr.write(`${words}\r\n`);
    if (door !== undefined && !hub.nameOf(door)) {
      explain(`There is no game called ${door} here. Try ${hub.doors.map(({ id }) => id).join(', ')}, or no name.`);
      line.close('refused');
      return line;
    }
    if (terminal === WITHOUT_PTY) explain('This is plain text, since your client gave no terminal. ssh -t gives one.');
    hub.answer(line, { wayIn: 'ssh', origin: pass.address, stranger: pass, provedKey, door, terminal });
    return line;
  }

  private allowsAnother(what: keyof typeof MOST): boolean {
    if (++this.counts[what] > MOST[what]) this.drop(`it made over ${MOST[what]} ${what}`);
    return !this.socket.destroyed;
  }

  private drop(why: string): void {
    if (!this.socket.destroyed) this.pass.note(`was cut off from SSH: ${why}`);
    this.socket.destroy();
  }

  /** A client that is left to hang up by itself prints no complaint. */
  private closeSoon(): void {
    if (this.isClosing || this.socket.destroyed) return;
    this.isClosing = true;
    this.deadline.set(TIME_TO_SEND_FAREWELL, () => this.socket.destroy());
  }
}

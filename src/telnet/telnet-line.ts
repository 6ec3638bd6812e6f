import { InputMeter } from '../hub/input-meter.ts';
import { Alarm, type Clock } from '../hub/ports/clock.ts';
import type { Caller, Line, LineListener, TerminalKind, WayIn } from '../hub/ports/line.ts';
import type { ByteStream } from '../net/byte-stream.ts';
import type { Pass } from '../net/gate.ts';
import type { Machine } from '../screen/machines.ts';
import { GreetingFilter } from './greetings.ts';
import { escapeData } from './parser.ts';
import { TelnetSession } from './session.ts';
import { terminalFacts } from './terminal-types.ts';

/** With the hub's wait for the probe, a client that answers nothing has its prompt within a second. */
const NEGOTIATION_PATIENCE = 250;
/** The name takes two round trips. Only it tells us of a Commodore, which must not be probed. */
const TYPE_PATIENCE = 750;
const MAX_EARLY_BYTES = 8192;

export interface TelnetHub {
  clock: Clock;
  answer(line: Line, caller: Caller): void;
}

export interface TelnetWay {
  wayIn: WayIn;
  /** For a terminal that gives no name and answers no probe. */
  usualKind: TerminalKind;
  /** Every caller on this port has one, whatever their modem says. */
  machine?: Machine | undefined;
}

/** One telnet connection, from its first byte to its last. */
export class TelnetLine implements Line {
  private readonly hub: TelnetHub;
  private readonly stream: ByteStream;
  private readonly pass: Pass;
  private readonly session: TelnetSession;
  private readonly greetings: GreetingFilter;
  private readonly negotiation: Alarm;
  private listener: LineListener | null = null;
  /** Typed before the hub answered. */
  private early: Buffer = Buffer.alloc(0);

  constructor(hub: TelnetHub, stream: ByteStream, pass: Pass, way: TelnetWay) {
    this.hub = hub;
    this.stream = stream;
    this.pass = pass;
    this.negotiation = new Alarm(hub.clock);
    this.session = new TelnetSession({
      send: (bytes) => stream.write(bytes),
      data: (bytes) => this.receive(bytes),
      resized: (size) => this.listener?.resized(size),
    });
    this.greetings = new GreetingFilter(hub.clock, {
      received: (bytes) => this.session.feed(bytes),
      greeted: (protocol) => {
        pass.note(`was turned away from the ${way.machine ? 'PETSCII' : 'telnet'} port: it spoke ${protocol}`);
        this.end('hungUp');
      },
    });
    this.negotiation.set(NEGOTIATION_PATIENCE, () => {
      if (this.session.owesType && !way.machine) this.negotiation.set(TYPE_PATIENCE, () => this.ring(way));
      else this.ring(way);
    });
    if (way.machine) this.session.offerIfSpokenTo();
    else this.session.offer();
    // The call counts only keys, and commands can flood as well.
    const meter = new InputMeter(hub.clock);
    stream.listen({
      received: (bytes) => {
        if (meter.isFloodedBy(bytes.length)) this.end('flooded');
        // A Commodore's small letters are ASCII's capitals, so each could be the start of a greeting.
        else this.greetings.feed(bytes, way.machine !== undefined && bytes.length === 1);
        if (this.negotiation.isSet && this.session.hasAnswered) this.ring(way);
      },
      drained: () => this.listener?.drained(),
      hungUp: () => this.end('hungUp'),
    });
  }

  get congested(): boolean {
    return this.stream.congested;
  }

  listen(listener: LineListener): void {
    this.listener = listener;
    if (this.early.length > 0) listener.received(this.early);
    this.early = Buffer.alloc(0);
  }

  admitted(): void {
    this.pass.identified();
  }

  write(bytes: Buffer): void {
    this.stream.write(escapeData(bytes));
  }

  close(): void {
    this.negotiation.clear();
    this.greetings.close();
    this.stream.close();
  }

  private end(how: 'flooded' | 'hungUp'): void {
    if (this.listener) this.listener[how]();
    else this.close();
  }

  private ring({ wayIn, usualKind, machine }: TelnetWay): void {
    const { pass, session } = this;
    this.negotiation.clear();
    const terminal = terminalFacts(machine ?? session.terminalType, session.size, usualKind);
    this.hub.answer(this, { wayIn, origin: pass.address, stranger: pass, terminal });
  }

  private receive(bytes: Buffer): void {
    if (this.listener) this.listener.received(bytes);
    else if (this.early.length < MAX_EARLY_BYTES) this.early = Buffer.concat([this.early, bytes]);
  }
}

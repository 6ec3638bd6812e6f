/** Other protocols' first words, which a telnet port would take for keys: the G of GET is Guest. */

import { Alarm, type Clock, SECOND } from '../hub/ports/clock.ts';

/** The longest that a program leaves between the packets of its greeting. */
const PATIENCE = SECOND;
const MAX_OPENING_BYTES = 512;

/** Each is tried on all that has come so far, as Latin-1. */
// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these protocols are binary
const GREETINGS: [string, RegExp][] = [
  ['HTTP', /^(GET|HEAD|POST|PUT)\s/],
  // RTSP and SIP open in the same way.
  ['HTTP', /^(\r?\n)*([A-Z][A-Z_-]{2,} (\/|\* |[a-z]+:)|[A-Za-z][\w-]* \S+ (HTTP|RTSP|SIP|ICAP)\/\d)/],
  ['HTTP', /^([a-z]{3,} \/\S* http\/\d|[a-z]{3,}:\/\/)/],
  ['SSH', /^SSH-\d/],
  ['TLS', /^(\x16\x03[\0-\x04]|[\x80\x81].\x01[\0\x03])/s],
  ['PROXY, from an address that access.proxies does not list', /^\r\n\r\n\0\r\nQ/],
  ['RLogin or another binary protocol', /^([^\0\r\n\x1b\xff]*\0){3}/],
  ['SOCKS', /^(\x04[\x01\x02]..[\0-\xff]{4}[^\0]*\0|\x05[\x01-\x09][\0-\x02])/s],
  ['another protocol', /^((EHLO|HELO|USER|CAP|RFB) \S|\*\d+\r\n\$|\{\s*"|<\?xml|\x13BitT|\x10.{1,4}\0[\x04\x06]MQ)/s],
  ['another protocol', /^((PING|INFO)\r?\n|GIOP|JRMI|AMQP|CNXN|MGLNDD|Gh0st)/],
];

/** What may yet become one. Small letters, Enter, Esc and telnet's own commands never wait. */
const UNFINISHED = [
  /^(PROXY [ -~]*\r?)?$/,
  /^[A-Z][A-Z_-]*( [!-~]*( [A-Z]*\/?)?)?$/,
  /^(Gh0?s?|(PING|INFO)\r|\*\d+\r?\n?|<\?x?m?|\{\s*)$/,
  /^[\0\x03-\x05\x10\x13\x16\x80\x81][^\r\x1b\xff]*$/,
];
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these protocols are binary

/** From a proxy that is not listed. A caller follows it, so it is only left out. */
const PROXY_LINE = /^PROXY (TCP[46]|UNKNOWN)[ -~]*\r\n/;

export interface GreetingListener {
  received(bytes: Buffer): void;
  greeted(protocol: string): void;
}

/**
 * Tells a caller's first keys from a greeting. Bytes that could be either wait for the next. Once they have waited too
 * long they are keys, but a greeting whose end comes later is still reported.
 */
export class GreetingFilter {
  private readonly alarm: Alarm;
  private readonly listener: GreetingListener;
  private opening = '';
  /** Null once anything has been passed on. */
  private held: Buffer | null = Buffer.alloc(0);

  constructor(clock: Clock, listener: GreetingListener) {
    this.alarm = new Alarm(clock);
    this.listener = listener;
  }

  /** With `isUrgent`, they do not wait. */
  feed(bytes: Buffer, isUrgent = false): void {
    const room = MAX_OPENING_BYTES - this.opening.length;
    this.opening += bytes.toString('latin1', 0, room);
    this.held &&= Buffer.concat([this.held, bytes]);
    const [header] = PROXY_LINE.exec(this.opening) ?? [];
    if (header && this.held) {
      this.held = this.held.subarray(header.length);
      this.opening = this.opening.slice(header.length);
    }
    const { opening } = this;
    const [protocol] = (room > 0 && GREETINGS.find(([, greeting]) => greeting.test(opening))) || [];
    if (protocol) this.listener.greeted(protocol);
    else if (!this.held) this.listener.received(bytes);
    else if (!isUrgent && bytes.length < room && UNFINISHED.some((start) => start.test(opening)))
      this.alarm.set(PATIENCE, () => this.release());
    else this.release();
  }

  close(): void {
    this.alarm.clear();
  }

  private release(): void {
    const { held } = this;
    this.alarm.clear();
    this.held = null;
    if (held) this.listener.received(held);
  }
}

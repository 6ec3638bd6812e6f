import { type OptionHost, TelnetOption } from 'telnetlib';
import type { Size } from '../hub/ports/line.ts';
import { DO, DONT, IAC, SB, SE, TelnetParser, WILL, WONT } from './parser.ts';

const BINARY = 0x00;
const ECHO = 0x01;
const SGA = 0x03;
const TTYPE = 0x18;
const NAWS = 0x1f;
const ARE_YOU_THERE = 0xf6;
const TTYPE_IS = 0;
const TTYPE_SEND = 1;
const MAX_TERMINAL_TYPE_LENGTH = 40;

const OURS = new Set([ECHO, SGA, BINARY]);
const THEIRS = new Set([SGA, BINARY, TTYPE, NAWS]);

export interface SessionListener {
  send(bytes: Buffer): void;
  data(bytes: Buffer): void;
  resized(size: Size): void;
}

/**
 * The server's side of telnet, with no socket of its own. Of telnetlib it uses only the RFC 1143 option state machine:
 * that library's socket wrapper loses any write that holds byte FF, and throws on a short window size.
 */
export class TelnetSession {
  /** In lower case; null until the client names it. */
  terminalType: string | null = null;
  size: Size | null = null;
  /** The client has sent an option, so it speaks telnet. */
  private hasSpoken = false;
  private offersInReply = false;
  private readonly listener: SessionListener;
  private readonly parser: TelnetParser;
  private readonly host: OptionHost;
  private readonly options = new Map<number, TelnetOption>();
  private replies: number[] = [];

  constructor(listener: SessionListener) {
    this.listener = listener;
    const reply = (verb: number) => (code: number) => void this.replies.push(IAC, verb, code);
    this.host = {
      localOptions: OURS,
      remoteOptions: THEIRS,
      writer: { writeWill: reply(WILL), writeWont: reply(WONT), writeDo: reply(DO), writeDont: reply(DONT) },
      emit: (event, code) => {
        if (event === 'enable' && code === TTYPE) this.replies.push(IAC, SB, TTYPE, TTYPE_SEND, IAC, SE);
      },
    };
    this.parser = new TelnetParser({
      data: (bytes) => listener.data(bytes),
      option: (verb, code) => this.negotiate(verb, code),
      subnegotiation: (code, payload) => this.learn(code, payload),
      command: (code) => {
        // A no-op shows that we are here without spoiling the screen.
        if (code === ARE_YOU_THERE) this.replies.push(IAC, 0xf1);
      },
    });
  }

  /** The client has given, or refused to give, both its type and its size. */
  get hasAnswered(): boolean {
    const refused = (code: number): boolean => this.option(code).him === 'NO';
    return (this.terminalType !== null || refused(TTYPE)) && (this.size !== null || refused(NAWS));
  }

  /** The client speaks telnet, and has neither named its terminal nor refused to. */
  get owesType(): boolean {
    return this.hasSpoken && this.terminalType === null && this.option(TTYPE).him !== 'NO';
  }

  /** Opens a new connection. Until the server speaks, a client stays in line mode. */
  offer(): void {
    for (const code of OURS) {
      this.option(code).us = 'WANTYES';
      this.host.writer.writeWill(code);
    }
    for (const code of THEIRS) {
      this.option(code).him = 'WANTYES';
      this.host.writer.writeDo(code);
    }
    this.sendReplies();
  }

  /** Opens a connection whose client may know no telnet, and would print an offer. */
  offerIfSpokenTo(): void {
    this.offersInReply = true;
  }

  /** Takes over from a BBS that has negotiated already, and must find the options as it left them. */
  assumeNegotiated(): void {
    for (const code of OURS) this.option(code).us = 'YES';
    for (const code of THEIRS) this.option(code).him = 'YES';
    this.replies = [];
  }

  feed(bytes: Buffer): void {
    this.parser.feed(bytes);
    this.sendReplies();
  }

  private sendReplies(): void {
    const { replies } = this;
    this.replies = [];
    if (replies.length > 0) this.listener.send(Buffer.from(replies));
  }

  /** An option that we do not support is always off, so nothing is kept for it. */
  private option(code: number): TelnetOption {
    const option = this.options.get(code) ?? new TelnetOption(this.host, code);
    if (OURS.has(code) || THEIRS.has(code)) this.options.set(code, option);
    return option;
  }

  private negotiate(verb: number, code: number): void {
    if (this.offersInReply && !this.hasSpoken) this.offer();
    this.hasSpoken = true;
    const option = this.option(code);
    if (verb === DO) option.handleDo();
    else if (verb === DONT) option.handleDont();
    else if (verb === WONT) option.handleWont();
    else {
      const wasOff = option.him === 'NO';
      option.handleWill();
      // telnetlib agrees but forgets to turn the option on, and would then answer every WILL for ever.
      if (wasOff && THEIRS.has(code)) option.him = 'YES';
    }
  }

  private learn(code: number, payload: Buffer): void {
    if (code === NAWS && payload.length === 4) {
      this.size = { columns: payload.readUInt16BE(0), rows: payload.readUInt16BE(2) };
      this.listener.resized(this.size);
    } else if (code === TTYPE && payload[0] === TTYPE_IS) {
      // NetRunner pads its name with NUL.
      const [name = ''] = payload.toString('latin1', 1, 1 + MAX_TERMINAL_TYPE_LENGTH).split('\0');
      this.terminalType = name.trim().toLowerCase();
    }
  }
}

export const IAC = 0xff;
export const DONT = 0xfe;
export const DO = 0xfd;
export const WONT = 0xfc;
export const WILL = 0xfb;
export const SB = 0xfa;
export const SE = 0xf0;

/** What follows this many bytes of a subnegotiation that has not ended is taken for keys again. */
const MAX_SUBNEGOTIATION_BYTES = 512;
/** The option, and four bytes of size. */
const WINDOW_SIZE = { option: 0x1f, length: 5 };

export interface TelnetListener {
  data(bytes: Buffer): void;
  option(verb: number, code: number): void;
  subnegotiation(code: number, payload: Buffer): void;
  command(code: number): void;
}

type State = 'data' | 'command' | 'option' | 'subnegotiation' | 'subnegotiationCommand';

/** Parts telnet commands from data. It keeps its state between reads, so it does not matter where bytes are split. */
export class TelnetParser {
  private readonly listener: TelnetListener;
  private state: State = 'data';
  private verb = 0;
  private data: number[] = [];
  private payload: number[] = [];

  constructor(listener: TelnetListener) {
    this.listener = listener;
  }

  feed(bytes: Buffer): void {
    if (this.state === 'data' && !bytes.includes(IAC)) {
      if (bytes.length > 0) this.listener.data(bytes);
      return;
    }
    for (const byte of bytes) this.step(byte);
    this.flush();
  }

  private step(byte: number): void {
    switch (this.state) {
      case 'data':
        if (byte === IAC) this.state = 'command';
        else this.data.push(byte);
        return;
      case 'command':
        this.afterIac(byte);
        return;
      case 'option':
        this.state = 'data';
        this.listener.option(this.verb, byte);
        return;
      case 'subnegotiation':
        if (byte === IAC) this.state = 'subnegotiationCommand';
        else this.collect(byte);
        return;
      case 'subnegotiationCommand':
        this.afterIacInSubnegotiation(byte);
    }
  }

  private afterIac(byte: number): void {
    this.state = 'data';
    if (byte === IAC) {
      this.data.push(IAC);
      return;
    }
    this.flush();
    this.verb = byte;
    this.payload = [];
    if (byte >= WILL) this.state = 'option';
    else if (byte === SB) this.state = 'subnegotiation';
    else this.listener.command(byte);
  }

  /** Some clients do not double a 255 in their window size, so here it is data unless it ends the subnegotiation. */
  private afterIacInSubnegotiation(byte: number): void {
    if (byte !== SE) {
      this.state = 'subnegotiation';
      this.collect(...(byte === IAC ? [IAC] : [IAC, byte]));
      return;
    }
    this.endSubnegotiation();
  }

  private collect(...bytes: number[]): void {
    // A window 255 rows high, undoubled, ends in what looks like a doubled 255 and a stray SE.
    const sizeIsWhole = this.payload[0] === WINDOW_SIZE.option && this.payload.length === WINDOW_SIZE.length;
    if (sizeIsWhole && this.payload.at(-1) === IAC && bytes[0] === SE) this.endSubnegotiation();
    else if (this.payload.push(...bytes) > MAX_SUBNEGOTIATION_BYTES) this.state = 'data';
  }

  private endSubnegotiation(): void {
    this.state = 'data';
    const [code, ...payload] = this.payload;
    if (code !== undefined) this.listener.subnegotiation(code, Buffer.from(payload));
  }

  private flush(): void {
    const { data } = this;
    this.data = [];
    if (data.length > 0) this.listener.data(Buffer.from(data));
  }
}

/** Data as it goes on the wire. */
export function escapeData(bytes: Buffer): Buffer {
  return bytes.includes(IAC) ? Buffer.from(bytes.toString('latin1').replaceAll('\xff', '\xff\xff'), 'latin1') : bytes;
}

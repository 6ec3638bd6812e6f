const RETRY_MS = [300, 1000, 2000, 4000, 8000];
const MOST_RETRIES = 40;
const TICKET = `doorhouse ticket ${location.pathname}`;

export interface ConnectionListener {
  received(bytes: Uint8Array): void;
  /** The server says which way it is drawing. */
  plain(isPlain: boolean): void;
  state(state: 'calling' | 'on' | 'dropped' | 'ended' | 'failed', why?: string): void;
  wantsPlain(): boolean;
}

/** A page in another site's frame may be refused storage. */
export function remembered(store: 'sessionStorage' | 'localStorage', name: string, value?: string): string | null {
  try {
    if (value !== undefined) window[store].setItem(name, value);
    return window[store].getItem(name);
  } catch {
    return null;
  }
}

/** The line to the hub. When it drops, the ticket brings it back to the same call. */
export class Connection {
  private readonly listener: ConnectionListener;
  private socket: WebSocket | null = null;
  private ticket = remembered('sessionStorage', TICKET);
  private retries = 0;

  constructor(listener: ConnectionListener) {
    this.listener = listener;
  }

  call(): void {
    this.retries = 0;
    this.listener.state('calling');
    this.connect();
  }

  type(keys: string | Uint8Array<ArrayBuffer>): void {
    this.send(typeof keys === 'string' ? new TextEncoder().encode(keys) : keys);
  }

  askForPlain(plain: boolean): void {
    this.send(JSON.stringify({ plain }));
  }

  private send(frame: string | Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(frame);
  }

  private connect(): void {
    const { listener } = this;
    // Relative to the page, so that it follows a proxy's scheme and sub-path.
    const address = new URL('ws', location.href);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = new WebSocket(address, 'doorhouse');
    let ending: { why?: string } | null = null;
    this.socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => this.send(JSON.stringify({ ticket: this.ticket, plain: listener.wantsPlain() }));
    socket.onmessage = ({ data }) => {
      const message = typeof data === 'string' ? JSON.parse(data) : null;
      if (!message) listener.received(new Uint8Array(data));
      else if ('plain' in message) listener.plain(message.plain);
      else if ('end' in message) ending = message;
      else this.answered(message.ticket);
    };
    socket.onclose = () => (ending ? listener.state('ended', ending.why) : this.retry());
  }

  private answered(ticket: string): void {
    this.ticket = ticket;
    remembered('sessionStorage', TICKET, ticket);
    this.retries = 0;
    this.listener.state('on');
  }

  private retry(): void {
    const isHopeless = this.retries >= MOST_RETRIES;
    this.listener.state(isHopeless ? 'failed' : 'dropped');
    if (!isHopeless) setTimeout(() => this.connect(), RETRY_MS[this.retries++] ?? RETRY_MS.at(-1));
  }
}

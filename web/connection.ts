import type { Account, Controls, FilledForm, Message, Size, View } from './messages.ts';

const RETRY_MS = [300, 1000, 2000, 4000, 8000];
const MOST_RETRIES = 40;
/** The site's top, wherever a proxy has put it. */
export const ROOT = new URL('.', document.baseURI);
const TICKET = `doorhouse ticket ${ROOT.pathname}`;

export type State = 'calling' | 'on' | 'dropped' | 'ended' | 'failed';

export interface Wishes {
  plain: boolean;
  size: Size;
}

export interface ConnectionListener {
  received(bytes: Uint8Array): void;
  view(view: View): void;
  controls(controls: Controls): void;
  copy(text: string | null): void;
  account(account: Account): void;
  formAnswered(fault: string | null): void;
  token(token: string | null): void;
  state(state: State, why?: string): void;
  wishes(): Wishes;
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

/** From an address that ends play/GAME or play/GAME/MODE. */
function linkedGame(): { door: string; mode: string | undefined } | undefined {
  const [section, door, mode] = location.pathname.slice(ROOT.pathname.length).split('/');
  return section === 'play' && door ? { door, mode } : undefined;
}

/** The line to the hub. When it drops, or the page is reloaded, the ticket brings it back to the same call. */
export class Connection {
  private readonly listener: ConnectionListener;
  private socket: WebSocket | null = null;
  private ticket = remembered('sessionStorage', TICKET);
  private retries = 0;
  /** There is no call, only because nobody was looking. */
  private awaitsVisitor = false;
  /** An earlier call has ended, and nobody has asked for this one. It must not cut off a newer call elsewhere. */
  private isUnasked = false;

  constructor(listener: ConnectionListener) {
    this.listener = listener;
    document.addEventListener('visibilitychange', () => this.awaitsVisitor && this.callOnceSeen());
  }

  get isOpen(): boolean {
    return this.socket?.readyState === WebSocket.OPEN;
  }

  /** A page in a background tab calls when it is first looked at, unless it has a call to go back to. */
  start(): void {
    if (this.ticket) this.dial();
    else this.call();
  }

  call(): void {
    this.isUnasked = false;
    this.callOnceSeen();
  }

  /** So that the next call does not go back to this one. */
  forgetTicket(): void {
    this.keepTicket('');
  }

  type(keys: string | Uint8Array<ArrayBuffer>): void {
    if (keys.length > 0) this.send(typeof keys === 'string' ? new TextEncoder().encode(keys) : keys);
  }

  ask(wishes: Partial<Wishes> | { form: FilledForm } | { isActive: true }): void {
    this.send(JSON.stringify(wishes));
  }

  private send(frame: string | Uint8Array<ArrayBuffer>): void {
    if (this.isOpen) this.socket?.send(frame);
  }

  private callOnceSeen(): void {
    this.awaitsVisitor = document.hidden;
    if (!document.hidden) this.dial();
  }

  private dial(): void {
    this.retries = 0;
    this.listener.state('calling');
    this.connect();
  }

  private connect(): void {
    const { listener } = this;
    const address = new URL('ws', ROOT);
    address.protocol = address.protocol.replace('http', 'ws');
    const socket = new WebSocket(address, 'doorhouse');
    let ending: { end: string; why?: string } | null = null;
    let isAnswered = false;
    this.socket = socket;
    socket.binaryType = 'arraybuffer';
    socket.onopen = () => {
      const hello = { ticket: this.ticket, opens: linkedGame(), isRetry: this.retries > 0 || this.isUnasked };
      this.send(JSON.stringify({ ...hello, ...listener.wishes() }));
    };
    socket.onmessage = ({ data }) => {
      const message: Message | null = typeof data === 'string' ? JSON.parse(data) : null;
      if (!message) listener.received(new Uint8Array(data));
      else if ('view' in message) listener.view(message.view);
      else if ('pad' in message) listener.controls(message.pad);
      else if ('copy' in message) listener.copy(message.copy);
      else if ('account' in message) listener.account(message.account);
      else if ('formFault' in message) listener.formAnswered(message.formFault);
      else if ('token' in message) listener.token(message.token);
      else if ('end' in message) ending = message;
      else {
        this.keepTicket(message.ticket);
        // A later ticket only replaces the first.
        if (!isAnswered) listener.state('on');
        isAnswered = true;
      }
    };
    socket.onclose = () => {
      if (!ending) this.retry();
      else {
        this.awaitsVisitor = ending.end === 'idle';
        this.isUnasked = true;
        listener.state('ended', ending.why);
      }
    };
  }

  private keepTicket(ticket: string): void {
    this.ticket = ticket;
    remembered('sessionStorage', TICKET, ticket);
    this.retries = 0;
  }

  private retry(): void {
    const isHopeless = this.retries >= MOST_RETRIES;
    this.awaitsVisitor = isHopeless;
    this.isUnasked = true;
    this.listener.state(isHopeless ? 'failed' : 'dropped');
    if (!isHopeless) setTimeout(() => this.connect(), RETRY_MS[this.retries++] ?? RETRY_MS.at(-1));
  }
}

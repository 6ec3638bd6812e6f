/** Calls from our own page. */

import { WIDE_FRAME } from '../hub/layout.ts';
import { Alarm, MINUTE, SECOND } from '../hub/ports/clock.ts';
import type {
  AccountForm,
  CallEnd,
  Checkpoint,
  FormAnswer,
  Line,
  LineListener,
  Size,
  TerminalKind,
} from '../hub/ports/line.ts';
import type { Services } from '../hub/ports/services.ts';
import type { Scene } from '../hub/scene.ts';
import type { Pass } from '../net/gate.ts';
import type { Browser } from './browser.ts';
import { type Claim, claimOn } from './claim.ts';
import { padFor } from './pad.ts';
import { type FromPage, type PageForm, parseMessage, type ToPage } from './page-messages.ts';
import type { StreamEnd, WebSocketStream } from './websocket-stream.ts';

export const PAGE_PROTOCOL = 'doorhouse';

/** How long a call is kept, just as it is, without a connection. A reload cannot be told from a tab being shut. */
const TIME_HELD: Record<StreamEnd, number> = { broke: MINUTE, fellSilent: 30 * SECOND, left: 30 * SECOND, cutOff: 0 };

/** A browser cannot read why a WebSocket was refused, so the page is let in just long enough to be told. */
export function turnPageAway(stream: WebSocketStream, why: string): void {
  stream.send(JSON.stringify({ end: 'refused', why } satisfies ToPage));
  stream.close();
}

/** One connection from a page. */
export interface PageConnection {
  stream: WebSocketStream;
  pass: Pass;
  browser: Browser;
  hello: FromPage;
}

/** What a line needs of its call. */
export interface PageCall {
  readonly terminal: { readonly chosen: TerminalKind | null };
  readonly scene?: Pick<Scene, 'isPrivate' | 'isTyping'> | undefined;
  readonly time?: { keyPressed(): void };
}

interface PageLineOwner {
  /** Asked of a call that has lost its connection before logging in. */
  hasRoomToHold(): boolean;
  /** The line is known by another ticket from now on. */
  replaceTicket(): string;
  ended(end: CallEnd): void;
}

/** One call, over however many connections it takes. */
export class PageLine implements Line {
  claim: Claim | null = null;
  /** Until the call is answered, only what the page has asked for. */
  call: PageCall;
  ticket: string;
  /** The link that the call began with. */
  readonly opens: FromPage['opens'];
  private readonly hub: Pick<Services, 'clock' | 'store'>;
  private readonly hold: Alarm;
  private readonly owner: PageLineOwner;
  private browser: Browser;
  /** The one that the call began with, or has been given since. */
  private token: string | undefined;
  /** A password takes a while to check, so a call has one form checked at a time. */
  private isCheckingForm = false;
  private stream: WebSocketStream | null = null;
  private pass: Pass | null = null;
  private listener: LineListener | null = null;
  private size = WIDE_FRAME;
  private copy: string | null = null;
  /** The last message of each kind on this connection. */
  private told: { view?: string; pad?: string; copy?: string; account?: string } = {};

  constructor(
    hub: Pick<Services, 'clock' | 'store'>,
    { hello, browser }: PageConnection,
    ticket: string,
    token: string | undefined,
    owner: PageLineOwner,
  ) {
    this.hub = hub;
    this.ticket = ticket;
    this.token = token;
    this.browser = browser;
    this.opens = hello.opens;
    this.call = { terminal: { chosen: hello.plain ? 'plain' : null } };
    this.hold = new Alarm(hub.clock);
    this.owner = owner;
  }

  get congested(): boolean {
    return this.stream?.congested ?? true;
  }

  connect({ stream, pass, browser, hello: { plain, size = WIDE_FRAME } }: PageConnection): void {
    this.tell({ end: 'replaced' });
    this.stream?.close();
    this.hold.clear();
    // The page is told nothing until its wishes are met, or it would remember a choice that it has gone back on.
    this.stream = null;
    if (plain !== undefined && plain !== (this.call.terminal.chosen === 'plain')) this.choose(plain);
    this.stream = stream;
    this.pass = pass;
    this.browser = browser;
    this.isCheckingForm = false;
    this.told = {};
    stream.listen({
      received: (bytes) => this.listener?.received(bytes),
      message: (text) => this.hear(parseMessage(text)),
      drained: () => this.listener?.drained(),
      hungUp: () => this.disconnected(stream.end),
    });
    if (this.claim) pass.identified();
    this.tell({ ticket: this.ticket });
    if (browser.token) this.tell({ token: null });
    this.offerCopy(this.copy);
    this.resize(size);
  }

  /** Ends the call at once, as when its page has gone on to another. */
  hangUp(): void {
    this.listener?.hungUp();
  }

  listen(listener: LineListener): void {
    this.listener = listener;
  }

  admitted(): void {
    this.pass?.identified();
  }

  keep(checkpoint: Checkpoint): void {
    const { claim } = this;
    const isSamePlayer = claim?.checkpoint.playerId === checkpoint.playerId;
    this.claim = isSamePlayer ? { ...claim, checkpoint } : claimOn(this.hub.store, checkpoint, this.token);
  }

  /** Whoever has a copy of the old ticket is left with nothing, as is whoever knew the old password. */
  passwordChanged(): void {
    this.claim = null;
    this.token = undefined;
    this.ticket = this.owner.replaceTicket();
    this.tell({ ticket: this.ticket });
    this.tell({ token: null });
  }

  answerForm({ fault, token }: FormAnswer): void {
    if (token) {
      this.token = token;
      if (this.claim) this.claim.token = token;
    } else this.isCheckingForm = false;
    this.tell(token ? { token } : { formFault: fault ?? null });
  }

  drawsAs(kind: TerminalKind, { columns, rows }: Size): void {
    const [isPlain, isPlainChosen] = [kind === 'plain', this.call.terminal.chosen === 'plain'];
    this.tellIfNew('view', { view: { columns, rows, isPlain, isPlainChosen } });
  }

  showed(screen: Parameters<typeof padFor>[0]): void {
    this.tellIfNew('pad', { pad: padFor(screen) });
  }

  offerCopy(text: string | null): void {
    this.copy = text;
    this.tellIfNew('copy', { copy: text });
  }

  write(bytes: Buffer): void {
    const { isPrivate = false, isTyping = false } = this.call.scene ?? {};
    // Plain text has no frames, so this goes with whatever is written.
    this.tellIfNew('account', { account: { forms: this.forms, isSecret: isPrivate && isTyping } });
    this.stream?.write(bytes);
  }

  close(end: CallEnd): void {
    this.hold.clear();
    this.tell({ end });
    this.stream?.close();
    this.owner.ended(end);
  }

  private get forms(): AccountForm['kind'][] {
    if (!this.claim) return ['logIn', 'signUp'];
    return this.claim.checkpoint.playerId === null ? ['signUp'] : [];
  }

  private hear({ plain, size, form, isActive }: FromPage): void {
    if (form || isActive) this.call.time?.keyPressed();
    if (form) this.submit(form);
    if (plain !== undefined) this.choose(plain);
    if (size && (size.columns !== this.size.columns || size.rows !== this.size.rows)) this.resize(size);
  }

  private submit({ staysSignedIn, ...form }: PageForm): void {
    if (this.isCheckingForm) return;
    this.isCheckingForm = true;
    this.listener?.submitted?.({ ...form, staySignedInAs: staysSignedIn ? this.browser.name : undefined });
  }

  private choose(plain: boolean): void {
    this.listener?.chose(plain ? 'plain' : null);
  }

  /** It also has the whole screen sent again. */
  private resize(size: Size): void {
    this.size = size;
    this.listener?.resized(size);
  }

  private disconnected(end: StreamEnd): void {
    this.stream = null;
    if (TIME_HELD[end] > 0 && (this.claim || this.owner.hasRoomToHold()))
      this.hold.set(TIME_HELD[end], () => this.hangUp());
    else this.hangUp();
  }

  private tell(message: ToPage): void {
    this.stream?.send(JSON.stringify(message));
  }

  private tellIfNew(kind: keyof PageLine['told'], message: ToPage): void {
    const text = JSON.stringify(message);
    if (text !== this.told[kind]) this.stream?.send(text);
    this.told[kind] = text;
  }
}

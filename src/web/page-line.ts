/** Calls from our own page. */

import { WIDE_FRAME } from '../hub/layout.ts';
import { Alarm, MINUTE, SECOND } from '../hub/ports/clock.ts';
import type { CallEnd, Checkpoint, Line, LineListener, Size, TerminalKind } from '../hub/ports/line.ts';
import type { Services } from '../hub/ports/services.ts';
import type { Store } from '../hub/ports/store.ts';
import type { Pass } from '../net/gate.ts';
import { padFor } from './pad.ts';
import { type FromPage, parseMessage, type ToPage } from './page-messages.ts';
import type { StreamEnd, WebSocketStream } from './websocket-stream.ts';

export const PAGE_PROTOCOL = 'doorhouse';

/** How long a call is kept, just as it is, without a connection. A reload cannot be told from a tab being shut. */
const TIME_HELD: Record<StreamEnd, number> = { broke: MINUTE, fellSilent: 30 * SECOND, left: 30 * SECOND, cutOff: 0 };

/** A browser cannot read why a WebSocket was refused, so the page is let in just long enough to be told. */
export function turnPageAway(stream: WebSocketStream, why: string): void {
  stream.send(JSON.stringify({ end: 'refused', why } satisfies ToPage));
  stream.close();
}

interface PageLineOwner {
  /** Asked of a call that has lost its connection before logging in. */
  hasRoomToHold(): boolean;
  ended(end: CallEnd): void;
}

/** One call, over however many connections it takes. */
export class PageLine implements Line {
  claim: Claim | null = null;
  /** The call's own, once it has been answered. */
  terminal: { readonly chosen: TerminalKind | null };
  /** The link that the call began with. */
  readonly opens: FromPage['opens'];
  private readonly hub: Pick<Services, 'clock' | 'store'>;
  private readonly ticket: string;
  private readonly hold: Alarm;
  private readonly owner: PageLineOwner;
  private stream: WebSocketStream | null = null;
  private pass: Pass | null = null;
  private listener: LineListener | null = null;
  private size = WIDE_FRAME;
  private copy: string | null = null;
  /** The last message of each kind on this connection. */
  private told: { view?: string; pad?: string; copy?: string } = {};

  constructor(hub: Pick<Services, 'clock' | 'store'>, { ticket, plain, opens }: FromPage, owner: PageLineOwner) {
    this.hub = hub;
    this.ticket = ticket;
    this.opens = opens;
    this.terminal = { chosen: plain ? 'plain' : null };
    this.hold = new Alarm(hub.clock);
    this.owner = owner;
  }

  get congested(): boolean {
    return this.stream?.congested ?? true;
  }

  connect(stream: WebSocketStream, pass: Pass, { plain, size = WIDE_FRAME }: FromPage): void {
    this.tell({ end: 'replaced' });
    this.stream?.close();
    this.hold.clear();
    // The page is told nothing until its wishes are met, or it would remember a choice that it has gone back on.
    this.stream = null;
    if (plain !== undefined && plain !== (this.terminal.chosen === 'plain')) this.choose(plain);
    this.stream = stream;
    this.pass = pass;
    this.told = {};
    stream.listen({
      received: (bytes) => this.listener?.received(bytes),
      message: (text) => this.hear(parseMessage(text)),
      drained: () => this.listener?.drained(),
      hungUp: () => this.disconnected(stream.end),
    });
    if (this.claim) pass.identified();
    this.tell({ ticket: this.ticket });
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
    this.claim ??= claimOn(this.hub.store, checkpoint);
    this.claim.checkpoint = checkpoint;
  }

  drawsAs(kind: TerminalKind, { columns, rows }: Size): void {
    const [isPlain, isPlainChosen] = [kind === 'plain', this.terminal.chosen === 'plain'];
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
    this.stream?.write(bytes);
  }

  close(end: CallEnd): void {
    this.hold.clear();
    this.tell({ end });
    this.stream?.close();
    this.owner.ended(end);
  }

  private hear({ plain, size }: FromPage): void {
    if (plain !== undefined) this.choose(plain);
    if (size && (size.columns !== this.size.columns || size.rows !== this.size.rows)) this.resize(size);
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

/** What a ticket leads back to, with the hash of the password that its player had on logging in. */
export interface Claim {
  checkpoint: Checkpoint;
  passwordHash: string | null;
}

function claimOn({ players }: Store, checkpoint: Checkpoint): Claim {
  return {
    checkpoint,
    passwordHash: checkpoint.playerId === null ? null : players.passwordHashOf(checkpoint.playerId),
  };
}

/** A ticket stands in for a password, and is void once the sysop has reset that. */
export function isVoid({ players }: Store, { checkpoint: { playerId }, passwordHash }: Claim): boolean {
  return playerId !== null && (passwordHash === null || passwordHash !== players.passwordHashOf(playerId));
}

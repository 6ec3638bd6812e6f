/** Calls from our own page. Binary frames are the terminal's bytes in UTF-8, and text frames are JSON messages. */

import { randomBytes } from 'node:crypto';
import type { Hub } from '../hub/hub.ts';
import { Alarm, MINUTE, SECOND } from '../hub/ports/clock.ts';
import type { CallEnd, Checkpoint, Line, LineListener, TerminalKind } from '../hub/ports/line.ts';
import type { Pass } from '../net/gate.ts';
import { type Claim, claimOn, isVoid } from './claim.ts';
import type { WebSocketConduit } from './websocket-conduit.ts';

export const PAGE_PROTOCOL = 'doorhouse';

const TIME_TO_SAY_HELLO = 10 * SECOND;
/** A call whose connection breaks is kept this long, just as it is. */
const TIME_HELD = MINUTE;
/** After that, or after a reload, its ticket still brings a signed-in player back to their game. */
const TIME_TO_RETURN = 10 * MINUTE;
const MAX_OLD_TICKETS = 10_000;

type ToPage = { ticket: string } | { plain: boolean } | { end: CallEnd; why?: string };

/** A browser cannot read why a WebSocket was refused, so the page is let in just long enough to be told. */
export function turnPageAway(conduit: WebSocketConduit, why: string): void {
  conduit.send(JSON.stringify({ end: 'refused', why } satisfies ToPage));
  conduit.close();
}

function parse(text: string): { ticket: string; isPlain: boolean } {
  try {
    const { ticket, plain } = JSON.parse(text);
    return { ticket: typeof ticket === 'string' ? ticket : '', isPlain: plain === true };
  } catch {
    return { ticket: '', isPlain: false };
  }
}

/** One call, over however many connections it takes. */
class PageLine implements Line {
  claim: Claim | null = null;
  private readonly hub: Hub;
  private readonly ticket: string;
  private readonly hold: Alarm;
  private readonly ended: (end: CallEnd) => void;
  private conduit: WebSocketConduit | null = null;
  private pass: Pass | null = null;
  private listener: LineListener | null = null;
  private isPlain = false;

  constructor(hub: Hub, ticket: string, ended: (end: CallEnd) => void) {
    this.hub = hub;
    this.ticket = ticket;
    this.hold = new Alarm(hub.clock);
    this.ended = ended;
  }

  get congested(): boolean {
    return this.conduit?.congested ?? true;
  }

  connect(conduit: WebSocketConduit, pass: Pass): void {
    this.tell({ end: 'replaced' });
    this.conduit?.close();
    this.hold.clear();
    this.conduit = conduit;
    this.pass = pass;
    conduit.listen({
      received: (bytes) => this.listener?.received(bytes),
      message: (text) => this.listener?.chose(parse(text).isPlain ? 'plain' : null),
      drained: () => this.listener?.drained(),
      hungUp: () => {
        this.conduit = null;
        if (conduit.wasClosedCleanly || !this.claim) this.listener?.hungUp();
        else this.hold.set(TIME_HELD, () => this.listener?.hungUp());
      },
    });
    if (this.claim) pass.identified();
    this.tell({ ticket: this.ticket });
    this.tell({ plain: this.isPlain });
    this.listener?.resized({ columns: 80, rows: 24 });
  }

  listen(listener: LineListener): void {
    this.listener = listener;
  }

  admitted(): void {
    this.pass?.identified();
  }

  keep(checkpoint: Checkpoint): void {
    this.claim ??= claimOn(this.hub, checkpoint);
    this.claim.checkpoint = checkpoint;
  }

  drawsAs(kind: TerminalKind): void {
    if (this.isPlain !== (kind === 'plain')) this.tell({ plain: !this.isPlain });
    this.isPlain = kind === 'plain';
  }

  write(bytes: Buffer): void {
    this.conduit?.write(bytes);
  }

  close(end: CallEnd): void {
    this.hold.clear();
    this.tell({ end });
    this.conduit?.close();
    this.ended(end);
  }

  private tell(message: ToPage): void {
    this.conduit?.send(JSON.stringify(message));
  }
}

/** The page's calls, by the secret ticket with which a browser comes back to its own. */
export class PageCalls {
  private readonly hub: Hub;
  private readonly lines = new Map<string, PageLine>();
  private readonly oldTickets = new Map<string, Claim & { until: number }>();

  constructor(hub: Hub) {
    this.hub = hub;
  }

  accept(conduit: WebSocketConduit, pass: Pass): void {
    const silence = new Alarm(this.hub.clock);
    silence.set(TIME_TO_SAY_HELLO, () => conduit.close());
    conduit.listen({
      received: () => {},
      drained: () => {},
      hungUp: () => silence.clear(),
      message: (text) => {
        const { ticket, isPlain } = parse(text);
        const held = this.lines.get(ticket);
        silence.clear();
        if (held && !(held.claim && isVoid(this.hub, held.claim))) held.connect(conduit, pass);
        else this.begin(conduit, pass, ticket, isPlain);
      },
    });
  }

  private begin(conduit: WebSocketConduit, pass: Pass, oldTicket: string, isPlain: boolean): void {
    const { hub } = this;
    const earlier = this.oldTickets.get(oldTicket);
    this.oldTickets.delete(oldTicket);
    const ticket = randomBytes(24).toString('base64url');
    const line: PageLine = new PageLine(hub, ticket, (end) =>
      this.retire(ticket, end === 'hangUp' ? line.claim : null),
    );
    this.lines.set(ticket, line);
    line.connect(conduit, pass);
    hub.answer(line, {
      wayIn: 'web',
      origin: pass.address,
      stranger: pass,
      terminal: { kind: 'utf8', probe: 'never', isOurs: true, ...(isPlain && { chosen: 'plain' }) },
      returning: earlier && earlier.until > hub.clock.ticks() && !isVoid(hub, earlier) ? earlier.checkpoint : undefined,
    });
  }

  private retire(ticket: string, claim: Claim | null): void {
    const { oldTickets } = this;
    const now = this.hub.clock.ticks();
    this.lines.delete(ticket);
    for (const [old, { until }] of oldTickets) {
      if (until > now && oldTickets.size < MAX_OLD_TICKETS) break;
      oldTickets.delete(old);
    }
    if (claim?.checkpoint.playerId) oldTickets.set(ticket, { ...claim, until: now + TIME_TO_RETURN });
  }
}

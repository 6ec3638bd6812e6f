import { randomBytes } from 'node:crypto';
import type { Credentials } from '../hub/credentials.ts';
import { Alarm, MINUTE, SECOND } from '../hub/ports/clock.ts';
import type { CallEnd, Caller, Line } from '../hub/ports/line.ts';
import type { Services } from '../hub/ports/services.ts';
import type { Terminal } from '../hub/terminal.ts';
import type { Pass } from '../net/gate.ts';
import type { Browser } from './browser.ts';
import { type Claim, isVoid } from './claim.ts';
import { type PageCall, type PageConnection, PageLine, turnPageAway } from './page-line.ts';
import { type FromPage, parseMessage } from './page-messages.ts';
import type { WebSocketStream } from './websocket-stream.ts';

const TIME_TO_SAY_HELLO = 10 * SECOND;
/** Once a call is no longer held, or has been idle too long, its ticket still brings a signed-in player back to their game. */
const TIME_TO_RETURN = 10 * MINUTE;
const MAX_OLD_TICKETS = 10_000;
/** The gate counts only connections, so with more page calls than this, one that has not logged in is not held. */
const MAX_CALLS_TO_HOLD_STRANGERS = 200;

const ON_ANOTHER_CALL = 'You are on another call. Call again to end it and play here.';

type EarlierCall = Claim & Pick<FromPage, 'opens'>;

const newTicket = (): string => randomBytes(24).toString('base64url');

export interface PageHub extends Pick<Services, 'clock' | 'store'> {
  credentials: Credentials;
  callsByPlayer: { has(playerId: number): boolean };
  answer(line: Line, caller: Caller): (PageCall & { terminal: Terminal }) | null;
}

/** The page's calls, by the secret ticket with which a browser comes back to its own. */
export class PageCalls {
  private readonly hub: PageHub;
  private readonly lines = new Map<string, PageLine>();
  private readonly oldTickets = new Map<string, EarlierCall & { until: number }>();

  constructor(hub: PageHub) {
    this.hub = hub;
  }

  accept(stream: WebSocketStream, pass: Pass, browser: Browser): void {
    const silence = new Alarm(this.hub.clock);
    silence.set(TIME_TO_SAY_HELLO, () => stream.close());
    stream.listen({
      received: () => {},
      drained: () => {},
      hungUp: () => silence.clear(),
      message: (text) => {
        silence.clear();
        this.greet({ stream, pass, browser, hello: parseMessage(text) });
      },
    });
  }

  private greet(connection: PageConnection): void {
    const { hello } = connection;
    const held = this.lines.get(hello.ticket);
    if (held?.claim && isVoid(this.hub, held.claim)) this.begin(connection, undefined);
    else if (held && !isNewLink(hello, held)) held.connect(connection);
    else if (held) {
      const earlier = this.earlierCallOn(held);
      held.hangUp();
      this.oldTickets.delete(hello.ticket);
      this.begin(connection, earlier);
    } else this.begin(connection, this.takeOldTicket(hello.ticket));
  }

  private begin(connection: PageConnection, earlier: EarlierCall | undefined): void {
    const { hub, lines } = this;
    const { stream, pass, browser, hello } = connection;
    const signedIn = earlier || !browser.token ? null : hub.credentials.browserWith(browser.token);
    // A phone that wakes in a pocket must not cut off a call that its player has made since.
    if (signedIn && hello.isRetry && hub.callsByPlayer.has(signedIn.playerId)) {
      turnPageAway(stream, ON_ANOTHER_CALL);
      return;
    }
    const token = signedIn ? browser.token : earlier?.token;
    // A page that is reloaded again may never hear of a new ticket.
    const line: PageLine = new PageLine(hub, connection, earlier ? hello.ticket : newTicket(), token, {
      hasRoomToHold: () => lines.size <= MAX_CALLS_TO_HOLD_STRANGERS,
      replaceTicket: () => {
        const ticket = newTicket();
        lines.delete(line.ticket);
        lines.set(ticket, line);
        return ticket;
      },
      ended: (end) => lines.get(line.ticket) === line && this.retire(line, end),
    });
    lines.set(line.ticket, line);
    line.connect(connection);
    const followsLink = !earlier || isNewLink(hello, earlier);
    const call = hub.answer(line, {
      wayIn: 'web',
      origin: pass.address,
      stranger: pass,
      token,
      terminal: {
        kind: 'utf8',
        probe: 'never',
        isOurs: true,
        size: hello.size,
        ...(hello.plain && { chosen: 'plain' }),
      },
      opens: followsLink ? hello.opens : undefined,
      returning: earlier && { ...earlier.checkpoint, ...(followsLink && { place: null }) },
    });
    if (!call) return;
    line.call = call;
    // A returning player's stored choice may have been taken up already.
    line.drawsAs(call.terminal.kind, call.terminal.size);
  }

  private takeOldTicket(ticket: string): EarlierCall | undefined {
    const { hub } = this;
    const earlier = this.oldTickets.get(ticket);
    this.oldTickets.delete(ticket);
    if (!earlier || earlier.until <= hub.clock.ticks() || isVoid(hub, earlier)) return undefined;
    // Signing out everywhere needs a newer call, which voids this ticket too.
    const { playerId, callId } = earlier.checkpoint;
    return playerId !== null && hub.store.calls.latestOf(playerId) === callId ? earlier : undefined;
  }

  private retire(line: PageLine, end: CallEnd): void {
    const { ticket } = line;
    const { oldTickets } = this;
    const now = this.hub.clock.ticks();
    this.lines.delete(ticket);
    for (const [old, { until }] of oldTickets) {
      if (until > now && oldTickets.size < MAX_OLD_TICKETS) break;
      oldTickets.delete(old);
    }
    const earlier = end === 'hangUp' || end === 'idle' ? this.earlierCallOn(line) : undefined;
    if (earlier) oldTickets.set(ticket, { ...earlier, until: now + TIME_TO_RETURN });
  }

  /** Only a signed-in player can be brought back. */
  private earlierCallOn({ claim, opens }: PageLine): EarlierCall | undefined {
    if (!claim?.checkpoint.playerId) return undefined;
    // After a merge, the player's latest call is the one on which they got their code, and not this.
    const callId = this.hub.store.calls.latestOf(claim.checkpoint.playerId) ?? claim.checkpoint.callId;
    return { ...claim, checkpoint: { ...claim.checkpoint, callId }, opens };
  }
}

/** A reload names the same game as before, and must not take the caller from wherever they have gone since. */
function isNewLink({ opens }: FromPage, { opens: before }: Pick<FromPage, 'opens'>): boolean {
  return opens !== undefined && (opens.door !== before?.door || opens.mode !== before.mode);
}

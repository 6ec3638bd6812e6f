import { randomBytes } from 'node:crypto';
import { Alarm, MINUTE, SECOND } from '../hub/ports/clock.ts';
import type { CallEnd, Caller, Line } from '../hub/ports/line.ts';
import type { Services } from '../hub/ports/services.ts';
import type { Terminal } from '../hub/terminal.ts';
import type { Pass } from '../net/gate.ts';
import { type Claim, isVoid, PageLine } from './page-line.ts';
import { type FromPage, parseMessage } from './page-messages.ts';
import type { WebSocketStream } from './websocket-stream.ts';

const TIME_TO_SAY_HELLO = 10 * SECOND;
/** Once a call is no longer held, or has been idle too long, its ticket still brings a signed-in player back to their game. */
const TIME_TO_RETURN = 10 * MINUTE;
const MAX_OLD_TICKETS = 10_000;
/** The gate counts only connections, so with more page calls than this, one that has not logged in is not held. */
const MAX_CALLS_TO_HOLD_STRANGERS = 200;

type EarlierCall = Claim & Pick<FromPage, 'opens'>;

export interface PageHub extends Pick<Services, 'clock' | 'store'> {
  answer(line: Line, caller: Caller): { terminal: Terminal } | null;
}

/** The page's calls, by the secret ticket with which a browser comes back to its own. */
export class PageCalls {
  private readonly hub: PageHub;
  private readonly lines = new Map<string, PageLine>();
  private readonly oldTickets = new Map<string, EarlierCall & { until: number }>();

  constructor(hub: PageHub) {
    this.hub = hub;
  }

  accept(stream: WebSocketStream, pass: Pass): void {
    const silence = new Alarm(this.hub.clock);
    silence.set(TIME_TO_SAY_HELLO, () => stream.close());
    stream.listen({
      received: () => {},
      drained: () => {},
      hungUp: () => silence.clear(),
      message: (text) => {
        silence.clear();
        this.greet(stream, pass, parseMessage(text));
      },
    });
  }

  private greet(stream: WebSocketStream, pass: Pass, hello: FromPage): void {
    const held = this.lines.get(hello.ticket);
    if (!held) this.begin(stream, pass, hello, this.takeOldTicket(hello.ticket));
    else if (held.claim && isVoid(this.hub.store, held.claim)) this.begin(stream, pass, hello, undefined);
    else if (!isNewLink(hello, held)) held.connect(stream, pass, hello);
    else {
      held.hangUp();
      this.oldTickets.delete(hello.ticket);
      this.begin(stream, pass, hello, earlierCallOn(held));
    }
  }

  private begin(stream: WebSocketStream, pass: Pass, hello: FromPage, earlier: EarlierCall | undefined): void {
    const { hub, lines } = this;
    // A page that is reloaded again may never hear of a new ticket.
    const ticket = earlier ? hello.ticket : randomBytes(24).toString('base64url');
    const line: PageLine = new PageLine(
      hub,
      { ...hello, ticket },
      {
        hasRoomToHold: () => lines.size <= MAX_CALLS_TO_HOLD_STRANGERS,
        ended: (end) => lines.get(ticket) === line && this.retire(ticket, line, end),
      },
    );
    lines.set(ticket, line);
    line.connect(stream, pass, hello);
    const followsLink = !earlier || isNewLink(hello, earlier);
    const call = hub.answer(line, {
      wayIn: 'web',
      origin: pass.address,
      stranger: pass,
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
    line.terminal = call.terminal;
    // A returning player's stored choice may have been taken up already.
    line.drawsAs(call.terminal.kind, call.terminal.size);
  }

  private takeOldTicket(ticket: string): EarlierCall | undefined {
    const { clock, store } = this.hub;
    const earlier = this.oldTickets.get(ticket);
    this.oldTickets.delete(ticket);
    return earlier && earlier.until > clock.ticks() && !isVoid(store, earlier) ? earlier : undefined;
  }

  private retire(ticket: string, line: PageLine, end: CallEnd): void {
    const { oldTickets } = this;
    const now = this.hub.clock.ticks();
    this.lines.delete(ticket);
    for (const [old, { until }] of oldTickets) {
      if (until > now && oldTickets.size < MAX_OLD_TICKETS) break;
      oldTickets.delete(old);
    }
    const earlier = end === 'hangUp' || end === 'idle' ? earlierCallOn(line) : undefined;
    if (earlier) oldTickets.set(ticket, { ...earlier, until: now + TIME_TO_RETURN });
  }
}

/** Only a signed-in player can be brought back. */
function earlierCallOn({ claim, opens }: PageLine): EarlierCall | undefined {
  return claim?.checkpoint.playerId ? { ...claim, opens } : undefined;
}

/** A reload names the same game as before, and must not take the caller from wherever they have gone since. */
function isNewLink({ opens }: FromPage, { opens: before }: Pick<FromPage, 'opens'>): boolean {
  return opens !== undefined && (opens.door !== before?.door || opens.mode !== before.mode);
}

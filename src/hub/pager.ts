import { counted } from '../sdk/index.ts';
import type { Call } from './call.ts';
import type { Clock } from './ports/clock.ts';
import { MINUTE } from './ports/clock.ts';
import { Throttle } from './throttle.ts';

export const MAX_REASON_LENGTH = 55;
const TIME_BETWEEN_PAGES = 2 * MINUTE;

/** Callers' requests for the sysop. */
export class Pager {
  /** How many consoles are open. */
  consoles = 0;
  private readonly paged: (call: Call) => void;
  private readonly throttle: Throttle;

  constructor(clock: Clock, paged: (call: Call) => void) {
    this.paged = paged;
    this.throttle = new Throttle(clock, 1, TIME_BETWEEN_PAGES);
  }

  /** Why this caller may not page just now, or null. */
  refusal(call: Call): string | null {
    const wait = this.throttle.wait(pagerKey(call));
    return wait > 0
      ? `You have just paged. You can page again in ${counted(Math.ceil(wait / MINUTE), 'minute')}.`
      : null;
  }

  /** From a caller who cannot log in, and has no node to be chatted with on. Returns what to tell them. */
  askForReset(call: Call, handle: string, words: string): string {
    const { hub, caller } = call;
    hub.store.pages.add({ name: `Password: ${handle}`, node: 0, reason: words, at: hub.clock.now() });
    this.throttle.count(pagerKey(call));
    hub.log.info(`${caller.origin} asks for the password of ${handle} to be reset: ${words}`);
    this.paged(call);
    return `Your message will be waiting at the console. ${call.names.sysop} will not answer on this call.`;
  }

  /** Returns what to tell the caller. */
  page(call: Call, reason: string): string {
    const { hub, name, node } = call;
    hub.store.pages.add({ name, node, reason, at: hub.clock.now() });
    this.throttle.count(pagerKey(call));
    hub.log.info(`Node ${node}: ${name} pages the sysop: ${reason}`);
    call.paging = true;
    call.changed();
    this.paged(call);

    if (this.consoles === 0) return 'The sysop is not at the console. Your page will be waiting there.';
    if (!call.switches.pageBell) return "The sysop's page bell is off. Your page will be waiting at the console.";
    return 'The console is ringing. Play on: if the sysop answers, a chat will open.';
  }
}

/** Calling again gives nobody a fresh page. */
function pagerKey({ visit, caller }: Call): string {
  return visit?.player ? `player ${visit.player.id}` : caller.origin;
}

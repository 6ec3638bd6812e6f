import type { Door } from '../../sdk/index.ts';
import { MINUTE } from '../ports/clock.ts';
import type { Services } from '../ports/services.ts';
import { Throttle } from '../throttle.ts';
import type { Visit } from '../visit.ts';
import { type Dealer, Gathering, type TablePlan } from './gathering.ts';
import { describeGame } from './seats.ts';
import type { Table } from './table.ts';
import type { Listener, TableTalk } from './talk.ts';
import { withFullStop } from './wording.ts';

interface Invitee extends Listener {
  readonly isPlayingLive: boolean;
  mayEnter(door: Door): boolean;
}

/** The tables that are waiting for players, and the invitations to them. */
export class Gatherings {
  readonly rematches = new WeakMap<Table, Gathering>();
  /** The latest invitation to each call. */
  readonly invitedTo = new WeakMap<Listener, Gathering>();
  private readonly waiting = new Set<Gathering>();
  private readonly invitations: Throttle;
  private readonly dealer: Dealer;

  constructor(
    { clock, log, newSeed }: Pick<Services, 'clock' | 'log' | 'newSeed'>,
    { deal, changed }: Pick<Dealer, 'deal'> & { changed(): void },
  ) {
    this.invitations = new Throttle(clock, 12, 10 * MINUTE);
    const gatheringChanged = (gathering: Gathering): void => {
      if (gathering.members.length > 0) this.waiting.add(gathering);
      else this.waiting.delete(gathering);
      changed();
    };
    this.dealer = { log, newSeed, deal, gatheringChanged };
  }

  /** Those that anybody may sit down at. */
  get open(): Gathering[] {
    return [...this.waiting].filter(({ isOpen, plan }) => isOpen && !plan.byInvitation);
  }

  /** It is listed once somebody sits down at it. */
  create(plan: TablePlan, talk?: TableTalk): Gathering {
    return new Gathering(this.dealer, plan, talk);
  }

  mayInvite(gathering: Gathering, call: Invitee): boolean {
    const isAsked = gathering.invited.has(call) || gathering.members.some((member) => member.call === call);
    return call.mayEnter(gathering.plan.door) && !call.isPlayingLive && !isAsked;
  }

  /** Returns what to tell the host. */
  invite(gathering: Gathering, host: Visit, guest: Invitee & { ended: boolean }): string {
    if (this.invitations.wait(host.owner) > 0) return 'You have sent many invitations. Please wait a few minutes.';
    if (guest.ended || !this.mayInvite(gathering, guest)) return `${guest.name} cannot come just now.`;
    this.invitations.count(host.owner);
    const { door, choice } = gathering.plan;
    gathering.invited.add(guest);
    this.invitedTo.set(guest, gathering);
    guest.announce(
      `${host.name} invites you to ${door.name}, ${withFullStop(describeGame(door, choice))} Press Tab and then J to join.`,
    );
    return `${guest.name} has been invited.`;
  }
}

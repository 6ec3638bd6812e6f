import { type MatchSeat, modeOf } from '../../match/match.ts';
import { type Door, type GameChoice, seededRng } from '../../sdk/index.ts';
import type { Services } from '../ports/services.ts';
import { DoorFault } from './ask-door.ts';
import { type Computers, type Party, seatRange, seatsFor } from './seats.ts';
import type { Table } from './table.ts';
import { type Listener, TableTalk } from './talk.ts';
import { apologyFor } from './wording.ts';

export interface Dealer extends Pick<Services, 'log' | 'newSeed'> {
  deal(door: Door, choice: GameChoice, seats: MatchSeat[]): Promise<Table>;
  gatheringChanged(gathering: Gathering): void;
}

export interface Member extends Party {
  call: Listener;
  /** The game has been dealt. */
  seat(table: Table): void;
}

export interface TablePlan {
  door: Door;
  choice: GameChoice;
  /** How many callers it waits for, the host included. */
  callers: number;
  computers: Computers;
  /** Kept out of the lobby, as a rematch is. */
  byInvitation: boolean;
}

/** An open table: callers waiting for the rest of their opponents. The one who has waited longest is the host. */
export class Gathering {
  readonly plan: TablePlan;
  readonly talk: TableTalk;
  readonly members: Member[] = [];
  readonly invited = new WeakSet<Listener>();
  private readonly dealer: Dealer;
  private isDealing = false;

  constructor(dealer: Dealer, plan: TablePlan, talk = new TableTalk()) {
    this.talk = talk;
    this.dealer = dealer;
    this.plan = plan;
  }

  get hostName(): string {
    return this.members[0]?.visit.name ?? '';
  }

  get freeSeats(): number {
    return this.plan.callers - this.members.length;
  }

  get isOpen(): boolean {
    return this.members.length > 0 && this.freeSeats > 0 && !this.isDealing;
  }

  /** The computers that would play if the game began now. Null if it cannot yet. */
  get computersIfBegun(): Computers | null {
    const { door, choice, computers } = this.plan;
    const mode = modeOf(door, choice);
    const people = this.members.reduce((sum, { friends }) => sum + 1 + friends.length, 0);
    const count = Math.max(computers.count, seatRange(mode).fewest - people);
    return count > 0 && !mode?.computer ? null : { ...computers, count };
  }

  join(member: Member): void {
    if (this.members.length > 0) this.talk.tell(`${member.visit.name} has sat down.`);
    this.members.push(member);
    this.talk.join(member.call);
    this.changed();
    if (this.freeSeats === 0) this.begin();
  }

  leave(member: Member): void {
    this.talk.leave(member.call);
    if (!this.members.includes(member)) return;
    this.members.splice(this.members.indexOf(member), 1);
    this.talk.tell(`${member.visit.name} has left the table.`);
    this.changed();
  }

  /**
   * Somebody who was asked to a rematch has gone. The others play without them, or the seat goes to the lobby.
   * False if nobody was waiting for them.
   */
  declinedBy(name: string): boolean {
    if (!this.isOpen || !this.plan.byInvitation) return false;
    if (this.plan.callers > 2) this.plan.callers--;
    else this.plan.byInvitation = false;
    this.talk.tell(`${name} has left without a rematch.`);
    this.changed();
    if (this.freeSeats === 0) this.begin();
    return true;
  }

  async begin(): Promise<void> {
    const { dealer, computersIfBegun } = this;
    const { door, choice } = this.plan;
    if (this.isDealing || !computersIfBegun) return;
    this.isDealing = true;
    // Drawn by lot, since moving first may be worth something.
    const members = seededRng(dealer.newSeed()).shuffled(this.members);
    try {
      const table = await dealer.deal(door, choice, seatsFor(members, computersIfBegun));
      if (members.every((member) => this.members.includes(member))) this.seatAll(table);
    } catch (error) {
      const isDoors = error instanceof DoorFault;
      dealer.log.error(`A ${door.name} table could not begin`, isDoors ? error.cause : error);
      this.talk.tell(isDoors ? apologyFor(door) : 'Sorry, the game could not begin. The cause is in the log.');
    }
    this.isDealing = false;
    this.changed();
  }

  private seatAll(table: Table): void {
    if (table.isLive) table.open();
    for (const member of this.members.splice(0)) member.seat(table);
  }

  private changed(): void {
    for (const { call } of this.members) call.refresh();
    this.dealer.gatheringChanged(this);
  }
}

import type { Call } from '../call.ts';
import type { Hub } from '../hub.ts';
import { MINUTE } from '../ports/clock.ts';
import type { GameRecord } from '../ports/store.ts';
import { Throttle } from '../throttle.ts';
import type { Visit } from '../visit.ts';
import { canOpen, upToDate } from './games.ts';
import type { Gathering } from './gathering.ts';
import { describeGame } from './seats.ts';
import { Table } from './table.ts';

const MOST_WORDS_LEFT = 1000;

/** Every table in the house, open or playing. */
export class Lobby {
  readonly tables = new Set<Table>();
  readonly gatherings = new Set<Gathering>();
  /** By call. */
  readonly remarks: Throttle;
  private readonly hub: Hub;
  private readonly invitations: Throttle;
  private readonly liveTables = new Set<Table>();
  private readonly wordsLeft = new Map<string, string>();

  constructor(hub: Hub) {
    this.hub = hub;
    this.remarks = new Throttle(hub.clock, 12, MINUTE);
    this.invitations = new Throttle(hub.clock, 12, 10 * MINUTE);
  }

  /** Those that anybody may sit down at. */
  get openTables(): Gathering[] {
    return [...this.gatherings].filter(({ isOpen, plan }) => isOpen && !plan.byInvitation);
  }

  get seatedPlayerIds(): number[] {
    return [...this.liveTables].flatMap(({ game }) => game.seats.flatMap(({ playerId }) => playerId ?? []));
  }

  /** Brings back the live games of the last hub. Every seat's grace starts now. */
  restore(): void {
    const playing = new Set([...this.liveTables].map(({ game }) => game.seed));
    for (const game of this.hub.store.tables.all().filter(({ seed }) => !playing.has(seed))) {
      try {
        this.reopen(game);
      } catch (error) {
        this.hub.log.error(`A live ${game.door} game could not be brought back`, error);
      }
    }
  }

  /** A door has come, changed or gone. Games that its code no longer fits are saved, to be migrated as they reopen. */
  doorsChanged(): void {
    for (const table of [...this.tables]) {
      const { door, game } = table;
      if (!this.hub.doors.includes(door)) table.putAway(`The sysop has taken ${door.name} away for now.`);
      else if (game.version !== door.version || !canOpen(door, game)) table.putAway(`${door.name} has been updated.`);
    }
    this.restore();
  }

  add(table: Table): void {
    this.tables.add(table);
    if (!table.isLive) return;
    this.liveTables.add(table);
    this.hub.houseChanged();
  }

  remove(table: Table): void {
    this.tables.delete(table);
    if (this.liveTables.delete(table)) this.hub.houseChanged();
  }

  gatheringChanged(gathering: Gathering): void {
    if (gathering.members.length > 0) this.gatherings.add(gathering);
    else this.gatherings.delete(gathering);
    this.hub.events.emit('news');
    this.hub.houseChanged();
  }

  /** For an absent player, who would otherwise find their game gone and not know why. */
  leaveWord(owner: string, words: string): void {
    this.wordsLeft.set(owner, words);
    const [oldest] = this.wordsLeft.keys();
    if (oldest && this.wordsLeft.size > MOST_WORDS_LEFT) this.wordsLeft.delete(oldest);
  }

  takeWordFor({ owner }: Visit): string | undefined {
    const words = this.wordsLeft.get(owner);
    this.wordsLeft.delete(owner);
    return words;
  }

  /** The live games that are holding a seat for this caller. */
  heldFor({ owner }: Visit): Table[] {
    return [...this.liveTables].filter((table) => table.owners.includes(owner) && !table.attendeeOf(owner));
  }

  /** Whom a host could ask to their table. */
  invitable(gathering: Gathering): Call[] {
    return [...this.hub.calls.values()].filter(
      (call) =>
        call.mayEnter(gathering.plan.door) &&
        !call.isPlayingLive &&
        !gathering.invited.has(call) &&
        !gathering.members.some((member) => member.call === call),
    );
  }

  /** Returns what to tell the host. */
  invite(gathering: Gathering, host: Visit, guest: Call): string {
    if (this.invitations.wait(host.owner) > 0) return 'You have sent many invitations. Please wait a few minutes.';
    if (!this.invitable(gathering).includes(guest)) return `${guest.name} cannot come just now.`;
    this.invitations.count(host.owner);
    const { door, choice } = gathering.plan;
    gathering.invited.add(guest);
    guest.invitation = gathering;
    guest.announce(
      `${host.name} invites you to ${door.name}, ${describeGame(door, choice)}. Press Tab and then J to join.`,
    );
    return `${guest.name} has been invited.`;
  }

  close(): void {
    for (const table of [...this.tables]) {
      try {
        table.putAway('The house is closing.');
      } catch (error) {
        table.fail(error);
      }
    }
  }

  private reopen(game: GameRecord): void {
    const { hub } = this;
    const door = hub.door(game.door);
    if (!door || !canOpen(door, game)) return;
    // A player may have been merged away meanwhile.
    const seats = game.seats.map((seat) =>
      seat.playerId && !hub.store.players.byId(seat.playerId) ? { ...seat, playerId: null } : seat,
    );
    new Table(hub, door, upToDate(door, { ...game, seats })).setGoing();
  }
}

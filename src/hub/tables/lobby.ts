import { canOpen, isLive, type Match, type MatchSeat, modeOf, seatsOf } from '../../match/match.ts';
import { deal, reopened, revealed } from '../../match/step.ts';
import type { Door, GameChoice } from '../../sdk/index.ts';
import { endWithoutResult } from '../challenges/ending.ts';
import { CLOSING } from '../endings.ts';
import { MINUTE } from '../ports/clock.ts';
import { type Log, type Services, todayIn } from '../ports/services.ts';
import { Throttle } from '../throttle.ts';
import type { Visit } from '../visit.ts';
import { type Audience, announce } from './announce.ts';
import { askDoor, DoorFault, runWork } from './ask-door.ts';
import type { Attendee } from './attendance.ts';
import type { Autosave } from './autosave.ts';
import { contextFor } from './context.ts';
import { Gatherings } from './gatherings.ts';
import { Scheduler } from './scheduler.ts';
import { takenBy } from './seats.ts';
import { Table, type TableServices } from './table.ts';

export interface LobbyListener extends Omit<Audience, 'log'> {
  isClosing(): boolean;
  /** The list of tables is different. */
  changed(what: 'open' | 'playing'): void;
}

/** Every table in the house, open or playing. */
export class Lobby {
  readonly gatherings: Gatherings;
  readonly tables = new Set<Table>();
  /** By call. */
  readonly remarks: Throttle;
  /** Resolves when the latest score is on the disk and has been announced. Null if it has. */
  unsynced: Promise<void> | null = null;
  private readonly services: Services & TableServices;
  private readonly listener: LobbyListener;
  private readonly log: Log;
  /** The version of each door of which the log has been told. */
  private readonly saidToNeedMigrate = new WeakMap<Door, number>();
  private readonly liveTables = new Set<Table>();

  constructor(services: Services, autosave: Autosave, listener: LobbyListener) {
    const audience = { ...listener, log: services.log };
    this.log = services.log;
    this.listener = listener;
    this.remarks = new Throttle(services.clock, 12, MINUTE);
    this.gatherings = new Gatherings(services, {
      deal: (door, choice, seats) => this.deal(door, choice, seats),
      changed: () => listener.changed('open'),
    });
    this.services = {
      ...services,
      autosave,
      scheduler: new Scheduler(),
      isClosing: listener.isClosing,
      opened: (table) => this.add(table),
      ended: (table) => this.remove(table),
      lost: (table) => this.callOffChallengeAt(table),
      leftAfterGame: (table, attendee) => this.leftAfterGame(table, attendee),
      recorded: (table, step, recorded, synced) =>
        this.afterSync(synced, () => announce(audience, table, step, recorded)),
    };
  }

  get seatedPlayerIds(): number[] {
    return [...this.tables].flatMap(({ match }) => match.seats.flatMap(({ playerId }) => playerId ?? []));
  }

  /** Nothing is stored, and no daily attempt is spent, until the table opens. `rivals` will play the same deal. */
  async deal(
    door: Door,
    { mode, options, isRace }: GameChoice,
    seats: MatchSeat[],
    rivals: MatchSeat[] = [],
  ): Promise<Table> {
    const { services } = this;
    const { version } = door;
    const day = todayIn(services);
    const seed = modeOf(door, { mode })?.daily ? `${this.dailySecret()} ${door.id} ${day}` : this.services.newSeed();
    const context = contextFor(services, door, { seats: [...seats, ...rivals] }, 0);
    const match = await runWork(services.scheduler, door, () =>
      deal(door, { mode, options, isRace, seats, seed, day, startedAt: 0 }, context),
    );
    // The sysop may have changed the door's code, or taken it away, meanwhile.
    if (!services.doors.includes(door) || door.version !== version || !modeOf(door, match))
      throw new DoorFault(door, new Error('it was changed or taken away as a game was being set up'));
    return new Table(services, door, { ...match, startedAt: services.clock.now() });
  }

  /** A player's own matches that the installed doors can open, the latest first. */
  savedFor({ player }: Visit): { door: Door; match: Match }[] {
    return (player ? this.services.store.matches.of(player.id) : []).flatMap((match) => {
      const door = this.doorOf(match);
      return door && !isLive(match) && !match.challenge ? { door, match } : [];
    });
  }

  /** The table is not yet open. Null if that match is no longer stored. */
  tableOfSaved(visit: Visit, id: Match['id']): Table | null {
    this.services.autosave.catchUp();
    const { door, match } = this.savedFor(visit).find((saved) => saved.match.id === id) ?? {};
    if (!door || !match) return null;
    const seats = match.seats.map((seat) => takenBy(visit, seat));
    return new Table(
      this.services,
      door,
      askDoor(door, () => reopened(door, { ...match, wasPutAway: true }, seats)),
    );
  }

  /** A finished match, to be looked at again. A daily game shows its answer once its day is over. */
  resultOf(finished: Match): Table | null {
    const { services } = this;
    const door = this.doorOf(finished);
    if (!door) return null;
    const isDayOver = finished.day < todayIn(services);
    const match = askDoor(door, () => {
      const seats = finished.seats.map((seat) => this.asStored(seat));
      const opened = reopened(door, finished, seats);
      return (isDayOver && modeOf(door, opened)?.daily && revealed(door, opened)) || opened;
    });
    return Table.ofResult(services, door, match);
  }

  openTableOf(matchId: Match['id']): Table | undefined {
    return matchId === null ? undefined : [...this.tables].find(({ match }) => match.id === matchId);
  }

  /** A challenge's match, which the other side may have open already. Null if it is gone, or its door cannot open it. */
  tableOf(matchId: number, players: MatchSeat[]): Table | null {
    const open = this.openTableOf(matchId);
    if (open) return open;
    this.services.autosave.catchUp();
    const match = this.services.store.matches.byId(matchId);
    const door = match && this.doorOf(match);
    if (!door) return null;
    const table = new Table(
      this.services,
      door,
      askDoor(door, () => reopened(door, match, players)),
    );
    table.open();
    return table;
  }

  /** The live games that are holding a seat for this caller. */
  heldFor({ owner }: Visit): Table[] {
    return [...this.liveTables].filter((table) => table.owners.includes(owner) && !table.attendeeOf(owner));
  }

  /** Brings back the live matches of the last hub, and settles those whose time has run out since. */
  restore(): void {
    const { services } = this;
    const playing = new Set([...this.liveTables].map(({ match }) => match.id));
    for (const { match, savedAt } of services.store.matches.due()) {
      const door = this.doorOf(match);
      if (!door || playing.has(match.id)) continue;
      try {
        const seats = match.seats.map((seat) => this.asStored(seat));
        const table = new Table(
          services,
          door,
          askDoor(door, () => reopened(door, match, seats)),
        );
        table.reopen(Math.max(0, services.clock.now() - savedAt));
      } catch (error) {
        this.log.error(`A live ${match.door} game could not be brought back`, error);
      }
    }
    this.forfeitBanned();
  }

  /** Call when a match may have been taken out of the store, by the sysop or with its challenge. */
  closeCalledOff(): void {
    for (const table of [...this.tables])
      if (table.match.id !== null && !this.services.store.matches.has(table.match.id))
        table.close('That game has been called off.');
  }

  playersChanged(): void {
    this.closeCalledOff();
    for (const table of this.tables)
      if (table.match.seats.some((seat) => this.asStored(seat).name !== seat.name))
        table.reseat((seat) => this.asStored(seat));
    this.forfeitBanned();
  }

  /** A door has come, changed or gone. Games that its code no longer fits are saved, to be migrated as they reopen. */
  doorsChanged(): void {
    for (const table of [...this.tables]) {
      const { door, match } = table;
      if (!this.services.doors.includes(door)) table.putAway(`The sysop has taken ${door.name} away for now.`);
      else if (match.version !== door.version || !canOpen(door, match)) table.putAway(`${door.name} has been updated.`);
    }
    this.restore();
  }

  close(): void {
    for (const table of [...this.tables]) {
      try {
        table.putAway(CLOSING);
      } catch (error) {
        table.fail(error);
      }
    }
  }

  /** A sync that fails has been logged, and its score is not spoken of. */
  afterSync(synced: Promise<void> | null, tell: () => void): void {
    if (!synced) {
      tell();
      return;
    }
    const told: Promise<void> = synced
      .then(tell, () => {})
      .catch((error: unknown) => this.log.error('A result is saved, but could not be announced', error))
      .finally(() => {
        if (this.unsynced === told) this.unsynced = null;
      });
    this.unsynced = told;
  }

  private forfeitBanned(): void {
    for (const table of [...this.liveTables])
      for (const { owner, playerId, hasLeft } of table.match.seats)
        if (owner && playerId && !hasLeft && this.services.store.players.byId(playerId)?.banned) table.forfeit(owner);
  }

  private add(table: Table): void {
    this.tables.add(table);
    if (!table.isLive) return;
    this.liveTables.add(table);
    this.listener.changed('playing');
  }

  private remove(table: Table): void {
    this.tables.delete(table);
    if (this.liveTables.delete(table)) this.listener.changed('playing');
  }

  private callOffChallengeAt({ match }: Table): void {
    const { store, clock } = this.services;
    const challenge = match.challenge && store.challenges.byId(match.challenge.id);
    if (challenge && !challenge.ending)
      this.listener.challengeChanged(
        store.transaction(() => endWithoutResult(store, challenge, 'calledOff', clock.now())),
      );
  }

  /** Asked once they have got where they were going, which may be the rematch. */
  private leftAfterGame(table: Table, { call, visit }: Attendee): void {
    const rematch = this.gatherings.rematches.get(table);
    if (rematch?.members.some((member) => member.call === call) || rematch?.declinedBy(visit.name)) return;
    if (seatsOf(table.match, visit.owner).length > 0) table.talk.tell(`${visit.name} has left the table.`);
  }

  private doorOf(match: Match): Door | undefined {
    const door = this.services.doors.find(({ id }) => id === match.door);
    if (door && match.version < door.version && !door.migrate && this.saidToNeedMigrate.get(door) !== door.version) {
      this.saidToNeedMigrate.set(door, door.version);
      this.log.error(
        `Saved ${door.name} games of version ${match.version} cannot be opened until the door has migrate`,
      );
    }
    return door && canOpen(door, match) ? door : undefined;
  }

  /** Its player may have been renamed, or merged away. */
  private asStored(seat: MatchSeat): MatchSeat {
    const player = seat.playerId ? this.services.store.players.byId(seat.playerId) : null;
    return { ...seat, playerId: player?.id ?? null, name: player?.name ?? seat.name };
  }

  /** Part of every daily seed, so that nobody can work out the day's game on a copy of Doorhouse. */
  private dailySecret(): string {
    const { facts } = this.services.store;
    const secret = facts.get('dailySecret') ?? this.services.newSeed();
    if (facts.get('dailySecret') === null) facts.set('dailySecret', secret);
    return secret;
  }
}

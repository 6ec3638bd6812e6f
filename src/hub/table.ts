import {
  type Door,
  type GameChoice,
  type Outcome,
  type Rejection,
  seededRng,
  type View,
  type Work,
  type World,
} from '../sdk/index.ts';
import type { Hub } from './hub.ts';
import { Stopwatch } from './ports/clock.ts';
import type { Ranking, SavedGame } from './ports/store.ts';
import { rankingOf, scoreText } from './rankings.ts';
import type { Visit } from './visit.ts';

/** A door threw. That ends its game, where a fault of the house's own (a full disk, say) leaves the game as it was. */
export class DoorFault extends Error {
  readonly door: Door;

  constructor(door: Door, cause: unknown) {
    super(`the ${door.id} door failed`, { cause });
    this.door = door;
  }
}

/** Every call into a door's code goes through here. */
export function askDoor<Value>(door: Door, question: () => Value): Value {
  try {
    return question();
  } catch (error) {
    throw error instanceof DoorFault ? error : new DoorFault(door, error);
  }
}

function runWork<Value>(hub: Hub, door: Door, work: () => Work<Value>): Value | Promise<Value> {
  const result = askDoor(door, () => hub.scheduler.run(work()));
  return result instanceof Promise
    ? result.catch((error: unknown) => Promise.reject(new DoorFault(door, error)))
    : result;
}

function isDaily(door: Door, mode: string): boolean {
  return door.modes.some(({ id, daily }) => id === mode && daily);
}

type Game = Omit<SavedGame, 'playerId' | 'savedAt'>;

const SEAT = 0;

/** One game in progress. It applies moves, and sees that the state and its scores are saved before they are shown. */
export class Table {
  readonly door: Door;
  readonly daily: boolean;
  seen: unknown;
  isOver = false;
  private readonly hub: Hub;
  private readonly visit: Visit;
  private readonly clock: Stopwatch;
  private game: Game;

  private constructor(hub: Hub, visit: Visit, door: Door, game: Game) {
    this.hub = hub;
    this.visit = visit;
    this.door = door;
    this.game = game;
    this.daily = isDaily(door, game.mode);
    this.clock = new Stopwatch(
      hub.clock,
      this.daily ? Math.max(game.elapsed, hub.clock.now() - game.startedAt) : game.elapsed,
    );
    this.seen = askDoor(door, () => door.seenBy(game.state, SEAT));
  }

  /** Sets a game up. Nothing is saved, and no daily attempt is spent, until `begin`. */
  static async deal(hub: Hub, visit: Visit, door: Door, choice: GameChoice): Promise<Table> {
    const day = hub.today();
    const seed = isDaily(door, choice.mode) ? `${hub.dailySecret()} ${door.id} ${day}` : hub.newSeed();
    const state = await runWork(hub, door, () => door.setup(choice, { rng: seededRng(seed), now: 0 }));
    const ui = askDoor(door, () => door.initialUi(door.seenBy(state, SEAT)));
    const game = { ...choice, door: door.id, version: door.version, state, ui, seed, day };
    return new Table(hub, visit, door, { ...game, moves: 0, elapsed: 0, startedAt: hub.clock.now() });
  }

  static resume(hub: Hub, visit: Visit, door: Door, saved: SavedGame): Table {
    if (saved.version === door.version) return new Table(hub, visit, door, saved);
    const state = askDoor(door, () => door.migrate?.(saved.state, saved.version));
    const ui = askDoor(door, () => door.initialUi(door.seenBy(state, SEAT)));
    return new Table(hub, visit, door, { ...saved, version: door.version, state, ui });
  }

  get choice(): GameChoice {
    return { mode: this.game.mode, options: this.game.options };
  }

  get ui(): unknown {
    return this.game.ui;
  }

  get willBeKept(): boolean {
    return !this.isOver && this.visit.player !== null;
  }

  get view(): View {
    const { visit, door } = this;
    return {
      now: Math.floor(this.clock.elapsed),
      guest: visit.player === null,
      streak: visit.streak(door, this.game.day),
      standing: (table) => visit.standing(this.ranking(table)),
    };
  }

  begin(): void {
    const { player } = this.visit;
    this.hub.store.transaction(() => {
      if (player && this.daily) this.hub.store.daily.setStreak(this.door.id, player.id, this.game.day, 0);
      this.save();
    });
  }

  setClockRunning(running: boolean): void {
    this.clock.running = running || this.daily;
  }

  setUi(ui: unknown): void {
    this.game = { ...this.game, ui };
    this.hub.autosave.soon(this);
  }

  /** Works a move out, without making it. */
  consider(move: unknown): Outcome<unknown> | Rejection | Promise<Outcome<unknown> | Rejection> {
    return runWork(this.hub, this.door, () => this.door.apply(this.game.state, SEAT, move, this.world()));
  }

  /** If the store refuses, this throws and the game is as it was. */
  commit({ state, scores = [] }: Outcome<unknown>, ui: unknown): void {
    const { door, hub, visit } = this;
    const next = askDoor(door, () => ({
      seen: door.seenBy(state, SEAT),
      isOver: door.result(state) !== null,
      scores: scores.map((score) => {
        if (!Number.isSafeInteger(score.value)) throw new RangeError(`a score of ${score.value} is not a whole number`);
        return { score, ranking: this.ranking(score.table) };
      }),
    }));
    const game = { ...this.game, state, ui, moves: this.game.moves + 1 };
    if (next.isOver || scores.length > 0) {
      hub.store.transaction(() => {
        for (const { score, ranking } of next.scores) visit.record(door, ranking, score);
        if (next.isOver) this.removeSaved();
        else this.write(game);
      });
    } else hub.autosave.soon(this);

    this.game = game;
    this.seen = next.seen;
    this.isOver = next.isOver;
    if (scores.length === 0 || !visit.player) return;
    for (const { score, ranking } of next.scores) {
      hub.log.info(
        `${visit.name} scored ${scoreText(ranking.table, score.value)} in ${door.name}, ${ranking.table.name}`,
      );
    }
    hub.events.emit('scored', door);
  }

  /** Gives the game up for good, with whatever the door's rules make of that. */
  abandon(): void {
    const outcome = askDoor(this.door, () => this.door.leave(this.game.state, SEAT, this.world()));
    this.commit(outcome, this.ui);
    this.discard();
  }

  discard(): void {
    this.isOver = true;
    this.removeSaved();
  }

  save(): void {
    this.hub.autosave.forget(this);
    if (!this.isOver) this.write(this.game);
  }

  private write(game: Game): void {
    const { player } = this.visit;
    const times = { elapsed: Math.floor(this.clock.elapsed), savedAt: this.hub.clock.now() };
    if (player) this.hub.store.games.save({ ...game, ...times, playerId: player.id });
  }

  private removeSaved(): void {
    const { player } = this.visit;
    if (player) this.hub.store.games.remove(player.id, this.door.id, this.game.mode);
  }

  private ranking(tableId: string): Ranking {
    const table = this.door.scoreTables.find(({ id }) => id === tableId);
    if (!table) throw new RangeError(`there is no score table "${tableId}"`);
    return rankingOf(this.door, table, this.game.day);
  }

  /** Each move has numbers of its own, so a resumed game goes on as it would have. */
  private world(): World {
    return { rng: seededRng(`${this.game.seed} ${this.game.moves}`), now: Math.floor(this.clock.elapsed) };
  }
}

import { isCharacter, type Key } from '../sdk/index.ts';
import type { Presenter } from './presenter.ts';
import type { Scene } from './scene.ts';
import type { TimeKeeper } from './time-keeper.ts';

/** Keys beyond this many waiting are dropped. A pasted page fits. */
const MAX_WAITING_KEYS = 8192;
const KEYS_PER_TURN = 32;
const SOON = Promise.resolve();

interface LoopCall {
  readonly ended: boolean;
  readonly scene: Scene | undefined;
  readonly presenter: Presenter;
  readonly time: TimeKeeper;
  act(action: () => void): void;
  end(end: 'fault'): void;
}

interface Handlers {
  takeKey(key: Key): void;
  recover(error: unknown): void;
  drawn(): void;
  /** Goes on with a long queue of keys when other calls have had their turn. */
  later(take: () => void): void;
}

/** Takes one call's keys in order, and shows what came of them. No fault in a turn reaches another call. */
export class InputLoop {
  /** Set when the lobby or the news changes. A thousand menus cannot be rebuilt at once, so each does at its next turn. */
  hasHouseChanged = false;
  private readonly call: LoopCall;
  private readonly handlers: Handlers;
  private readonly waitingKeys: Key[] = [];
  private holds = 0;
  private unsyncedScores = 0;
  private isDue = false;

  constructor(call: LoopCall, handlers: Handlers) {
    this.handlers = handlers;
    this.call = call;
  }

  get isFull(): boolean {
    return this.waitingKeys.length === MAX_WAITING_KEYS;
  }

  queue(key: Key): void {
    if (this.isFull) return;
    // A paste need not read the clock for every key.
    if (this.waitingKeys.length % KEYS_PER_TURN === 0) this.call.time.keyPressed();
    this.waitingKeys.push(key);
    this.schedule();
  }

  schedule(): void {
    if (this.isDue) return;
    this.isDue = true;
    // It costs less than queueMicrotask, which tracks its context.
    void SOON.then(() => this.take());
  }

  holdFor<Value>(work: Promise<Value>, then: (value: Value) => void): void {
    this.holds++;
    const finish = (action: () => void): void => {
      this.holds--;
      this.call.act(() => {
        action();
        if (!this.isHeld) this.call.presenter.narrate();
      });
    };
    work.then(
      (value) => finish(() => then(value)),
      (error: unknown) => finish(() => this.handlers.recover(error)),
    );
  }

  /** Nothing more is shown until a score is on the disk. */
  waitForDisk(synced: Promise<void>): void {
    this.unsyncedScores++;
    synced.then(
      () => this.call.act(() => this.unsyncedScores--),
      () => this.call.end('fault'),
    );
  }

  guard(action: () => void): void {
    try {
      if (!this.call.ended) action();
    } catch (error) {
      this.handlers.recover(error);
    }
  }

  private get isHeld(): boolean {
    return this.holds + this.unsyncedScores > 0;
  }

  private get canTakeKey(): boolean {
    return this.waitingKeys.length > 0 && !this.isHeld && !this.call.ended && this.call.scene !== undefined;
  }

  private take(): void {
    const { call } = this;
    const wasHeld = this.isHeld;
    if (this.hasHouseChanged) this.guard(() => call.scene?.houseChanged?.());
    this.hasHouseChanged = false;
    this.narrate();
    for (let taken = 0; taken < KEYS_PER_TURN && this.canTakeKey; taken++) {
      this.guard(() => this.takeKey());
      this.narrate();
    }
    // Work that a key has just begun is mostly done in a moment, and is drawn then.
    if (this.unsyncedScores === 0 && (wasHeld || !this.isHeld)) this.present(() => call.presenter.draw());
    call.presenter.ringIfOwed();
    this.handlers.drawn();
    this.isDue = this.canTakeKey;
    if (this.isDue) setImmediate(() => this.handlers.later(() => this.take()));
  }

  private takeKey(): void {
    const { call } = this;
    const key = call.presenter.keyFor(this.waitingKeys.shift() ?? '');
    if (key === null) return;
    call.presenter.keyPressed(isCharacter(key) ? key : '');
    this.handlers.takeKey(key);
  }

  private narrate(): void {
    if (!this.isHeld) this.present(() => this.call.presenter.narrate());
  }

  /** A screen that cannot be drawn is tried once more after recovery, and then the call has to end. */
  private present(show: () => void): void {
    const { call } = this;
    try {
      if (!call.ended) show();
    } catch (error) {
      this.handlers.recover(error);
      try {
        if (!call.ended) show();
      } catch {
        call.end('fault');
      }
    }
  }
}

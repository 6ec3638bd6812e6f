// The load: callers on real sockets, who press keys on a fixed beat and time each answer.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { PLAYERS } from './players.js';
import { Screen } from './screen.js';

const ARRIVING_AT_ONCE = 20;
const PATIENCE_MS = 30_000;
const readBuffer = Buffer.alloc(64 * 1024);

function seeded(seed) {
  let state = seed + 1;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return (Math.imul(state ^ (state >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
  };
}

class Caller {
  /** Null while no key awaits its answer. */
  pressedAt = null;
  onAnswer = () => {};
  /** Those that answered no key. */
  frames = 0;

  constructor(port) {
    const callback = (length) => this.received(length, performance.now());
    this.socket = connect({ host: '127.0.0.1', port, noDelay: true, onread: { buffer: readBuffer, callback } });
  }

  press(key = this.nextKey()) {
    this.pressedAt = performance.now();
    this.socket.write(key, 'latin1');
  }

  answered(length, at) {
    const milliseconds = at - this.pressedAt;
    this.pressedAt = null;
    this.onAnswer(milliseconds, length);
  }
}

export class EchoCaller extends Caller {
  arrive = () => once(this.socket, 'connect');
  nextKey = () => 'x';

  received(length, at) {
    this.answered(length, at);
  }
}

/** It comes by RLogin, so that it is a player whose games and scores are saved. Every other one has UTF-8. */
export class GameCaller extends Caller {
  onFrame = () => {};

  constructor({ rlogin, secret }, number, game) {
    super(rlogin);
    this.game = game;
    this.player = PLAYERS[game](seeded(number));
    this.screen = new Screen(number % 2 === 1, (answer) => this.socket.write(answer));
    this.socket.write(`\0${secret}\0[BENCH]Sample ${number}\0ansi\0`);
  }

  shows(wanted) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`${this.game} never showed ${wanted}`)), PATIENCE_MS);
      this.onFrame = () => {
        if (!this.screen.rows(0, 24).includes(wanted)) return;
        clearTimeout(timer);
        this.onFrame = () => {};
        resolve();
      };
    });
  }

  async arrive() {
    await this.shows('min left');
    this.socket.write(this.player.opening);
    await this.shows('Esc Leave');
  }

  nextKey() {
    this.before = this.player.watched(this.screen);
    return this.player.nextKey(this.screen);
  }

  received(length, at) {
    this.screen.feed(readBuffer, length);
    this.onFrame(length);
    if (this.pressedAt !== null && this.player.watched(this.screen) !== this.before) this.answered(length, at);
    else this.frames++;
  }
}

export async function gather(count, make) {
  const callers = [];
  const arriveInTurn = async () => {
    while (callers.length < count) {
      const caller = make(callers.length);
      callers.push(caller);
      await caller.arrive();
    }
  };
  await Promise.all(Array.from({ length: ARRIVING_AT_ONCE }, arriveInTurn));
  return callers;
}

export function disperse(callers) {
  for (const { socket } of callers) socket.destroy();
}

/** Each caller presses a key every `periodMs`, evenly spread. A key is `late` if the last was still unanswered. */
export async function drive(callers, periodMs, seconds) {
  const [latencies, sizes] = [[], []];
  const onAnswer = (milliseconds, length) => {
    latencies.push(milliseconds);
    sizes.push(length);
  };
  const began = performance.now();
  let late = 0;
  for (let turn = 0; turn < (callers.length * seconds * 1000) / periodMs; turn++) {
    while (began + (turn * periodMs) / callers.length > performance.now()) await sleep(1);
    const caller = callers[turn % callers.length];
    caller.onAnswer = onAnswer;
    if (caller.pressedAt === null) caller.press();
    else late++;
  }
  const unanswered = () => callers.filter(({ pressedAt }) => pressedAt !== null);
  for (let waited = 0; waited < PATIENCE_MS && unanswered().length > 0; waited += 10) await sleep(10);
  return { latencies, sizes, late, lost: unanswered() };
}

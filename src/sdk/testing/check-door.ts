/** What every door must hold to, checked by playing it as the hub would. */

import { fail, ok } from 'node:assert';
import { isDeepStrictEqual } from 'node:util';
import { botMove, type DueMove, deadlineOf } from '../../match/agenda.ts';
import { isLive, modeOf } from '../../match/match.ts';
import { raceFrom } from '../../match/step.ts';
import { BLANK_CELL, Canvas } from '../../screen/canvas.ts';
import { Teletype } from '../../screen/teletype.ts';
import type { WrittenDoor } from '../defaults.ts';
import type { ChallengeGame, Door, Mode, Seat, Work } from '../door.ts';
import { MOST_NARROW_ROWS } from '../layouts.ts';
import { sharedLines } from '../limits.ts';
import { type Rng, seededRng } from '../rng.ts';
import { asDoor } from '../shape.ts';
import { DOOR_AREA, NARROW_AREA } from '../widgets.ts';
import { finish } from '../work.ts';
import { LocalMatch, saved, type TableOptions } from './local-match.ts';

const MOST_MOVES = 5000;
/** Screens are checked at every move at first, and then now and again. */
const MOVES_LOOKED_AT = 40;
const MOST_KEYS_WIDTH = 52;
const MOST_EXTRA_ROWS = MOST_NARROW_ROWS - NARROW_AREA.height;
const KEYS = [
  ...'0123456789abcdefghijklmnopqrstuvwxyz .+-/=!#?é',
  ...['Enter', 'Up', 'Down', 'Left', 'Right', 'Backspace', 'Escape', 'Home'].flatMap((key) => [key, key, key]),
];

export interface CheckOptions<Move = unknown, Seen = unknown> extends Pick<TableOptions, 'mode' | 'questions'> {
  /** A person's move, or null to wait for a deadline. Without it the door's `bot` plays every seat. */
  nextMove?(seen: Seen, rng: Rng): Work<Move | null>;
  /** How many seeds each mode is played with. The default is 4. */
  games?: number;
}

/** Plays seeded games in every mode, and throws at the first breach of the contract. */
export function checkDoor<State, Move, Seen, Ui>(
  written: WrittenDoor<State, Move, Seen, Ui>,
  options: CheckOptions<Move, Seen> = {},
): void {
  const door = asDoor(written);
  const { games = 4 } = options;
  const modes = door.modes.filter(({ id }) => id === (options.mode ?? id));
  ok(modes.length > 0, `there is no mode ${options.mode}`);
  ok(games >= 1, 'games must be 1 or more');
  ok(options.nextMove ?? door.bot, 'the door has no bot, so give checkDoor a nextMove(seen, rng) to play it with');
  for (const mode of modes) {
    const races = (door.challenges ?? []).filter((each) => each.kind === 'race' && each.mode === mode.id);
    for (const race of [undefined, ...races]) {
      for (let game = 1; game <= games; game++) {
        const deal = (seed: string): Playthrough => new Playthrough(door, mode, race, `${seed} ${game}`, options);
        try {
          checkGame(deal);
          if (race) checkGame((seed) => deal(seed).against(deal('rival').play()));
        } catch (cause) {
          const reason = cause instanceof Error ? cause.message : String(cause);
          throw new Error(`${door.name}, ${(race ?? mode).name}, game ${game}: ${reason}`, { cause });
        }
      }
    }
  }
}

function checkGame(deal: (seed: string) => Playthrough): void {
  const [first, second] = [deal('moves').play(), deal('moves').play()];
  ok(first.isOver, `it has not ended after ${MOST_MOVES} moves`);
  ok(
    isDeepStrictEqual(first.record, second.record),
    'it went differently the second time; take chance only from rng, and time only from now',
  );
  const left = deal('keys').play(2).takeBreaks().pressRandomKeys(120).everybodyLeaves();
  ok(left.isOver, 'it does not end when its players leave');
  left.pressRandomKeys(20).endDay();
}

class Playthrough {
  /** Everything that happened, for comparing two runs. */
  readonly record: string[] = [];
  private readonly table: LocalMatch;
  private readonly rng: Rng;
  /** Apart from `rng`, so that looking does not change the game. */
  private readonly screens: Rng;
  private readonly options: CheckOptions;

  constructor(door: Door, mode: Mode, race: ChallengeGame | undefined, seed: string, options: CheckOptions) {
    const rng = seededRng(seed);
    const { fewest = 1, most = 1 } = (!race && mode.seats) || {};
    const kinds: Seat['kind'][] = mode.computer ? ['caller', 'friend', 'computer'] : ['caller', 'friend'];
    this.rng = rng;
    this.screens = seededRng(`${seed} screens`);
    this.options = options;
    this.table = new LocalMatch(door, {
      seed,
      mode: mode.id,
      isRace: race !== undefined,
      skill: 1,
      questions: options.questions,
      plain: rng.int(0, 2) === 0,
      seats: Array.from({ length: rng.int(fewest, most) }, (_, seat) => ({
        name: `Seat ${seat} with a long name.`.slice(0, rng.pick([6, 25])),
        kind: seat === 0 ? 'caller' : rng.pick(kinds),
      })),
      options: race
        ? race.options
        : Object.fromEntries((mode.options ?? []).map(({ id, choices }) => [id, rng.pick(choices).id])),
    });
    this.table.onMove = (effects) => {
      this.record.push(JSON.stringify([this.table.state, effects]));
      if (this.record.length < MOVES_LOOKED_AT || this.record.length % 25 === 0 || this.isOver) this.look();
    };
    this.look();
  }

  get isOver(): boolean {
    const { result } = this.table;
    ok(result === null || Array.isArray(result?.winners), 'result must return null, or { winners: [seats] }');
    return result !== null;
  }

  /** As the second to begin a race, who is given the first one's opening. */
  against(rival: Playthrough): this {
    const { door, match } = this.table;
    const [first] = match.seats;
    ok(first, 'a race has one seat');
    const seat = { ...first, name: 'Second to begin' };
    const isNameKept = JSON.stringify(raceFrom(door, match, seat, null).state).includes(first.name);
    ok(!isNameKept, "the state keeps the seat's name, so a race needs rename");
    this.table.match = saved(raceFrom(door, match, seat, rival.table.match), 'the state');
    return this;
  }

  play(most = MOST_MOVES): this {
    const { table } = this;
    for (let moves = 0; moves < most && !this.isOver; moves++) {
      const planned = table.toMove.length > 0 ? this.plan(this.rng.pick(table.toMove)) : null;
      const deadline = deadlineOf(table.door, table.match);
      const next = planned && !(deadline && deadline.at <= planned.at) ? planned : deadline;
      ok(next, 'the game is not over, but nobody can move');
      table.now = Math.max(table.now, next.at);
      const refusal = table.play(next.event);
      ok(
        refusal === null,
        `the move ${JSON.stringify(next.event.move)} by seat ${next.event.seat} was refused: ${refusal}`,
      );
    }
    return this;
  }

  pressRandomKeys(count: number): this {
    const { table, rng } = this;
    for (let pressed = 0; pressed < count; pressed++) {
      const seat = rng.pick(this.people);
      table.now += rng.int(0, 700);
      table.press(seat, rng.pick(KEYS));
      this.lookAs(seat);
    }
    return this;
  }

  /** The first seat reads the help, and then puts the game away if it is one that would wait. */
  takeBreaks(): this {
    const { table } = this;
    const { door, match, now } = table;
    table.now += 5000;
    if (door.uncovered)
      table.play({ type: 'key', seat: 0, ui: door.uncovered(table.seen(0), table.ui(0), now, table.now) });
    if (!isLive(match) && !match.isRace && !modeOf(door, match)?.daily) table.putAway();
    return this;
  }

  endDay(): void {
    if (modeOf(this.table.door, this.table.match)?.daily) this.table.endDay();
    this.look();
  }

  /** The people leave one by one, and any computers play on. */
  everybodyLeaves(): this {
    const { table } = this;
    for (const seat of this.rng.shuffled(this.people)) {
      if (this.isOver) break;
      table.leave(seat);
      ok(this.isOver || !table.door.toMove?.(table.state).includes(seat), 'a seat that has left is still to move');
    }
    return this.play();
  }

  private get people(): number[] {
    return this.table.match.seats.flatMap(({ kind }, seat) => (kind === 'computer' ? [] : [seat]));
  }

  private plan(seat: number): DueMove | null {
    const { table, options } = this;
    if (!options.nextMove || table.match.seats[seat]?.kind === 'computer')
      return finish(botMove(table.door, table.match, seat, table.now));
    const move = finish(options.nextMove(table.seen(seat), this.rng));
    return move === null ? null : { at: table.now + 1000, event: { type: 'move', seat, move } };
  }

  private look(): void {
    for (const seat of [null, ...this.table.match.seats.keys()]) this.lookAs(seat);
  }

  /** Each look is at the wide layout and a narrow one, and the keys that follow are pressed in either. */
  private lookAs(seat: number | null): void {
    const { table, screens } = this;
    const narrow = { ...NARROW_AREA, height: screens.pick([0, screens.int(0, MOST_EXTRA_ROWS)]) + NARROW_AREA.height };
    table.slow = screens.int(0, 3) === 0;
    for (const area of screens.shuffled(table.door.drawNarrow ? [DOOR_AREA, narrow] : [DOOR_AREA])) {
      table.area = area;
      this.checkScreen(seat);
    }
    if (this.isOver && modeOf(table.door, table.match)?.daily) sharedLines(table.door, table.state);

    const narration = table.narrate(seat);
    ok(Array.isArray(narration?.lines) && typeof narration.prompt === 'string', 'narration must be { lines, prompt }');
    const told = JSON.stringify(narration);
    ok(!/\\u001b|undefined|NaN/.test(told), `narration has an escape byte, undefined or NaN: ${told}`);
    ok(/^[\r\n -~]*$/.test(new Teletype().write(narration)), `narration is not plain text: ${told}`);
  }

  private checkScreen(seat: number | null): void {
    const { table } = this;
    const { width, height } = table.area;
    const canvas = table.draw(seat, new Canvas(100, 40));
    for (let y = 0; y < canvas.height; y++)
      for (let x = y < height ? width : 0; x < canvas.width; x++)
        if (canvas.cellAt(x, y) !== BLANK_CELL)
          fail(`it draws at ${x},${y}, outside the door area of ${width}x${height}`);
    this.record.push(Buffer.from(canvas.cells.buffer).toString('latin1'));

    // Only a screen has a key bar to overflow.
    const hints = table.door.keys(table.seen(seat), table.ui(seat), { ...table.view, plain: false });
    const bar = hints.map(({ key, does }) => `${key} ${does}`).join(' ');
    ok(bar.length <= MOST_KEYS_WIDTH, `the keys "${bar}" are over ${MOST_KEYS_WIDTH} characters`);
  }
}

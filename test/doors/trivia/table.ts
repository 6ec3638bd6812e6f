/** A game of trivia without a hub. */

import type { ModeId, Move, Seen, State } from '../../../doors/trivia/game.ts';
import trivia from '../../../doors/trivia/index.ts';
import type { Ui } from '../../../doors/trivia/input.ts';
import {
  Canvas,
  finish,
  type Outcome,
  type Question,
  type QuestionWish,
  type Rng,
  type Score,
  seededRng,
  type View,
  type World,
} from '../../../src/sdk/index.ts';
import { bankOf, madeUp } from './bank.ts';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ida'];
const USUAL_BANK = madeUp();

export interface Plan {
  mode?: ModeId;
  players?: number;
  names?: string[];
  rounds?: number;
  live?: boolean;
  plain?: boolean;
  questions?: Question[];
  seed?: string;
  seconds?: number;
}

export class Table {
  state: State;
  now = 0;
  plain: boolean;
  questions: Question[];
  readonly scores: Score[] = [];
  readonly shown: string[] = [];
  readonly reports: Outcome<State>['reported'][] = [];
  readonly wishes: QuestionWish[] = [];
  readonly memories = new Map<number, unknown>();
  private readonly uis = new Map<number | null, Ui>();
  private readonly narrated = new Map<number | null, { seen: Seen; ui: Ui }>();
  private readonly rng: Rng;
  private readonly config: World['config'];

  constructor({ mode = 'cash', players = 1, names = NAMES, rounds = 10, live = false, ...plan }: Plan = {}) {
    this.rng = seededRng(plan.seed ?? 'table');
    this.plain = plan.plain ?? false;
    this.questions = plan.questions ?? USUAL_BANK;
    this.config = { seconds: plan.seconds ?? 20 };
    const seats = names
      .slice(0, players)
      .map((name, seat) => ({ name, kind: live || seat === 0 ? ('caller' as const) : ('friend' as const) }));
    this.state = finish(trivia.setup({ mode, options: { rounds: String(rounds) } }, seats, this.world()));
  }

  get mover(): number {
    return trivia.toMove(this.state)[0] ?? 0;
  }

  get winners(): number[] | undefined {
    return trivia.result(this.state)?.winners;
  }

  /** One figure of each player. */
  each<Field extends keyof State['players'][0]>(field: Field): State['players'][0][Field][] {
    return this.state.players.map((player) => player[field]);
  }

  /** Returns the refusal, if there is one. */
  move(move: Move, seat = this.mover): string | undefined {
    const outcome = finish(trivia.apply(this.state, seat, move, this.world()));
    if ('rejected' in outcome) return outcome.rejected;
    this.accept(outcome);
    return undefined;
  }

  press(key: string, seat = this.mover): string | undefined {
    const reaction = trivia.onKey(this.seen(seat), this.ui(seat), key, this.view());
    if (reaction) this.uis.set(seat, reaction.ui);
    return reaction?.move && this.move(reaction.move, seat);
  }

  /** Goes on to the next question, or to the result. */
  next(): this {
    if (!this.state.card) this.press('Enter');
    return this;
  }

  /** A letter for each question: r is right, w is wrong and t is a time-out. It stops at the last one's reveal. */
  play(answers: string): this {
    for (const letter of answers.replaceAll(' ', '')) {
      const { card } = this.next().state;
      if (!card) throw new Error(`the game ended before all of "${answers}"`);
      if (letter === 't') this.waitOut();
      else this.press(String(1 + ((card.right + (letter === 'r' ? 0 : 1)) % card.answers.length)));
    }
    return this;
  }

  waitOut(): this {
    const deadline = trivia.deadline(this.state);
    if (!deadline) throw new Error('there is no deadline');
    this.now = deadline.at;
    const refusal = this.move(deadline.move, deadline.seat);
    if (refusal) throw new Error(refusal);
    return this;
  }

  leave(seat: number): this {
    this.accept(trivia.leave(this.state, seat, this.world()));
    return this;
  }

  seen(seat: number | null): Seen {
    return trivia.seenBy(this.state, seat);
  }

  canvas(seat: number | null = this.mover): Canvas {
    const canvas = new Canvas(100, 40);
    trivia.draw(this.seen(seat), this.ui(seat), canvas, this.view());
    return canvas;
  }

  screen(seat: number | null = this.mover): string {
    return this.canvas(seat).lines().join('\n').trimEnd();
  }

  /** What a plain-text caller has been told since this was last asked, and then their prompt. */
  told(seat: number | null = this.mover): string[] {
    const now = { seen: this.seen(seat), ui: this.ui(seat) };
    const { lines, prompt } = trivia.narrate(now.seen, now.ui, this.narrated.get(seat) ?? null, this.view());
    this.narrated.set(seat, now);
    return [...lines, prompt];
  }

  private ui(seat: number | null): Ui {
    return this.uis.get(seat) ?? trivia.initialUi(this.seen(seat));
  }

  private accept({ state, scores = [], memories = [], shown = [], reported }: Outcome<State>): void {
    this.state = state;
    this.scores.push(...scores);
    this.shown.push(...shown);
    if (reported) this.reports.push(reported);
    for (const { seat, memory } of memories) this.memories.set(seat, memory);
  }

  private world(): World {
    const { rng, now, config } = this;
    const memory = (seat: number): unknown => this.memories.get(seat) ?? null;
    return { rng, now, config, memory, questions: bankOf(this.questions, rng, this.wishes) };
  }

  private view(): View {
    const { now, plain, config } = this;
    const figures = { guest: false, streak: 0, standing: () => ({ run: 0, best: null }), leader: () => null };
    return { ...figures, now, shownAt: now, plain, config };
  }
}

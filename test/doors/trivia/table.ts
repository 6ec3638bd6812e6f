/** A game of trivia without a hub. */

import type { ModeId, Move, Seen, State } from '../../../doors/trivia/game.ts';
import trivia from '../../../doors/trivia/index.ts';
import type { Ui } from '../../../doors/trivia/ui.ts';
import { deadlineOf } from '../../../src/match/agenda.ts';
import { type Area, Canvas, type Question, type QuestionWish, seededRng, type View } from '../../../src/sdk/index.ts';
import { DoorTable } from '../../support/door-table.ts';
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
  area?: Area;
  slow?: boolean;
  view?: Partial<View>;
}

export class Table extends DoorTable<State, Move, Seen, Ui> {
  readonly shown: string[] = [];
  readonly reports = [];
  readonly wishes: QuestionWish[];
  private readonly bank: { questions: Question[] };

  constructor({ mode = 'cash', players = 1, names = NAMES, rounds = 10, live = false, ...plan }: Plan = {}) {
    const [bank, wishes] = [{ questions: plan.questions ?? USUAL_BANK }, []];
    super(
      trivia,
      {
        mode: mode === 'race' ? 'cash' : mode,
        isRace: mode === 'race',
        area: plan.area,
        slow: plan.slow,
        options: { rounds: String(rounds) },
        seats: names.slice(0, players).map((name, seat) => ({ name, kind: live || seat === 0 ? 'caller' : 'friend' })),
        config: { seconds: plan.seconds ?? 20 },
        plain: plan.plain,
        questions: (rng) => bankOf(bank.questions, rng, wishes),
      },
      { rng: seededRng(plan.seed ?? 'table'), view: () => plan.view ?? {} },
    );
    this.bank = bank;
    this.wishes = wishes;
    this.engine.onMove = ({ shown, reported }) => {
      this.shown.push(...shown);
      if (reported) this.reports.push(reported);
    };
  }

  get questions() {
    return this.bank.questions;
  }

  set questions(questions) {
    this.bank.questions = questions;
  }

  get mover(): number {
    return this.engine.toMove[0] ?? 0;
  }

  /** One figure of each player. */
  each(field: string) {
    return this.state.players.map((player) => player[field]);
  }

  /** This and `press` return the refusal, if there is one. */
  move(move: Move, seat = this.mover) {
    return this.engine.play({ type: 'move', seat, move }) ?? undefined;
  }

  press(key: string, seat = this.mover) {
    return this.engine.press(seat, key) ?? undefined;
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
    const deadline = deadlineOf(trivia, this.engine.match);
    if (!deadline) throw new Error('there is no deadline');
    this.now = deadline.at;
    return this.unlessRefused(this.engine.play(deadline.event));
  }

  seen(seat: number | null): Seen {
    return this.engine.seen(seat);
  }

  canvas(seat: number | null = this.mover): Canvas {
    return this.engine.draw(seat, new Canvas(100, 40));
  }

  screen(seat: number | null = this.mover): string {
    return this.canvas(seat).lines().join('\n').trimEnd();
  }

  hints(seat = this.mover) {
    return trivia.keys(this.seen(seat), this.engine.ui(seat), this.engine.view);
  }

  /** What a plain-text caller has been told since this was last asked, and then their prompt. */
  told(seat: number | null = this.mover): string[] {
    const { lines, prompt } = this.engine.narrate(seat);
    return [...lines, prompt];
  }
}

/** The shape of a game, and the questions that every part of the door asks about it. */

import type { Difficulty, Question } from '../../src/sdk/index.ts';

export type ModeId = 'cash' | 'pyramid' | 'daily' | 'survival' | 'race';

/** `ready` is a pause before a question that nobody has asked for, so that no stray key can answer it. */
export type Phase = 'choosing' | 'ready' | 'staking' | 'asking' | 'revealed' | 'over';

export interface Player {
  name: string;
  /** `out` is eliminated, or not in the tie-break. */
  status: 'in' | 'out' | 'left';
  /** Dollars in Cash Run, otherwise points. */
  score: number;
  /** For each question so far, whether they were right. */
  marks: boolean[];
  /** Chances used up in this round. */
  misses: number;
  /** Pyramid levels climbed. */
  height: number;
  hasFailedALevel: boolean;
  /** The Cash Run rounds in which they left a question open, and were dealt another. */
  dodged?: number[];
}

export interface Category {
  name: string;
  count: number;
  isChosen: boolean;
}

export type Subject = Pick<Question, 'category' | 'difficulty' | 'isExpert'>;

/** A question as it is put to one seat, with its answers shuffled. */
export interface Card extends Subject, Pick<Question, 'text' | 'answers' | 'credit'> {
  /** Counted from 1 through the game. */
  number: number;
  seat: number;
  round: number;
  level: number;
  /** In Survival. */
  stake?: Stake;
}

export interface Stake {
  wins: number;
  loses: number;
}

export type KeyedCard = Card & Pick<Question, 'id' | 'right'>;

export interface Reveal extends Omit<KeyedCard, 'right'> {
  /** Null where it is kept back: in the daily quiz, from a player who missed it. */
  right: number | null;
  /** Null when the time ran out, or they left. */
  picked: number | null;
  isReported: boolean;
  wasLeftOpen?: boolean;
}

/** A question of the daily quiz that was not answered rightly. */
export interface Miss {
  text: string;
  answer: string;
}

/** What the end of a round brought. */
export type News = { kind: 'tieBreak' | 'eliminated'; seats: number[] } | { kind: 'replay' | 'dodged' };

export interface Ending {
  reason: 'played' | 'timeOuts' | 'walkover' | 'noQuestions';
  winners: number[];
}

/** What everybody at the table may know. */
export interface Game {
  mode: ModeId;
  players: Player[];
  /** Several callers are playing, so nobody may keep the others waiting. */
  isLive: boolean;
  categories: Category[];
  phase: Phase;
  /** The game times between which this phase runs, if it ends by itself. */
  timer: { from: number; until: number } | null;
  /** How many there are to be, tie-breaks apart. Pyramid has no set number. */
  rounds: number;
  /** Counted from 1. */
  round: number;
  /** In Pyramid and Survival, from 1. */
  level: number;
  /** The seat that is choosing or answering, or that answers next. */
  turn: number;
  /** The latest question to have been answered. */
  reveal: Reveal | null;
  news: News | null;
  /** Known from the last answer on, though the game is over only when its reveal has passed. */
  ending: Ending | null;
}

export interface State extends Game {
  card: KeyedCard | null;
  /** Drawn, but not yet put. */
  hand: Question[];
  /** The ids of the questions put so far. */
  asked: string[];
  /** What this round's questions have in common. Null until they are dealt. */
  subject: Subject | null;
  roundHasAnswer: boolean;
  /** Rounds running of nothing but time-outs. */
  silentRounds: number;
  /** In the daily quiz. */
  missed?: Miss[];
  isDayOver?: boolean;
}

export interface Seen extends Game {
  /** Null for a watcher. */
  seat: number | null;
  card: Card | null;
  /** While a stake is chosen: all that is known of the question. */
  offer: Subject | null;
  /** Of a daily quiz whose day is over. */
  missed: Miss[];
}

/** `question` is a card's number, so that a move which arrives late cannot land on the next one. */
export type Move =
  | { type: 'toggle'; category: number }
  | { type: 'toggleAll' }
  | { type: 'closeChoice' }
  | { type: 'ask'; plain: boolean }
  | { type: 'stake'; size: number; plain: boolean }
  | { type: 'answer'; question: number; picked: number | null }
  | { type: 'report'; question: number };

/** The rules in which the modes differ. */
export interface Rulebook {
  /** How many questions a player may try in a turn. */
  chances(game: Game): number;
  difficulty(game: Game): Difficulty;
  /** The player after a right answer. */
  reward(player: Player, card: Card): Player;
  /** The player after a wrong one, if that costs more than the chance. */
  penalty?(player: Player, card: Card): Player;
  /** When everybody has had their turn. It gives the game an ending, or readies it for another round. */
  judgeRound(state: State): State;
}

export function playerAt({ players }: Game, seat: number): Player {
  const player = players[seat];
  if (!player) throw new RangeError(`there is no seat ${seat}`);
  return player;
}

export function seatsWhere({ players }: Game, holds: (player: Player) => boolean): number[] {
  return players.flatMap((player, seat) => (holds(player) ? [seat] : []));
}

export function contenders(game: Game): number[] {
  return seatsWhere(game, ({ status }) => status === 'in');
}

/** The question that is on the screen. */
export function shownCard({ phase, card, reveal }: Seen): Card | Reveal | null {
  return phase === 'revealed' ? reveal : card;
}

/** Only then are the answers, categories or stakes buttons, since a phone has a key for every button. */
export function mayChoose({ phase, seat, turn }: Seen): boolean {
  return phase !== 'revealed' && seat === turn;
}

export function isAlone({ players }: Game): boolean {
  return players.length === 1;
}

/** Ten questions that were drawn at the start, with one try at them. */
export function isQuiz({ mode }: Pick<Game, 'mode'>): boolean {
  return mode === 'daily' || mode === 'race';
}

export function chosenCategories({ categories }: Game): Category[] {
  return categories.filter(({ isChosen }) => isChosen);
}

export function rightAnswers(marks: boolean[]): number {
  return marks.filter(Boolean).length;
}

export function isRight({ picked, right }: Reveal): boolean {
  return picked !== null && picked === right;
}

export type AnswerState = 'open' | 'right' | 'wrong' | 'notPicked';

export function answerState(card: Card | Reveal, index: number): AnswerState {
  if (!('right' in card)) return 'open';
  if (index === card.right) return 'right';
  return index === card.picked ? 'wrong' : 'notPicked';
}

export function changePlayers(state: State, seats: number[], changes: Partial<Player>): State {
  const players = state.players.map((player, seat) => (seats.includes(seat) ? { ...player, ...changes } : player));
  return { ...state, players };
}

export function ended(state: State, reason: Ending['reason'], winners: number[]): State {
  return { ...state, ending: { reason, winners } };
}

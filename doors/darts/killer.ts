/** The rules of Killer. */

import { counted } from '../../src/sdk/index.ts';
import { type Bed, BULL, isShanghai, points } from './board.ts';
import { type Killer, ofSeat, type Player, type Ruling, type State, seatsPresent, type Throw } from './game.ts';

export const ROWS = ['20', '19', '18', '17', '16', '15', '14', '13', '12', '11', '10', 'D', 'T', 'B'];
const SHORT_ROWS = ['20', '19', '18', '17', '16', '15', 'B'];
/** Darts thrown, before which nobody is beaten enough to concede. */
const FEWEST_DARTS_TO_CONCEDE = 15;
/** With every row open. Otherwise a beaten player could throw wide for ever, until the leader gave up. */
const WINNING_LEAD = 500;
export const MARKS_TO_OPEN = 3;
export const SHANGHAI_BONUS = 100;

/** One way to count a dart. */
export interface Use {
  row: string;
  marks: number;
  /** What each mark scores once the row is open. */
  worth: number;
}

export function rowsOf({ isShort }: Killer): string[] {
  return isShort ? SHORT_ROWS : ROWS;
}

export function newKiller(seats: number, isShort = false): Killer {
  const scores = Array.from({ length: seats }, () => 0);
  return { kind: 'killer', marks: scores.map(() => ({})), scores, undecided: null, ...(isShort && { isShort }) };
}

/** How far a seat is behind the best of the others. */
export function deficitOf({ scores }: Killer, players: Player[], seat: number): number {
  const others = seatsPresent(players).filter((other) => other !== seat);
  return Math.max(...others.map((other) => ofSeat(scores, other))) - ofSeat(scores, seat);
}

export function mayConcede({ game, players, turn }: State): boolean {
  if (game.kind !== 'killer' || game.undecided) return false;
  return ofSeat(players, turn).darts >= FEWEST_DARTS_TO_CONCEDE && deficitOf(game, players, turn) > 0;
}

export function marksOn(game: Killer, seat: number, row: string): number {
  return ofSeat(game.marks, seat)[row] ?? 0;
}

export function isOpen(game: Killer, seat: number, row: string): boolean {
  return marksOn(game, seat, row) === MARKS_TO_OPEN;
}

export function isStruck(game: Killer, players: Player[], row: string): boolean {
  return players.every(({ hasLeft }, seat) => hasLeft || isOpen(game, seat, row));
}

/** When the last opponent gives up, the slate stays as it stood. */
export function isShownStruck(game: Killer, players: Player[], row: string): boolean {
  if (seatsPresent(players).length > 1) return isStruck(game, players, row);
  return players.every((_, seat) => isOpen(game, seat, row));
}

/** The rows on which a dart can count. */
export function usesOf(game: Killer, players: Player[], dart: Bed): Use[] {
  const { number, times } = dart;
  const uses = [{ row: number === BULL ? 'B' : String(number), marks: times, worth: number }];
  if (number !== BULL && times > 1) uses.push({ row: times === 2 ? 'D' : 'T', marks: 1, worth: points(dart) });
  return uses.filter(({ row }) => rowsOf(game).includes(row) && !isStruck(game, players, row));
}

/** Marks beyond the third score, so long as an opponent has fewer than three. */
export function gainFrom(game: Killer, players: Player[], seat: number, use: Use): { marks: number; scored: number } {
  const marks = Math.min(use.marks, MARKS_TO_OPEN - marksOn(game, seat, use.row));
  const canScore = seatsPresent(players).some((other) => other !== seat && !isOpen(game, other, use.row));
  return { marks, scored: canScore ? (use.marks - marks) * use.worth : 0 };
}

export function gainInWords(game: Killer, players: Player[], seat: number, use: Use): string {
  const { marks, scored } = gainFrom(game, players, seat, use);
  const gains = [marks > 0 && counted(marks, 'mark'), scored > 0 && counted(scored, 'point')];
  return `${gains.filter(Boolean).join(' and ')} on ${use.row}`;
}

/** The highest score wins once every row is struck out. Equal scores draw. */
export function killerWinners(game: Killer, players: Player[]): number[] | undefined {
  const present = seatsPresent(players);
  const isOutOfReach = (seat: number): boolean =>
    deficitOf(game, players, seat) <= -WINNING_LEAD && rowsOf(game).every((row) => isOpen(game, seat, row));
  if (!present.some(isOutOfReach) && !rowsOf(game).every((row) => isStruck(game, players, row))) return undefined;
  const highest = Math.max(...present.map((seat) => ofSeat(game.scores, seat)));
  return present.filter((seat) => game.scores[seat] === highest);
}

export function ruleKiller(game: Killer, thrown: Throw): Ruling<Killer> {
  if (!isShanghai(thrown.visit)) return countDart(game, thrown);
  const ruling = countDart(withPoints(game, thrown.seat, SHANGHAI_BONUS), thrown);
  return { ...ruling, words: `Shanghai! ${SHANGHAI_BONUS} extra. ${ruling.words}` };
}

function countDart(game: Killer, { seat, dart, players }: Throw): Ruling<Killer> {
  const [use, another] = usesOf(game, players, dart);
  if (!use) return { game, words: 'No mark.' };
  if (another) return { game: { ...game, undecided: dart }, words: `It can count on ${use.row} or ${another.row}.` };
  return markRow(game, players, seat, use);
}

export function markRow(before: Killer, players: Player[], seat: number, use: Use): Ruling<Killer> {
  const { row } = use;
  const { marks, scored } = gainFrom(before, players, seat, use);
  const own = { ...ofSeat(before.marks, seat), [row]: marksOn(before, seat, row) + marks };
  const game = { ...withPoints(before, seat, scored), marks: before.marks.with(seat, own), undecided: null };
  const opened = marks > 0 && isOpen(game, seat, row) ? ', now open' : '';
  const words = `${gainInWords(before, players, seat, use)}${isStruck(game, players, row) ? ', struck out' : opened}.`;
  return { game, words, winners: killerWinners(game, players) };
}

function withPoints(game: Killer, seat: number, scored: number): Killer {
  return { ...game, scores: game.scores.with(seat, ofSeat(game.scores, seat) + scored) };
}

/** The words that the screens and the plain-text narration share. */

import { counted, listed, type View } from '../../src/sdk/index.ts';
import { PRIZE_AFTER_DODGE, prizeFor } from './cash-run.ts';
import { DAILY_POINTS } from './daily.ts';
import {
  type Card,
  isAlone,
  isQuiz,
  isRight,
  type Player,
  playerAt,
  type Reveal,
  rightAnswers,
  type Seen,
  type Stake,
  type Subject,
} from './game.ts';
import { TOP } from './pyramid.ts';
import { FEWEST_RANKED_QUESTIONS, isRanked, questionsChosen } from './scoring.ts';
import { EXPERT_LEVEL, LIVES, livesOf, QUESTIONS_IN_A_LEVEL } from './survival.ts';
import { chancesLeft, SILENT_ROUNDS_FOR_A_DRAW } from './turns.ts';

export const EMPTY_BANK = 'There are no questions to ask. Please tell the sysop.';
export const DAILY_SECRET = "Today's questions are hidden from watchers.";
export const REPORTED = 'Reported to the sysop.';
export const DAILY_STAKES = `Easy ones earn ${DAILY_POINTS.easy} points, medium ${DAILY_POINTS.medium} and hard or expert ${DAILY_POINTS.hard}.`;

export const ANSWER_TOMORROW = 'The answer is shown tomorrow.';
export const LIFE_AT_STAKE = 'A wrong answer costs a life, whatever the stake.';
export const SURVIVAL_RULES = [
  `You have ${LIVES} lives. See the category, choose your stake, and then answer.`,
  `After every ${QUESTIONS_IN_A_LEVEL} questions they get harder, and the stakes rise.`,
];

const LONGEST_LIST_OF_NAMES = 26;

function nameAt(seen: Seen, seat: number): string {
  return playerAt(seen, seat).name;
}

function namesOf(seen: Seen, seats: number[]): string {
  const names = listed(seats.map((seat) => nameAt(seen, seat)));
  return names.length > LONGEST_LIST_OF_NAMES ? counted(seats.length, 'player') : names;
}

export function scoreText({ mode }: Seen, score: number): string {
  return mode === 'cash' ? `$${score}` : counted(score, 'point');
}

export function progressText({ mode, rounds }: Seen, { round, level }: Pick<Card, 'round' | 'level'>): string {
  if (mode === 'pyramid') return `Level ${level} of ${TOP}`;
  if (mode === 'survival') return `Level ${level}, question ${round}`;
  if (isQuiz({ mode })) return `Question ${round} of ${rounds}`;
  return round > rounds ? `Tie-break ${round - rounds}` : `Round ${round} of ${rounds}`;
}

export function difficultyText({ difficulty, isExpert }: Subject): string {
  return isExpert ? 'expert' : difficulty;
}

export function livesText(seen: Seen): string {
  const lives = livesOf(playerAt(seen, 0));
  return lives === 1 ? 'last life' : `${lives} lives`;
}

export function stakeText({ wins, loses }: Stake): string {
  return `win ${wins}, or lose ${loses > 0 ? loses : 'no points'}`;
}

export function stakePrompt(seen: Seen): string[] {
  return [`You have ${playerAt(seen, 0).score} points.`, 'What is your stake?'];
}

/** At the first question of a level. */
export function levelText({ level, round }: Seen): string {
  if (level === 1 || (round - 1) % QUESTIONS_IN_A_LEVEL !== 0) return '';
  if (level <= EXPERT_LEVEL) return `Level ${level}: harder questions, and higher stakes.`;
  return `Level ${level}: your weaker subjects, less time, and higher stakes.`;
}

export function leavingCostText({ mode }: Seen): string {
  const cost =
    mode === 'cash' ? `you get another question, for only $${PRIZE_AFTER_DODGE}` : 'this question counts as missed';
  return `If you leave now, ${cost}.`;
}

export function leavingText(seen: Seen): string {
  return `${leavingCostText(seen)} Esc again leaves.`;
}

export function readyTexts(seen: Seen): string[] {
  if (seen.mode === 'survival') return SURVIVAL_RULES;
  if (!isQuiz(seen)) return [newsText(seen)];
  if (seen.seat === null) return [DAILY_SECRET];
  return [
    `${counted(seen.rounds, 'question')}${seen.mode === 'race' ? ', the same for both of you' : ' today, the same for everybody'}.`,
    DAILY_STAKES,
  ];
}

export function choiceText(seen: Seen): string {
  const questions = counted(questionsChosen(seen), 'question');
  return isRanked(seen)
    ? `${questions}.`
    : `${questions}. It takes ${FEWEST_RANKED_QUESTIONS}, or all, to count for the score tables.`;
}

export function turnText(seen: Seen): string {
  const name = nameAt(seen, seen.turn);
  const isTheirs = seen.seat === seen.turn;
  if (seen.phase === 'choosing') return isTheirs ? `Choose the categories, ${name}` : `${name} is choosing`;
  return `${isTheirs ? `Your turn, ${name}` : `${name}'s turn`}${triesText(seen)}`;
}

/** What follows the name of the player whose turn it is. */
export function triesText(seen: Seen): string {
  if (seen.mode === 'survival') return `: ${livesText(seen)}`;
  if (seen.mode !== 'pyramid' || seen.phase === 'choosing') return '';
  const chances = chancesLeft(seen, seen.turn);
  return `: ${chances === 1 ? 'last chance' : `${chances} chances`}`;
}

function winnings(seen: Seen, { difficulty, level, round, seat, stake }: Reveal): string {
  if (seen.mode === 'pyramid') return level === TOP ? 'The top' : `Level ${level}`;
  if (seen.mode === 'cash') return `$${prizeFor(playerAt(seen, seat), round)}`;
  return `${stake?.wins ?? DAILY_POINTS[difficulty]} points`;
}

/** An empty name is left out. */
export function outcomeText(seen: Seen, reveal: Reveal, name = nameAt(seen, reveal.seat)): string {
  const { picked, wasLeftOpen } = reveal;
  if (isRight(reveal)) return `Right! ${winnings(seen, reveal)}${name && ` for ${name}`}.`;
  return `${wasLeftOpen ? 'You left it open' : picked === null ? 'Time is up' : 'Wrong'}${name && `, ${name}`}.`;
}

export function lossText(reveal: Reveal): string {
  const { stake } = reveal;
  return stake && !isRight(reveal) ? `You lose a life${stake.loses > 0 ? ` and ${stake.loses} points` : ''}.` : '';
}

export function verdictText(seen: Seen, reveal: Reveal): string {
  return `${outcomeText(seen, reveal)} ${lossText(reveal)}`.trimEnd();
}

/** Who answers after this reveal. */
export function nextText(seen: Seen): string {
  if (seen.ending) return '';
  const isSameTurn = seen.turn === seen.reveal?.seat && playerAt(seen, seen.turn).misses > 0;
  if (isSameTurn) return `${counted(chancesLeft(seen, seen.turn), 'chance')} left`;
  return isAlone(seen) ? '' : `Next: ${nameAt(seen, seen.turn)}`;
}

export function newsText(seen: Seen): string {
  const { news } = seen;
  if (!news) return '';
  if (news.kind === 'replay') return 'Everybody failed, so the round is played again.';
  if (!('seats' in news)) return `You left a question open. Another takes its place, for $${PRIZE_AFTER_DODGE}.`;
  const names = namesOf(seen, news.seats);
  if (news.kind === 'tieBreak') return `${names} are tied, and play on.`;
  return `${names} ${news.seats.length === 1 ? 'is' : 'are'} eliminated.`;
}

export function tallyText({ marks }: Player): string {
  return `${rightAnswers(marks)} of ${marks.length} right`;
}

function soloEndingText(seen: Seen, hasWon: boolean): string {
  const player = playerAt(seen, 0);
  if (seen.mode === 'survival')
    return `${player.name} is out at level ${seen.level}, with ${scoreText(seen, player.score)}.`;
  if (seen.mode !== 'pyramid') return `${player.name} finishes with ${scoreText(seen, player.score)}.`;
  return `${player.name} ${hasWon ? 'has reached the top!' : `ran out of chances at level ${seen.level}.`}`;
}

export function endingText(seen: Seen): string {
  const { reason, winners: [winner] = [] } = seen.ending ?? {};
  if (reason === 'noQuestions') return EMPTY_BANK;
  if (reason === 'timeOuts' && isAlone(seen))
    return `${SILENT_ROUNDS_FOR_A_DRAW} questions in a row had no answer, so the game is over.`;
  if (reason === 'timeOuts') return `Nobody answered for ${SILENT_ROUNDS_FOR_A_DRAW} rounds, so the game is a draw.`;
  if (isAlone(seen) && reason === 'played') return soloEndingText(seen, winner !== undefined);
  if (winner === undefined) return 'The game was given up.';
  const { name, score } = playerAt(seen, winner);
  if (reason === 'walkover') return `${name} wins, as the last one left.`;
  return seen.mode === 'cash' ? `${name} wins with $${score}!` : `${name} wins the Pyramid!`;
}

/** A player's figure in a table of results. */
export function resultText({ mode }: Seen, { status, height, score }: Player): string {
  return status === 'left' ? 'left' : mode === 'pyramid' ? `level ${height}` : `$${score}`;
}

/** Winners first, and those who left last. */
export function finishingOrder({ players, ending }: Seen): Player[] {
  const winners = players.filter((_, seat) => ending?.winners.includes(seat));
  const rank = (player: Player): number => (winners.includes(player) ? 2 : Number(player.status !== 'left'));
  return players.toSorted(
    (one, other) => rank(other) - rank(one) || other.height - one.height || other.score - one.score,
  );
}

/** The figures to beat. */
export function standingTexts(seen: Seen, view: View): string[] {
  if (seen.mode === 'race') return [];
  if (!isRanked(seen)) return ['Too few questions for the score tables'];
  const { best } = view.standing(seen.mode);
  const leader = view.leader(seen.mode);
  const isDaily = seen.mode === 'daily';
  return [
    ...(isDaily && view.streak > 0 ? [`Streak: ${counted(view.streak, 'day')}`] : []),
    ...(!isDaily && best !== null ? [`Your best: ${scoreText(seen, best)}`] : []),
    ...(leader ? [`${isDaily ? 'Best today' : 'Record'}: ${scoreText(seen, leader.score)} by ${leader.name}`] : []),
  ];
}

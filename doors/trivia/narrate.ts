/** The game in words, for plain-text callers. */

import { counted, type Narration, type View } from '../../src/sdk/index.ts';
import {
  type Card,
  type Category,
  isAlone,
  isQuiz,
  type Player,
  playerAt,
  type Reveal,
  type Seen,
  type Subject,
} from './game.ts';
import {
  ANSWER_TOMORROW,
  choiceText,
  DAILY_SECRET,
  DAILY_STAKES,
  difficultyText,
  EMPTY_BANK,
  endingText,
  finishingOrder,
  leavingText,
  levelText,
  newsText,
  nextText,
  progressText,
  REPORTED,
  SURVIVAL_RULES,
  scoreText,
  stakeText,
  standingTexts,
  tallyText,
  turnText,
  verdictText,
} from './messages.ts';
import { STAKES, stakeOf } from './survival.ts';
import { SECOND } from './timing.ts';
import { awaitedSeat } from './turns.ts';
import { isWarned, PAGE_SIZE, pageCount, pageStart, type Ui } from './ui.ts';

type Previous = { seen: Seen; ui: Ui } | null;

function categoryLine({ name, count, isChosen }: Category, index: number): string {
  return `${(index % PAGE_SIZE) + 1}. ${name}, ${counted(count, 'question')}: ${isChosen ? 'on' : 'off'}`;
}

function choosingLines(seen: Seen, ui: Ui, previous: Previous): string[] {
  if (seen.categories.length === 0) return previous ? [] : [EMPTY_BANK];
  const lines = seen.categories.map(categoryLine);
  const first = pageStart(ui);
  if (!previous || pageStart(previous.ui) !== first || previous.seen.turn !== seen.turn) {
    const page = pageCount(seen) > 1 ? ` Page ${first / PAGE_SIZE + 1} of ${pageCount(seen)}.` : '';
    return [`${turnText(seen)}.${page}`, ...lines.slice(first, first + PAGE_SIZE)];
  }
  const before = previous.seen.categories.map(categoryLine);
  const changed = lines.filter((line, index) => line !== before[index]);
  if (changed.length === 0) return previous.ui.cursor === ui.cursor ? [] : lines.slice(ui.cursor, ui.cursor + 1);
  return [...changed.slice(0, PAGE_SIZE), `Chosen: ${choiceText(seen)}`];
}

function playerText(seen: Seen, { name, status, score, height }: Player): string {
  const figure = seen.mode === 'pyramid' ? counted(height, 'level') : scoreText(seen, score);
  return `${name} ${figure}${status === 'in' ? '' : ` (${status})`}`;
}

function scoresLine(seen: Seen): string {
  return `So far: ${seen.players.map((player) => playerText(seen, player)).join(', ')}.`;
}

function questionLines(seen: Seen, card: Card): string[] {
  return [
    '',
    `${progressText(seen, card)}. ${card.category}, ${difficultyText(card)}. ${turnText(seen)}.`,
    card.text,
    ...card.answers.map((answer, index) => `${index + 1}. ${answer}`),
  ];
}

function revealLines(seen: Seen, reveal: Reveal, lastCredit: string | undefined): string[] {
  const { answers, picked, right, credit, seat } = reveal;
  const isOthersMistake = picked !== null && picked !== right && !isAlone(seen);
  const next = seen.phase === 'revealed' ? nextText(seen) : '';
  return [
    ...(isOthersMistake ? [`${playerAt(seen, seat).name} said: ${answers[picked]}`] : []),
    `${verdictText(seen, reveal)} ${right === null ? ANSWER_TOMORROW : `The answer is: ${answers[right]}`}`,
    credit && credit !== lastCredit ? `Source: ${credit}` : '',
    newsText(seen),
    seen.round > reveal.round ? scoresLine(seen) : '',
    next && `${next}.`,
  ].filter(Boolean);
}

function stakingLines(seen: Seen, offer: Subject): string[] {
  const stakes = STAKES.flatMap(({ name }, size) => {
    const stake = stakeOf(seen, size);
    return stake ? `${name.charAt(0)}. ${name}: ${stakeText(stake)}` : [];
  });
  const lines = [levelText(seen), `Next: ${offer.category}, ${difficultyText(offer)}. ${turnText(seen)}.`, ...stakes];
  return ['', ...lines.filter(Boolean)];
}

function endingLines(seen: Seen, view: View): string[] {
  const places = finishingOrder(seen).map((player) => `${playerText(seen, player)}, ${tallyText(player)}.`);
  const missed = seen.missed.flatMap(({ text, answer }) => [text, `The answer is: ${answer}`]);
  return ['', endingText(seen), ...places, ...missed, ...standingTexts(seen, view).map((text) => `${text}.`)];
}

/** Several moves may have passed, so a reveal that has gone by is still told, before the question that followed it. */
function playLines(seen: Seen, before: Seen | null, view: View): string[] {
  const { phase, card, reveal } = seen;
  const isNewPhase = phase !== before?.phase;
  const isNewReveal = before ? reveal?.number !== before.reveal?.number : phase === 'revealed';
  const wasReported = !isNewReveal && before?.reveal?.isReported !== false;
  const lines = before || !reveal || phase === 'over' ? [] : [scoresLine(seen)];
  if (reveal && isNewReveal && before?.card?.number !== reveal.number) lines.push(reveal.text);
  if (reveal && isNewReveal) lines.push(...revealLines(seen, reveal, before?.reveal?.credit));
  if (reveal?.isReported && !wasReported) lines.push(REPORTED);
  if (card && card.number !== before?.card?.number) lines.push(...questionLines(seen, card));
  if (isNewPhase && seen.offer) lines.push(...stakingLines(seen, seen.offer));
  if (isNewPhase && phase === 'ready') lines.push(readyText(seen));
  if (isNewPhase && phase === 'over') lines.push(...endingLines(seen, view));
  return lines;
}

function readyText(seen: Seen): string {
  if (seen.mode === 'survival') return SURVIVAL_RULES.join(' ');
  if (seen.news?.kind === 'dodged') return newsText(seen);
  if (!isQuiz(seen)) return `Get ready. ${turnText(seen)}.`;
  return `${counted(seen.rounds, 'question')}${seen.mode === 'race' ? '' : ' today'}. ${DAILY_STAKES}`;
}

function promptFor(seen: Seen, now: number): string {
  const { phase, card, timer, reveal } = seen;
  const awaited = awaitedSeat(seen);
  const report = phase === 'revealed' && !reveal?.isReported ? ', or R to report this question' : '';
  const limit = timer ? ` (${counted(Math.max(0, Math.round((timer.until - now) / SECOND)), 'second')})` : '';
  if (phase === 'over') return '';
  if (seen.seat !== awaited) return `Waiting for ${playerAt(seen, awaited).name}${report}: `;
  if (phase === 'staking') return 'Your stake, S, B or W (Enter for Safe): ';
  if (card) return `Your answer, 1 to ${card.answers.length}${limit}: `;
  if (phase === 'choosing' && seen.categories.length > 0) return `Enter to start, or a number to switch${limit}: `;
  return `Enter to go on${report}: `;
}

export function narrate(seen: Seen, ui: Ui, previous: Previous, view: View): Narration {
  const prompt = promptFor(seen, view.now);
  if (seen.mode === 'daily' && seen.seat === null) return { lines: previous ? [] : [DAILY_SECRET], prompt };
  if (seen.phase === 'choosing') return { lines: choosingLines(seen, ui, previous), prompt };
  const warning = isWarned(seen, ui) && ui.warnedAt !== previous?.ui.warnedAt ? [leavingText(seen)] : [];
  return { lines: [...playLines(seen, previous?.seen ?? null, view), ...warning], prompt };
}

/** The game for plain-text callers: everything in words, in order. */

import { clockTime, counted, listed, type Narration, shouldSay, type View } from '../../src/sdk/index.ts';
import { DIGITS, lettersOf } from './division.ts';
import type { Seen } from './game.ts';
import type { Ui } from './input.ts';
import { layOut } from './layout.ts';
import {
  endingText,
  GUEST_WARNING,
  HIDDEN_TEXT,
  HOW_TO_GUESS,
  HOW_TO_PENCIL,
  instructions,
  newsText,
  reading,
  titleOf,
  wrongKeyText,
} from './messages.ts';
import { digitsLeftFor } from './pencil.ts';
import { promptText } from './prompt.ts';
import { isTimed, isWon, pointsOf, tableOf, timeOf } from './scoring.ts';

/** A screen reader would try to pronounce NUKB as a word. */
const spelled = (number: string): string => [...number].join(' ');

function picture({ puzzle, digits, pairs }: Seen): string[] {
  return ['', ...layOut(puzzle, digits, pairs), ''];
}

function stakes(seen: Seen, view: View): string {
  if (isTimed(seen)) return `Your clock is running: ${clockTime(timeOf(seen, view.now))}.`;
  return `This puzzle is worth ${counted(pointsOf(seen), 'point')}.`;
}

function standing(seen: Seen, view: View): string[] {
  if (view.guest) return [GUEST_WARNING];
  if (seen.mode === 'race') return [];
  if (seen.mode === 'daily') return [`Your streak is ${counted(view.streak, 'day')}.`];
  const { run, best } = view.standing(tableOf(seen));
  return best === null ? [] : [`This run: ${run}. Your best run: ${best}.`];
}

function stillFree({ puzzle, digits, pairs }: Seen): string[] {
  const freeLetters = lettersOf(puzzle).filter((letter) => pairs[letter] === undefined);
  const freeDigits = digits.filter((digit) => !Object.values(pairs).includes(digit));
  if (freeLetters.length === 0) return [];
  return [`Letters left: ${freeLetters.sort().join(' ')}. Digits left: ${freeDigits.join(' ')}.`];
}

/** The SOLUTION row, which means nothing when read aloud. */
function pairsInWords({ digits, pairs }: Seen): string[] {
  const made = Object.entries(pairs).map(([letter, digit]) => `${letter} is ${digit}`);
  const absent = DIGITS.filter((digit) => !digits.includes(digit));
  return [
    ...(made.length > 0 ? [`So far ${listed(made, 'and')}.`] : []),
    ...(absent.length > 0 ? [`There is no ${listed(absent, 'or')} in this puzzle.`] : []),
  ];
}

function ending(seen: Seen, view: View): string[] {
  if (seen.ending?.how === 'gaveUp') return endingText(seen, view);
  return [...picture(seen), ...(isWon(seen) ? ['*** SOLVED! ***'] : []), ...endingText(seen, view)];
}

function everything(seen: Seen, view: View): string[] {
  if (seen.ending) return ending(seen, view);
  return [
    `${titleOf(seen)}. ${stakes(seen, view)}`,
    ...standing(seen, view),
    ...instructions(seen),
    ...picture(seen),
    ...(seen.news?.type === 'hinted' ? newsText(seen.news) : []),
    ...pairsInWords(seen),
    ...stillFree(seen),
    ...wrongKeyText(seen),
  ];
}

/** The words follow the division, so that they are still on the screen at the prompt. */
function latestMove(seen: Seen, view: View): string[] {
  const { news } = seen;
  const said = news ? newsText(news) : [];
  if (seen.ending) return [...said, ...ending(seen, view)];
  if (news?.type === 'unpaired') return [...said, 'Give it a new partner, or press . to leave it clear.'];
  if (news?.type === 'missed') return said;
  if (news?.type === 'hinted') {
    const again = seen.hints === 1 ? ['Enter shows the division again.'] : [];
    return [...said, stakes(seen, view), ...stillFree(seen), ...again];
  }
  return [
    ...picture(seen),
    ...said,
    ...(isTimed(seen) ? [stakes(seen, view)] : []),
    ...stillFree(seen),
    ...wrongKeyText(seen),
  ];
}

function pencilText(letter: string, seen: Seen, { crossed }: Ui): string {
  const left = digitsLeftFor(letter, seen, crossed);
  if (seen.pairs[letter] !== undefined) return `${letter} is ${seen.pairs[letter]}.`;
  return left.length > 0 ? `${letter} may be ${listed(left, 'or')}.` : `No digit is left for ${letter}.`;
}

function pencilMarks(seen: Seen, ui: Ui): string[] {
  return lettersOf(seen.puzzle)
    .filter((letter) => seen.pairs[letter] === undefined && ui.crossed?.[letter]?.length)
    .sort()
    .map((letter) => pencilText(letter, seen, ui));
}

function noticeText(seen: Seen, ui: Ui): string[] {
  const { notice } = ui;
  if (!notice) return [];
  if (notice.type === 'error') return [notice.text];
  const division = notice.type === 'reading' ? [...reading(seen, spelled), ...pairsInWords(seen)] : picture(seen);
  return [...division, ...stillFree(seen), ...pencilMarks(seen, ui)];
}

function afterEverything(seen: Seen, ui: Ui): string[] {
  return ui.notice && ui.notice.type !== 'picture' ? noticeText(seen, ui) : pencilMarks(seen, ui);
}

function changesSince(previous: { seen: Seen; ui: Ui }, seen: Seen, ui: Ui, view: View): string[] {
  if (seen.moves !== previous.seen.moves) return latestMove(seen, view);
  if (shouldSay(ui, previous, 'notice')) return noticeText(seen, ui);
  const { prompt } = ui;
  if (prompt.type === 'pencil' && prompt.letter && shouldSay(ui, previous, 'pencil'))
    return [pencilText(prompt.letter, seen, ui)];
  if (prompt.type === previous.ui.prompt.type) return [];
  return prompt.type === 'guess' ? [HOW_TO_GUESS] : prompt.type === 'pencil' ? [HOW_TO_PENCIL] : [];
}

export function narrate(seen: Seen, ui: Ui, previous: { seen: Seen; ui: Ui } | null, view: View): Narration {
  if (seen.hidden) return { lines: previous ? [] : [HIDDEN_TEXT], prompt: '' };
  const lines = previous
    ? changesSince(previous, seen, ui, view)
    : [...everything(seen, view), ...(seen.ending ? [] : afterEverything(seen, ui))];
  if (seen.ending) return { lines, prompt: '' };
  return { lines, prompt: promptText(seen, ui), ...(ui.prompt.type === 'guess' && { typed: ui.prompt.text }) };
}

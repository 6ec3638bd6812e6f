/** Keys to moves. No key that answers a question also brings one on, so none pressed twice can answer by accident. */

import { isNarrow, type Key, type KeyHint, type Reaction, type View } from '../../src/sdk/index.ts';
import { isCompact } from './compact/layout.ts';
import { hasPages, withPageTurned } from './compact/paging.ts';
import { DIRECTIONS, directionsFor } from './compass.ts';
import type { Card, Move, Seen } from './game.ts';
import { isDodgeable } from './scoring.ts';
import { STAKES } from './survival.ts';
import { awaitedSeat } from './turns.ts';
import { categoriesShown, isWarned, PAGE_SIZE, pageCount, pageStart, type Ui } from './ui.ts';

type Response = Reaction<Move, Ui> | null;

function cursorAfter(seen: Seen, ui: Ui, key: Key): number | null {
  const { length } = seen.categories;
  const turnPage = (by: number): number =>
    (pageStart(ui) + (pageCount(seen) + by) * PAGE_SIZE) % (pageCount(seen) * PAGE_SIZE);
  if (key === 'Up') return (ui.cursor + length - 1) % length;
  if (key === 'Down') return (ui.cursor + 1) % length;
  if (['Right', 'PageDown', 'n', 'N'].includes(key)) return turnPage(1);
  if (['Left', 'PageUp', 'p', 'P'].includes(key)) return turnPage(-1);
  return null;
}

function onChoosingKey(seen: Seen, ui: Ui, key: Key): Response {
  if (seen.categories.length === 0) return null;
  if (key.toUpperCase() === 'A') return { ui, move: { type: 'toggleAll' } };
  if (key === ' ') return { ui, move: { type: 'toggle', category: ui.cursor } };
  if (/^[1-9]$/.test(key)) {
    const category = pageStart(ui) + Number(key) - 1;
    return seen.categories[category] ? { ui: { cursor: category }, move: { type: 'toggle', category } } : null;
  }
  const cursor = cursorAfter(seen, ui, key);
  return cursor === null ? null : { ui: { cursor } };
}

function onAskingKey({ answers, number }: Card, ui: Ui, key: Key): Response {
  const picked = directionsFor(answers.length).findIndex((arrow, index) => key === arrow || key === `${index + 1}`);
  return picked < 0 ? null : { ui, move: { type: 'answer', question: number, picked } };
}

/** Enter takes the safe stake. No key that answers is a stake, so one that is pressed twice answers nothing. */
function onStakingKey(ui: Ui, key: Key, plain: boolean): Response {
  const size = key === 'Enter' ? 0 : STAKES.findIndex(({ name }) => name.charAt(0) === key.toUpperCase());
  return size < 0 ? null : { ui, move: { type: 'stake', size, plain } };
}

export function onKey(seen: Seen, ui: Ui, key: Key, view: View): Response {
  const { plain, guest } = view;
  const { phase, card, reveal, missed } = seen;
  if (phase === 'over') return key === ' ' && missed.length > 0 ? { ui: { cursor: ui.cursor + 1 } } : null;
  if (phase === 'staking') return onStakingKey(ui, key, plain);
  if (key === ' ' && hasPages(seen, ui, view)) return { ui: withPageTurned(seen, ui) };
  if (key === 'Escape' && card && isDodgeable(seen) && !guest && !isWarned(seen, ui))
    return { ui: { ...ui, warnedAt: card.number } };
  if (key === 'Enter') return card || seen.seat !== awaitedSeat(seen) ? { ui } : { ui, move: { type: 'ask', plain } };
  if (card) return onAskingKey(card, ui, key);
  if (phase === 'choosing') return onChoosingKey(seen, ui, key);
  if (phase === 'revealed' && reveal && key.toUpperCase() === 'R')
    return { ui, move: { type: 'report', question: reveal.number } };
  const isLateAnswer = /^[1-4]$/.test(key) || DIRECTIONS.some((arrow) => arrow === key);
  return isLateAnswer ? { ui } : null;
}

const MORE: KeyHint = { key: 'Space', does: 'More' };

function choosingKeys(seen: Seen, ui: Ui, isBrief: boolean): KeyHint[] {
  const { length } = categoriesShown(seen, ui);
  if (length === 0) return [{ key: 'Enter', does: 'Finish' }];
  const turnPage = isBrief ? { key: 'N/P', does: 'Page', presses: ['n', 'p'] } : { key: 'N', does: 'Next page' };
  return [
    { key: 'Enter', does: 'Start' },
    { key: length > 1 ? `1-${length}` : '1', does: 'On/off' },
    { key: 'A', does: 'All/none' },
    ...(pageCount(seen) > 1 ? [turnPage] : []),
  ];
}

/** The arrows always answer, but are offered only where there can be a compass. */
function answeringKey({ answers }: Card, view: View): KeyHint {
  const key = `1-${answers.length}`;
  if (view.plain || isCompact(view)) return { key, does: 'Answer' };
  const presses = [...answers.map((_, index) => String(index + 1)), ...directionsFor(answers.length)];
  return { key: `Arrows or ${key}`, does: 'Answer', presses };
}

export function keys(seen: Seen, ui: Ui, view: View): KeyHint[] {
  const { phase, card, reveal, ending } = seen;
  const more = hasPages(seen, ui, view) ? [MORE] : [];
  const isBrief = !view.plain && (isNarrow(view.area) || more.length > 0);
  const mayReport = phase === 'revealed' && !reveal?.isReported;
  const report = mayReport ? [{ key: 'R', does: isBrief ? 'Report' : 'Report this question' }] : [];
  if (phase === 'over') return seen.missed.length > 0 && !view.plain ? [MORE] : [];
  if (phase === 'staking') return STAKES.map(({ name }) => ({ key: name.charAt(0), does: name }));
  if (seen.seat !== awaitedSeat(seen)) return [...more, ...report];
  if (phase === 'choosing') return choosingKeys(seen, ui, isBrief);
  if (phase === 'ready') return [{ key: 'Enter', does: 'Go' }];
  // A compact screen's warning names no key, since a Commodore has no Esc.
  const leave = isWarned(seen, ui) && isCompact(view) && !view.plain ? [{ key: 'Esc', does: 'Leave anyway' }] : [];
  if (card) return [answeringKey(card, view), ...more, ...leave];
  return [{ key: 'Enter', does: ending ? 'Result' : 'Next question' }, ...more, ...report];
}

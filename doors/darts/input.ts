/** From keys and clicks to aims and throws. */

import {
  clickOf,
  type Key,
  type KeyHint,
  type Point,
  type Reaction,
  sayAgain,
  type View,
} from '../../src/sdk/index.ts';
import { adviceFor } from './advice.ts';
import { aimOf, armAt, isTheirTurn, lensCentre, pointerAt, steered, steeringOf, type Ui } from './aim.ts';
import { bedNamed, typedOn } from './bed-names.ts';
import { middleOf, type Spot } from './board.ts';
import { aimUnder, inReach, isSecondClick } from './clicks.ts';
import { type Bests, isIntroducing, type Move, type Seen, undecidedDart } from './game.ts';
import { mayConcede, type Use, usesOf } from './killer.ts';
import { nextRung } from './ladder.ts';
import { BOARD_SCALE, layoutFor } from './layout.ts';
import { afterNudges, nudgedOn } from './pull.ts';
import { tableFor } from './records.ts';
import { regularAt } from './regulars.ts';

type Response = Reaction<Move, Ui> | null;

const ARROWS: Record<Key, Spot> = {
  Up: { x: 0, y: 1 },
  Down: { x: 0, y: -1 },
  Left: { x: -1, y: 0 },
  Right: { x: 1, y: 0 },
};
const FINE_STEP = BOARD_SCALE / 5;
const NAMING_KEYS: Key[] = [...'tdsb1234567890', 'Backspace'];

export function choicesFor({ game, players }: Seen): Use[] {
  return game.kind === 'killer' && game.undecided ? usesOf(game, players, game.undecided) : [];
}

/** N is for the number's row. The other key is the name of its row, D or T. */
export function keyFor({ row }: Use): Key {
  return /\d/.test(row) ? 'N' : row;
}

export function onKey(seen: Seen, before: Ui, key: Key, view: View): Response {
  const ui = { ...before, refused: '', isConceding: false, lastKeyAt: view.now };
  if (isAskedToConcede(seen, before)) return key.toUpperCase() === 'Y' ? { ui, move: { kind: 'concede' } } : { ui };
  if (seen.winners || key === 'Escape' || key === '?') return null;
  if (isIntroducing(seen)) return key === ' ' || key === 'Enter' ? { ui, move: { kind: 'begin' } } : null;
  if (!isTheirTurn(seen)) return { ui: before };
  if (undecidedDart(seen)) return choose(seen, ui, key);
  if (key.toUpperCase() === 'C' && mayConcede(seen)) return { ui: { ...ui, isConceding: true } };
  if (view.plain) return onPlainKey(seen, ui, key, view);
  if (armAt(seen, before, view.shownAt) === 'lowered') {
    const cell = clickOf(key);
    return { ui: cell ? aimedByClick(seen, { ...ui, typed: '' }, cell, view) : ui };
  }
  if (key === ' ' || key === 'Enter') return release(seen, ui, view);
  const typed = nameAfter(ui, key);
  return typed === null ? steer(seen, { ...ui, typed: '' }, key, view) : { ui: typeName(seen, ui, typed, view) };
}

export function isAskedToConcede(seen: Seen, { isConceding }: Ui): boolean {
  return isConceding === true && isTheirTurn(seen) && mayConcede(seen);
}

/** How far they have aimed off so far in this visit, in centimetres. */
export function aimOffOf({ pullSeed = 0 }: Seen, { aimedOff }: Ui): Spot {
  return aimedOff?.pullSeed === pullSeed ? aimedOff.by : { x: 0, y: 0 };
}

function nameAfter({ typed }: Ui, key: Key): string | null {
  return key === 'Backspace' ? typed.slice(0, -1) : typedOn(typed, key.toUpperCase());
}

/** A space only parts the target from the changes of aim. */
function onPlainKey(seen: Seen, ui: Ui, key: Key, view: View): Response {
  const { nudges = '' } = ui;
  if (key === 'Enter') return release(seen, ui, view);
  if (key === ' ') return { ui };
  if (key === 'Backspace' && nudges) return { ui: { ...ui, nudges: nudges.slice(0, -1) } };
  const typed = nameAfter(ui, key);
  const nudged = typed?.startsWith('BUL') ? null : nudgedOn(nudges, key.toUpperCase());
  if (nudged !== null) return { ui: { ...ui, nudges: nudged } };
  // A sign with no count is closed, or it would take the first digit of this target.
  return typed === null ? null : { ui: { ...ui, typed, nudges: nudges.replace(/[LR+-]$/, '$&1') } };
}

function choose(seen: Seen, ui: Ui, key: Key): Response {
  const choices = choicesFor(seen);
  const use = key === 'Enter' ? choices[0] : choices.find((each) => keyFor(each) === key.toUpperCase());
  return use ? { ui, move: { kind: 'choose', row: use.row } } : null;
}

function typeName(seen: Seen, ui: Ui, typed: string, view: View): Ui {
  const bed = bedNamed(typed);
  return { ...(bed ? steered(seen, ui, middleOf(bed), view) : ui), typed };
}

function release(seen: Seen, before: Ui, view: View): Response {
  const ui = { ...before, typed: '', nudges: '', steering: before.steering && { ...before.steering, clicked: null } };
  const named = bedNamed(before.typed);
  if (before.typed && !named) return { ui: sayAgain({ ...ui, refused: before.typed }, 'refusal') };
  if (view.plain) {
    const aimOff = afterNudges(aimOffOf(seen, before), before.nudges ?? '');
    return {
      ui: { ...ui, aimedOff: { pullSeed: seen.pullSeed ?? 0, by: aimOff } },
      move: { kind: 'name', target: named ?? adviceFor(seen).target, aimOff, ...bests(seen, view) },
    };
  }
  // A key too many must not throw the next visit's first dart, which may be a friend's.
  if (!named && armAt(seen, ui, view.shownAt) === 'fetching') return { ui };
  return { ui, move: { kind: 'throw', at: pointerAt(seen, ui, view.shownAt), ...bests(seen, view) } };
}

function bests({ game }: Seen, view: View): { toBeat?: Bests } {
  if (game.kind !== 'record') return {};
  const table = tableFor({ event: game.event, isPlain: game.isPlain || view.plain });
  return { toBeat: { own: view.standing(table).best, house: view.leader(table)?.score ?? null } };
}

function steer(seen: Seen, ui: Ui, key: Key, view: View): Response {
  const cell = clickOf(key);
  if (cell) return click(seen, ui, cell, view);
  if (key.toUpperCase() === 'F') return { ui: { ...ui, isFine: !ui.isFine } };
  const arrow = ARROWS[key];
  if (!arrow) return { ui };
  const { x, y } = aimOf(seen, ui);
  const step = ui.isFine ? FINE_STEP : BOARD_SCALE;
  return { ui: steered(seen, ui, inReach({ x: x + arrow.x * step, y: y + arrow.y * step }), view) };
}

function click(seen: Seen, ui: Ui, cell: Point, view: View): Response {
  const steering = steeringOf(seen, ui);
  const isSecond = steering && isSecondClick(layoutFor(view), cell, steering, middleOf(adviceFor(seen).target));
  return isSecond ? release(seen, ui, view) : { ui: aimedByClick(seen, ui, cell, view) };
}

function aimedByClick(seen: Seen, ui: Ui, cell: Point, view: View): Ui {
  const lens = lensCentre(seen, ui, view.shownAt, view.slow);
  const spot = aimUnder(layoutFor(view), cell, lens, middleOf(adviceFor(seen).target));
  return spot ? steered(seen, ui, spot, view, cell) : ui;
}

export function keys(seen: Seen, ui: Ui, view: View): KeyHint[] {
  if (seen.ladder && seen.winners && !view.guest)
    return [{ key: 'Enter', does: `Play ${regularAt(nextRung(seen, seen.ladder.rung)).name}` }];
  if (isIntroducing(seen)) return [{ key: 'Enter', does: 'Step up' }];
  if (!isTheirTurn(seen)) return [];
  if (isAskedToConcede(seen, ui))
    return [
      { key: 'Y', does: 'Concede' },
      { key: 'N', does: 'Play on' },
    ];
  const concede = mayConcede(seen) ? [{ key: 'C', does: 'Concede' }] : [];
  if (undecidedDart(seen)) return choicesFor(seen).map((use) => ({ key: keyFor(use), does: `Row ${use.row}` }));
  if (view.plain)
    return [
      { key: 'T20, D16, 5, B', does: 'Name a target', presses: NAMING_KEYS },
      { key: 'L, R, +, -', does: 'Aim off', presses: [...'lr+-'] },
      { key: 'Enter', does: 'Throw' },
      ...concede,
    ];
  return [
    { key: 'Space', does: armAt(seen, ui, view.now) === 'lowered' ? 'Raise' : 'Throw' },
    { key: 'Arrows/T20/B', does: 'Aim', presses: ['Left', 'Up', 'Down', 'Right', ...NAMING_KEYS] },
    // Of one width, so that the keys after it stay where they are.
    { key: 'F', does: ui.isFine ? 'Coarse' : 'Fine  ' },
    ...concede,
  ];
}

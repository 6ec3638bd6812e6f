/** One caller's arm: where it aims, whether it is up, and where its pointer is at any moment. */

import type { Point, Saying, View } from '../../src/sdk/index.ts';
import { adviceFor } from './advice.ts';
import { chalked } from './bed-names.ts';
import { middleOf, type Spot } from './board.ts';
import { isIntroducing, type Seen, undecidedDart } from './game.ts';
import { wobble } from './hand.ts';
import { lensPixel, lensSpot } from './layout.ts';

const IDLE_MS = 15_000;
/** The magnifier costs most of a second at 9600 baud, so it follows the aim only when the keys have come to rest. */
export const SETTLING_MS = 375;

export interface Steering {
  to: Spot;
  at: number;
  /** Where the magnifier stays until the arm has settled. */
  lensWas: Spot;
  /** The advice that it overrules. New advice takes the aim back. */
  advised: string;
  /** The cell on or near which another click throws. */
  clicked: Point | null;
}

export interface Ui extends Saying {
  steering: Steering | null;
  /** The target's name, so far. */
  typed: string;
  /** A name that was no bed's. */
  refused: string;
  isFine: boolean;
  lastKeyAt: number;
  /** Time spent in the help or a menu with the dart that came to hand at `readyAt`. */
  breaks?: { readyAt: number; total: number };
  /** In plain text: the changes of aim that are being typed, and what earlier ones come to in one visit. */
  nudges?: string;
  aimedOff?: { pullSeed: number; by: Spot };
  isConceding?: boolean;
}

/** While it is `fetching`, the last visit's darts are still in the board. */
export type Arm = 'waiting' | 'fetching' | 'settling' | 'aiming' | 'lowered';

export function initialUi(): Ui {
  return { steering: null, typed: '', refused: '', isFine: false, lastKeyAt: 0 };
}

export function isTheirTurn(seen: Seen): boolean {
  return seen.winners === null && seen.seat === seen.turn && !isIntroducing(seen);
}

export function breaksOf({ readyAt }: Seen, { breaks }: Ui): number {
  return breaks?.readyAt === readyAt ? breaks.total : 0;
}

export function uncovered(seen: Seen, ui: Ui, from: number, to: number): Ui {
  const { readyAt } = seen;
  return {
    ...ui,
    lastKeyAt: to,
    breaks: { readyAt, total: breaksOf(seen, ui) + Math.max(0, to - Math.max(from, readyAt)) },
  };
}

export function steeringOf(seen: Seen, { steering }: Ui): Steering | null {
  return steering?.advised === chalked(adviceFor(seen).target) ? steering : null;
}

export function aimOf(seen: Seen, ui: Ui): Spot {
  return steeringOf(seen, ui)?.to ?? middleOf(adviceFor(seen).target);
}

function isForThisDart({ calls }: Seen, { at }: Steering): boolean {
  return at > (calls.at(-1)?.at ?? -1);
}

export function armAt(seen: Seen, ui: Ui, time: number): Arm {
  if (!isTheirTurn(seen) || undecidedDart(seen)) return 'waiting';
  if (time >= Math.max(ui.lastKeyAt, seen.readyAt) + IDLE_MS) return 'lowered';
  const steering = steeringOf(seen, ui);
  if (steering && isForThisDart(seen, steering)) return time < steering.at + SETTLING_MS ? 'settling' : 'aiming';
  return time < seen.readyAt ? 'fetching' : 'aiming';
}

/** A dart is in hand, though the arm may be resting. */
export function hasDart(arm: Arm): boolean {
  return arm !== 'waiting' && arm !== 'fetching';
}

/** Between visits it shows the last dart, but a slow line needs that time to send the next target. */
export function lensCentre(seen: Seen, ui: Ui, time: number, isSlow = false): Spot {
  const arm = armAt(seen, ui, time);
  if (!hasDart(arm) && !isSlow) return seen.visit.darts.at(-1) ?? { x: 0, y: 0 };
  return (arm === 'settling' && steeringOf(seen, ui)?.lensWas) || aimOf(seen, ui);
}

/** Where a dart would land: always the very middle of one of the magnifier's pixels, so that the picture cannot lie. */
export function pointerAt(seen: Seen, ui: Ui, time: number): Spot {
  const aim = aimOf(seen, ui);
  const { x, y } = wobble(seen, time, breaksOf(seen, ui));
  return lensSpot(aim, lensPixel(aim, { x: aim.x + x, y: aim.y + y }));
}

export function steered(seen: Seen, ui: Ui, to: Spot, { now, slow }: View, clicked: Point | null = null): Ui {
  const { x, y } = lensCentre(seen, ui, now, slow);
  return { ...ui, steering: { to, at: now, lensWas: { x, y }, advised: chalked(adviceFor(seen).target), clicked } };
}

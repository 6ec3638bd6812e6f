/** What the oche shows in every layout: whose visit it is, the marker's call, and what to do next. */

import { type ColourName, counted, type Key } from '../../src/sdk/index.ts';
import { type Advice, adviceFor } from './advice.ts';
import { type Arm, aimOf, hasDart, isTheirTurn, type Ui } from './aim.ts';
import { bedNamed, chalked } from './bed-names.ts';
import { bedAt } from './board.ts';
import { dartsShown } from './draw-board.ts';
import { ofSeat, type Seen, undecidedDart } from './game.ts';
import { choicesFor, isAskedToConcede, keyFor } from './input.ts';
import { gainFrom } from './killer.ts';
import { remarkOf } from './ladder.ts';
import { REGULAR } from './regulars.ts';
import { shortName } from './wording.ts';

const NAME_WIDTH = 14;

export interface Message {
  words: string;
  colour: ColourName;
}

/** The seat whose name and darts are shown. */
export function seatShown(seen: Seen, arm: Arm): number {
  return dartsShown(seen, arm).length > 0 ? seen.visit.seat : seen.turn;
}

export function messageFor(seen: Seen, ui: Ui, arm: Arm): Message {
  if (isAskedToConcede(seen, ui))
    return {
      words: `${shortName(ofSeat(seen.players, seen.turn).name, NAME_WIDTH)}, do you concede?`,
      colour: 'brightRed',
    };
  if (arm === 'lowered') return { words: 'Arm lowered. Any key or click raises it.', colour: 'yellow' };
  if (ui.refused && hasDart(arm))
    return { words: `There is no bed ${ui.refused}. Try T20, D16, 5 or B.`, colour: 'brightRed' };
  return { words: callFor(seen, arm), colour: 'grey' };
}

/** The words for a dart go when its thrower's name does. */
function callFor(seen: Seen, arm: Arm): string {
  const call = seen.calls.at(-1);
  if (!call) return arm === 'waiting' ? 'Game on!' : 'Game on! Throw as the pointer steadies.';
  const { name, hasLeft } = ofSeat(seen.players, call.seat);
  if (call.seat === seatShown(seen, arm)) return call.words;
  return hasLeft && !call.dart ? `${shortName(name, NAME_WIDTH)}: ${call.words}` : '';
}

export function remarkShown(seen: Seen, arm: Arm): string | null {
  return seen.winners || seatShown(seen, arm) === REGULAR ? remarkOf(seen) : null;
}

/** Everybody is shown a checkout, and only the thrower anything else. */
export function adviceShown(seen: Seen): (Advice & { colour: ColourName }) | null {
  if (seen.winners || undecidedDart(seen)) return null;
  const advice = adviceFor(seen);
  if (advice.heading === 'Checkout') return { colour: 'yellow', ...advice };
  return isTheirTurn(seen) ? { colour: 'white', ...advice } : null;
}

/** The bed that is aimed at, or as much of a name as has been typed. */
export function aimShown(seen: Seen, ui: Ui): string {
  return ui.typed !== '' && !bedNamed(ui.typed) ? `${ui.typed}_` : chalked(bedAt(aimOf(seen, ui)));
}

/** The rows between which this caller must choose, in Killer. */
export function choicesShown(seen: Seen): { key: Key; label: string; gains: string }[] {
  const { game, players, turn } = seen;
  if (game.kind !== 'killer' || !isTheirTurn(seen)) return [];
  return choicesFor(seen).map((use) => {
    const { marks, scored } = gainFrom(game, players, turn, use);
    const gains = [marks > 0 && counted(marks, 'mark'), scored > 0 && `+${scored}`].filter(Boolean).join(' ');
    return { key: keyFor(use), label: `[${keyFor(use)}] Row ${use.row}`, gains };
  });
}

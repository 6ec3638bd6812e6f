/** The game in words, for plain-text callers. */

import { counted, listed, type Narration, shouldSay, type View } from '../../src/sdk/index.ts';
import { adviceFor } from './advice.ts';
import { isTheirTurn, type Ui } from './aim.ts';
import { chalked, spoken } from './bed-names.ts';
import {
  type Call,
  DARTS_IN_A_VISIT,
  dartsSoFar,
  isIntroducing,
  isSolo,
  type Killer,
  type Ladder,
  type Life,
  ofSeat,
  type RecordAttempt,
  type Seen,
} from './game.ts';
import { aimOffOf, choicesFor, isAskedToConcede, keyFor } from './input.ts';
import { gainInWords, isOpen, isStruck, marksOn, mayConcede, rowsOf } from './killer.ts';
import { LADDER_RULE, remarkOf } from './ladder.ts';
import { isFull, isScratched } from './njm.ts';
import { offInWords, PULL, pullInWords } from './pull.ts';
import { EVENTS, figureInWords, tableFor } from './records.ts';
import { REGULAR, REGULARS, regularAt } from './regulars.ts';
import { HIT_POINTS, NEAR_POINTS, totalOf } from './targets.ts';
import { endingOf, titleOf } from './wording.ts';

const HOW_TO_AIM_OFF = `In each visit your arm pulls ${PULL.least} to ${PULL.most} cm, both sideways and up or down. Aim off against it with L, R, + and -, and the centimetres: if it pulls left and high, try T20 R3 -3. Then correct by where the dart goes.`;

export function narrate(seen: Seen, ui: Ui, previous: { seen: Seen; ui: Ui } | null, view: View): Narration {
  if (seen.ladder && isIntroducing(seen))
    return { lines: previous ? [] : introduction(seen, seen.ladder), prompt: 'Press Enter to step up: ' };
  return narratePlay(seen, ui, previous && !isIntroducing(previous.seen) ? previous : null, view);
}

function introduction({ game }: Seen, { rung }: Ladder): string[] {
  const { name, portrait, way, says } = regularAt(rung);
  return [
    `Rung ${rung} of ${REGULARS.length}: ${titleOf(game)} against ${name}, the ${portrait}. ${way}`,
    `${name} says: "${says.hello}"`,
    LADDER_RULE,
  ];
}

/** A regular speaks after the game, and as they step up for every third visit. */
function remarks(seen: Seen): string[] {
  const regular = seen.players[REGULAR];
  const isDue =
    seen.winners || (seen.visit.isOver && regular && regular.darts % (3 * DARTS_IN_A_VISIT) === DARTS_IN_A_VISIT);
  const remark = isDue ? remarkOf(seen) : null;
  return remark ? [`${regular?.name} says: "${remark}"`] : [];
}

function narratePlay(seen: Seen, ui: Ui, previous: { seen: Seen; ui: Ui } | null, view: View): Narration {
  const heard = previous?.seen.calls.at(-1)?.serial ?? 0;
  const calls = previous ? seen.calls.filter(({ serial }) => serial > heard) : seen.calls.slice(-1);
  const lines = [
    ...(previous ? [] : [...opening(seen, view), ...(seen.seat === null || seen.winners ? [] : [HOW_TO_AIM_OFF])]),
    ...calls.map((call) => callInWords(seen, call)),
  ];
  const isNews = !previous || calls.length > 0;
  const ending = endingOf(seen, view);
  const stepsUp = (isTheirTurn(seen) || seen.seat === null) && seen.visit.isOver;
  if (!previous || (isNews && (stepsUp || ending) && !isSolo(seen.game))) lines.push(...scoreboard(seen));
  if (isNews && ending) lines.push(ending.words);
  if (isNews) lines.push(...remarks(seen));
  if (ui.refused && shouldSay(ui, previous, 'refusal'))
    lines.push(`There is no bed ${ui.refused}. Try T20, D16, 5 or B.`);
  return { lines, ...question(seen, ui) };
}

function opening({ game, players, race }: Seen, view: View): string[] {
  const against = players[1] ? `, against the darts that ${players[1].name} threw` : '';
  if (race) return [`${titleOf(game)}${against}. The fewer darts win.`];
  if (game.kind === 'targets')
    return [
      `Today's targets are ${listed(game.beds.map(chalked))}, with three darts at each. A hit earns ${HIT_POINTS}, and another bed of that number ${NEAR_POINTS}.`,
    ];
  if (game.kind === 'record') return [`${titleOf(game)}. ${EVENTS[game.event].blurb}.`, recordInWords(game, view)];
  return [`${titleOf(game)}, between ${listed(players.map(({ name }) => name))}.`];
}

function recordInWords({ event }: RecordAttempt, view: View): string {
  const leader = view.leader(tableFor({ event, isPlain: true }));
  if (!leader) return 'There is no plain-text record yet.';
  return `The plain-text record is ${figureInWords(event, leader.score)}, by ${leader.name}.`;
}

function callInWords(seen: Seen, { seat, dart, words, off }: Call): string {
  const where = off && seat === seen.seat ? ` It went ${offInWords(off) || 'dead on'}.` : '';
  return `${ofSeat(seen.players, seat).name}: ${dart ? `${spoken(dart)}. ` : ''}${words}${where}`;
}

function scoreboard(seen: Seen): string[] {
  const { game, players } = seen;
  if (isSolo(game)) {
    const thrown = `${counted(ofSeat(players, 0).darts, 'dart')} thrown.`;
    const standing = game.kind === 'record' ? EVENTS[game.event].standing(game.progress) : `${totalOf(game)} so far.`;
    return seen.winners ? [] : [`${thrown} ${standing}`];
  }
  const lines = players.map(({ name, hasLeft, hasConceded }, seat) => {
    if (hasLeft) return `${name} has ${hasConceded ? 'conceded' : 'left'}.`;
    if (game.kind === 'countdown') return `${name} needs ${game.left[seat]}.`;
    return `${name} ${game.kind === 'killer' ? killerCard(seen, game, seat) : lifeInWords(ofSeat(game.lives, seat))}`;
  });
  if (game.kind === 'countdown') return seen.winners ? [] : [lines.join(' ')];
  const struck =
    game.kind === 'killer' && !seen.winners ? rowsOf(game).filter((row) => isStruck(game, players, row)) : [];
  return struck.length > 0 ? [...lines, `Struck out: ${listed(struck)}.`] : lines;
}

function killerCard({ players, winners }: Seen, game: Killer, seat: number): string {
  const marked = rowsOf(game).filter(
    (row) => !winners && marksOn(game, seat, row) > 0 && !isStruck(game, players, row),
  );
  const rows = marked.map((row) => (isOpen(game, seat, row) ? `${row} open` : `${marksOn(game, seat, row)} on ${row}`));
  return `has ${listed([counted(ofSeat(game.scores, seat), 'point'), ...rows])}.`;
}

function lifeInWords(life: Life): string {
  if (life.number === null) return 'has no number yet.';
  if (isScratched(life)) return 'is scratched.';
  const marks = isFull(life) ? 'is full' : `has ${counted(life.marks, 'mark')}`;
  return `${marks} on number ${life.number}${life.mustHit ? ', and must hit it' : ''}.`;
}

function question(seen: Seen, ui: Ui): Omit<Narration, 'lines'> {
  const { game, players, turn } = seen;
  const { name } = ofSeat(players, turn);
  if (!isTheirTurn(seen)) return { prompt: seen.visit.isOver ? `${name} is to throw.` : '' };
  if (isAskedToConcede(seen, ui)) return { prompt: 'Concede this game? (y/N): ' };
  if (game.kind === 'killer' && game.undecided) {
    const choices = choicesFor(seen).map((use) => `${keyFor(use)} for ${gainInWords(game, players, turn, use)}`);
    return { prompt: `Press ${choices.join(', or ')}: ` };
  }
  const { heading, detail, target } = adviceFor(seen);
  const who = players.some(({ kind }) => kind === 'friend') ? `${name}, dart` : 'Dart';
  const advice = heading === 'Go for' || heading === 'Target' ? '' : ` ${heading}: ${detail}.`;
  const aimOff = offInWords(aimOffOf(seen, ui));
  const pull = `${seen.visit.isOver ? 'Pulling' : 'Aiming straight, and pulling'} ${pullInWords(seen)}`;
  const arm = `${aimOff ? `Aiming ${aimOff}` : pull}.`;
  const concede = mayConcede(seen) && seen.visit.isOver ? ' C concedes.' : '';
  return {
    prompt: `${who} ${dartsSoFar(seen).length + 1}.${advice}${concede} ${arm} Target [${chalked(target)}]: `,
    typed: [ui.typed, ui.nudges].filter(Boolean).join(' '),
  };
}

import type { Headline } from '../../hub/challenges/wording.ts';
import { headlineOf } from '../../hub/challenges/wording.ts';
import type { HubCall } from '../../hub/house.ts';
import type { Player } from '../../hub/ports/store.ts';
import { lineOf, whySilent } from '../../hub/wall.ts';
import type { Challenge, NamedPlayer } from '../../match/challenge.ts';
import { otherSide, sideOf } from '../../match/challenge.ts';
import { titlerOn } from '../../scores/championship.ts';
import type { Door } from '../../sdk/index.ts';
import { lineScene } from '../screens/write-line.ts';
import { waitForResults } from '../unsynced.ts';
import { confirmBlock } from './blocking.ts';
import type { Issued } from './issue.ts';
import { offerChallenge } from './issue.ts';
import type { ResultSheet } from './result-scene.ts';
import { ResultScene } from './result-scene.ts';

const MEETINGS_COUNTED = 200;

function headToHead({ hub }: HubCall, player: NamedPlayer, rival: NamedPlayer): string[] {
  const winners = hub.store.challenges
    .endedOf(player.id, MEETINGS_COUNTED)
    .filter(({ players }) => players.some((each) => each?.id === rival.id))
    .map(({ players, ending }) => (typeof ending?.winner === 'number' ? players[ending.winner]?.id : null));
  const [won = 0, lost = 0] = [player, rival].map(({ id }) => winners.filter((winner) => winner === id).length);
  if (won + lost < 2) return [];
  if (won === lost) return [`You and ${rival.name} are level in recent challenges, ${won} each.`];
  return [
    `${won > lost ? 'You lead' : `${rival.name} leads`} in your recent challenges, ${Math.max(won, lost)} to ${Math.min(won, lost)}.`,
  ];
}

function askForLine(call: HubCall, player: NamedPlayer, rival: NamedPlayer, { id, door }: Challenge): void {
  const { store, clock } = call.hub;
  const written = (text: string): void => {
    if (text)
      store.transaction(() => {
        store.lines.add({ kind: 'win', text, at: clock.now() }, player.id, id);
        store.notices.add(rival.id, { kind: 'line', door, id }, clock.now());
      });
    call.scenes.back();
  };
  call.scenes.open(lineScene(call, 'The last word', `${rival.name} will read this on their next call.`, written));
}

/** For a challenge that has a result, or a race that this player has finished. */
export function openResult(call: HubCall, player: Player, door: Door, first: Challenge, issued: Issued): void {
  const { hub, scenes } = call;
  const { store } = hub;
  const { depth } = scenes;
  const side = sideOf(first, player.id);
  const build = (): ResultSheet => {
    const challenge = store.challenges.byId(first.id) ?? first;
    const { id, players, legs, ending } = challenge;
    const rival = players[otherSide(side)];
    const game = door.challenges?.find(({ name }) => name === challenge.game.name);
    const line = lineOf(hub, player, id, 'win');
    const titled = titlerOn(store, hub.today());
    const actions: ResultSheet['actions'] = [];
    if (ending)
      for (const kind of ['challenge', 'line'] as const) store.notices.remove(player.id, { kind, door: door.id, id });
    if (ending && rival && game)
      actions.push({
        key: 'R',
        does: 'Rematch',
        go: () => offerChallenge(call, player, { door, game, opponent: rival }, depth, issued),
      });
    if (ending?.winner === side && rival && !line && !whySilent(hub, call.visit?.player ?? null))
      actions.push({ key: 'L', does: 'Leave a line', go: () => askForLine(call, player, rival, challenge) });
    if (ending && rival)
      actions.push({ key: 'B', does: 'Block', go: () => confirmBlock(call, player, rival, depth + 1) });
    return {
      challenge,
      side,
      headline: ending ? headlineOf(challenge, side, door.name, hub.clock.now()) : waitingHeadline(rival),
      names: players.map((each) => (each ? titled(each.id, each.name, 31) : 'Whoever takes it up')),
      notes: [
        ...legs[side].recap,
        ...(ending && rival ? headToHead(call, player, rival) : []),
        ...(line ? [`${line.from.name}: "${line.text}"`] : []),
      ],
      actions,
    };
  };
  waitForResults(call);
  scenes.open(new ResultScene(call, door, build));
}

function waitingHeadline(rival: NamedPlayer | null): Headline {
  const text = `Your side is played, and stays secret until ${rival?.name ?? 'somebody else'} has played too. You will be told who won.`;
  return { tag: 'Waiting', tone: 'plain', text };
}

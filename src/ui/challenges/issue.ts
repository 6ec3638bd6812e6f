/** From "New challenge" to its being stored: the game, the opponent, and a line to go with it. */

import type { Offer } from '../../hub/challenges/challenges.ts';
import { whyNoMore } from '../../hub/challenges/limits.ts';
import { roughly } from '../../hub/challenges/wording.ts';
import type { HubCall } from '../../hub/house.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import { whySilent } from '../../hub/wall.ts';
import type { Challenge, NamedPlayer } from '../../match/challenge.ts';
import { boardLabel, MAX_NAME_LENGTH } from '../../scores/boards.ts';
import { titlerOn } from '../../scores/championship.ts';
import { gameInWords } from '../../scores/news.ts';
import { cleanText } from '../../screen/text.ts';
import type { Door } from '../../sdk/index.ts';
import { lineScene } from '../screens/write-line.ts';
import { waitForResults } from '../unsynced.ts';
import type { Menu, MenuItem } from '../widgets/menu.ts';
import { keyed, MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { QuestionScene } from '../widgets/question.ts';

const RECENT_CALLERS = 7;
const MOST_FOUND = 9;

export type Issued = (challenge: Challenge) => void;

function popUp(call: HubCall, menu: Menu): void {
  call.scenes.open(new MenuScene(call, { theme: HOUSE_THEME }, () => menu));
}

/** `issued` is called with the scenes as they were. */
export function newChallenge(call: HubCall, player: Player, doors: Door[], issued: Issued): void {
  const { store, clock } = call.hub;
  const { depth } = call.scenes;
  const refusal = whyNoMore(store, player.id, clock.now());
  const items = doors.flatMap((door) =>
    (door.challenges ?? []).map((game) => ({
      label: `${door.name}: ${game.name}`,
      blurb: game.kind === 'race' ? 'A race: both play it alone' : 'Turn by turn, a turn a call',
      choose: () =>
        pickOpponent(call, player, (opponent) => offerChallenge(call, player, { door, game, opponent }, depth, issued)),
    })),
  );
  if (refusal) call.scenes.open(new NoticeScene(call, 'New challenge', refusal));
  else if (items.length === 1) items[0]?.choose();
  else popUp(call, { title: 'A challenge to what?', items: keyed(items) });
}

function pickOpponent(call: HubCall, player: Player, picked: (opponent: NamedPlayer | null) => void): void {
  const { store, clock, callsByPlayer } = call.hub;
  const titled = titlerOn(store, call.hub.today());
  const itemFor = ({ id, name, board }: NamedPlayer, note = ''): Omit<MenuItem, 'key'> => ({
    label: titled(id, name),
    blurb: `${boardLabel(board)}${callsByPlayer.has(id) ? ', on now' : note}`,
    choose: () => picked({ id, name, board }),
  });
  const recent = store.calls
    .lastCallers(RECENT_CALLERS + 1)
    .filter(({ id }) => id !== player.id)
    .slice(0, RECENT_CALLERS)
    .map((caller) => itemFor(caller, `, called ${roughly(clock.now() - caller.at)} ago`));
  const answered = (text: string): string | undefined => {
    const start = cleanText(text, MAX_NAME_LENGTH);
    const found = start ? store.players.beginningWith(start, MOST_FOUND + 1).filter(({ id }) => id !== player.id) : [];
    if (found.length === 0) return start ? 'Nobody else has a name that begins so.' : 'Type a name, or go back.';
    popUp(call, { title: 'Challenge whom?', items: keyed(found.slice(0, MOST_FOUND).map((each) => itemFor(each))) });
    return undefined;
  };
  const question = {
    title: 'Challenge whom?',
    intro: 'Type a name, or how it begins.',
    label: 'Name',
    maxLength: MAX_NAME_LENGTH,
    answered,
  };
  popUp(call, {
    title: 'Challenge whom?',
    items: [
      { key: 'A', label: 'Anybody', blurb: 'Whoever takes it up first', choose: () => picked(null) },
      ...keyed(recent),
      {
        key: 'N',
        label: 'By name',
        blurb: 'A player of any board',
        choose: () => call.scenes.open(new QuestionScene(question)),
      },
    ],
  });
}

/** Once it is issued, `depth` scenes are left. */
export function offerChallenge(call: HubCall, player: Player, offer: Offer, depth: number, issued: Issued): void {
  const { hub, scenes } = call;
  const refuse = (why: string): void => scenes.open(new NoticeScene(call, 'New challenge', why));
  const issue = (line: string): void =>
    call.after(hub.challenges.openingFor(player, offer), (opening) => {
      const challenge = hub.challenges.issue(player, offer, opening, line);
      scenes.backTo(depth);
      waitForResults(call);
      if (typeof challenge === 'string') refuse(challenge);
      else issued(challenge);
    });
  const refusal = hub.challenges.refusal(player, offer);
  const what = `You are challenging ${offer.opponent?.name ?? 'anybody'} to ${gameInWords(offer.door.name, offer.game)}.`;
  if (refusal) refuse(refusal);
  else if (whySilent(hub, call.visit?.player ?? null))
    popUp(call, {
      title: 'New challenge',
      intro: what,
      items: [{ key: 'Y', label: 'Send it', choose: () => issue('') }],
    });
  else scenes.open(lineScene(call, 'New challenge', `${what} Send a line with it, or press Enter alone.`, issue));
}

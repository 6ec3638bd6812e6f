/** The two ends of a link code: showing it to a board's caller, and asking a direct caller for it. */

import type { HubCall } from '../../hub/house.ts';
import { CODE_LENGTH, CODE_MINUTES } from '../../hub/links.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { boardLabel } from '../../scores/boards.ts';
import { MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { QuestionScene } from '../widgets/question.ts';
import { strangerOn } from './ask.ts';

export const LINK_TITLE = 'Link code';
/** Room for a hyphen and stray spaces. */
const LONGEST_TYPED = CODE_LENGTH + 4;

class PrivateNotice extends NoticeScene {
  readonly isPrivate = true;
  readonly isForCopying = true;
}

class PrivateQuestion extends QuestionScene {
  readonly isPrivate = true;
}

export const withBoard = ({ name, board }: Player): string => `${name} (${boardLabel(board)})`;

export function codeScene(call: HubCall, player: Player): Scene {
  const code = call.hub.links.newCode(player);
  const { address } = call.hub.settings().board;
  const paragraphs = [
    `Your code is ${code}`,
    `Call ${address ?? 'these games by browser, SSH or telnet'} and choose Link code, to be the same player there.`,
    `It works once, for ${CODE_MINUTES} minutes, and ends this call. Whoever has it can become you, so show it to nobody.`,
  ];
  return new PrivateNotice(call, `${LINK_TITLE} ${code}`, paragraphs.join('\n\n'));
}

/** `claimed` is given the code's player, and returns what is wrong or moves on to another scene. */
export function askForCode(call: HubCall, claimed: (player: Player) => string | undefined): Scene {
  return new PrivateQuestion({
    title: LINK_TITLE,
    intro:
      'If you play these games through a BBS, get a code there: press Tab, then A, then L. Type only a code that you got yourself.',
    label: 'Code',
    maxLength: LONGEST_TYPED,
    answered(code) {
      if (code.trim() === '') return 'Type the code, or go back.';
      const claim = call.hub.links.claim(code, strangerOn(call));
      if ('player' in claim) return claimed(claim.player);
      call.hub.log.info(`${call.caller.origin} gave a link code that was refused`);
      return claim.refusal;
    },
  });
}

/** Why a direct player cannot be merged just now, or null. */
export function busyFault({ hub }: HubCall, { id }: Player): string | null {
  const isInGame = hub.lobby.seatedPlayerIds.includes(id) || hub.callsByPlayer.get(id)?.hosted !== undefined;
  return isInGame ? 'Please leave or finish your game first.' : null;
}

interface Outcomes {
  /** Called before any other call can see that the direct player has gone. */
  merged(player: Player): void;
  declined(): void;
}

/** Says what a merge will do, and does it if the caller agrees. */
export function mergeScene(call: HubCall, direct: Player, ofBoard: Player, { merged, declined }: Outcomes): Scene {
  const { hub, scenes } = call;
  const merge = (): void => {
    const other = hub.callsByPlayer.get(direct.id);
    const mergeFault = hub.links.mergeFault(direct, ofBoard);
    // Ending that call puts its game away, but would not free a live seat.
    if (other !== call && !other?.isPlayingLive && !mergeFault) other?.end('replaced');
    const fault = mergeFault ?? busyFault(call, direct);
    if (fault) {
      scenes.replace(new NoticeScene(call, 'Sorry', fault, declined));
      return;
    }
    hub.callsByPlayer.get(ofBoard.id)?.end('replaced');
    const done = hub.links.merge(direct, ofBoard, hub.doors, hub.today()).then(() => {
      hub.log.info(`${direct.name} has been merged into ${withBoard(ofBoard)} by a link code`);
      call.act(() => merged(hub.store.players.byId(ofBoard.id) ?? ofBoard));
      hub.reloadPlayers();
    });
    call.after(done, () => {});
  };
  const hasDoorNames = [direct, ofBoard].every(({ id }) => hub.store.doorNames.of(id));
  const paragraphs = [
    `${direct.name} becomes part of ${withBoard(ofBoard)}, and goes by the name ${ofBoard.name}. You still log in as ${direct.name}.`,
    `Scores, saved games and challenges are put together. Of a daily game that both have played, ${ofBoard.name}'s attempt counts.`,
    ...(hasDoorNames ? [`In other people's doors, only ${ofBoard.name}'s games go on.`] : []),
    'This cannot be undone.',
  ];
  return new MenuScene(call, { theme: HOUSE_THEME, onEscape: declined }, () => ({
    title: 'Merge the two?',
    intro: paragraphs.join('\n'),
    default: 'N',
    items: [
      { key: 'Y', label: 'Yes, merge them', choose: merge },
      { key: 'N', label: 'No, keep them apart', choose: declined },
    ],
  }));
}

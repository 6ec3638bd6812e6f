import type { Call } from '../../hub/call.ts';
import type { CallWith } from '../../hub/house.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import type { NamedPlayer } from '../../match/challenge.ts';
import { boardLabel } from '../../scores/boards.ts';
import { keyed, MenuScene } from '../widgets/menu.ts';

/** Afterwards `depth` scenes are left. */
export function confirmBlock(
  call: CallWith<'challenges'>,
  player: NamedPlayer,
  other: NamedPlayer,
  depth: number,
): void {
  const block = (): void => {
    const refusal = call.hub.challenges.block(player, other);
    call.scenes.backTo(depth);
    call.overhear(refusal ?? `${other.name} is blocked. The Challenges menu can undo that.`);
  };
  const menu = {
    title: `Block ${other.name}?`,
    intro: 'They can send you no challenges, and you will not see their lines. Games that have begun go on.',
    default: 'N',
    items: [
      { key: 'Y', label: 'Yes, block them', choose: block },
      { key: 'N', label: 'No', choose: () => call.scenes.back() },
    ],
  };
  call.scenes.open(new MenuScene(call, { theme: HOUSE_THEME }, () => menu));
}

export function openBlocked(call: Call, player: NamedPlayer): void {
  const { blocks } = call.hub.store;
  const items = blocks.of(player.id).map(({ id, name, board }) => ({
    label: name,
    blurb: boardLabel(board),
    choose: () => {
      blocks.set(player.id, id, false);
      call.scenes.back();
      call.overhear(`${name} is no longer blocked.`);
    },
  }));
  call.scenes.open(
    new MenuScene(call, { theme: HOUSE_THEME }, () => ({ title: 'Unblock whom?', items: keyed(items) })),
  );
}

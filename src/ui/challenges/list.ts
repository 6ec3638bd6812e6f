import { headlineOf } from '../../hub/challenges/wording.ts';
import type { HubCall } from '../../hub/house.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import type { Challenge } from '../../match/challenge.ts';
import { isAwaited, sideOf } from '../../match/challenge.ts';
import type { Door } from '../../sdk/index.ts';
import { drawPanel, drawParagraphs, inset, isNarrow, style, wrap } from '../../sdk/index.ts';
import { headlineItem } from '../screens/headlines.ts';
import type { Footer, Menu, MenuItem } from '../widgets/menu.ts';
import { keyed, MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { openBlocked } from './blocking.ts';
import { ChallengeScreens } from './challenge.ts';
import { newChallenge } from './issue.ts';

const MOST_OPEN = 8;
const MOST_LOOKED_AT = 40;
const MOST_ENDED = 6;
const WHAT_THEY_ARE =
  'A challenge is a rated game against another caller, who need not be on. Each of you plays whenever you call.';
const KINDS = [
  "A race: each of you plays the same game alone, and neither sees the other's result until both have finished.",
  'Turn by turn: you take a turn on each call. If you are both on, it is simply live.',
];
const WIDE_FOOTER_ROWS = 10;
const HOW_THEY_WORK: Footer = {
  spoken: [],
  draw(canvas, room) {
    const all = [WHAT_THEY_ARE, ...KINDS];
    const heightOf = (paragraphs: string[]): number =>
      paragraphs.reduce((sum, words) => sum + wrap(words, room.width - 4).length + 1, 1);
    // A narrow screen has as many paragraphs as fit.
    const shown = isNarrow(room) ? all.filter((_, last) => heightOf(all.slice(0, last + 1)) <= room.height) : all;
    const height = isNarrow(room) ? heightOf(shown) : WIDE_FOOTER_ROWS;
    if (shown.length === 0 || height > room.height) return;
    const inside = drawPanel(canvas, { ...room, height }, HOUSE_THEME, 'How they work');
    const paragraphs = shown.flatMap((words) => [words, '']);
    drawParagraphs(canvas, inset(inside, isNarrow(room) ? 0 : 1, 0), paragraphs, style('grey'));
  },
};

/** Those that wait for this player come first, and then those that they could take up. */
function challengesOf(
  { hub }: HubCall,
  { id }: Player,
  doors: Door[],
): Record<'awaited' | 'open' | 'waiting', Challenge[]> {
  const isHere = (challenge: Challenge): boolean => doors.some((door) => door.id === challenge.door);
  const theirs = hub.store.challenges.of(id).filter(isHere);
  const awaited = theirs.filter((challenge) => isAwaited(challenge, sideOf(challenge, id)));
  return {
    awaited,
    open: hub.store.challenges.openTo(id, MOST_LOOKED_AT).filter(isHere).slice(0, MOST_OPEN),
    waiting: theirs.filter((challenge) => !awaited.includes(challenge)),
  };
}

function openChallenges(call: HubCall, visit: Visit, doors: Door[]): void {
  const { hub, scenes } = call;
  if (!visit.player) {
    scenes.open(new NoticeScene(call, 'Challenges', `${WHAT_THEY_ARE} To take part, sign up: press Tab and then A.`));
    return;
  }
  const { player: first } = visit;
  const build = (): Menu => {
    const player = visit.player ?? first;
    const screens = ({ id }: Challenge): ChallengeScreens => new ChallengeScreens(call, visit, player, id);
    const { awaited, open, waiting } = challengesOf(call, player, doors);
    const ended = hub.store.challenges
      .endedOf(player.id, MOST_LOOKED_AT)
      .filter(({ ending, door }) => ending?.how !== 'withdrawn' && doors.some(({ id }) => id === door))
      .slice(0, MOST_ENDED);
    const items = [...awaited, ...open, ...waiting, ...ended].flatMap((challenge) => {
      const door = doors.find(({ id }) => id === challenge.door);
      if (!door) return [];
      const headline = headlineOf(challenge, sideOf(challenge, player.id), door.name, hub.clock.now());
      return headlineItem(headline, () => screens(challenge).open());
    });
    const hasBlocked = hub.store.blocks.of(player.id).length > 0;
    return {
      title: 'Challenges',
      ...(items.length === 0 && { intro: 'You have none yet. Challenge a rival, or anybody: they need not be on.' }),
      wraps: true,
      default: awaited.length + open.length > 0 ? '1' : 'N',
      items: keyed(items, 'NU'),
      extras: [
        {
          key: 'N',
          label: 'New challenge',
          choose: () => newChallenge(call, player, doors, (issued) => screens(issued).open()),
        },
        { key: 'Q', label: 'Back', choose: () => scenes.back() },
        ...(hasBlocked ? [{ key: 'U', label: 'Unblock', choose: () => openBlocked(call, player) }] : []),
      ],
    };
  };
  const { place } = call;
  const options = {
    theme: (doors.length === 1 && doors[0]?.theme) || HOUSE_THEME,
    heading: `Challenges at ${call.names.board}`,
    isLive: true,
    footer: () => HOW_THEY_WORK,
    onShown: () => call.moveTo(place),
  };
  call.presenter.dropBanner('outcome');
  scenes.open(new MenuScene(call, options, build));
}

/** For a menu. Nothing, where no door offers any. */
export function challengesItems(call: HubCall, visit: Visit, all: Door[]): (MenuItem & { count: number })[] {
  const doors = all.filter((door) => door.challenges?.length && call.mayEnter(door));
  if (doors.length === 0) return [];
  const { awaited = [], open = [], waiting = [] } = visit.player ? challengesOf(call, visit.player, doors) : {};
  const counts = [
    awaited.length > 0 && `${awaited.length} for you to play`,
    open.length > 0 && `${open.length} open to anybody`,
    waiting.length > 0 && `${waiting.length} waiting for a rival`,
  ].filter((words) => words !== false);
  return [
    {
      key: 'C',
      label: 'Challenges',
      blurb: counts.slice(0, 2).join(', ') || 'Play another caller, who need not be on',
      ...(awaited.length > 0 && { colour: 'brightGreen' }),
      count: awaited.length + open.length,
      choose: () => openChallenges(call, visit, doors),
    },
  ];
}

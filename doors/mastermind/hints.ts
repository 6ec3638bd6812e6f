/** The keys that work now, for the key bar and a phone's pad. */

import { isNarrow, type KeyHint, type View } from '../../src/sdk/index.ts';
import { type Seen, taskOf } from './game.ts';
import { isConfirmingQuit, type Ui } from './input.ts';
import { hasClimbed, RUNGS } from './ladder.ts';
import { furthestScroll } from './layout.ts';
import { pageAt, pagesOf } from './pages.ts';
import { keyRange, keysOf, QUIT_KEY, READ_KEY } from './settings.ts';

/** A narrow key bar has no room for more. The row of pegs in play shows them all. */
const MOST_KEYS_LISTED = 6;

const hasNarrowBar = ({ area, plain }: View): boolean => !plain && isNarrow(area);

function canScroll(seen: Seen, ui: Ui, view: View): boolean {
  return !view.plain && furthestScroll(seen, pageAt(seen, ui.page, view.config), view) > 0;
}

function scrolling(seen: Seen, ui: Ui, view: View): KeyHint[] {
  return canScroll(seen, ui, view) ? [{ key: 'Up/Down', does: hasNarrowBar(view) ? 'More' : 'Scroll' }] : [];
}

function afterTheGame(seen: Seen, ui: Ui, view: View): KeyHint[] {
  const { config, guest } = view;
  const next = pageAt(seen, ui.page + 1, config);
  const page = pageAt(seen, ui.page, config);
  const does = next.type !== 'review' ? 'Result' : page.type === 'review' ? 'Next' : 'Review';
  const isGoingUp = hasClimbed(seen) && seen.rung !== RUNGS.length && !guest;
  return [
    ...(isGoingUp ? [{ key: 'Enter', does: 'Next rung' }] : []),
    ...(pagesOf(seen, config).length > 1 ? [{ key: 'Space', does }] : []),
    ...scrolling(seen, ui, view),
  ];
}

/** They stay the same while a guess is made, so that no button moves from under a thumb. */
function composing(seen: Seen, ui: Ui, view: View, commands: KeyHint[]): KeyHint[] {
  const [range, pegs] = [keyRange(view.config, seen.size), keysOf(view.config, seen.size)];
  const arrows = canScroll(seen, ui, view) ? ['Left', 'Up', 'Down', 'Right'] : ['Left', 'Right'];
  const move = { key: 'Arrows', does: 'Move', presses: arrows };
  if (!hasNarrowBar(view)) return [{ key: range, does: 'Peg', presses: [...pegs, 'Backspace'] }, move, ...commands];
  return [
    { key: range.length > MOST_KEYS_LISTED ? `${range.slice(0, 3)}...` : range, does: 'Peg', presses: pegs },
    { key: 'Del', does: 'Undo', presses: ['Backspace'] },
    ...commands,
    move,
  ];
}

export function keys(seen: Seen, ui: Ui, view: View): KeyHint[] {
  if (seen.seat === null) return [];
  if (seen.ending) return afterTheGame(seen, ui, view);
  if (isConfirmingQuit(seen, ui))
    return [
      { key: 'Y', does: 'Quit' },
      { key: 'N', does: 'Play on' },
    ];
  const reading = view.plain ? [{ key: READ_KEY, does: 'Read the guesses again' }] : [];
  const whileIdle = hasNarrowBar(view) ? scrolling(seen, ui, view) : [];
  switch (taskOf(seen, seen.seat)) {
    case 'guess':
      return composing(seen, ui, view, [{ key: 'Enter', does: 'Guess' }, ...reading, { key: QUIT_KEY, does: 'Quit' }]);
    case 'setCode':
      return composing(seen, ui, view, [{ key: 'Enter', does: 'Set the code' }]);
    case 'uncover':
      return [{ key: 'Enter', does: 'Show my board' }, ...whileIdle];
    case 'pass':
      return [{ key: 'Enter', does: hasNarrowBar(view) ? 'Hide and pass' : 'Hide my board and pass' }, ...whileIdle];
    case 'wait':
      return whileIdle;
  }
}

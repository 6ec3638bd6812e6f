/** The keys that work now, for the key bar and a phone's pad. */

import { isNarrow, type KeyHint, type View } from '../../src/sdk/index.ts';
import type { Seen } from './game.ts';
import { isDigit, PENCIL_KEY, symbolsTaken, type Ui } from './input.ts';
import { planFor } from './narrow-plan.ts';
import { mayHint } from './scoring.ts';

const BACK: KeyHint = { key: 'Esc', does: 'Back' };
const PENCIL: KeyHint = { key: PENCIL_KEY, does: 'Pencil' };
const LEAVE_CLEAR: KeyHint = { key: '.', does: 'Leave it clear' };

function commands({ mode }: Seen, plain: boolean): KeyHint[] {
  return [
    { key: '+', does: 'Hint' },
    PENCIL,
    ...(plain ? [{ key: '#', does: 'Read' }] : []),
    { key: '/', does: 'Clear' },
    ...(mode === 'daily' ? [] : [{ key: '=', does: 'Show' }]),
    { key: '.', does: 'Give up' },
  ];
}

/** The key bar has no room for `!`, `#` or Enter. The screen offers those, and the first hint puts them on the pad. */
function narrowMainKeys(seen: Seen, ui: Ui, view: View): KeyHint[] {
  const { notice } = ui;
  const takesEnter = notice?.type === 'error' || notice?.type === 'reading' || planFor(seen, ui, view).takesEnter;
  const presses = [...symbolsTaken(seen, ui), ...(seen.mayGuess ? ['!'] : []), '#', ...(takesEnter ? ['Enter'] : [])];
  const usable = commands(seen, false).filter(({ key }) => key !== '+' || mayHint(seen));
  return [{ key: 'A-Z', does: 'Set', presses }, ...usable];
}

/** Only a narrow screen's bar names the letters and digits at every prompt. A wide one's are buttons on the board. */
export function keys(seen: Seen, ui: Ui, view: View): KeyHint[] {
  if (seen.ending || seen.hidden) return [];
  const { prompt } = ui;
  const narrow = isNarrow(view.area) && !view.plain;
  const symbols = narrow || prompt.type === 'pencil' ? symbolsTaken(seen, ui) : [];
  const letters = { key: 'A-Z', does: 'Letter', presses: symbols.filter((symbol) => !isDigit(symbol)) };
  const digits = { key: '0-9', does: 'Digit', presses: symbols.filter(isDigit) };
  switch (prompt.type) {
    case 'main':
      return narrow ? narrowMainKeys(seen, ui, view) : commands(seen, view.plain);
    case 'partner':
      if (!narrow) return [LEAVE_CLEAR, BACK];
      return isDigit(prompt.of) ? [letters, LEAVE_CLEAR, BACK] : [digits, PENCIL, LEAVE_CLEAR, BACK];
    case 'pencil':
      return [letters, { ...digits, does: 'Out or in' }, { key: 'Enter', does: 'Done' }, BACK];
    case 'guess':
      if (!narrow) return [{ key: 'Enter', does: 'Guess (or go back, if blank)' }, BACK];
      return [letters, { key: 'Backspace', does: 'Erase' }, { key: 'Enter', does: 'Guess' }, BACK];
    case 'confirm':
      return [{ key: 'Y', does: 'Yes' }, { key: 'N', does: 'Play on' }, BACK];
  }
}

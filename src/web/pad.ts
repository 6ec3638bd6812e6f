/** The real buttons that our page shows for a screen: one for each key that works on it. */

import { keysOf } from '../hub/chrome.ts';
import { glyphOf } from '../screen/cp437.ts';
import { type Area, type Canvas, isCharacter, type Key, type KeyHint } from '../sdk/index.ts';

const MAX_KEYS = 64;
const MAX_BUTTONS = 200;
const MAX_LABEL_LENGTH = 30;

const NAMED_KEYS = ['Enter', 'Escape', 'Tab', 'Backspace', 'Delete', 'Left', 'Up', 'Down', 'Right'];
const SCROLLING_KEYS = ['Home', 'End', 'PageUp', 'PageDown'];
/** Labels of keys that end a call or a game, take away a way to sign in, or agree to. */
const RISKY = /^(yes|goodbye|quit|give up|concede|resign|leave the|new game|sign out|remove)\b/i;
/** A hosted door does not say which keys it takes. */
const COMMON_KEYS: KeyHint[] = ['0-9', 'Arrows', 'Backspace', 'Space', 'Enter'].map((key) => ({ key, does: '' }));

export interface PadKey {
  /** A letter is in lower case. */
  key: Key;
  does: string;
  /** It is one of several that do the same, as pegs are, so it is shown without words. */
  isInSet: boolean;
  isRisky: boolean;
}

export interface Pad {
  keys: PadKey[];
  /** The parts of the screen that count as keys. The last is on top. */
  buttons: (Area & { key: Key })[];
  isTyping: boolean;
}

const folded = (key: Key): Key => (isCharacter(key) ? key.toLowerCase() : key);
const canBePressed = (key: Key): boolean => isCharacter(key) || [...NAMED_KEYS, ...SCROLLING_KEYS].includes(key);

/** The label of a menu's item, which is drawn as "[K] Label  blurb". */
function labelOn(frame: Canvas, { x, y, width, key }: Area & { key: Key }): string | undefined {
  const row = Array.from({ length: width }, (_, column) => glyphOf(frame.cellAt(x + column, y) & 0xff)).join('');
  const [, after] = row.split(`[${key.toUpperCase()}] `);
  return after?.trim().split(/ {2}|: /)[0];
}

export function padFor({ frame, keys, isTyping }: { frame: Canvas; keys: KeyHint[]; isTyping: boolean }): Pad {
  const found = new Map<Key, PadKey>();
  const offer = (pressed: Key, words: string, isInSet: boolean): void => {
    const [key, does] = [folded(pressed), words.trim().slice(0, MAX_LABEL_LENGTH)];
    const earlier = found.get(key);
    const saysMore = !earlier || (earlier.isInSet && (!isInSet || !earlier.does));
    if (!saysMore || !canBePressed(key)) return;
    found.set(key, { key, does, isInSet, isRisky: !isInSet && RISKY.test(does) });
  };
  for (const hint of keys.length > 0 ? keys : COMMON_KEYS) {
    const pressed = keysOf(hint);
    for (const key of pressed) offer(key, hint.does, pressed.length > 1);
  }
  const buttons = frame.buttons
    .slice(-MAX_BUTTONS)
    .filter(({ width, height }) => width > 0 && height > 0)
    .map((button) => ({ ...button, key: folded(String(button.key)) }));
  for (const button of buttons) {
    const label = labelOn(frame, button);
    offer(button.key, label ?? '', !label);
  }
  return { keys: [...found.values()].slice(0, MAX_KEYS), buttons, isTyping };
}

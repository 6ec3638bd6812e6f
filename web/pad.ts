import type { PadKey } from './messages.ts';

/** In pixels, with the gap between buttons. */
const LEAST_ROW_HEIGHT = 43;
const SYMBOL_WIDTH = { usual: 37, least: 28 };
const WORDS_WIDTH = { usual: 110, least: 44 };
/** The second half of a double tap must not land on a risky key that the first half brought up. */
const ARMING_MS = 400;

/** They are in the page's header, out of the way of play. */
const HOUSE_KEYS = ['Escape', 'Tab', '?'];
/** In this order, so that each is always in much the same place. */
const BOTTOM_ROW = ['Left', 'Up', 'Down', 'Right', 'Backspace', ' ', 'Enter'];
const SIGNS: Record<string, string> = { Left: '◄', Up: '▲', Down: '▼', Right: '►', Backspace: '⌫' };
const NAMES: Record<string, string> = { ' ': 'Space', PageUp: 'PgUp', PageDown: 'PgDn' };

function nameOf(key: string): string {
  return NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

/** As few rows as will do, of nearly equal length. */
function inRows(keys: PadKey[], most: number): PadKey[][] {
  const count = Math.ceil(keys.length / most);
  const start = (row: number): number => Math.ceil((row * keys.length) / count);
  return Array.from({ length: count }, (_, row) => keys.slice(start(row), start(row + 1)));
}

/** Letters, digits and then keys with words, made narrower until they fit. Risky keys come last. */
function arrange(keys: PadKey[], width: number, rows: number): PadKey[][] {
  const symbols = keys.filter(({ isInSet }) => isInSet).sort((a, b) => a.key.localeCompare(b.key));
  const letters = symbols.filter(({ key }) => /^[a-z]$/.test(key));
  const sets = [letters, symbols.filter((each) => !letters.includes(each))];
  const worded = keys.filter(({ isInSet }) => !isInSet).sort((a, b) => Number(a.isRisky) - Number(b.isRisky));
  const across = (each: number): number => Math.max(1, Math.floor(width / each));
  let arranged: PadKey[][] = [];
  for (const symbolWidth of [SYMBOL_WIDTH.usual, SYMBOL_WIDTH.least]) {
    for (let most = across(WORDS_WIDTH.usual); most <= across(WORDS_WIDTH.least); most++) {
      arranged = [...sets.flatMap((set) => inRows(set, across(symbolWidth))), ...inRows(worded, most)];
      if (arranged.length <= rows) return arranged;
    }
  }
  return arranged;
}

/** Makes a button press a key, and leave the focus where it is. A timed key goes as the finger lands. */
export function pressesKey(button: HTMLElement, press: () => void, isTimed = false): void {
  button.onmousedown = (event) => event.preventDefault();
  button.onclick = press;
  if (!isTimed) return;
  button.onpointerdown = press;
  // Or its click would go to whichever button is there by then.
  button.addEventListener('touchend', (event) => event.preventDefault());
  // A keyboard or screen reader clicks with no pointer.
  button.onclick = ({ pointerType, detail }) => void (!pointerType && detail === 0 && press());
}

/** Real buttons for the keys that work now. Its size never depends on them, so the screen does not jump. */
export class Pad {
  private readonly rows: HTMLElement;
  private readonly bottom: HTMLElement;
  private readonly press: (key: string) => void;
  private keys: PadKey[] = [];
  /** A key that stays on offer keeps its button, and with it a tap that is under way. */
  private buttons = new Map<string, HTMLButtonElement>();

  constructor(rows: HTMLElement, bottom: HTMLElement, press: (key: string) => void) {
    this.rows = rows;
    this.bottom = bottom;
    this.press = press;
    new ResizeObserver(() => this.show(this.keys)).observe(rows);
  }

  show(keys: PadKey[]): void {
    const { rows, bottom } = this;
    const known = this.buttons;
    this.keys = keys;
    this.buttons = new Map();
    const buttonFor = (key: PadKey): HTMLButtonElement => {
      const id = JSON.stringify(key);
      const button = known.get(id) ?? this.makeButton(key);
      this.buttons.set(id, button);
      return button;
    };
    const others = keys.filter(({ key }) => ![...HOUSE_KEYS, ...BOTTOM_ROW].includes(key));
    const arranged = arrange(others, rows.clientWidth, Math.floor(rows.clientHeight / LEAST_ROW_HEIGHT));
    fill(bottom, BOTTOM_ROW.flatMap((wanted) => keys.filter(({ key }) => key === wanted)).map(buttonFor));
    while (rows.childElementCount > arranged.length) rows.lastElementChild?.remove();
    for (const [index, row] of arranged.entries())
      fill(rows.children[index] ?? rows.appendChild(document.createElement('div')), row.map(buttonFor));
  }

  private makeButton({ key, does, isInSet, isRisky }: PadKey): HTMLButtonElement {
    const button = Object.assign(document.createElement('button'), { type: 'button' });
    const [name, sign] = [nameOf(key), SIGNS[key]];
    const words = sign || isInSet ? '' : does;
    button.dataset.key = key;
    button.className = words ? 'worded' : 'symbol';
    button.ariaLabel = sign ? name : `${name} ${does}`.trim();
    button.appendChild(document.createElement('b')).textContent = sign ?? name;
    if (words) button.append(' ', Object.assign(document.createElement('span'), { textContent: words }));
    pressesKey(button, () => this.press(key), key === ' ');
    if (isRisky) {
      button.classList.add('risky');
      button.disabled = true;
      setTimeout(() => button.removeAttribute('disabled'), ARMING_MS);
    }
    return button;
  }
}

function fill(row: Element, buttons: HTMLElement[]): void {
  const isSame = row.childElementCount === buttons.length && buttons.every((each, at) => row.children[at] === each);
  if (!isSame) row.replaceChildren(...buttons);
}

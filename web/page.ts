import { copyText } from './clipboard.ts';
import { Connection, remembered, type State } from './connection.ts';
import { Field } from './field.ts';
import { bytesOf, clickBytes, commandBytesOf } from './keys.ts';
import type { Controls, Size, View } from './messages.ts';
import { Pad, pressesKey } from './pad.ts';
import { Reader } from './reader.ts';
import { Screen } from './screen.ts';
import { listenForTaps } from './taps.ts';
import { hasKeyboard, isTouch, sizeFor, WIDE, watchKeyboard } from './viewport.ts';

const WANTS_PLAIN = 'doorhouse plain text';
const NOTE_MS = 4000;
const STATUS: Record<State, string> = {
  calling: 'Calling...',
  on: '',
  dropped: 'The line is down. Trying again...',
  ended: 'The call has ended.',
  failed: 'There is no answer.',
};
const NO_CONTROLS: Controls = { keys: [], buttons: [], isTyping: false };
const PLAIN_KEYS = ['Up', 'Down', 'Enter'].map((key) => ({ key, does: '', isInSet: true, isRisky: false }));

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

const { body } = document;
const main = element('screen').parentElement ?? body;
const input = element<HTMLInputElement>('keys');
const field = new Field(input, (keys) => connection.type(keys));
const screen = new Screen(element('screen'), element('picture'));
const { terminal } = screen;
const reader = new Reader(element('log'));
const pad = new Pad(element('pad-rows'), element('pad-main'), press);

let wantsPlain = remembered('localStorage', WANTS_PLAIN) === 'yes';
let isPlain = false;
let controls = NO_CONTROLS;
/** On a touch screen, in colour: a text field or the caller has asked for the keyboard. */
let isTyping = false;
let askedSize = WIDE;
let copyable: string | null = null;
let noteTimer = 0;

const connection: Connection = new Connection({
  received: (bytes) => (isPlain ? reader : terminal).write(bytes),
  wishes: () => ({ plain: wantsPlain, size: measure() }),
  view: showView,
  controls: showControls,
  copy: offerCopy,
  state: showState,
});

function press(key: string): void {
  field.clear();
  connection.type(bytesOf(key));
}

function focusKeys(): void {
  (isPlain || isTyping ? input : terminal).focus();
}

function say(words: string, forMs?: number): void {
  clearTimeout(noteTimer);
  element('status').textContent = words;
  if (forMs) noteTimer = setTimeout(() => say(''), forMs);
}

function showState(state: State, why?: string): void {
  const isOver = state === 'ended' || state === 'failed';
  const wasOver = !element('call-again').hidden;
  say(why || STATUS[state]);
  element('call-again').hidden = !isOver;
  body.classList.toggle('is-over', isOver);
  if (state === 'on') terminal.reset();
  if (isOver) {
    showControls(NO_CONTROLS);
    offerCopy(null);
    element('call-again').focus();
  } else if (wasOver) focusKeys();
}

function rememberChoice(plain: boolean): void {
  if (plain !== wantsPlain) remembered('localStorage', WANTS_PLAIN, plain ? 'yes' : 'no');
  wantsPlain = plain;
  element('plain').ariaPressed = String(plain);
}

function showPlain(plain: boolean): void {
  if (plain === isPlain) return;
  isPlain = plain;
  element('screen').hidden = plain;
  element('log').hidden = !plain;
  body.classList.toggle('is-plain', plain);
  showControls(NO_CONTROLS);
  focusKeys();
}

function showView(view: View): void {
  rememberChoice(view.isPlainChosen);
  showPlain(view.isPlain);
  screen.resize(view);
}

function showControls(latest: Controls): void {
  if (latest.isTyping !== controls.isTyping || latest === NO_CONTROLS) setTyping(latest.isTyping && isTouch());
  controls = latest;
  pad.show(isPlain ? PLAIN_KEYS : latest.keys);
}

function setTyping(typing: boolean): void {
  if (typing === isTyping) return;
  isTyping = typing;
  body.classList.toggle('is-typing', typing);
  field.clear();
  focusKeys();
}

function offerCopy(text: string | null): void {
  copyable = text;
  const hadFocus = document.activeElement === element('copy');
  element('copy').hidden = text === null;
  if (hadFocus && text === null) focusKeys();
}

/** A keyboard does not change the size: the screen scrolls instead. */
function measure(): Size {
  if (!hasKeyboard()) askedSize = sizeFor(main);
  return askedSize;
}

function askForSize(): void {
  // Each new size has plain text told again, and rows mean nothing to it.
  if (wantsPlain || (isPlain && sizeFor(main).columns === askedSize.columns)) return;
  const before = askedSize;
  const size = measure();
  if (size.columns !== before.columns || size.rows !== before.rows) connection.ask({ size });
}

/** Wherever the focus has strayed, a key that is of no use there goes to the game. */
function forwardKey(event: KeyboardEvent): void {
  const { target, key } = event;
  if (target === input || target === terminal.textarea || body.classList.contains('is-over')) return;
  const isOnControl = target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement;
  if (isOnControl && (key === 'Enter' || key === ' ')) return;
  if (target === element('log') && /^(Arrow|Page|Home|End)/.test(key)) return;
  const isText = key.length === 1 && !event.ctrlKey && !event.metaKey && !event.altKey;
  const bytes = isText ? key : commandBytesOf(event);
  if (!bytes) return;
  event.preventDefault();
  focusKeys();
  connection.type(bytes);
}

terminal.onData((keys) => connection.type(keys));
terminal.onBinary((bytes) => connection.type(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
document.addEventListener('keydown', forwardKey);
// The terminal takes its own pastes. The field would drop the line ends.
document.addEventListener('paste', (event) => {
  event.preventDefault();
  connection.type(event.clipboardData?.getData('text') ?? '');
});
document.addEventListener('click', ({ target }) => {
  const isOnControl = target instanceof Element && target.closest('button, input');
  if (!isOnControl && !isTouch() && getSelection()?.isCollapsed !== false) focusKeys();
});

listenForTaps(screen, {
  controls: () => controls,
  click: ({ x, y }) => void (terminal.modes.mouseTrackingMode !== 'none' && connection.type(clickBytes(x, y))),
  refused: (does) => say(`For "${does}", press its ${isTouch() ? 'red button' : 'key'}.`, NOTE_MS),
  lifted(isOnButton) {
    if (isTyping && !isOnButton && !hasKeyboard()) input.blur();
    focusKeys();
  },
});
for (const button of document.querySelectorAll<HTMLElement>('header [data-key]'))
  pressesKey(button, () => press(button.dataset.key ?? ''));
pressesKey(element('keyboard'), () => setTyping(!isTyping));
pressesKey(element('copy'), async () => {
  const isCopied = copyable !== null && (await copyText(copyable));
  say(isCopied ? 'Copied.' : 'This browser would not copy it.', NOTE_MS);
});
element('call-again').onclick = () => connection.call();
element('scores').onclick = focusKeys;
element('plain').onclick = () => {
  rememberChoice(!wantsPlain);
  if (connection.isOpen) connection.ask({ plain: wantsPlain });
  else showPlain(wantsPlain);
};

watchKeyboard(input);
new ResizeObserver(askForSize).observe(main);
rememberChoice(wantsPlain);
showPlain(wantsPlain);
focusKeys();
connection.start();

import { AccountForms } from './account-forms.ts';
import { copyText } from './clipboard.ts';
import { Connection, remembered, type State } from './connection.ts';
import { Field } from './field.ts';
import { bytesOf, clickBytes, commandBytesOf } from './keys.ts';
import type { Account, Controls, FormKind, Size, View } from './messages.ts';
import { Pad, pressesKey } from './pad.ts';
import { Reader } from './reader.ts';
import { Screen } from './screen.ts';
import { SignedIn } from './signed-in.ts';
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
/** On the pad, the keys with these words open a form. On the screen they ask in the terminal. */
const FORM_KEYS: Record<string, FormKind> = {
  'Log in': 'logIn',
  'New caller': 'signUp',
  'Sign up': 'signUp',
  'Sign up now': 'signUp',
};

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

const { body } = document;
const main = element('screen').parentElement ?? body;
const field = new Field(element('keys'), element('secret'), (keys) => connection.type(keys));
const screen = new Screen(element('screen'), element('picture'));
const { terminal } = screen;
const reader = new Reader(element('log'));
const pad = new Pad(element('pad-rows'), element('pad-main'), press);
const signedIn = new SignedIn(offerSignOut);
const forms = new AccountForms({
  send(form) {
    connection.ask({ form });
    return connection.isOpen;
  },
  active: () => connection.ask({ isActive: true }),
  closed: () => void (!isOver() && focusKeys()),
});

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
  account: showAccount,
  formAnswered: (fault) => forms.answered(fault),
  async token(token) {
    if (!(await signedIn.update(token)) && token) say('This browser could not be kept signed in.', NOTE_MS);
  },
  state: showState,
});

function press(key: string): void {
  const form = FORM_KEYS[controls.keys.find((each) => each.key === key)?.does ?? ''];
  field.clear();
  if (forms.offers(form)) forms.open(form);
  else connection.type(bytesOf(key));
}

function isOver(): boolean {
  return body.classList.contains('is-over');
}

function focusKeys(): void {
  (isPlain || isTyping ? field.input : terminal).focus();
}

function say(words: string, forMs?: number): void {
  clearTimeout(noteTimer);
  element('status').textContent = words;
  if (forMs) noteTimer = setTimeout(() => say(''), forMs);
}

function showState(state: State, why?: string): void {
  const wasOver = isOver();
  body.classList.toggle('is-over', state === 'ended' || state === 'failed');
  say(why || STATUS[state]);
  element('call-again').hidden = !isOver();
  offerSignOut();
  if (state === 'on') terminal.reset();
  if (state === 'ended' && signedIn.isOn) void signedIn.update(null);
  if (isOver()) {
    showAccount({ forms: [], isSecret: false });
    showControls(NO_CONTROLS);
    offerCopy(null);
    element('call-again').focus();
  } else if (wasOver) focusKeys();
}

function showAccount(account: Account): void {
  forms.offer(account.forms);
  field.setSecret(account.isSecret);
}

/** Only between calls, so that a stray tap cannot end one. */
function offerSignOut(): void {
  element('sign-out').hidden = !(isOver() && signedIn.isOn);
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
  if (target === field.input || target === terminal.textarea || isOver() || forms.isOpen) return;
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
  if (forms.isOpen) return;
  event.preventDefault();
  connection.type(event.clipboardData?.getData('text') ?? '');
});
document.addEventListener('click', ({ target }) => {
  const isOnControl = target instanceof Element && target.closest('button, input, dialog');
  if (!isOnControl && !isTouch() && getSelection()?.isCollapsed !== false) focusKeys();
});

listenForTaps(screen, {
  controls: () => controls,
  click: ({ x, y }) => void (terminal.modes.mouseTrackingMode !== 'none' && connection.type(clickBytes(x, y))),
  refused: (does) => say(`For "${does}", press its ${isTouch() ? 'red button' : 'key'}.`, NOTE_MS),
  lifted(isOnButton) {
    if (isTyping && !isOnButton && !hasKeyboard()) field.input.blur();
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
element('sign-out').onclick = async () => {
  connection.forgetTicket();
  say((await signedIn.signOut()) ? 'This browser is signed out.' : 'There is no answer. It is still signed in.');
  element('call-again').focus();
};
element('scores').onclick = focusKeys;
element('plain').onclick = () => {
  rememberChoice(!wantsPlain);
  if (connection.isOpen) connection.ask({ plain: wantsPlain });
  else showPlain(wantsPlain);
};

watchKeyboard();
new ResizeObserver(askForSize).observe(main);
rememberChoice(wantsPlain);
showPlain(wantsPlain);
focusKeys();
connection.start();

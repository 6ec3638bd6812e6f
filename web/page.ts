import { Connection, remembered } from './connection.ts';
import { KEY_BYTES, Reader } from './reader.ts';
import { Screen } from './screen.ts';

const WANTS_PLAIN = 'doorhouse plain text';
const STATUS = {
  calling: 'Calling...',
  on: '',
  dropped: 'The line is down. Trying again...',
  ended: 'The call has ended.',
  failed: 'There is no answer.',
};

function element<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

const field = element<HTMLInputElement>('keys');
const screen = new Screen(element('screen'));
const { terminal } = screen;
const reader = new Reader(element('log'), field, (keys) => connection.type(keys));
let isPlain = false;

function focusKeys(): void {
  (isPlain ? field : terminal).focus();
}

const connection: Connection = new Connection({
  received: (bytes) => (isPlain ? reader : terminal).write(bytes),
  wantsPlain: () => remembered('localStorage', WANTS_PLAIN) === 'yes',
  plain(plain) {
    isPlain = plain;
    element('screen').hidden = plain;
    element('reader').hidden = !plain;
    element('plain').ariaPressed = String(plain);
    document.body.classList.toggle('is-plain', plain);
    focusKeys();
  },
  state(state, why) {
    element('status').textContent = why || STATUS[state];
    element<HTMLButtonElement>('plain').disabled = state !== 'on';
    element('call-again').hidden = state !== 'ended' && state !== 'failed';
    if (state === 'on') terminal.reset();
    else element('call-again').focus();
  },
});

terminal.onData((keys) => connection.type(keys));
terminal.onBinary((bytes) => connection.type(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
element('call-again').onclick = () => connection.call();
// Taps choose things, so a phone's keyboard stays down until it is asked for.
if (terminal.textarea && matchMedia('(pointer: coarse)').matches) terminal.textarea.inputMode = 'none';
element('keyboard').onclick = () => {
  const { textarea } = terminal;
  if (textarea && !isPlain) textarea.inputMode = textarea.inputMode === 'none' ? 'text' : 'none';
  // A phone raises its keyboard only for a field that gains the focus.
  (document.activeElement as HTMLElement | null)?.blur();
  focusKeys();
};
element('plain').onclick = () => {
  remembered('localStorage', WANTS_PLAIN, isPlain ? 'no' : 'yes');
  connection.askForPlain(!isPlain);
};
for (const button of document.querySelectorAll<HTMLElement>('[data-key]')) {
  const press = (): void => connection.type(KEY_BYTES[button.dataset.key ?? ''] ?? '');
  // A dart is thrown as the finger lands, and the focus stays where it was.
  button.onpointerdown = (event) => {
    event.preventDefault();
    press();
  };
  // A keyboard or screen reader clicks with no pointer.
  button.onclick = ({ pointerType, detail }) => void (!pointerType && detail === 0 && press());
}
connection.call();

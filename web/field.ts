import { bytesOf, commandBytesOf } from './keys.ts';

/** The page's own text field, for plain text and for a phone's keyboard. It sends each key at once. */
export class Field {
  private readonly usual: HTMLInputElement;
  /** A password field, so that a keyboard neither suggests nor learns what is typed, and nothing reads it aloud. */
  private readonly secret: HTMLInputElement;
  private readonly type: (keys: string) => void;
  /** What has been sent of the word that a phone's keyboard is composing. */
  private sent: string[] = [];

  constructor(usual: HTMLInputElement, secret: HTMLInputElement, type: (keys: string) => void) {
    this.usual = usual;
    this.secret = secret;
    this.type = type;
    for (const input of [usual, secret]) this.listenTo(input);
  }

  get input(): HTMLInputElement {
    return this.secret.hidden ? this.usual : this.secret;
  }

  setSecret(isSecret: boolean): void {
    const { input: before, usual, secret } = this;
    const after = isSecret ? secret : usual;
    if (after === before) return;
    this.clear();
    // The focus moves before the old field goes, which keeps a phone's keyboard up.
    after.hidden = false;
    if (document.activeElement === before) after.focus();
    before.hidden = true;
  }

  /** It keeps no text, which may be a password. */
  clear(): void {
    this.sent = [];
    this.input.value = '';
  }

  private listenTo(input: HTMLInputElement): void {
    input.addEventListener('keydown', (event) => {
      const bytes = commandBytesOf(event);
      if (!bytes) return;
      event.preventDefault();
      this.clear();
      this.type(bytes);
    });
    input.addEventListener('input', (event) => {
      this.sendChange();
      if (!(event as InputEvent).isComposing) this.clear();
    });
    input.addEventListener('compositionend', () => {
      this.sendChange();
      this.clear();
    });
  }

  private sendChange(): void {
    const { sent } = this;
    const text = [...this.input.value];
    let kept = 0;
    while (kept < sent.length && sent[kept] === text[kept]) kept++;
    this.sent = text;
    this.type(bytesOf('Backspace').repeat(sent.length - kept) + text.slice(kept).join(''));
  }
}

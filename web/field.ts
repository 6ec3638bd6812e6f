import { bytesOf, commandBytesOf } from './keys.ts';

/** The page's own text field, for plain text and for a phone's keyboard. It sends each key at once. */
export class Field {
  private readonly input: HTMLInputElement;
  private readonly type: (keys: string) => void;
  /** What has been sent of the word that a phone's keyboard is composing. */
  private sent: string[] = [];

  constructor(input: HTMLInputElement, type: (keys: string) => void) {
    this.input = input;
    this.type = type;
    input.addEventListener('keydown', (event) => {
      const bytes = commandBytesOf(event);
      if (!bytes) return;
      event.preventDefault();
      this.clear();
      type(bytes);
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

  /** It keeps no text, which may be a password. */
  clear(): void {
    this.sent = [];
    this.input.value = '';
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

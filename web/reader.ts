const MOST_LINES = 500;

export const KEY_BYTES: Record<string, string> = {
  ...{ Enter: '\r', Escape: '\x1b', Tab: '\t', Backspace: '\x7f' },
  ...{ ArrowUp: '\x1b[A', ArrowDown: '\x1b[B', ArrowRight: '\x1b[C', ArrowLeft: '\x1b[D' },
  ...{ Home: '\x1b[H', End: '\x1b[F', PageUp: '\x1b[5~', PageDown: '\x1b[6~', Delete: '\x1b[3~' },
};

const WITH_CTRL: Record<string, string> = { u: '\x15', l: '\x0c' };

/** The plain-text view: ordinary lines in a live region, which a screen reader speaks as they are added. */
export class Reader {
  private readonly log: HTMLElement;

  constructor(log: HTMLElement, field: HTMLInputElement, type: (keys: string) => void) {
    this.log = log;
    field.addEventListener('keydown', (event) => {
      // Tab moves the focus, as it does on any page. The Menu button stands in for it.
      const bytes =
        event.key === 'Tab' || event.isComposing ? undefined : (event.ctrlKey ? WITH_CTRL : KEY_BYTES)[event.key];
      if (!bytes) return;
      event.preventDefault();
      type(bytes);
    });
    // A phone's keyboard reports text rather than keys. The field keeps none of it, since it may be a password.
    const sendText = (): void => {
      type(field.value);
      field.value = '';
    };
    field.addEventListener('input', (event) => (event as InputEvent).isComposing || sendText());
    field.addEventListener('compositionend', sendText);
    // The field would drop the line ends.
    field.addEventListener('paste', (event) => {
      event.preventDefault();
      type(event.clipboardData?.getData('text') ?? '');
    });
  }

  write(bytes: Uint8Array): void {
    const { log } = this;
    const [rest = '', ...lines] = new TextDecoder().decode(bytes).replaceAll('\x07', '').split('\r\n');
    const last = log.lastElementChild ?? log.appendChild(document.createElement('div'));
    for (const [index, typed] of rest.split('\b \b').entries()) {
      if (index > 0) last.textContent = last.textContent.slice(0, -1);
      if (typed) last.append(typed);
    }
    for (const line of lines) log.appendChild(document.createElement('div')).textContent = line;
    while (log.childElementCount > MOST_LINES) log.firstElementChild?.remove();
    log.scrollTop = log.scrollHeight;
  }
}

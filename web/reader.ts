const MOST_LINES = 500;

/** The plain-text view: ordinary lines in a live region, which a screen reader speaks as they are added. */
export class Reader {
  private readonly log: HTMLElement;

  constructor(log: HTMLElement) {
    this.log = log;
    // A phone's keyboard must not cover the prompt.
    new ResizeObserver(() => log.scrollTo(0, log.scrollHeight)).observe(log);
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

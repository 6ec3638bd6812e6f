/** With the longest name before it, a remark fills the status line. */
export const MAX_REMARK_LENGTH = 50;
const REMARKS_KEPT = 4;

/** What a table needs of a call. */
export interface Listener {
  readonly name: string;
  overhear(text: string, tone?: 'talk' | 'outcome'): void;
  announce(text: string, untilKey?: boolean, lasts?: number): void;
  refresh(): void;
}

/** The one line that everybody at a table shares, watchers included. */
export class TableTalk {
  recent: string[] = [];
  private readonly listeners = new Set<Listener>();

  get hasCompany(): boolean {
    return this.listeners.size > 1;
  }

  join(call: Listener): void {
    this.listeners.add(call);
  }

  leave(call: Listener): void {
    this.listeners.delete(call);
  }

  say(speaker: Listener, remark: string): void {
    const line = `${speaker.name}: ${remark}`;
    this.recent = [...this.recent, line].slice(-REMARKS_KEPT);
    this.tell(line);
  }

  /** The house's own news of the table. */
  tell(words: string, except?: Listener): void {
    for (const call of this.listeners) if (call !== except) call.overhear(words);
  }
}

import type { Call } from '../call.ts';

/** With the longest name before it, a remark fills the status line. */
export const MAX_REMARK_LENGTH = 50;
const REMARKS_KEPT = 4;

/** The one line that everybody at a table shares, watchers included. */
export class TableTalk {
  recent: string[] = [];
  private readonly listeners = new Set<Call>();

  get hasCompany(): boolean {
    return this.listeners.size > 1;
  }

  join(call: Call): void {
    this.listeners.add(call);
    call.talk = this;
  }

  leave(call: Call): void {
    this.listeners.delete(call);
    if (call.talk === this) call.talk = null;
  }

  say(speaker: Call, remark: string): void {
    const line = `${speaker.name}: ${remark}`;
    this.recent = [...this.recent, line].slice(-REMARKS_KEPT);
    this.tell(line);
  }

  /** The house's own news of the table. */
  tell(words: string, except?: Call): void {
    for (const call of this.listeners) if (call !== except) call.overhear(words);
  }
}

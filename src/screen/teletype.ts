import { toAscii } from './cp437.ts';
import { wrap } from './text.ts';

/** What a plain-text caller is told after something happens. */
export interface Narration {
  /** Only what is new: it scrolls by and stays on their screen. */
  lines: string[];
  /** What they are asked now. It is printed again only when it changes or follows new lines. */
  prompt: string;
  /** The text typed so far, where the prompt takes a line rather than one key. */
  typed?: string;
}

const NEW_LINE = '\r\n';
const FULL_WIDTH = 79;

/** Turns narrations into 7-bit text with no escape byte, as a printing terminal or a screen reader needs. */
export class Teletype {
  width = FULL_WIDTH;
  private prompt: string | null = null;
  private typed: string | undefined;

  /** `pressed` is the character that caused this, echoed after a one-key prompt. */
  write({ lines, prompt, typed }: Narration, pressed = ''): string {
    const samePrompt = lines.length === 0 && prompt === this.prompt;
    let output: string;
    if (samePrompt) output = retype(toAscii(this.typed ?? ''), toAscii(typed ?? ''));
    else {
      const echo = this.prompt !== null && this.typed === undefined ? toAscii(pressed) : '';
      const text = [...lines, prompt].flatMap((line) => wrap(toAscii(line), this.width));
      output = echo + NEW_LINE + text.join(NEW_LINE) + toAscii(typed ?? '');
    }
    this.prompt = prompt;
    this.typed = typed;
    return output;
  }

  /** For a stream of text, whose first line carries on from what is already typed. It breaks its own lines, for 80 columns. */
  carryOn({ lines, typed = '' }: Narration): string {
    const rowsOf = (line: string): string[] => (this.width < FULL_WIDTH ? wrap(line, this.width) : [line]);
    const [first = [], ...rest] = [...lines, typed].map(rowsOf);
    const shown = rowsOf(this.typed ?? '');
    this.typed = typed;
    // A row that has been left cannot be gone back to, so it is typed again below.
    if (first.length < shown.length) return ['', ...first.slice(-1), ...rest.flat()].join(NEW_LINE);
    const [current = '', ...later] = first.slice(shown.length - 1);
    return [retype(shown.at(-1) ?? '', current), ...later, ...rest.flat()].join(NEW_LINE);
  }
}

function retype(before: string, after: string): string {
  let kept = 0;
  while (kept < before.length && before[kept] === after[kept]) kept++;
  return '\b \b'.repeat(before.length - kept) + after.slice(kept);
}

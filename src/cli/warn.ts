import { cleanText } from '../screen/text.ts';

const MAX_WARNING_LENGTH = 2000;

/** One line on standard error. The words may quote a file or a caller. */
export function warn(words: string): void {
  console.error(`doorhouse: ${cleanText(words, MAX_WARNING_LENGTH)}`);
}

/** Plain strings: making outside text safe, and fitting text to a width. */

const SURROGATE = /[\ud800-\udfff]/;

/** Text from outside with nothing left that a terminal, log or bulletin could act on, in at most `limit` characters. */
export function cleanText(text: string, limit: number): string {
  const visible = text
    .replace(/[\t-\r]/g, ' ')
    .replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, '')
    .normalize('NFC')
    .replace(/\s+/gu, ' ')
    .trim();
  return [...visible].slice(0, limit).join('').trimEnd();
}

/** Exactly `width` characters: cut, or padded on the right. */
export function fit(text: string, width: number): string {
  if (!SURROGATE.test(text)) return text.length > width ? text.slice(0, Math.max(0, width)) : text.padEnd(width);
  const characters = [...text].slice(0, Math.max(0, width));
  return characters.join('') + ' '.repeat(Math.max(0, width - characters.length));
}

/** Breaks at spaces, and inside a word only when it is longer than a line. A line that fits is left as it is. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  let rest = text;
  while (rest.length > width) {
    const space = rest.lastIndexOf(' ', width);
    const end = space > rest.search(/[^ ]/) ? space : Math.max(1, width);
    lines.push(rest.slice(0, end).trimEnd());
    rest = rest.slice(end).replace(/^ +/, '');
  }
  return rest === '' && lines.length > 0 ? lines : [...lines, rest];
}

/** "1 minute", "2 minutes". */
export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** "4:07", or "1:04:07" from an hour on. */
export function clockTime(milliseconds: number): string {
  const seconds = Math.floor(Math.max(0, milliseconds) / 1000);
  const twoDigits = (value: number): string => String(value % 60).padStart(2, '0');
  const minutes = Math.floor(seconds / 60);
  if (minutes < 60) return `${minutes}:${twoDigits(seconds)}`;
  return `${Math.floor(minutes / 60)}:${twoDigits(minutes)}:${twoDigits(seconds)}`;
}

/** "A", "A and B", "A, B and C". */
export function listed(items: readonly (string | number)[], conjunction: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${conjunction} ${items.at(-1)}`;
}

import leven from 'leven';

/** Makes a whole name win over one word of another. */
const ONE_WORD_COST = 0.2;
/** A key is seldom both misspelt and in the wrong section. */
const SECOND_MISTAKE_COST = 0.5;

/** Relative to length, so that a short name is not close to everything. A shortened or padded name counts as close. */
function unlikeness(one: string, other: string): number {
  const distance = leven(one, other) / Math.max(one.length, other.length, 1);
  return one.includes(other) || other.includes(one) ? distance / 3 : distance;
}

/** A name is often cut down to one of its words, and that word may be misspelt too. */
function unlikenessToName(typed: string, name: string): number {
  const toWords = name.split('_').map((word) => unlikeness(typed, word) + ONE_WORD_COST);
  return Math.min(unlikeness(typed, name), ...toWords);
}

/** The dotted key most like a wrong one. The last part counts most, as a key is often right but in the wrong section. */
export function nearestKey(wrong: string, known: string[]): string {
  const wanted = wrong.slice(0, 100).toLowerCase();
  const lastPart = (key: string): string => key.slice(key.lastIndexOf('.') + 1);
  const isTwoMistakes = (key: string): boolean =>
    lastPart(key) !== lastPart(wanted) && key.split('.')[0] !== wanted.split('.')[0];
  const cost = (key: string): number =>
    2 * unlikenessToName(lastPart(wanted), lastPart(key)) +
    unlikeness(wanted, key) +
    (isTwoMistakes(key) ? SECOND_MISTAKE_COST : 0);
  return known.reduce((best, key) => (cost(key) < cost(best) ? key : best));
}

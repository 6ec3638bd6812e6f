/** Makes a whole name win over one word of another. */
const ONE_WORD_COST = 0.2;

function editDistance(one: string, other: string): number {
  let above = Array.from({ length: other.length + 1 }, (_, index) => index);
  for (const [row, letter] of [...one].entries()) {
    const here = [row + 1];
    for (const [column, otherLetter] of [...other].entries()) {
      const replace = (above[column] ?? 0) + Number(letter !== otherLetter);
      here.push(Math.min(replace, (above[column + 1] ?? 0) + 1, (here[column] ?? 0) + 1));
    }
    above = here;
  }
  return above.at(-1) ?? 0;
}

/** Relative to length, so that a short name is not close to everything. A shortened or padded name counts as close. */
function unlikeness(one: string, other: string): number {
  const distance = editDistance(one, other) / Math.max(one.length, other.length, 1);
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
  const cost = (key: string): number => 2 * unlikenessToName(lastPart(wanted), lastPart(key)) + unlikeness(wanted, key);
  return known.reduce((best, key) => (cost(key) < cost(best) ? key : best));
}

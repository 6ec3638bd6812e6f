/** Plays from the screen, as a caller does. It shares no code with the door, so it checks the door's marks too. */

interface Clue {
  guess: string;
  exact: number;
  misplaced: number;
}

const TITLE = /(\d) symbols?, (\d) places/;
const BOARD_ROW = /^║ *\d+ ([^│]+)│([X•∙ -]*[X•∙-] *)║/;
const SPOKEN_ROW = /^Guess \d+ was ([\d ]+): (\d) exact, (\d) misplaced/;
/** A transcript may hold several games, and each starts with this. */
const INSTRUCTIONS = /^Type \d symbols/;

const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

function clueIn(line: string): Clue[] {
  const [, spoken, exact, misplaced] = SPOKEN_ROW.exec(line) ?? [];
  if (spoken) return [{ guess: spoken.replaceAll(' ', ''), exact: Number(exact), misplaced: Number(misplaced) }];
  const [, pegs = '', marks = ''] = BOARD_ROW.exec(line) ?? [];
  const guess = pegs.replace(/\D/g, '');
  return guess ? [{ guess, exact: count(marks, /X/g), misplaced: count(marks, /[•∙]/g) }] : [];
}

/** The rule as a person applies it: strike out the exact pairs, then pair off what is left. */
export function marksByHand(code: string, guess: string): { exact: number; misplaced: number } {
  const unmatched = [...code].filter((symbol, place) => symbol !== guess[place]);
  const exact = code.length - unmatched.length;
  let misplaced = 0;
  [...guess].forEach((symbol, place) => {
    if (symbol === code[place] || !unmatched.includes(symbol)) return;
    unmatched.splice(unmatched.indexOf(symbol), 1);
    misplaced++;
  });
  return { exact, misplaced };
}

export function allCodes(symbols: number, length: number): string[] {
  if (length === 0) return [''];
  return allCodes(symbols, length - 1).flatMap((start) => [...'123456789'.slice(0, symbols)].map((end) => start + end));
}

/** The keys, without Enter, of the lowest code that fits the caller's own guesses in an ANSI screen or a transcript. */
export function nextGuess(lines: string[]): string {
  const [, symbols = 6, length = 4] = TITLE.exec(lines.findLast((line) => TITLE.test(line)) ?? '') ?? [];
  const clues = lines.slice(lines.findLastIndex((line) => INSTRUCTIONS.test(line)) + 1).flatMap(clueIn);
  const guess = allCodes(Number(symbols), Number(length)).find((code) =>
    clues.every((clue) => {
      const { exact, misplaced } = marksByHand(code, clue.guess);
      return exact === clue.exact && misplaced === clue.misplaced;
    }),
  );
  if (!guess) throw new Error(`No code fits this screen:\n${lines.join('\n')}`);
  return guess;
}

import { DIGITS, type Pairs } from './division.ts';

/** A set of digits: bit n stands for the digit n. */
export type DigitSet = number;

const MEMBERS: number[][] = Array.from({ length: 1 << 10 }, (_, set) => DIGITS.filter((digit) => set & (1 << digit)));

export function membersOf(set: DigitSet): readonly number[] {
  return MEMBERS[set] ?? [];
}

const slotOf = (letter: string): number => letter.charCodeAt(0) - 65;

/** A solver's pencil marks: the digits that each letter may still be, and the letters that are settled. */
export class Notes {
  readonly letters: readonly string[];
  private readonly options: DigitSet[];
  private readonly settled: (number | null)[];

  private constructor(letters: readonly string[], options: DigitSet[], settled: (number | null)[]) {
    this.letters = letters;
    this.options = options;
    this.settled = settled;
  }

  static from(letters: readonly string[], digits: readonly number[], known: Pairs): Notes {
    const any = digits.reduce((set, digit) => set | (1 << digit), 0);
    const notes = new Notes(letters, new Array<DigitSet>(26).fill(any), new Array<number | null>(26).fill(null));
    for (const [letter, digit] of Object.entries(known)) notes.narrow(letter, 1 << digit);
    return notes;
  }

  copy(): Notes {
    return new Notes(this.letters, this.options.slice(), this.settled.slice());
  }

  optionsOf(letter: string): DigitSet {
    return this.options[slotOf(letter)] ?? 0;
  }

  /** Null until the letter is settled. A blank, which is the empty string, counts as 0. */
  digitOf(letter: string): number | null {
    return letter === '' ? 0 : (this.settled[slotOf(letter)] ?? null);
  }

  /** Null until all its letters are settled. */
  numberOf(word: string): number | null {
    let number = 0;
    for (const letter of word) {
      const digit = this.digitOf(letter);
      if (digit === null) return null;
      number = number * 10 + digit;
    }
    return number;
  }

  /** With digits in place of its settled letters. */
  show(word: string): string {
    return Array.from(word, (letter) => this.digitOf(letter) ?? letter).join('');
  }

  /** Narrowing a letter to one digit settles it, and takes that digit from the others. */
  narrow(letter: string, options: DigitSet): void {
    const members = membersOf(options);
    if (members.length === 1) {
      for (const other of this.letters) this.options[slotOf(other)] = this.optionsOf(other) & ~options;
      this.settled[slotOf(letter)] = members[0] ?? null;
    }
    this.options[slotOf(letter)] = options;
  }
}

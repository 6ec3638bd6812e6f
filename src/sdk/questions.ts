export type Difficulty = 'easy' | 'medium' | 'hard';

export interface Question {
  /** The same wherever and whenever its text is the same. */
  id: string;
  /** At most 30 characters. */
  category: string;
  difficulty: Difficulty;
  /** It is from the fifth volume, whose questions are harder than `hard`. */
  isExpert?: boolean;
  /** One paragraph of at most 600 characters. */
  text: string;
  /** Two to four, of at most 206 characters each, in the order in which they were written. */
  answers: string[];
  /** An index into `answers`. */
  right: number;
  /** The last answer is like "None of these", and must stay last. */
  keepsLast: boolean;
  /** Who made its pack, and under what licence. At most 200 characters. */
  credit: string;
}

export interface QuestionWish {
  categories: string[];
  /** Only a preference, which gives way to a question that has been seen less, unless `exactly`. */
  difficulty: Difficulty;
  exactly?: boolean;
  /** Only expert questions, or only others, for as long as any of them is not in `except`. */
  expert?: boolean;
  /** Prefers a category and difficulty that have this many questions not in `except`, so that a round can be fair. */
  withAtLeast?: number;
  /** Those of this game so far. One of them is drawn only when nothing else matches. */
  except: string[];
}

/** The house's questions, as one table may draw on them. It draws with the same numbers as `World.rng`. */
export interface QuestionBank {
  /** In order of name. */
  categories(): { name: string; count: number }[];
  /** Of those that match, one that the table's players have seen least. Null if none does. */
  draw(wish: QuestionWish): Question | null;
  /** The same for everybody on one day, whatever they have seen and whatever the sysop imports meanwhile. */
  drawForAll(difficulty: Difficulty, except: string[]): Question | null;
}

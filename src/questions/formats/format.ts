import type { GivenColumns } from '../tables/columns-flag.ts';

/** An entry as its file has it: nothing is tidied or checked yet. */
export interface Draft {
  line: number;
  text: string;
  /** In the order written, the right one among them. */
  answers: string[];
  right: string;
  category?: string | undefined;
  difficulty?: string | undefined;
}

export interface Fault {
  line: number;
  reason: string;
}

export type Entry = Draft | Fault;

/** What a file, or the sysop, says of a whole pack. */
export interface Label {
  pack?: string | undefined;
  credit?: string | undefined;
  licence?: string | undefined;
}

/** How an answer column names the right choice. `apart` is by a text that is no choice's, and `truth` by 1 or 0. */
export type Convention = 'text' | 'letter' | 'from-1' | 'from-0' | 'apart' | 'truth';

/** What the sysop says of a table or of JSON. */
export interface Hints {
  columns?: GivenColumns | undefined;
  answers?: Convention | undefined;
}

export interface Reading {
  entries: Entry[];
  label?: Label;
  /** Doubts about which answers are right. */
  warnings?: string[];
  /** Anything else that was left out or changed, in whole sentences. */
  notes?: string[];
}

export interface Format {
  name: string;
  recognises(text: string, hints: Hints): boolean;
  /** Throws a Problem if the file as a whole cannot be read. */
  read(text: string, hints?: Hints): Reading;
}

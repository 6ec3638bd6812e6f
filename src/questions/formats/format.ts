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

export interface Format {
  name: string;
  recognises(text: string): boolean;
  /** Throws a Problem if the file as a whole cannot be read. */
  read(text: string): { entries: Entry[]; label?: Label };
}

import type { DropFileError } from './error.ts';
import { callerAt, fieldError, labelAt, nodeAt, personAt, speedAt } from './fields.ts';
import { splitLines } from './text.ts';
import type { Found, Source } from './types.ts';

/** What a line must look like, and how to say so. */
export interface Shape {
  pattern: RegExp;
  wanted: string;
}

export const NUMBER: Shape = { pattern: /^[+-]?\d+$/, wanted: 'a number' };
export const NUMBER_OR_BLANK: Shape = { pattern: /^([+-]?\d+)?$/, wanted: 'a number' };
export const DECIMAL: Shape = { pattern: /^[+-]?\d+(\.\d*)?$/, wanted: 'a number' };
export const YES_NO: Shape = oneOf('Y', 'N');
export const TRUE_FALSE: Shape = oneOf('TRUE', 'FALSE');
export const UNLIMITED: Shape = { pattern: /^(unlimited|unlim|no ?limit|none|infinite)$/i, wanted: 'unlimited' };

export const MINUTES = 60;
export const SECONDS = 1;

/** Up to three words with no sentence punctuation. */
const NAME_LIKE = /^(?=.{2,25}$)[^ :;,]+( [^ :;,]+){0,2}(?<![.!?])$/;

export function oneOf(...words: string[]): Shape {
  return { pattern: new RegExp(`^(${words.join('|')})$`, 'i'), wanted: words.join(' or ') };
}

/**
 * The lines of a text drop file, numbered from 1. Only position gives a line meaning, so codecs `expect` the lines
 * whose shape is fixed: those reveal a file that has gained or lost one.
 */
export class Lines {
  readonly notes: string[] = [];
  readonly #path: string;
  readonly #lines: string[];

  constructor(source: Source) {
    this.#path = source.path;
    this.#lines = splitLines(source.bytes);
  }

  get count(): number {
    return this.#lines.length;
  }

  text(line: number): string {
    return this.#lines[line - 1] ?? '';
  }

  is(line: number, shape: Shape): boolean {
    return shape.pattern.test(this.text(line));
  }

  /** Nothing but empty lines follows this one. */
  endsAt(line: number): boolean {
    return this.#lines.findLastIndex((text) => text !== '') === line - 1;
  }

  refusal(line: number, field: string, cause: string): DropFileError {
    return fieldError(this.#path, `line ${line}`, field, cause);
  }

  /** Refuses a file that stops before this line. */
  reach(line: number, field: string): void {
    if (this.count < line) throw this.refusal(line, field, `is missing: the file is cut short at line ${this.count}`);
  }

  expect(line: number, field: string, shape: Shape): void {
    this.reach(line, field);
    if (this.is(line, shape)) return;
    throw this.refusal(line, field, `is not ${shape.wanted}: the file is damaged, or has gained or lost a line`);
  }

  /** Refuses a file whose last field seems to have been pushed down onto the next line. */
  refuseShifted(line: number, field: string): never {
    throw this.refusal(line, field, `seems to have moved to line ${line + 1}: the file has gained a line`);
  }

  /** For formats that end in a name. Notes may follow it, but one more name alone is the real one, pushed down. */
  expectLastName(line: number, field: string): void {
    if (this.endsAt(line + 1) && NAME_LIKE.test(this.text(line + 1))) this.refuseShifted(line, field);
  }

  found<T>(line: number, value: T): Found<T> {
    return { value, where: `line ${line}` };
  }

  /** Whether the line has the shape `yes`. */
  flag(line: number, yes: Shape): Found<boolean> {
    return this.found(line, this.is(line, yes));
  }

  caller(line: number, field = "caller's name"): Found<string> {
    return callerAt(this.#path, `line ${line}`, field, this.text(line));
  }

  person(line: number, field: string): Found<string> | null {
    return personAt(this.#path, `line ${line}`, field, this.text(line));
  }

  /** For formats with a line for each, where one of the two is enough. */
  nameAndAlias(nameLine: number, aliasLine: number): { name: Found<string> | null; alias: Found<string> | null } {
    const alias = this.person(aliasLine, 'alias');
    return { name: alias ? this.person(nameLine, "caller's name") : this.caller(nameLine), alias };
  }

  label(line: number): Found<string> | null {
    return labelAt(`line ${line}`, this.text(line));
  }

  integer(line: number): Found<number> | null {
    const value = Number(this.text(line));
    return this.is(line, NUMBER) && Number.isSafeInteger(value) ? this.found(line, value) : null;
  }

  node(line: number): Found<number> | null {
    return nodeAt(`line ${line}`, this.integer(line)?.value ?? null);
  }

  speed(line: number): Found<number> | null {
    return speedAt(`line ${line}`, this.text(line));
  }

  /** Whole seconds, from a line that counts in `MINUTES` or `SECONDS`. */
  timeLeft(line: number, unit: number): Found<number> | null {
    if (!this.is(line, DECIMAL)) {
      this.notes.push(`Line ${line} (time left) holds no number.`);
      return null;
    }
    const seconds = Math.floor(Number(this.text(line)) * unit);
    return this.found(line, Math.max(Number.MIN_SAFE_INTEGER, Math.min(Number.MAX_SAFE_INTEGER, seconds)));
  }
}

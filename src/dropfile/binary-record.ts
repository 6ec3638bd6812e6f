import type { DropFileError } from './error.ts';
import { callerAt, fieldError, personAt } from './fields.ts';
import { decodeField } from './text.ts';
import type { Found, Source } from './types.ts';

export const CLOCK_TIME = /^[ \d]\d:\d\d$/;

/** The fields of a binary drop file, by offset from 0. Codecs `reach` a field before they read it. */
export class BinaryRecord {
  readonly bytes: Buffer;
  readonly #path: string;

  constructor(source: Source) {
    this.#path = source.path;
    this.bytes = source.bytes;
  }

  refusal(offset: number, field: string, cause: string): DropFileError {
    return fieldError(this.#path, `offset ${offset}`, field, cause);
  }

  /** Refuses a file that is shorter than `size` bytes. */
  reach(size: number, field: string): void {
    if (this.bytes.length >= size) return;
    throw this.refusal(this.bytes.length, field, `is missing: the file is cut short of ${size} bytes`);
  }

  expect(offset: number, field: string, isInPlace: boolean): void {
    if (!isInPlace) throw this.refusal(offset, field, 'makes no sense: the file is damaged, shifted or cut short');
  }

  found<T>(offset: number, value: T): Found<T> {
    return { value, where: `offset ${offset}` };
  }

  /** The bytes as they are, one character each. */
  chars(offset: number, size = 1): string {
    return this.bytes.toString('latin1', offset, offset + size);
  }

  /** Text that is padded with spaces or ends at a NUL. */
  text(offset: number, size: number): string {
    const field = this.bytes.subarray(offset, offset + size);
    const end = field.indexOf(0);
    return decodeField(end < 0 ? field : field.subarray(0, end));
  }

  /** A length byte, then an area of `size` bytes whose unused part means nothing. */
  pascalText(offset: number, size: number, field: string): string {
    const length = this.bytes.readUInt8(offset);
    this.expect(offset, field, length <= size);
    return this.text(offset + 1, length);
  }

  caller(offset: number, text: string): Found<string> {
    return callerAt(this.#path, `offset ${offset}`, "caller's name", text);
  }

  alias(offset: number, text: string): Found<string> | null {
    return personAt(this.#path, `offset ${offset}`, 'alias', text);
  }

  /** A single-precision number in Microsoft Binary Format, which BASIC used before IEEE floats. */
  basicSingle(offset: number): number {
    const exponent = this.bytes.readUInt8(offset + 3);
    if (exponent === 0) return 0;
    const mantissa = this.bytes.readUIntLE(offset, 3);
    return (mantissa & 0x800000 ? -1 : 1) * (mantissa | 0x800000) * 2 ** (exponent - 152);
  }
}

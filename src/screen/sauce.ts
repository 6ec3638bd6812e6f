/** The wrapping of an art file: its SAUCE record, and the marks of formats that are not ANSI. */

/** What an art editor says about a drawing, in the last 128 bytes of the file. */
export interface Sauce {
  /** False for the formats that are not a stream of characters and ANSI codes, such as XBin or RIP. */
  isAnsi: boolean;
  /** Null where the editor left it out. */
  columns: number | null;
  /** The blink bit stands for a bright background. */
  iceColours: boolean;
}

export const RECORD_MARK = 'SAUCE00';
export const RECORD_BYTES = 128;
export const COMMENT_LINE_BYTES = 64;
export const COMMENT_MARK = 'COMNT';
const OFFSET = { dataType: 94, fileType: 95, columns: 96, commentLines: 104, flags: 105 };
const DATA_TYPE = { none: 0, character: 1 };
/** File types 0 to 2 are ASCII, ANSI and animated ANSI. */
const LAST_ANSI_FILE_TYPE = 2;
export const END_OF_FILE = 0x1a;

const SIGNATURES: Record<string, string> = {
  '\x89PNG': 'a PNG picture',
  '\xff\xd8\xff': 'a JPEG picture',
  GIF87a: 'a GIF picture',
  GIF89a: 'a GIF picture',
  'XBIN\x1a': 'an XBin drawing',
  '\x18TUNDRA24': 'a TundraDraw drawing',
  'PK\x03\x04': 'a ZIP archive',
  '\x1f\x8b\x08': 'a gzip archive',
  '%PDF-': 'a PDF document',
  '{\\rtf': 'an RTF document',
};

function hasAt(bytes: Uint8Array, start: number, text: string): boolean {
  return start >= 0 && [...text].every((character, index) => bytes[start + index] === character.charCodeAt(0));
}

/** Names the format of a file that announces itself as something other than text. */
export function foreignFormatOf(bytes: Uint8Array): string | undefined {
  return Object.entries(SIGNATURES).find(([signature]) => hasAt(bytes, 0, signature))?.[1];
}

/** Parts a file into its SAUCE record and what comes before the record and its comments. */
export function splitSauce(bytes: Uint8Array): { content: Uint8Array; sauce: Sauce | null } {
  const start = findRecord(bytes);
  if (start === null) return { content: bytes, sauce: null };
  const field = (offset: number): number => bytes[start + offset] ?? 0;
  const comments = start - field(OFFSET.commentLines) * COMMENT_LINE_BYTES - COMMENT_MARK.length;
  const isCharacters = field(OFFSET.dataType) === DATA_TYPE.character && field(OFFSET.fileType) <= LAST_ANSI_FILE_TYPE;
  const columns = field(OFFSET.columns) | (field(OFFSET.columns + 1) << 8);
  return {
    content: bytes.subarray(0, hasAt(bytes, comments, COMMENT_MARK) ? comments : start),
    sauce: {
      isAnsi: isCharacters || field(OFFSET.dataType) === DATA_TYPE.none,
      columns: isCharacters && columns > 0 ? columns : null,
      iceColours: isCharacters && (field(OFFSET.flags) & 1) === 1,
    },
  };
}

/** A text editor may have added a line end after the record. */
function findRecord(bytes: Uint8Array): number | null {
  const expected = bytes.length - RECORD_BYTES;
  return [expected, expected - 1, expected - 2].find((start) => hasAt(bytes, start, RECORD_MARK)) ?? null;
}

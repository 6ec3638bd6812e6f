// The package's `doorhouse/dropfile` export. Other people's doors depend on every name here.
export { DropFileError } from './error.ts';
export { readDropFile } from './read.ts';
export type { DropFile, FormatId, Link } from './types.ts';
export { type DropFileCall, encodeDropFile, WRITTEN_FORMATS, type WrittenFormat, writeDropFile } from './write.ts';

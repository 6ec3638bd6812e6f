import { readingArt } from '../../src/screen/ansi-art.ts';
import { finish } from '../../src/sdk/index.ts';

export const readArt = (bytes: Uint8Array) => finish(readingArt(bytes));

import { createHash } from 'node:crypto';

const KEY_BYTES = 6;
const ID = new RegExp(`^[0-9a-f]{${KEY_BYTES * 2}}$`, 'i');

/** Questions whose tidied text differs only in letter case are the same question. */
export function keyOfText(text: string): number {
  return createHash('sha256').update(text.toLowerCase()).digest().readUIntBE(0, KEY_BYTES);
}

export function idOf(key: number): string {
  return key.toString(16).padStart(KEY_BYTES * 2, '0');
}

/** Leaves out whatever is not an id. */
export function keysOf(ids: string[]): number[] {
  return ids.filter((id) => ID.test(id)).map((id) => Number.parseInt(id, 16));
}

import { DropFileError, WRITE_AFRESH } from './error.ts';
import { sameName } from './text.ts';
import type { Found, Link } from './types.ts';

const MAX_NAME_LENGTH = 80;
const MAX_NODE = 65_535;
const CHAT_HANDLE_LENGTH = 8;
const SLOWEST_MODEM = 300;
const STDERR = 2;

export function fieldError(path: string, where: string, field: string, cause: string): DropFileError {
  return new DropFileError(path, `${where} (${field}) ${cause}; ${WRITE_AFRESH}`);
}

/** A person's name, or null for an empty field. */
export function personAt(path: string, where: string, field: string, value: string): Found<string> | null {
  if (value.length > MAX_NAME_LENGTH) throw fieldError(path, where, field, `is over ${MAX_NAME_LENGTH} characters`);
  return value === '' ? null : { value, where };
}

export function callerAt(path: string, where: string, field: string, value: string): Found<string> {
  const caller = personAt(path, where, field, value);
  if (!caller) throw fieldError(path, where, field, 'is empty');
  return caller;
}

/** A label that is only shown, so one that is too long is cut instead of refused. */
export function labelAt(where: string, value: string): Found<string> | null {
  return value === '' ? null : { value: [...value].slice(0, MAX_NAME_LENGTH).join(''), where };
}

/** Boards without a network write node 0. */
export function nodeAt(where: string, value: number | null): Found<number> | null {
  return value !== null && value >= 1 && value <= MAX_NODE ? { value, where } : null;
}

/** Boards that use standard I/O still claim a socket, with a handle of -1 (ENiGMA) or 0 (Mystic). */
export function socketLink(handle: Found<number> | null): Found<Link> | null {
  if (!handle || handle.value <= STDERR) return null;
  return { value: { kind: 'socket', handle: handle.value }, where: handle.where };
}

/** Synchronet fills the alias field with its chat handle, which may be just the start of the name. */
export function isCutChatHandle(name: Found<string> | null, alias: Found<string> | null): boolean {
  if (!name || !alias || name.value.length <= CHAT_HANDLE_LENGTH) return false;
  return sameName(name.value.slice(0, CHAT_HANDLE_LENGTH).trim(), alias.value);
}

/** Null for what no modem ran at: a code, 0 for a local call, or 38400 cut to 3840 by its field. */
export function speedAt(where: string, text: string): Found<number> | null {
  const value = Number(/^\s*(\d{3,7})(?![\d.])/.exec(text)?.[1]);
  return value > 0 && value % SLOWEST_MODEM === 0 ? { value, where } : null;
}

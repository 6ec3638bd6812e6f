/** How much a door may hand the hub, which has to save or show it between other callers' keys. */

import type { Door, Outcome } from './door.ts';

const KB = 1024;
/** In characters of JSON. */
const MAX_SIZE = {
  'the state': 1024 * KB,
  'the ui': 64 * KB,
  'a memory': 64 * KB,
  'a refusal': 64 * KB,
  'a report': 64 * KB,
  'the result': 64 * KB,
  'the race result': 4 * KB,
  'the narration': 64 * KB,
  'the list of keys': 64 * KB,
  'the list of statistics': 64 * KB,
  'the list of questions shown': 64 * KB,
};
const MOST_ENTRIES_A_MOVE = 100;

/** An object's keys can only be listed all at once, so a door's huge dictionary is listed once and not for each game. */
const overEveryLimit = new WeakSet<object>();
const MOST_KEYS = MAX_SIZE['the state'] / '"":0,'.length;

/** The size of a plain value. An object is left to be counted later. */
function sizeOrQueue(value: unknown, uncounted: object[]): number {
  if (typeof value === 'string') return value.length + 2;
  if (typeof value === 'number') return value >= 0 && value < 10 && Number.isInteger(value) ? 1 : `${value}`.length;
  if (typeof value === 'boolean') return value ? 4 : 5;
  if (typeof value !== 'object' || value === null) return value === undefined ? 0 : String(value).length;
  uncounted.push(value);
  return 0;
}

/** It stops counting at the limit, so 30 MB costs no more than that. An escaped character counts as one. */
function isOver(limit: number, value: unknown): boolean {
  const uncounted: object[] = [];
  let size = sizeOrQueue(value, uncounted);
  for (let part = uncounted.pop(); part && size <= limit; part = uncounted.pop()) {
    if (Array.isArray(part)) {
      size += part.length + 1;
      if (size + part.length > limit) return true;
      for (const item of part) size += sizeOrQueue(item, uncounted);
    } else if (ArrayBuffer.isView(part)) size += part.byteLength;
    else {
      if (overEveryLimit.has(part)) return true;
      let keys = 0;
      size++;
      // V8 reads a member far faster in this kind of loop than by a list of keys.
      for (const key in part) {
        if (++keys > MOST_KEYS) {
          overEveryLimit.add(part);
          return true;
        }
        const member = size > limit ? undefined : (part as Record<string, unknown>)[key];
        if (member !== undefined) size += key.length + 4 + sizeOrQueue(member, uncounted);
      }
    }
  }
  return size > limit;
}

export function withinLimit<Value>(what: keyof typeof MAX_SIZE, value: Value): Value {
  const limit = MAX_SIZE[what];
  if (!isOver(limit, value)) return value;
  throw new RangeError(
    `${what} is over ${limit / KB} KB as JSON, or contains itself; keep large tables in the door's code`,
  );
}

function needFew(what: string, { length }: unknown[]): void {
  if (length > MOST_ENTRIES_A_MOVE) throw new RangeError(`a move has over ${MOST_ENTRIES_A_MOVE} ${what}`);
}

export function checkOutcome(outcome: Outcome<unknown>): void {
  const { state, scores = [], memories = [], feats = [], shown = [], reported } = outcome;
  needFew('scores', scores);
  needFew('memories', memories);
  needFew('feats', feats);
  needFew('questions shown', shown);
  withinLimit('the state', state);
  for (const { memory } of memories) withinLimit('a memory', memory);
  withinLimit('the list of questions shown', shown);
  withinLimit('a report', reported);
}

const SHARED = { lines: 12, width: 36 };

/** What a door's `share` says of a finished daily game. Throws if that is not a few short lines of ASCII. */
export function sharedLines(door: Pick<Door, 'share'>, state: unknown): string[] {
  const lines = door.share?.(state) ?? [];
  const fits = (line: unknown): boolean =>
    typeof line === 'string' && line.length <= SHARED.width && /^[ -~]*$/.test(line);
  if (!Array.isArray(lines) || lines.length > SHARED.lines || !lines.every(fits))
    throw new RangeError(`share must return at most ${SHARED.lines} lines of ${SHARED.width} ASCII characters`);
  return lines;
}

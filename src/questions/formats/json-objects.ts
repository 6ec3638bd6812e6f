/** Finding the questions in JSON without building all of it. That gives each its line, however it is wrapped. */

import { Problem } from '../../home/problem.ts';
import { LIMITS, needRoomForEntries } from '../limits.ts';
import type { Fault } from './format.ts';

const TOKEN = /\\.|"(?:\s{0,20}:)?|[{}\n]/g;
const MAX_DEPTH = 50;
const MAX_KEY_LENGTH = 60;

export interface Found {
  line: number;
  value: Record<string, unknown>;
}

type KeyTest = (keys: string[]) => boolean;

interface Open {
  line: number;
  index: number;
  keys: string[];
  holdsQuestions: boolean;
}

function parsed(line: number, json: string): Found | Fault {
  if (json.length > LIMITS.rowLength) return { line, reason: `it has over ${LIMITS.rowLength} characters` };
  try {
    return { line, value: JSON.parse(json) };
  } catch {
    return { line, reason: 'it is not valid JSON' };
  }
}

/** The innermost objects whose keys pass the test. Replies saved one after another, and JSON Lines, do as well as a list. */
export function* questionObjects(
  text: string,
  isQuestion: KeyTest,
  isPartOfOne = isQuestion,
): Generator<Found | Fault> {
  const stack: Open[] = [];
  let [line, count, quoteAt] = [1, 0, -1];
  const broken = new Problem('its JSON is cut short, or has a stray brace or quote; save it again');
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token[0] === '"') {
      const keys = stack.at(-1)?.keys;
      if (
        quoteAt >= 0 &&
        token.endsWith(':') &&
        index - quoteAt < MAX_KEY_LENGTH &&
        keys &&
        keys.length < LIMITS.cellsInRow
      )
        keys.push(text.slice(quoteAt + 1, index));
      quoteAt = quoteAt < 0 ? index : -1;
      if (token.includes('\n')) line += token.split('\n').length - 1;
    } else if (token === '\n') [line, quoteAt] = [line + 1, -1];
    else if (quoteAt < 0 && token === '{') {
      if (stack.push({ line, index, keys: [], holdsQuestions: false }) > MAX_DEPTH) throw broken;
    } else if (quoteAt < 0 && token === '}') {
      const open = stack.pop();
      if (!open) throw broken;
      const isOne = !open.holdsQuestions && isQuestion(open.keys);
      const outer = stack.at(-1);
      const followsOne = outer ? outer.holdsQuestions : count > 0;
      if (outer) outer.holdsQuestions ||= isOne || open.holdsQuestions;
      if (!isOne && (!followsOne || open.holdsQuestions || !isPartOfOne(open.keys))) continue;
      needRoomForEntries(++count);
      yield isOne
        ? parsed(open.line, text.slice(open.index, index + 1))
        : { line: open.line, reason: 'its question or its choices are missing, or their key is misspelt' };
    }
  }
  if (stack.length > 0) throw broken;
}

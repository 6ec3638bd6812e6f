import { decodeHTMLStrict } from 'entities/decode';
import { z } from 'zod';
import { Problem } from '../../home/problem.ts';
import type { Draft, Entry, Format } from './format.ts';

const TOKEN = /\\.|["{}\n]/g;
const QUESTION_KEY = /"(?:question|correct_answer|incorrect_answers)"\s*:/;
const BASE64 = /^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;
const MAX_ENCODED_LENGTH = 10_000;

/** Collections that have been through other programs can have 1984 or true without quotes. */
const Scalar = z.union([
  z.string(),
  z.number().transform(String),
  z.boolean().transform((is) => (is ? 'True' : 'False')),
]);
const Result = z.object({
  question: z.string(),
  correct_answer: Scalar,
  incorrect_answers: z.array(Scalar),
  category: z.string().nullish(),
  difficulty: z.string().nullish(),
});

/** The objects that hold no others. This finds each question's line, and copes with replies saved one after another. */
function innermostObjects(text: string): { line: number; json: string }[] {
  const objects: { line: number; json: string }[] = [];
  let open: { line: number; index: number } | null = null;
  let [line, depth, inString] = [1, 0, false];
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (token === '\n') [line, inString] = [line + 1, false];
    if (token === '"') inString = !inString;
    if (inString) continue;
    if (token === '{') [open, depth] = [{ line, index }, depth + 1];
    if (token !== '}') continue;
    if (open) objects.push({ line: open.line, json: text.slice(open.index, index + 1) });
    [open, depth] = [null, depth - 1];
  }
  if (depth !== 0) throw new Problem('its JSON is cut short, or has a stray brace or quote; save it again');
  return objects;
}

function entryOf(line: number, json: string): Entry {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return { line, reason: 'it is not valid JSON' };
  }
  const { data, error } = Result.safeParse(value);
  if (!data) return { line, reason: `"${String(error.issues[0]?.path[0])}" is missing or of the wrong kind` };
  const { question: text, correct_answer: right, incorrect_answers: wrong, category, difficulty } = data;
  return { line, text, right, answers: [right, ...wrong], category: category ?? '', difficulty: difficulty ?? '' };
}

/** A reply does not name its encoding, and one string cannot show it: `True` is valid base64. */
function decoderFor(questions: string[]): (text: string) => string {
  const areMost = (test: (text: string) => boolean): boolean =>
    questions.filter((text) => text.length < MAX_ENCODED_LENGTH && test(text)).length * 2 > questions.length;
  if (areMost((text) => BASE64.test(text))) return (text) => Buffer.from(text, 'base64').toString('utf8');
  if (areMost((text) => !text.includes(' ') && /%[0-9A-F]{2}|\+/i.test(text)))
    return (text) => decodeURIComponent(text.replaceAll('+', ' '));
  return (text) => decodeHTMLStrict(text);
}

function decoded(draft: Draft, decode: (text: string) => string): Entry {
  const { line, text, right, answers, category = '', difficulty = '' } = draft;
  try {
    return {
      line,
      text: decode(text),
      right: decode(right),
      answers: answers.map(decode),
      // With this prefix, some names are too long for a category.
      category: decode(category).replace(/^Entertainment: /, ''),
      difficulty: decode(difficulty),
    };
  } catch {
    return { line, reason: 'its percent-encoding is broken' };
  }
}

export const OPEN_TRIVIA_DB: Format = {
  name: 'Open Trivia DB',
  recognises: (text) => /^[ \t]*[[{]/m.test(text) && /"(?:correct_answer|response_code)"\s*:/.test(text),
  read(text) {
    const entries = innermostObjects(text)
      .filter(({ json }) => QUESTION_KEY.test(json))
      .map(({ line, json }) => entryOf(line, json));
    const code = /"response_code"\s*:\s*([1-9]\d?)/.exec(text)?.[1];
    if (code && entries.length === 0)
      throw new Problem(`it is a refusal from Open Trivia DB (response code ${code}); fetch the questions again`);
    const decode = decoderFor(entries.flatMap((entry) => ('reason' in entry ? [] : entry.text)));
    return {
      entries: entries.map((entry) => ('reason' in entry ? entry : decoded(entry, decode))),
      label: { credit: 'Open Trivia Database, opentdb.com', licence: 'CC BY-SA 4.0' },
    };
  },
};

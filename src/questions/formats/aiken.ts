import { needRoomForEntries } from '../limits.ts';
import type { Entry, Format } from './format.ts';

const CHOICE = /^([A-Z])[.)](.*)$/is;
const ANSWER = /^ANSWER\s*:\s*(.*)$/is;
const ONE_LETTER = /^([A-Z])(?:[.)](.*))?$/is;
const MORE_LETTERS = /^(?:(?:[,;&]|and|or)? ?[A-H][.)]? ?){1,7}$/;
const AFTERWORD = /^(?:explanation|feedback|rationale)\s*:/i;
const SEVERAL = 'it has more than one right answer';

interface Block {
  line: number;
  text: string;
  letters: string;
  answers: string[];
}

function closed({ letters, ...block }: Block, answer: string): Entry {
  const { line, answers } = block;
  if (answers.length === 0) return { line, reason: 'there are no choices such as "A. Paris"' };
  // Moodle goes by position and a reader by the letter, so there is no telling which was meant.
  if (!'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.startsWith(letters))
    return { line, reason: 'the choices are not lettered in order from A' };
  const [, letter = '?', after = ''] = ONE_LETTER.exec(answer) ?? [];
  const right = answers[letters.indexOf(letter.toUpperCase())];
  if (right === undefined) return { line, reason: 'ANSWER: must give the letter of one choice' };
  const isRepeated = (choice: string): boolean => choice.trim().toLowerCase() === after.trim().toLowerCase();
  if (after.trim() === '' || isRepeated(right)) return { ...block, right };
  if (answers.some(isRepeated)) return { line, reason: "ANSWER: gives one choice's letter and another's text" };
  return !right.includes(after.trim()) && /[.),;&]|and|or/.test(after) && MORE_LETTERS.test(after.trim())
    ? { line, reason: SEVERAL }
    : { ...block, right };
}

function read(content: string): { entries: Entry[] } {
  const entries: Entry[] = [];
  const unfinished = ({ line }: Block): Entry => ({ line, reason: 'it does not end in an ANSWER: line' });
  let block: Block | undefined;
  let followsGap = false;
  for (const [index, written] of content.split('\n').entries()) {
    const [line, text] = [index + 1, written.trim()];
    const [answer, choice] = [ANSWER.exec(text), CHOICE.exec(text)];
    const letter = choice?.[1]?.toUpperCase() ?? '';
    const last = block || followsGap ? undefined : entries.at(-1);
    if (answer && last && /^[A-H][.)]?$/.test(answer[1] ?? ''))
      entries.splice(-1, 1, { line: last.line, reason: SEVERAL });
    else if (last && AFTERWORD.test(text)) continue;
    else if (answer) {
      entries.push(block ? closed(block, answer[1] ?? '') : { line, reason: 'ANSWER: has no question before it' });
      block = undefined;
    } else if (block && choice && (letter === 'A' || block.answers.length > 0)) {
      block.letters += letter;
      block.answers.push(choice[2] ?? '');
    } else if (block?.answers.length === 0 && text !== '' && !followsGap) {
      block.text += ` ${text}`;
    } else if (text !== '') {
      // An entry's first line is its question, even if it starts with an initial.
      if (block) entries.push(unfinished(block));
      block = { line, text, letters: '', answers: [] };
    }
    needRoomForEntries(entries.length);
    followsGap = text === '';
  }
  return { entries: block ? [...entries, unfinished(block)] : entries };
}

export const AIKEN: Format = {
  name: 'Aiken',
  recognises: (text) => /^[^\S\n]*ANSWER[^\S\n]*:/im.test(text) && /^[^\S\n]*A[.)]/im.test(text),
  read,
};

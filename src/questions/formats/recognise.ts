import { Problem } from '../../home/problem.ts';
import { AIKEN } from './aiken.ts';
import { CSV } from './csv.ts';
import { DOORHOUSE } from './doorhouse.ts';
import type { Format } from './format.ts';
import { OPEN_TRIVIA_DB } from './open-trivia-db.ts';
import { OPEN_TRIVIA_QA } from './open-trivia-qa.ts';

const FORMATS = [OPEN_TRIVIA_DB, OPEN_TRIVIA_QA, DOORHOUSE, AIKEN, CSV];

/** Good Time Trivia's entries are a question, an answer and a number of points. */
function hasTypedAnswers(text: string, path: string): boolean {
  if (/\.qa$/i.test(path) || /^-- (QA|Answer) metadata begin/m.test(text)) return true;
  const lines = text.split('\n', 100).filter((line) => line.trim() !== '');
  return lines.length >= 3 && lines.every((line, index) => index % 3 !== 2 || /^\d+$/.test(line.trim()));
}

function refusalOf(text: string, path: string): string {
  if (text.trim() === '') return 'it is empty; check that it was saved';
  if (hasTypedAnswers(text, path))
    return 'it is a typed-answer .qa file, which has no wrong answers to choose among; use a multiple-choice file';
  if (text.includes('\0')) return 'it is not text; unpack an archive, or save a spreadsheet as CSV';
  return (
    'it is not in Doorhouse, OpenTriviaQA, Open Trivia DB or Aiken format; ' +
    'a CSV file needs a header row such as Question,Answer,Wrong 1,Wrong 2,Wrong 3'
  );
}

/** By content. The path only helps to explain a refusal. */
export function recognise(text: string, path: string): Format {
  const format = FORMATS.find(({ recognises }) => recognises(text));
  if (!format) throw new Problem(refusalOf(text, path));
  return format;
}

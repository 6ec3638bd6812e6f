import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../src/questions/limits.ts';
import { readPack } from '../../src/questions/read-pack.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { faultsOf, linesOf, packOf } from './fixtures.ts';

const lines = (...each: string[]) => each.join('\n');
const GOOD = 'Q: Is it sound?\n+ Yes\n- No\n';

describe('our format', () => {
  const FILE = lines(
    ...['# A comment', 'Pack: Town lore', 'Credit: Ida Quill', 'Licence: CC0', '', 'Q: Which river runs'],
    ...['through Exampleton?', '- The Marl', '+ The Wend, which', '  is long', '', 'category: Weather'],
    ...['q (HARD): How cold?', '+ -40', '- -4'],
  );

  test('has headers, comments, wrapped lines and an optional difficulty', () => {
    expect(linesOf(FILE, 'river_towns.txt')).toEqual([
      'River Towns|medium|Which river runs through Exampleton?|The Marl|*The Wend, which is long',
      'Weather|hard|How cold?|*-40|-4',
    ]);
    expect(packOf(FILE)).toMatchObject({ name: 'Town lore', credit: 'Ida Quill. CC0.', faults: [] });
  });

  test("gives way to the sysop's options", () => {
    const pack = packOf(FILE, 'a.txt', { pack: 'Mine', licence: 'MIT', category: 'Local' });
    expect(pack).toMatchObject({ name: 'Mine', credit: 'Ida Quill. MIT.' });
    expect(pack.questions.map(({ card }) => card.category)).toEqual(['Local', 'Local']);
  });

  test.each([
    ['Q: What?\n- A\n- B', 'exactly one answer'],
    ['Q: What?\n+ A\n+ B', 'exactly one answer'],
    ['Q: What?\n+ A\n- A', 'no wrong answer'],
    ['Q: What?\n+ A\n- B\nC', 'line 8 needs'],
    ['What?\n+ A\n- B', 'must start with "Q:"'],
    ['Q:\n+ A\n- B', 'the question is empty'],
    ['Q (tough): What?\n+ A\n- B', '"tough" is not easy, medium or hard'],
    ['Q: What?\n+ A\n- B\n- C\n- D\n- E', '5 answers, and the most is 4'],
    [`Q: ${'x'.repeat(LIMITS.questionLength + 1)}\n+ A\n- B`, 'the question has 601 characters'],
    [`Q: What?\n+ A\n- ${'x'.repeat(LIMITS.answerLength + 1)}`, 'an answer has 207 characters'],
    ['Q: IS IT  sound?\n+ A\n- B', 'repeats the question on line 1'],
  ])('skips only the faulty entry, with its line: %#', (entry, reason) => {
    const file = `${GOOD}\n${entry}\n\nQ: And this?\n+ Yes\n- No`;
    expect(faultsOf(file)).toEqual([expect.stringMatching(new RegExp(`^5: .*${reason}`))]);
    expect(linesOf(file)).toHaveLength(2);
  });
});

describe('any format', () => {
  test('loses whatever a terminal could act on', () => {
    expect(linesOf('\x1b[1mQ: Wh\x07at\x1b[2J \u202eis\x9b it?\n+ A\x00\n- B\x1b')).toEqual([
      'Sample|medium|What is it?|*A|B',
    ]);
  });

  test.each(['None of these', 'all of the above.', 'Neither'])('keeps "%s" last', (last) => {
    const [question] = packOf(`Q: Which?\n+ ${last}\n- Ink\n- Glue`).questions;
    expect(question?.card).toMatchObject({ answers: ['Ink', 'Glue', last], right: 2, keepsLast: true });
  });

  test('does not pin a title that only sounds like that', () => {
    expect(packOf('Q: Which?\n+ All of Me\n- None but the Brave').questions[0]?.card.keepsLast).toBe(false);
  });

  test.each([
    ['UTF-8', Buffer.from('“Café” Zoë')],
    ['Windows-1252', Buffer.from('\x93Caf\xe9\x94 Zo\xeb', 'latin1')],
    ['CP437', Buffer.from('"Caf\x82" Zo\x89', 'latin1')],
    ['UTF-8 with a broken quote', Buffer.from('\xe2\x80\x9cCaf\xc3\xa9\xe2\x80? Zo\xc3\xab', 'latin1')],
  ])('reads a line of %s among lines of UTF-8', (_, bytes) => {
    const file = Buffer.concat([Buffer.from('Q: '), bytes, Buffer.from('\r\n+ Łódź\r- No\n\x1a')]);
    expect(linesOf(file)).toEqual(['Sample|medium|"Café" Zoë|*Łódź|No']);
  });
});

describe('OpenTriviaQA', () => {
  const FILE = lines(
    ...['', '#Q Who wrote these lines?', 'A kettle sang,', '', 'I never learned.', '^ Ida', 'A Tom', 'B Ida', 'C Tom'],
    ...['D', '', '#Q Lost?', '^ Ink', 'A Tea', 'B Glue', '', '#Q Unanswered?', 'A Tea'],
  );

  test('takes all before the ^ for the question, and merges repeated and empty choices', () => {
    expect(linesOf(FILE, 'poems')).toEqual([
      'Poems|medium|Who wrote these lines? A kettle sang, I never learned.|Tom|*Ida',
    ]);
    expect(faultsOf(FILE)).toEqual([expect.stringMatching(/^12: .*not among/), expect.stringMatching(/^17: no line/)]);
  });

  test('is credited to its source', () => {
    expect(packOf(FILE).credit).toMatch(/^OpenTriviaQA .* CC BY-SA 4\.0\.$/);
  });
});

describe('Open Trivia DB', () => {
  const result = (encode: (text: string) => string) => ({
    type: encode('boolean'),
    difficulty: encode('hard'),
    category: encode('Entertainment: Film & TV'),
    question: encode("Is Jo's café {100%} C++? "),
    correct_answer: encode('True'),
    incorrect_answers: [encode('1984')],
  });
  const html = (text: string) => text.replace('&', '&amp;').replace("'", '&#039;').replace('é', '&eacute;');
  const EXPECTED = ["Film & TV|hard|Is Jo's café {100%} C++?|*True|1984"];

  test.each([
    ['HTML entities', html],
    ['RFC 3986', encodeURIComponent],
    ['legacy URL', (text: string) => encodeURIComponent(text).replaceAll('%20', '+')],
    ['base64', (text: string) => Buffer.from(text).toString('base64')],
  ])('works out the encoding: %s', (_, encode) => {
    expect(linesOf(JSON.stringify({ response_code: 0, results: [result(encode)] }))).toEqual(EXPECTED);
  });

  test('takes a bare array, and replies saved one after another', () => {
    expect(linesOf(JSON.stringify([result(html)]))).toEqual(EXPECTED);
    const file = `{"response_code":5,"results":[]}${JSON.stringify({ results: [result(html)] })}`;
    expect(linesOf(file)).toEqual(EXPECTED);
    expect(packOf(file).credit).toBe('Open Trivia Database, opentdb.com. CC BY-SA 4.0.');
  });

  test('gives the line of a faulty entry', () => {
    const file = lines('[', `${JSON.stringify(result(html))},`, '{"question": "What?", "correct_answer": "Tea"}]');
    expect(faultsOf(file)).toEqual(['3: "incorrect_answers" is missing or of the wrong kind']);
  });
});

describe('Aiken', () => {
  test('takes either kind of letter, no blank lines, and a question that starts with an initial', () => {
    expect(linesOf('A. Quill wrote what?\rA) Odes\rB) Plays\rANSWER: B\rIs it so?\rA.True\rB.False\rANSWER:A')).toEqual(
      ['Sample|medium|A. Quill wrote what?|Odes|*Plays', 'Sample|medium|Is it so?|*True|False'],
    );
  });

  test('finds its feet after a faulty entry', () => {
    const file = lines(
      ...['Unclosed?', 'A. x', 'B. y', 'Beyond?', 'A. x', 'B. y', 'ANSWER: C', 'Gap?', 'A. x', 'C. y', 'ANSWER: C'],
      ...['Two?', 'A. x', 'B. y', 'ANSWER: A, B', 'Sound?', 'A. x', 'B. y', 'ANSWER: A'],
    );
    expect(faultsOf(file)).toEqual([
      '1: it does not end in an ANSWER: line',
      '4: ANSWER: must give the letter of one choice',
      '8: the choices are not lettered in order from A',
      '12: ANSWER: must give the letter of one choice',
    ]);
    expect(linesOf(file)).toEqual(['Sample|medium|Sound?|*x|y']);
  });
});

describe('a file is refused', () => {
  test.each([
    ['town.qa', 'Which river?\nThe Wend\nten\n', 'typed-answer .qa file, which has no wrong answers'],
    ['renamed.txt', 'Which river?\nThe Wend\n10\n\nHow many?\nThree\n5\n', 'typed-answer'],
    ['empty.txt', '\n', 'it is empty'],
    ['book.xlsx', 'PK\x03\x04\x14\x00\x00\x00', 'save a spreadsheet as CSV'],
    ['letter.txt', 'Dear sysop,', 'a CSV file needs a header row'],
    ['reply.json', '{"response_code":5,"results":[]}', 'response code 5'],
    ['cut.json', '{"results":[{"question":"Why?","correct_answer":"So', 'cut short'],
    ['faulty.txt', 'Q: What?\n+ Only this', 'line 1: there is no wrong answer'],
    ['credit.txt', `Credit: ${'x'.repeat(LIMITS.creditLength)}\n${GOOD}`, 'shorten them to 200'],
    ['pack.txt', `Pack: ${'x'.repeat(LIMITS.packNameLength + 1)}\n${GOOD}`, '1 to 40 characters'],
    ['category.txt', `Category: ${'x'.repeat(LIMITS.categoryLength + 1)}\n${GOOD}`, 'the category has 31'],
  ])('with the reason: %s', (name, content, reason) => {
    expect(() => packOf(content, name)).toThrow(reason);
  });

  test('if it is missing, a folder, or too large', async () => {
    const folder = scratchFolder();
    await expect(readPack(join(folder, 'none'))).rejects.toThrow('no such file');
    await expect(readPack(folder)).rejects.toThrow('it is a folder');
    await expect(readPack(putFile(join(folder, 'big'), Buffer.alloc(LIMITS.fileBytes + 1)))).rejects.toThrow(
      'over 32 MB',
    );
    expect(() => packOf(GOOD + 'Q:\n'.repeat(LIMITS.entriesInFile))).toThrow('over 200000 entries');
    expect(() => packOf(GOOD + '\n'.repeat(LIMITS.linesInFile))).toThrow('over 2000000 lines');
  });
});

import { expect, test } from 'vitest';
import { faultsOf, linesOf, packOf } from './fixtures.ts';

const HEADER = ['Category', 'Difficulty', 'Question', 'Correct Answer', 'Wrong 1', 'Wrong 2'];
const ROWS = [
  ['Towns', 'easy', 'Who opened the "Blue Café", long ago; or later?', "Zoë O'Hara", 'Tom', '1,200'],
  ['', '', 'Exampleton has a harbour.', 'False', 'True', ''],
];
const EXPECTED = [
  `Towns|easy|Who opened the "Blue Café", long ago; or later?|*Zoë O'Hara|Tom|1,200`,
  'Sample|medium|Exampleton has a harbour.|*False|True',
];

function csv(rows = [HEADER, ...ROWS], delimiter = ',', end = '\n') {
  const quoted = (cell: string) => (/[",;]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
  return rows.map((row) => row.map(quoted).join(delimiter) + end).join('');
}

test.each<[string, string | Buffer]>([
  ['clean', csv()],
  ['semicolons', csv(undefined, ';')],
  ['tabs', csv(undefined, '\t')],
  ['spaces after commas', csv(undefined, ', ')],
  ['CR LF', csv(undefined, ',', '\r\n')],
  ['a byte-order mark', `\ufeff${csv()}`],
  ['a title row', `Pub quiz: 12" edition, 2024,,,\n\n${csv()}`],
  ["Excel's sep= line", `sep=;\n${csv(undefined, ';')}`],
  ['blank rows', csv(undefined, ',', '\n\n,,,,,\n')],
  ['Windows-1252', Buffer.from(csv().replace("'", '\x92'), 'latin1')],
  ['UTF-16', Buffer.from(`\ufeff${csv(undefined, '\t')}`, 'utf16le')],
  ['header case', csv([HEADER.map((name) => name.toUpperCase().replace(' ', '_')), ...ROWS])],
  ['other columns', csv([HEADER, ...ROWS].map((row, index) => ['', index ? `${index}` : 'No.', ...row, '']))],
  ['the header twice', csv([HEADER, ROWS[0], HEADER, ROWS[1]])],
  ['TRUE and FALSE', csv().replace('False,True', 'FALSE,TRUE')],
  ['a line break in a cell', csv().replace('long ago', 'long\nago')],
  ['a code fence', `\`\`\`csv\n${csv()}\`\`\`\n`],
])('a CSV file reads the same with %s', (_, content) => {
  expect(linesOf(content)).toEqual(EXPECTED);
  expect(packOf(content)).toMatchObject({ format: 'CSV', faults: [] });
});

test.each([
  ['letter', 'Question,A,B,C,Answer\nWhich?,x,y,z,b\nHow many?,2,1,3,B'],
  ['letter, with the columns in another order', 'Answer,C,A,B,Question\nB,z,x,y,Which?\nB,3,2,1,How many?'],
  ['number', 'Question,Option 1,Option 2,Option 3,Correct\nWhich?,x,y,z,2\nHow many?,2,1,3,2'],
  ['text', 'Question,Answer 1,Answer 2,Answer 3,Answer\nWhich?,x,y,z,Y\nHow many?,2,1,3,1'],
])('the right choice may be given by %s', (_, content) => {
  expect(linesOf(content)).toEqual(['Sample|medium|Which?|x|*y|z', 'Sample|medium|How many?|2|*1|3']);
});

test('an answer that could be read two ways is not guessed', () => {
  expect(faultsOf('Question,A,B,Answer\nSure?,1,2,2\nHow many?,2,1,1')).toEqual([
    "3: the answer 1 could be a choice's text or its place",
  ]);
});

test('a row that a stray comma has shifted is skipped, with the line that it starts on', () => {
  expect(faultsOf('Title\n\nQuestion,Answer,Wrong\n"Two\nlines?",x,y\n\nWell, what?,x,y\nLone?,x')).toEqual([
    expect.stringMatching(/^7: it has more cells than the header/),
    '8: there is no wrong answer',
  ]);
});

test.each([
  ['Question,Answer\nWhy?,So', 'line 1 has no columns for wrong answers'],
  ['Question,A,B\nWhy?,x,y', 'line 1 has no column for the right answer'],
  ['Question,Answer,Correct,Wrong\nWhy?,x,y,z', 'two columns for the right answer'],
  ['Question,Answer,Wrong\nWhy?,x,y\n"Open,x,y\nNext?,x,y', 'the row on line 3 opens a quote'],
])('a CSV file that cannot be read is refused with the cause: %#', (content, cause) => {
  expect(() => packOf(content)).toThrow(cause);
});

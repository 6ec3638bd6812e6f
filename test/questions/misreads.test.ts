/** Files as people really write them, each of which could be taken for something else. */

import { expect, test } from 'vitest';
import { answersOf, faultsOf, linesOf, packOf } from './fixtures.ts';

const json = (...objects) => JSON.stringify(objects, null, 1);
const RIVERS = ['Wend', 'Marl', 'Ossa'];
const asking = (options, rest) => json({ question: 'Which?', options, ...rest });
const numbered = RIVERS.map((text, index) => ({ id: index + 1, text }));
const ABC = 'Question,A,B,C,Answer\n';
const APART = 'Question,Answer,Wrong 1,Wrong 2\n';

test.each([
  ['an index beside ids', asking(numbered, { correctIndex: 0 }), '*Wend|Marl|Ossa'],
  ['a letter for an index', asking({ C: 'Wend', A: 'Marl', B: 'Ossa' }, { answer_idx: 'C' }), '*Wend|Marl|Ossa'],
  [
    'numerals as labels',
    asking(
      RIVERS.map((value, at) => ({ label: 'i'.repeat(at + 1), value })),
      { answer: 'Marl' },
    ),
    'Wend|*Marl|Ossa',
  ],
  [
    'points as values',
    asking(
      RIVERS.map((text, at) => ({ text, value: 10 * at })),
      { answer: 0 },
    ),
    '*Wend|Marl|Ossa',
  ],
  ['a plural in brackets', 'Question,Answer,Wrong Answer(s)\nWhich?,Wend,"Marl, Ossa"', '*Wend|Marl|Ossa'],
  ['choices that could be headings', 'Answer,Question,A,B,C,D\nB,Who has the gadgets?,M,Q,C,R', 'M|*Q|C|R'],
  ['initials', 'Question,Answer,Wrong 1\nWho?,A. Quill,B. Nib', '*A. Quill|B. Nib'],
  [
    'a choice that names two others',
    'Which?\nA. Wend\nB. Marl\nC. Both A and B\nANSWER: C. A and B',
    'Wend|Marl|*Both A and B',
  ],
  ['an id', asking(numbered, { answer: 2 }), 'Wend|*Marl|Ossa'],
  [
    'words as labels',
    asking(
      RIVERS.map((label, at) => ({ label, value: 'abc'[at] })),
      { answer: 'b' },
    ),
    'Wend|*Marl|Ossa',
  ],
  [
    'words as values',
    asking(
      RIVERS.map((value, at) => ({ option: 'ABC'[at], value })),
      { answer: 'B' },
    ),
    'Wend|*Marl|Ossa',
  ],
  [
    'numbers as values',
    asking(
      [4, 5, 6].map((value, at) => ({ label: 'ABC'[at], value })),
      { answer: 'B' },
    ),
    '4|*5|6',
  ],
  [
    'a list of texts and one of labels',
    asking({ text: RIVERS, label: [...'ABC'] }, { answerKey: 'C' }),
    'Wend|Marl|*Ossa',
  ],
  ['q and a', json({ q: 'Which?', options: RIVERS, a: 0 }), '*Wend|Marl|Ossa'],
  ['Q and A', 'Q,A,Wrong 1,Wrong 2\nWhich?,Wend,Marl,Ossa', '*Wend|Marl|Ossa'],
  ['8 for 8.0', `${ABC}Legs?,6.0,8.0,10.0,8`, '6.0|*8.0|10.0'],
  ['a full stop', `${ABC}Which?,Wend,Marl,Ossa,Marl.`, 'Wend|*Marl|Ossa'],
  ['labels on wrong answers', `${APART}Which?,B) Marl,A) Wend,C) Ossa`, '*Marl|Wend|Ossa'],
  [
    'advice in headings',
    'Question - max 120 characters,Answer 1,Answer 2,Answer 3 (Optional),Correct answer(s)\nWhich?,Wend,Marl,Ossa,3',
    'Wend|Marl|*Ossa',
  ],
  ['F', 'Question,Answer\nIs it?,F', 'True|*False'],
  ['F among choices', `${ABC}Is it?,True,False,,F`, 'True|*False'],
  ['No', 'Question,Answer\nIs it?,No', 'Yes|*No'],
  ['a Markdown rule', '| Question | Answer | Wrong 1 |\n|:---|:---:|---|\n| Which? | Wend | Marl |', '*Wend|Marl'],
  ['a header said again otherwise', `${APART}Which?,Wend,Marl,Ossa\nquestion,answer,wrong1,wrong2`, '*Wend|Marl|Ossa'],
])('%s', (_, file, answers) => {
  expect(answersOf(file)).toEqual([answers]);
  expect(packOf(file)).toMatchObject({ warnings: [], faults: [] });
});

test.each([
  'Question #,Question,Answer,Wrong 1\n1,Which?,Wend,Marl',
  'Question #,Text,Answer,Wrong 1\n1,Which?,Wend,Marl',
  'Title,Text,Answer,Wrong 1\nWhich?,It is the longest.,Wend,Marl',
  'Why?\nA. So\nB. No\nANSWER: A\nExplanation: it is.\nWhich?\nA. Wend\nB. Marl\nANSWER: A',
])('the question is found in %j', (file) => {
  expect(linesOf(file).at(-1)).toBe('Sample|medium|Which?|*Wend|Marl');
});

test('headings in another language are known by their repeating', () => {
  const file = 'Texte de la question;Bonne réponse;Faux;Faux\nLaquelle ?;Wend;Marl;Ossa';
  expect(answersOf(file, { columns: 'question,answer,wrong,wrong' })).toEqual(['*Wend|Marl|Ossa']);
});

test.each([
  ['Question,A,B,Answer\nIs it?,True,False,1\nIs it not?,True,False,0', 'truth', 'from-0'],
  [
    json(...[1, 0].map((answer) => ({ question: `${answer}?`, options: ['True', 'False'], answer }))),
    'from-0',
    'truth',
  ],
] as const)('1 and 0 for true and false are a guess: %#', (file, guessed, other) => {
  const readings = { truth: ['*True|False', 'True|*False'], 'from-0': ['True|*False', '*True|False'] };
  expect(answersOf(file)).toEqual(readings[guessed]);
  expect(packOf(file).warnings).toEqual([expect.stringContaining(`use --answers ${other}`)]);
  expect(answersOf(file, { answers: other })).toEqual(readings[other]);
});

test.each([
  [
    'one 0 in many rows',
    `Question,A,B,C,D,Answer\n${Array.from({ length: 30 }, (_, row) => `${row}?,w,x,y,z,${row && 1 + (row % 3)}`).join('\n')}`,
    'from-1',
  ],
  ['one slip among numbers', `${ABC}One?,2,3,4,3\nTwo?,0,1,2,2\nThree?,0,1,2,1\nSlip?,4,6,8,2`, 'text'],
  ['an index that is never 0', asking(numbered, { correctIndex: 1 }), 'from-1'],
])('%s brings a warning', (_, file, answers) => {
  expect(packOf(file).warnings).toEqual([expect.stringContaining(`--answers ${answers} if`)]);
});

test('a flag for counting holds, whatever numbers the choices have', () => {
  expect(answersOf(asking(numbered, { answer: 1 }), { answers: 'from-0' })).toEqual(['Wend|*Marl|Ossa']);
  expect(answersOf(asking(numbered, { answer: 1 }), { answers: 'from-1' })).toEqual(['*Wend|Marl|Ossa']);
});

test('letters beside wrong answers need a flag, which makes choices of those', () => {
  const file = `${APART}Which?,B,Wend,Marl\nAnd?,A,Ossa,Tay`;
  expect(() => packOf(file)).toThrow('--answers letter');
  expect(() => packOf(`${APART}Which?,B,Wend,Marl`)).toThrow('--answers letter');
  expect(answersOf(file, { answers: 'letter' })).toEqual(['Wend|*Marl', '*Ossa|Tay']);
  expect(answersOf(file, { answers: 'apart' })).toEqual(['*B|Wend|Marl', '*A|Ossa|Tay']);
});

test.each([
  [
    `${APART}Which?,Wend,Marl,Ossa\nQuestion,Wrong 1,Wrong 2,Answer\nAnd?,Wend,Marl,Ossa`,
    'line 3 begins a second table',
  ],
  [`${ABC}Which?,Wend,Marl,Ossa,Wend; Ossa`, 'names no choice'],
  [`${ABC}Which?,Wend,Marl,Ossa,Marl (B)`, 'names no choice'],
  [`${ABC}Which?,Wend,Marl,Ossa,AC`, 'the right answer is missing'],
  [asking(numbered, { answer: 0 }), '--answers from-0 or --answers from-1'],
  ['Title,Text,Answer,Wrong 1\nQ1,Which?,Wend,Marl\nQ2,And?,Ossa,Tay', '--columns question=text'],
])('%j is refused', (file, why) => {
  expect(() => packOf(file)).toThrow(why);
});

const AIKEN = 'Why?\nA. So\nB. No\nANSWER: A\n\nWhich?\nA. Wend\nB. Marl\nC. Ossa\nANSWER: ';
const GOOD = { question: 'Why?', options: ['So', 'No'], answer: 'So' };
const flagged = RIVERS.map((text) => ({ text, correct: text === 'Wend' }));

test.each([
  [`${AIKEN}A. and C.`, 'more than one right answer'],
  [`${AIKEN}A), B)`, 'more than one right answer'],
  [`${AIKEN}A\nANSWER: C`, 'more than one right answer'],
  [`${AIKEN}B) Wend`, "another's text"],
  [json(GOOD, { question: 'Which?', options: flagged, answer: 'Marl' }), 'names another'],
  [json(GOOD, { qestion: 'Which?', options: RIVERS, answer: 'Marl' }), 'misspelt'],
  [`${ABC}Why?,So,No,Not,So\nFluorine?,,,,F`, 'there are no choices'],
])('an entry that is in doubt is skipped, and said to be: %#', (file, why) => {
  expect(faultsOf(file)).toEqual([expect.stringContaining(why)]);
  expect(packOf(file).questions).toHaveLength(1);
});

test('a comma that pushes a cell into an empty last column brings a warning', () => {
  const file = 'Question,Answer,Wrong 1,Wrong 2,Notes\nWhy?,So,No,Not,\nIn Exampleton, Which?,Wend,Marl,Ossa,';
  expect(packOf(file).warnings).toEqual([expect.stringContaining('line 3 has more cells than the header')]);
});

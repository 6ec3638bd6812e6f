import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '../../src/questions/limits.ts';
import { readPack } from '../../src/questions/read-pack.ts';
import { zipOf } from '../recipes/zips.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';
import { starred } from './fixtures.ts';

const cell = (text) => (text.startsWith('<c') ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`);
const sheet = (...rows) =>
  `<worksheet><sheetData>${rows.map((row) => `<row>${row.map(cell).join('')}</row>`).join('')}</sheetData></worksheet>`;
const HEADER = ['Question', 'Answer', 'Wrong 1', 'Wrong 2', 'Wrong 3'];

function workbook(sheets, strings = '') {
  const names = Object.keys(sheets);
  const link = (id, type) => `<Relationship Id="${id}" Type="rel/${type}" Target="${id}.xml"/>`;
  const state = (name) => (name === 'Hidden' ? 'hidden' : 'visible');
  return zipOf({
    'xl/workbook.xml': `<workbook>${names.map((name) => `<sheet name="${name}" state="${state(name)}" r:id="${name}"/>`).join('')}</workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${names.map((name) => link(name, 'worksheet')).join('')}${link('s', 'sharedStrings')}${link('f', 'styles')}</Relationships>`,
    'xl/s.xml': `<sst>${strings}</sst>`,
    'xl/f.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="&quot;&#163;&quot;0.00"/><numFmt numFmtId="165" formatCode="dd.mm.yyyy"/></numFmts><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="9"/><xf numFmtId="164"/><xf numFmtId="165"/></cellXfs></styleSheet>',
    ...Object.fromEntries(names.map((name) => [`xl/${name}.xml`, sheets[name]])),
  });
}

const read = (bytes) => readPack(putFile(join(scratchFolder(), 'book.xlsx'), bytes));

test('cells are read as a spreadsheet shows them', async () => {
  const numbers = [
    '<c s="1"><v>38656</v></c>',
    '<c s="2"><v>0.28</v></c>',
    '<c s="3"><v>5</v></c>',
    '<c><f>0.1+0.2</f><v>0.30000000000000004</v></c>',
  ];
  const truths = ['<c t="b"><v>0</v></c>', '<c r="E3" t="b"><v>1</v></c>'];
  const strings = '<si><r><t>Tom &amp; </t></r><r><t>Zo&#235;_x000D_?</t></r><rPh><t>tomu</t></rPh></si>';
  const { questions } = await read(
    workbook({ A: sheet(HEADER, ['<c t="s"><v>0</v></c>', ...numbers], ['Is it?', ...truths]) }, strings),
  );
  expect(questions.map(starred)).toEqual(['*31 Oct 2005|28%|£5.00|0.3', '*False|True']);
  expect(questions[0]).toMatchObject({ line: 2, card: { text: 'Tom & Zoë ?' } });
});

test('a cell that is left out keeps its place', async () => {
  const row = ['Which?', '<c r="C2" t="str"><v>y</v></c>', 'z', 'B'];
  const { questions } = await read(workbook({ A: sheet(['Question', 'A', 'B', 'C', 'Answer'], row) }));
  expect(questions.map(starred)).toEqual(['*y|z']);
});

test('every sheet that shows is read, by its own header', async () => {
  const pack = await read(
    workbook({
      Notes: sheet(['Read me']),
      One: sheet(HEADER, ['One?', 'x', 'y'], ['Lone?', 'x']),
      Hidden: sheet(HEADER, ['Old?', 'x', 'y']),
      Two: sheet(['Question', 'A', 'B', 'Answer'], ['Two?', 'x', 'y', 'B']),
    }),
  );
  expect(pack.questions.map(starred)).toEqual(['*x|y', 'x|*y']);
  expect(pack.notes).toEqual(['The sheet "Notes" has no header row, and is ignored.']);
});

test('a part that says it is too large is refused without being unpacked', async () => {
  const bytes = workbook({ A: sheet(HEADER) });
  // The size in the zip's directory. Unpacking would find that it is false.
  bytes.writeUInt32LE(LIMITS.workbookBytes + 1, bytes.lastIndexOf('xl/A.xml') - 22);
  await expect(read(bytes)).rejects.toThrow('over 96 MB once it is unpacked');
  bytes.writeUInt32LE(10, bytes.lastIndexOf('xl/A.xml') - 22);
  await expect(read(bytes)).rejects.toThrow('damaged');
});

test.each([
  ['characters in one cell', () => workbook({ A: sheet(['x'.repeat(2 * LIMITS.rowLength)]) })],
  [
    '33554432 characters',
    () => workbook({ A: sheet(Array(400).fill('<c t="s"><v>0</v></c>')) }, `<si><t>${'x'.repeat(100_000)}</t></si>`),
  ],
  ['1000 columns', () => workbook({ A: sheet(['<c r="XFD1"><v>1</v></c>']) })],
  ['nested too deeply', () => workbook({ A: '<a>'.repeat(100) })],
  ['1000 parts', () => zipOf(Object.fromEntries(Array.from({ length: 1001 }, (_, index) => [`${index}`, ''])))],
  ['unpack an archive', () => zipOf({ 'questions.csv': 'Question' })],
  ['damaged', () => workbook({ A: sheet(HEADER) }).subarray(0, 200)],
  ['--columns', () => workbook({ A: sheet(['Which?', 'x', 'y']) })],
])('a workbook is refused: %s', async (cause, make) => {
  await expect(read(make())).rejects.toThrow(cause);
});

test('a date may have dots', async () => {
  const { questions } = await read(workbook({ A: sheet(HEADER, ['When?', '<c s="4"><v>38656</v></c>', 'Never']) }));
  expect(questions.map(starred)).toEqual(['*31.10.2005|Never']);
});

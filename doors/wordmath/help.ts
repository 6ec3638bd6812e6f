import { type HelpPage, wrap } from '../../src/sdk/index.ts';
import { type Division, divide, encipher, fillIn } from './division.ts';
import { layOutDivision } from './layout.ts';

const NARROW_WIDTH = 37;
const EXAMPLE = divide(380, 25);
const EXAMPLE_KEY = 'NATEKSLMRW';

function beside(division: Division, notes: string[], column = 13): string[] {
  const picture = layOutDivision(division);
  const rows = Math.max(picture.length, notes.length);
  return Array.from({ length: rows }, (_, row) =>
    `${(picture[row] ?? '').padEnd(column)}${notes[row] ?? ''}`.trimEnd(),
  );
}

/** For a narrow screen: a line that ends a sentence ends a paragraph, and blank lines go between those. */
function spacedOut(lines: string[]): string[] {
  const paragraphs = lines.join('\n').split(/(?<=\.)\n+/);
  return paragraphs.flatMap((text) => ['', ...wrap(text.replaceAll('\n', ' '), NARROW_WIDTH)]).slice(1);
}

function hanging(command: string): string[] {
  const [key = '', does = ''] = command.trim().split('  ');
  return wrap(does, NARROW_WIDTH - 3).map((line, row) => (row === 0 ? key : '').padEnd(3) + line);
}

const TIPS = [
  'A product that is the same as the divisor was multiplied by 1.',
  'A letter of the quotient with no product of its own is 0.',
  'No number starts with 0.',
  '',
  'A subtraction column whose top digit is too small borrows ten. The',
  'column to its left lends that, and so has 1 more taken from it.',
  'If A - B leaves A, or A - A leaves B, then B is 0; or B is 9, if that',
  'column lent 1. The ones column never lends.',
  '',
  "A product's last digit comes from the last digits alone: a divisor",
  'that ends in 7, times 4, ends in 8. The tens are carried to the left,',
  'and a carry is always less than the multiplier.',
  '',
  'Each subtraction leaves less than the divisor.',
  'A digit that one letter has is ruled out for all the others.',
  '',
  'On easy, some one column always gives a letter. On normal you must put',
  'clues together. On hard you must also try a digit and see if it fails.',
];

const PAIRING = [
  'Press a letter and then its digit, or a digit and then its letter.',
  'Pressing one that is paired unpairs it; then . leaves it clear.',
  'In the SOLUTION row, * marks a digit that is not in the puzzle.',
];

const COMMANDS = [
  '  +  A hint: clears wrong pairs, explains a step and places a pair.',
  '  -  Pencil marks: press a letter, then the digits that it cannot be.',
  '  #  Reads the division out as sentences.',
  '  /  Clears all pairs.',
  '  =  Shows the solution, for no points.',
  '  .  Gives the puzzle up.',
  '  !  In Word mode, your one guess at the word.',
];

const SCORING = [
  'A puzzle is worth 500 points, less 100 for each hint. The puzzles that',
  'you solve in one call make a run, and your best run is kept.',
  'In Word mode the letters for 0 to 9 spell a word or phrase. A right',
  'guess solves the puzzle and adds half of what it is still worth.',
  'The daily puzzle is ranked by time. You have one try, the clock runs even',
  'if you hang up, and each of at most four hints adds two minutes.',
];

export const HELP: HelpPage[] = [
  {
    title: 'The idea',
    lines: [
      'A long division has had every digit replaced by a letter. One letter is',
      'one digit throughout, and no two letters share a digit. Find them all.',
      '',
      'First, a reminder of how 380 divided by 25 is worked on paper:',
      '',
      ...beside(EXAMPLE, [
        'The quotient, or answer.',
        '',
        'The divisor, 25, and the dividend, 380.',
        'The 1st product: 25 x 1 = 25.',
        '',
        'The 1st subtraction: 38 - 25 = 13. Bring down the 0.',
        'The 2nd product: 25 x 5 = 125.',
        '',
        'The 2nd subtraction: 130 - 125 = 5, the remainder.',
      ]),
      '',
      'Each product is the divisor times one digit of the quotient.',
      'Every puzzle has exactly one solution.',
    ],
    narrowLines: [
      'Every digit of a long division has',
      'become a letter. One letter is one',
      'digit throughout, and no two share a',
      'digit. Find them all. There is only',
      'one solution.',
      '',
      'Here is 380 divided by 25, on paper:',
      '',
      ...beside(
        EXAMPLE,
        [
          'The quotient, or answer',
          '',
          'The divisor and dividend',
          '1st product: 25 x 1 = 25',
          '',
          '38 - 25 = 13; bring down 0',
          '2nd product: 25 x 5 = 125',
          '',
          '130 - 125 = 5: remainder',
        ],
        11,
      ),
    ],
  },
  {
    title: 'A worked example',
    lines: [
      'Here is the same division in letters. Work it out like this:',
      '',
      ...beside(encipher(EXAMPLE, EXAMPLE_KEY), [
        '1. The 1st product, TS x A, is TS again. So A is 1.',
        '',
        '2. The 2nd product, TS x S, ends in S, so S x S ends in S.',
        '   S is not 0 or 1. That leaves 5 x 5 = 25 or 6 x 6 = 36.',
        '',
        '3. That product, 1TS, is under 200 and has T in the middle.',
        '   With 6, neither 26 x 6 = 156 nor 36 x 6 = 216 fits.',
        '   With 5, only 25 x 5 = 125 fits. So S is 5 and T is 2.',
        '',
        '4. The last subtraction now reads 1EN - 125, and leaves 5.',
        '   125 + 5 = 130. So E is 3 and N is 0.',
        '',
        '5. The first subtraction now reads 3R - 25, and leaves 13.',
        '   25 + 13 = 38. So R is 8, and the puzzle is solved.',
      ]),
    ],
    narrowLines: [
      'Here is the same division in letters.',
      '',
      ...beside(
        encipher(EXAMPLE, EXAMPLE_KEY),
        [
          '1. The 1st product, TS x A,',
          '   is TS again. So A is 1.',
          '',
          '2. The 2nd product, TS x S,',
          '   ends in S, so S x S ends',
          '   in S. S is not 0 or 1.',
          '   That leaves 5 x 5 = 25',
          '   or 6 x 6 = 36.',
        ],
        10,
      ),
      '',
      '3. That product, 1TS, is under 200',
      '   with T in the middle. With 6,',
      '   neither 26 x 6 = 156 nor',
      '   36 x 6 = 216 fits. With 5, only',
      '   25 x 5 = 125 fits.',
      '   So S is 5 and T is 2.',
      '',
      ...beside(
        fillIn(encipher(EXAMPLE, EXAMPLE_KEY), { A: 1, S: 5, T: 2 }),
        [
          '4. The last subtraction now',
          '   is 1EN - 125, leaving 5.',
          '   125 + 5 = 130.',
          '   So E is 3 and N is 0.',
          '',
          '5. The first now reads',
          '   3R - 25, and leaves 13.',
          '   25 + 13 = 38. So R is 8,',
          '   and it is solved.',
        ],
        10,
      ),
    ],
  },
  {
    title: 'Where to look',
    lines: TIPS,
    narrowLines: spacedOut(TIPS),
  },
  {
    title: 'Keys and scores',
    lines: [...PAIRING, '', ...COMMANDS, '', ...SCORING],
    narrowLines: [
      ...wrap(PAIRING.join(' '), NARROW_WIDTH),
      '',
      ...COMMANDS.flatMap(hanging),
      '',
      ...spacedOut(SCORING),
    ],
  },
];

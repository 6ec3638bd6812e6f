import { type HelpPage, wrap } from '../../src/sdk/index.ts';

const NARROW_WIDTH = 37;

/** With a blank line after each but the last. */
function narrowParagraphs(...paragraphs: string[][]): string[] {
  return paragraphs.flatMap((lines) => ['', ...wrap(lines.join(' '), NARROW_WIDTH)]).slice(1);
}

const REVEAL = [
  'The right answer is then shown. Enter goes on. If you doubt the question,',
  'press R first, and the sysop is told.',
];
const CHOOSING = [
  'Before a game, the first player switches categories on and off with their',
  'numbers, or with the arrows and Space. A switches all of them.',
];
const SURVIVAL = [
  'SURVIVAL. You have three lives, and a wrong answer costs one. Before each',
  'question you see its category, and choose a stake. At level 1:',
];
const LEVELS = [
  'Every four questions the level goes up, and the stakes are multiplied by',
  'it. The questions go from easy to expert by level 4. From there on they',
  'close in on your weakest categories, and your time gets shorter.',
];
const LEAVING = [
  'LEAVING. Between questions you can leave any game and resume it later.',
  'If you leave or lose the line while a question is open, it is withdrawn.',
  'Cash Run deals another that pays only $1. In Pyramid and Survival it',
  'counts as missed, and you go on with the next.',
];

export const HELP: HelpPage[] = [
  {
    title: 'Answering',
    lines: [
      'The answers are set out like a compass. Press the arrow key that points',
      'at yours, or its number. There is no taking it back.',
      '',
      '                              1 Up',
      '                     2 Left     +     3 Right',
      '                             4 Down',
      '',
      'Long answers are listed instead, and take the same keys. Running out of',
      'time counts as a wrong answer. Alone in plain text, you have no limit.',
      '',
      ...REVEAL,
      '',
      ...CHOOSING,
    ],
    narrowLines: narrowParagraphs(
      [
        'Tap your answer, or press its number or the arrow beside it. There is no taking it back. Running out of time',
        'counts as a wrong answer.',
      ],
      ["Space turns a long question's pages."],
      REVEAL,
      CHOOSING,
    ),
  },
  {
    title: 'Cash Run and Pyramid',
    lines: [
      'CASH RUN. Each round brings every player one question, and a right answer',
      'earns $5. Most cash wins. Players tied for the lead play on among',
      'themselves until the tie breaks.',
      '',
      'PYRAMID. On your turn you get questions until one is right, and then you',
      'climb a level. You have 5 chances at the base, then 4, 3, 2, and 1 at the',
      'top. Alone, you win at the top, and lose if your chances run out.',
      '',
      'Together, whoever fails is eliminated when the round ends, unless all',
      'failed, when the round is played again. The rest go up a level, or stay',
      'at the top. The last one left wins.',
      '',
      'In both, the questions grow harder, and within a round everybody has the',
      'same category and difficulty. Three rounds running of nothing but',
      'time-outs end the game as a draw.',
    ],
  },
  {
    title: 'Survival, and leaving a game',
    lines: [
      ...SURVIVAL,
      '',
      '  S  Safe      wins 10 points, and loses none',
      '  B  Bold      wins 20, or loses 10',
      '  W  Wild      wins 30, or loses 40',
      '',
      ...LEVELS,
      '',
      ...LEAVING,
    ],
    narrowLines: [
      ...narrowParagraphs(SURVIVAL),
      '',
      '  S  Safe  wins 10, and loses none',
      '  B  Bold  wins 20, or loses 10',
      '  W  Wild  wins 30, or loses 40',
      '',
      ...narrowParagraphs(LEVELS, LEAVING),
    ],
  },
  {
    title: 'The daily quiz and the scores',
    lines: [
      'The DAILY QUIZ is ten questions, the same for everybody, with one try.',
      'Easy ones earn 5 points, medium 10 and hard 15. Play each day to build',
      'a streak. The answers that you miss are shown the next day.',
      '',
      "Cash Run's table takes your cash from the first ten rounds. A second",
      'table averages your last ten games alone, finished or not.',
      '',
      "Pyramid's table gives 100 points for each level, and 10 for each chance",
      'that you did not need, up to your first failure. A perfect climb is 600.',
      'Of players with a perfect game, whoever has the most of them leads.',
      '',
      'A game counts for the tables if its categories hold 500 questions, or if',
      'all of them are on.',
      '',
      'Playing alone, you meet no question twice until you have seen them all.',
      'Your statistics show how you do in each category.',
    ],
  },
];

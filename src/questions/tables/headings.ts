/** What a table's headings, or the keys of a JSON object, say of the values under them. */

type Role = 'question' | 'answer' | 'wrong' | 'choice' | 'choices' | 'category' | 'difficulty';

/** The columns that have each role. */
export interface Columns {
  question: number[];
  /** A file may give the right answer twice, say as a number and as a letter. */
  answer: number[];
  wrong: number[];
  /** In the order A, B, C, wherever they stand. -1 for a letter that has no column. */
  choice: number[];
  /** All the choices in one cell. */
  choices: number[];
  category: number[];
  difficulty: number[];
}

const NUMBER_WORDS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];
const MARK = `([a-h]|0*[0-8]|${NUMBER_WORDS.join('|')})`;
const MARKED_CHOICE = new RegExp(
  `^(?:options?|opt|op|o|choices?|ch|c|answers?|ans|a|alternatives?|alt|answer(?:option|choice)|response)?${MARK}$`,
);

/** Matched against a heading's lower-case letters and digits. */
const USUAL: Partial<Record<Role, RegExp>> = {
  question: /^(questions?|questiontext|prompt)$/,
  answer: /^((right|correct)(answer|option|choice|letter)?|answers?|answerkey|solution)$/,
  wrong: /^((wrong|incorrect|false)(answers?|option|choice)?|distractor)[a-z]?\d*$/,
  choice: /^([a-h]|(option|choice|answer)[a-h0-8])$/,
  category: /^(category|topic|subject)$/,
  difficulty: /^difficulty(level)?$/,
};

/** These count only where the usual headings leave a need, since a table may have a Title beside its Question. */
const RARER: Partial<Record<Role, RegExp>> = {
  question: /^(mcq|q|ques|quiz|stem|text|title|question(stem|title|body))$/,
  answer:
    /^((right|correct)(answers?|ans|options?|opt|choice)?|answer|ans|solution)(key|index|idx|letter|number|num|no|text|id|option)?$|^key$/,
  wrong: new RegExp(
    `^((wrong|incorrect|false|fake|bad|other)(answer|ans|option|choice)|wrong|incorrect|distract[eo]r|decoy)s?${MARK}?$`,
  ),
  choice: new RegExp(`${MARKED_CHOICE.source}|^(option|choice)$`),
  choices: /^(all|possible|answer|multiple)?(options|choices|answers|alternatives)$/,
  category: /^(catagory|categories|categoryname)$/,
};

/** What quiz sites' templates add to a heading. */
const ADVICE = /\((?:optional|required)\)| - (?:max|choose) .*/g;

export function plainHeading(heading: string): string {
  const lower = heading.toLowerCase().replace(ADVICE, '');
  // "Question #" is not the question.
  return lower.replace(/(?<=\w) ?# *$/, 'number').replace(/[^\p{L}\d]/gu, '');
}

export function isKnownHeading(name: string): boolean {
  return [USUAL, RARER].some((patterns) => Object.values(patterns).some((pattern) => pattern.test(name)));
}

/** 1 for A, 1 or One, and 0 for a heading that counts from 0. */
function numberOf(name: string): number | null {
  const mark = MARKED_CHOICE.exec(name)?.[1];
  if (mark === undefined) return null;
  return /\d/.test(mark) ? Number(mark) : NUMBER_WORDS.indexOf(mark) + 1 || 'abcdefgh'.indexOf(mark) + 1;
}

export function countsFromZero(names: string[], { choice }: Columns): boolean {
  return numberOf(names[choice[0] ?? -1] ?? '') === 0;
}

function inOrder(columns: number[], names: string[]): number[] {
  const numbers = columns.map((column) => numberOf(names[column] ?? ''));
  if (numbers.includes(null)) return columns;
  const first = numbers.includes(0) ? 0 : 1;
  const ordered: number[] = [];
  for (const [index, column] of columns.entries()) ordered[(numbers[index] ?? 0) - first] = column;
  return Array.from(ordered, (column) => column ?? -1);
}

export function columnsOf(names: string[]): Columns {
  const under = (pattern: RegExp | undefined): number[] =>
    names.flatMap((name, column) => (pattern?.test(name) ? column : []));
  const either = (role: Role): number[] => (under(USUAL[role]).length > 0 ? under(USUAL[role]) : under(RARER[role]));
  const question = under(USUAL.question).length > 0 ? under(USUAL.question) : under(RARER.question).slice(0, 1);
  const answer = [...new Set([...under(USUAL.answer), ...under(RARER.answer)])];
  // With no B beside it, A is short for answer.
  const initial = answer.length > 0 || names.includes('b') ? [] : under(/^a$/);
  const columns: Columns = {
    question,
    answer: [...answer, ...initial],
    wrong: [],
    choice: [],
    choices: [],
    category: either('category'),
    difficulty: either('difficulty'),
  };
  const hasChoices = under(USUAL.choice).length > 1;
  const wrong = under(USUAL.wrong).length > 0 || !hasChoices ? either('wrong') : [];
  if (wrong.length > 0) {
    const texts = columns.answer.filter((column) => names[column]?.endsWith('text'));
    return {
      ...columns,
      wrong,
      answer: under(USUAL.answer).length === 0 && texts.length > 0 ? texts : [...either('answer'), ...initial],
    };
  }
  const choice = under((hasChoices ? USUAL : RARER).choice);
  if (choice.length > 1) return { ...columns, choice: inOrder(choice, names) };
  // "Answers" heads the choices if something else heads the right one.
  const lists = under(RARER.choices);
  const [list] = [...lists.filter((column) => !columns.answer.includes(column)), ...lists];
  if (list === undefined) return columns.answer.length > 0 ? columns : { ...columns, choice };
  return { ...columns, choices: [list], answer: columns.answer.filter((column) => column !== list) };
}

export function headsQuestions({ question, answer, wrong, choice, choices }: Columns): boolean {
  return question.length > 0 && [answer, wrong, choice, choices].some((columns) => columns.length > 0);
}

export function sharesRole(one: string, other: string): boolean {
  const has = (name: string, role: Role): boolean => [USUAL, RARER].some((patterns) => patterns[role]?.test(name));
  return (Object.keys({ ...USUAL, ...RARER }) as Role[]).some((role) => has(one, role) && has(other, role));
}

/** Programmers write "index" of a place in a list, which counts from 0. */
export function isIndexHeading(name = ''): boolean {
  return /index|idx/.test(name);
}

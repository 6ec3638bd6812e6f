// @ts-check
import {
  DOOR_AREA,
  drawHeading,
  drawPanel,
  drawParagraphs,
  NARROW_AREA,
  splitColumns,
  splitRows,
  style,
} from 'doorhouse/sdk';

/** @typedef {{ names: string[], columns: number[][], turn: number, last: number, winners: number[] | null }} State */
/** @typedef {import('doorhouse/sdk').Door<State, number>} Door A move is a column, from 0. */

const NAME = 'Fourup';
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const ROWS = [0, 1, 2, 3, 4, 5];

/** Whether the seat's disc at x,y is, or would be, one of four in a line.
 * @type {(columns: number[][], seat: number, x: number, y: number) => boolean} */
function makesFour(columns, seat, x, y) {
  /** @type {(dx: number, dy: number, n?: number) => number} */
  const run = (dx, dy, n = 1) => (columns[x + n * dx]?.[y + n * dy] === seat ? run(dx, dy, n + 1) : n - 1);
  return run(0, 1) + run(0, -1) >= 3 || [-1, 0, 1].some((dy) => run(1, dy) + run(-1, -dy) >= 3);
}

/** @param {State} state */
const openColumns = ({ columns, winners }) => (winners ? [] : COLUMNS.filter((x) => columns[x].length < ROWS.length));

/** @type {Door['apply']} */
function apply(state, seat, x) {
  if (seat !== state.turn) return { rejected: 'It is not your turn.' };
  if (state.columns[x].length === ROWS.length) return { rejected: 'That column is full.' };
  const columns = state.columns.map((column, at) => (at === x ? [...column, seat] : column));
  const holes = COLUMNS.length * ROWS.length - columns.flat().length;
  const wins = makesFour(columns, seat, x, state.columns[x].length);
  return {
    state: { ...state, columns, turn: 1 - seat, last: x, winners: wins ? [seat] : holes === 0 ? [0, 1] : null },
    scores: wins ? [{ seat, table: 'points', value: 10 + holes }] : [],
  };
}

/** @type {Door['bot']} */
const bot = (seen, skill, rng) => {
  const { columns, turn } = seen;
  const open = rng.shuffled(openColumns(seen));
  const win = open.find((x) => makesFour(columns, turn, x, columns[x].length));
  const block = open.find((x) => skill > 1 && makesFour(columns, 1 - turn, x, columns[x].length));
  const safe = open.find((x) => skill > 2 && !makesFour(columns, 1 - turn, x, columns[x].length + 1));
  return { move: win ?? block ?? safe ?? open[0], after: 700 };
};

/** @type {import('doorhouse/sdk').Theme} */
const THEME = { bar: 'blue', frame: 'brightBlue', accent: 'yellow' };
const INKS = /** @type {const} */ (['brightRed', 'yellow']);

/** @param {State} state */
function status({ names, turn, winners }) {
  if (!winners) return `${names[turn]} to play.`;
  return winners.length > 1 ? 'It is a draw.' : `${names[winners[0]]} wins!`;
}

/** The rows of a disc, in three sizes. */
const DISCS = { large: ['▄███▄', '▀███▀'], medium: ['▄██▄', '▀██▀'], small: ['▐██▌'] };

/** Each column is a button, so a tap drops a disc. Returns the row after the board.
 * @type {(seen: State, canvas: import('doorhouse/sdk').Canvas, left: number, top: number, disc: string[]) => number} */
function drawBoard(seen, canvas, left, top, disc) {
  const [across, down] = [disc[0].length + 1, disc.length + 1];
  const height = ROWS.length * down + 1;
  canvas.fill({ x: left, y: top, width: COLUMNS.length * across + 3, height }, ' ', style('white', 'blue'));
  for (const x of COLUMNS) {
    const column = { x: left + 2 + across * x, y: top, width: across, height: height + 1 };
    if (openColumns(seen).includes(x)) canvas.button(column, String(x + 1));
    canvas.text(column.x + 2, top + height, String(x + 1), style(x === seen.last ? 'white' : 'cyan'));
    for (const y of ROWS) {
      const seat = seen.columns[x][y];
      const isLit = seen.winners?.includes(seat) && makesFour(seen.columns, seat, x, y);
      const ink = style(isLit ? 'brightGreen' : (INKS[seat] ?? 'black'), 'blue');
      for (const [row, text] of disc.entries()) canvas.text(column.x, top + height - down * (y + 1) + row, text, ink);
    }
  }
  return top + height + 1;
}

/** @type {Door['draw']} */
function draw(seen, _ui, canvas, { area = DOOR_AREA, slow }) {
  const [, side] = splitColumns(area, 46);
  drawHeading(canvas, THEME, NAME, 'Four in a row wins', area);
  drawBoard(seen, canvas, 1, 2, slow ? DISCS.small : DISCS.large);
  for (const [seat, name] of seen.names.entries()) {
    const inside = drawPanel(canvas, { x: side.x + 2, y: 2 + 6 * seat, width: side.width - 2, height: 5 }, THEME, name);
    canvas.text(inside.x + 1, inside.y + 1, seat === seen.seat ? '██  You' : '██', style(INKS[seat]));
  }
  const [, words] = splitRows(side, 16);
  drawParagraphs(canvas, words, [status(seen)], style(seen.winners ? 'brightGreen' : 'white'), 'centre');
}

/** @type {Door['draw']} */
function drawNarrow(seen, _ui, canvas, { area = NARROW_AREA, slow }) {
  drawHeading(canvas, THEME, NAME, '', area);
  const y = drawBoard(seen, canvas, 0, 2, area.height >= 27 && !slow ? DISCS.medium : DISCS.small) + 1;
  for (const [seat, name] of seen.names.entries())
    canvas.text(2, y + seat, `██ ${name}${seat === seen.seat ? ' (you)' : ''}`, style(INKS[seat]));
  canvas.text(2, y + 3, status(seen), style(seen.winners ? 'brightGreen' : 'white'));
}

/** @type {Door['narrate']} */
function narrate(seen, _ui, previous) {
  const lines = COLUMNS.filter((x) => seen.columns[x].length > (previous?.seen.columns[x].length ?? 0)).map(
    (x) => `Column ${x + 1}, from the bottom: ${seen.columns[x].map((seat) => seen.names[seat]).join(', ')}.`,
  );
  if (lines.length > 0 || !previous || status(previous.seen) !== status(seen)) lines.push(status(seen));
  return { lines, prompt: seen.turn === seen.seat ? 'Column, 1 to 7: ' : 'Waiting. ' };
}

const TWO_PLAYERS = { seats: { fewest: 2, most: 2 }, computer: { skills: 3, usualSkill: 2 } };

/** @type {Door} */
export default {
  id: 'fourup',
  name: NAME,
  blurb: 'Drop discs, and get four in a row',
  theme: THEME,
  help: [{ title: 'Rules', lines: ['Take turns to drop a disc. Four in any line wins, and sooner scores more.'] }],
  modes: [{ id: 'game', name: 'Play', blurb: 'The computer, a friend or another caller', ...TWO_PLAYERS }],
  challenges: [{ kind: 'turns', name: NAME, mode: 'game' }],
  scoreTables: [{ id: 'points', name: 'Points', keep: 'sum', better: 'higher', unit: 'points' }],

  setup(_choice, seats) {
    return { names: seats.map(({ name }) => name), columns: COLUMNS.map(() => []), turn: 0, last: -1, winners: null };
  },
  apply,
  leave: (state, seat) => ({ state: { ...state, winners: [1 - seat] } }),
  result: ({ winners }) => winners && { winners },
  toMove: ({ turn }) => [turn],
  rename: (state, seat, name) => ({ ...state, names: state.names.with(seat, name) }),
  bot,

  onKey: ({ winners }, ui, key) => (!winners && /^[1-7]$/.test(key) ? { ui, move: Number(key) - 1 } : null),
  keys(seen) {
    const presses = openColumns(seen).map((x) => String(x + 1));
    return seen.winners ? [] : [{ key: '1-7', does: 'Drop a disc', presses }];
  },
  draw,
  drawNarrow,
  narrate,
};

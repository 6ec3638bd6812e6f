/** Every kind of screen, at its fullest, for the layouts' tests and their pictures. */

import { countCodes, mark } from '../../../doors/mastermind/code.ts';
import door from '../../../doors/mastermind/index.ts';
import { seededRng } from '../../../src/sdk/index.ts';
import { type Chair, type Setting, Table } from './table.ts';

export const LONG_NAMES = ['Sample', 'Demo', 'Mock', 'Test'].map((name) =>
  `${name} With A Very Long Name`.slice(0, 25),
);
const BIGGEST = { options: { symbols: '9', length: '6' }, code: '918273' };
const LETTERS = { characters: '#$%&*+@=Ω', keys: 'qwertyuio' };

/**
 * Puts wrong guesses on a board. Neighbouring pegs differ, since those cost a line most. Their reviews are made up,
 * because counting the codes that a big game has left takes seconds.
 */
export function miss(chair: Chair, count: number) {
  const { engine } = chair;
  const { size, code, players } = engine.state;
  const seat = chair.seen.seat ?? 0;
  const rng = seededRng(`${seat} ${count}`);
  const rows = Array.from({ length: count }, (_, index) => {
    const others = rng.shuffled([...Array(size.symbols).keys()].filter((symbol) => symbol !== code[0]));
    const guess = code.map((_, place) => others[place % others.length]);
    const possible = Math.ceil(countCodes(size) / 2 ** (index + 1));
    return { guess, ...mark(code, guess), review: { possible, contradicts: index || null } };
  });
  engine.match = {
    ...engine.match,
    state: { ...engine.state, players: players.with(seat, { ...players[seat], rows }) },
  };
  return chair;
}

/** As if the last of so many guesses had cracked the code. */
function crack(chair: Chair, guesses: number) {
  const { engine } = miss(chair, guesses - 1);
  const { code, players, size } = engine.state;
  const last = { guess: code, exact: size.length, misplaced: 0, review: { possible: 1, contradicts: null } };
  const winner = { ...players[0], rows: [...players[0].rows, last], status: 'cracked' };
  const ending = { at: engine.now, winners: [0], wasPutAway: true };
  engine.match = { ...engine.match, state: { ...engine.state, players: [winner], ending } };
  return chair;
}

function duel(setting: Setting, seats: number, guesses: number) {
  const table = new Table({ ...setting, mode: 'duel', kinds: Array(seats).fill('caller'), names: LONG_NAMES });
  for (let seat = 0; seat < seats; seat++) miss(table.at(seat), guesses + seat);
  return table;
}

function hotSeat(guess: string) {
  const table = new Table({ mode: 'duel', kinds: ['caller', 'friend', 'friend', 'friend'], names: LONG_NAMES });
  for (let seat = 0; seat < 4; seat++) table.keyboard.guess(guess).press(...(table.winners ? [] : ['Enter']));
  return table.keyboard;
}

const solo = (setting: Setting = {}) => new Table(setting).wait(47_000).at(0);
const daily = () => new Table({ mode: 'daily', code: '81726' }).wait(47_000);

function ladder() {
  const table = new Table({ mode: 'ladder', config: LETTERS, code: BIGGEST.code });
  table.guest = true;
  table.state = { ...table.state, rung: 10, size: { symbols: 9, length: 6 } };
  table.engine.match = { ...table.engine.match, uis: [door.initialUi(table.engine.seen(0))] };
  return table.at(0);
}

function breaker(milliseconds: number) {
  const table = new Table({ mode: 'breaker' });
  table.at(0).guess('3632');
  return table.wait(milliseconds);
}

export const POSITIONS: Record<string, () => Chair> = {
  new: () => solo(),
  classic: () =>
    solo({ options: { timer: '5min' } })
      .guess('1451', '2456', '1234')
      .press('1', '6'),
  smallest: () => solo({ options: { symbols: '1', length: '3' }, code: '111' }).press(...'111'),
  letters: () => miss(solo({ ...BIGGEST, config: LETTERS }), 2).press('z'),
  full: () => miss(solo(BIGGEST), 32).press(...'123456', 'Up'),
  quitting: () => solo().guess('1451').press('.'),
  daily: () => miss(daily().at(0), 4),
  race: () => miss(solo({ isRace: true }), 2),
  ladder: () => miss(ladder(), 3),
  'past-par': () => miss(ladder(), 12),
  duel: () => duel({}, 2, 3).at(0),
  'full-duel': () => duel(BIGGEST, 4, 16).at(0),
  'out-of-duel': () => duel({}, 4, 5).leave(3).at(0).press('.', 'y'),
  covered: () => hotSeat('1234'),
  'hot-seat': () => hotSeat('1234').press('Enter'),
  passing: () => hotSeat('1234').press('Enter').guess('1652'),
  'set-code': () => solo({ mode: 'breaker' }).press(...'3632'),
  breaker: () => breaker(6000).at(0),
  broken: () => breaker(20_000).at(0),
  winner: () => solo().guess('1451', '2456', '1234', '1652'),
  'full-winner': () => crack(solo(BIGGEST), 22),
  'shared-win': () => hotSeat('1652'),
  'shared-review': () => hotSeat('1652').press(' '),
  loser: () => solo().guess('1451', '1234').press('.', 'y'),
  'time-up': () => new Table({ options: { timer: '1min' } }).wait(60_000).at(0),
  'over-par': () => crack(ladder(), 9),
  'daily-won': () => crack(daily().at(0), 5),
  'daily-given-up': () => miss(daily().at(0), 2).press('.', 'y', ' '),
  review: () => solo().guess('1451', '2456', '1234', '1652').press(' '),
  'full-review': () => crack(solo(BIGGEST), 22).press(' ', 'PageUp', 'PageUp'),
  watching() {
    const table = daily();
    miss(table.at(0), 16);
    return table.at(null);
  },
  'watching-three': () => duel({}, 3, 3).at(null),
  'watching-four': () => duel(BIGGEST, 4, 16).at(null),
  'watched-daily'() {
    const table = daily();
    table.at(0).guess('81726');
    return table.at(null);
  },
};

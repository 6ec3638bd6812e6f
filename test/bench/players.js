// How a caller plays each game from the screen. `watched` is a part of it that every key changes and no clock does, so
// that a frame of an animation is never taken for a key's answer.

const KEY_ROW = 22;
const PROMPT_ROW = 21;
const BOARD_ROWS = Array.from({ length: PROMPT_ROW - 1 }, (_, row) => row + 1);
const BOARD_WIDTH = 42;
const LETTER_ROWS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11];
/** Enter would be taken for a slip, so soon after the one that ended the game. */
const PLAY_AGAIN = 'r';
const KEYS_BEFORE_HINTS = 150;

const isOver = (screen) => screen.row(KEY_ROW).includes('Play again');
const pick = (items, random) => items[Math.floor(random() * items.length)];

/** Tries pairs, and in the end finishes the puzzle with hints. */
function wordMath(random) {
  let keysLeft = KEYS_BEFORE_HINTS * random();
  return {
    opening: '11\r',
    watched: (screen) => screen.rows(1, KEY_ROW + 1),
    nextKey(screen) {
      const prompt = screen.row(PROMPT_ROW);
      if (isOver(screen)) keysLeft = KEYS_BEFORE_HINTS;
      if (isOver(screen) || prompt.includes('Press Enter')) return '\r';
      const letters = LETTER_ROWS.map((y) => screen.row(y, 45, 46)).filter((letter) => /[A-Z]/.test(letter));
      if (!prompt.includes('Digit for')) return --keysLeft < 0 ? '+' : pick(letters, random);
      keysLeft--;
      this.hasTried = !this.hasTried;
      return this.hasTried ? pick('0123456789', random) : '.';
    },
  };
}

const CODES = Array.from({ length: 6 ** 4 }, (_, code) => Array.from(code.toString(6).padStart(4, '0'), Number));
const tallies = new Int8Array(6);

/** Ten for an exact peg, and one for a misplaced. */
function marks(code, guess) {
  let total = 0;
  tallies.fill(0);
  for (let place = 0; place < 4; place++) {
    if (code[place] === guess[place]) total += 10;
    else total += Number(tallies[code[place]]++ < 0) + Number(tallies[guess[place]]-- > 0);
  }
  return total;
}

/** Guesses a code that fits the marks so far, and takes back one peg in four. */
function mastermind(random) {
  let [left, guess, typed] = [CODES, pick(CODES, random), 0];
  return {
    opening: '2\r\r',
    // Not the figures beside the board, which a sysop's command can change.
    watched: (screen) =>
      BOARD_ROWS.map((y) => screen.row(y, 0, BOARD_WIDTH)).join() + screen.rows(PROMPT_ROW, KEY_ROW + 1),
    nextKey(screen) {
      if (isOver(screen)) {
        [left, guess, typed] = [CODES, pick(CODES, random), 0];
        return PLAY_AGAIN;
      }
      if (typed > 4) {
        const [, exact, misplaced] = /(\d) exact, (\d) misplaced/.exec(screen.row(PROMPT_ROW));
        left = left.filter((code) => marks(code, guess) === 10 * exact + Number(misplaced));
        [guess, typed] = [pick(left, random), 0];
      }
      if (typed === 0 || typed === 4 || random() > 0.25) return ++typed > 4 ? '\r' : String(guess[typed - 1] + 1);
      typed--;
      return '\b';
    },
  };
}

/** Aims, changes its mind and throws, in the six-dart event. Its arm is up nearly all the time. */
function darts() {
  let turn = 0;
  return {
    opening: '322',
    watched: (screen) => screen.row(9, 47, 62) + screen.row(KEY_ROW) + [8, 9, 10].map((y) => screen.row(y, 64)).join(),
    nextKey(screen) {
      if (isOver(screen)) return '\r';
      turn++;
      return [' ', String(3 + (turn % 7)), 'f'][turn % 3];
    },
  };
}

/** Every key brings on a question or answers one, which is far faster than anybody reads. */
function trivia(random) {
  return {
    opening: '41\r',
    watched: (screen) => screen.row(KEY_ROW),
    nextKey(screen) {
      if (isOver(screen)) return PLAY_AGAIN;
      return screen.row(KEY_ROW).includes('Answer') ? pick('12', random) : '\r';
    },
  };
}

export const PLAYERS = { wordMath, mastermind, darts, trivia };

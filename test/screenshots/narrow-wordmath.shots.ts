import { expect, test } from 'vitest';
import { solutions } from '../doors/wordmath/solutions.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot } from './camera.ts';
import { BOARD } from './scenery.ts';

/** The pairs still to make, worked out from the puzzle that the caller has. */
function pairsLeft({ call }) {
  const { puzzle, pairs } = call.game.table.match.state.board;
  return Object.entries(solutions(puzzle)[0]).flatMap(([letter, digit]) =>
    letter in pairs ? [] : `${letter}${digit}`,
  );
}

test.each([
  ['', 24],
  ['-tall', 31],
  ['-tallest', 40],
])('WordMath in 40 columns%s', async (suffix, rows) => {
  const { narrow, clock } = testHub({ config: BOARD });
  const name = (screen: string) => `narrow-wordmath-${screen}${suffix}`;
  const caller = narrow('Sampler', {}, rows);
  await shoot(name('title'), caller, '', 'Word mode');
  await shoot(name('new'), caller, '\r2', 'Letter or digit');
  await shoot(name('hint'), caller, '+++', 'Worth 200');
  const pairs = pairsLeft(caller);
  await shoot(name('error'), caller, '*', 'not in this puzzle');
  const others = (pair: string) => pairs.flatMap((other) => (other === pair ? [] : other[1]));
  const marks = `${pairs[0][0]}${others(pairs[0]).slice(0, 2).join('')}${pairs[1][0]}${others(pairs[1]).slice(1).join('')}`;
  await shoot(name('pencil'), caller, `\r-${marks}`, 'Digits that');
  await shoot(name('reading'), caller, '\r#', 'divided by');
  await shoot(name('partner'), caller, pairs[0][0], 'Digit for');
  const swapped = [pairs[0][0] + pairs[1][1], pairs[1][0] + pairs[0][1], ...pairs.slice(2)];
  await shoot(name('wrong'), caller, `.${swapped.join('')}`, /to\W+change\W+it/);
  await shoot(name('shown'), caller, '=y', 'Play again');
  caller.press('Enter');
  await caller.sees('Letter or digit');
  caller.type(pairsLeft(caller).join(''));
  await clock.advance(1000);
  await shoot(name('solved'), caller, '', 'Play again');
  await caller.escapeKey();
  await shoot(name('word'), caller, '23', '! to guess');
  await shoot(name('guess'), caller, '!BLACK', 'guess: BLACK');
  await caller.escapeKey();
  await shoot(name('long-hint'), caller, '+', 'Worth 400');
  await caller.escapeKey();
  caller.type('3');
  await caller.sees('attempt');
  await shoot(name('daily'), caller, 'y', 'Letter or digit');
  await shoot(name('daily-give-up'), caller, '.', 'only try');
});

test.each([
  ['narrow-wordmath', 'narrow'],
  ['wordmath', 'fromBbs'],
])('%s on a slow line', async (name, wayIn) => {
  const house = testHub({ config: BOARD });
  const caller = house[wayIn]('Sampler');
  const shootSlowly = async (screen: string, keys: string, shows: string) => {
    caller.type(keys);
    await expect.poll(() => house.clock.advance(1000).then(() => caller.text())).toContain(shows);
    await house.clock.advance(10_000);
    await shoot(`${name}-slow-${screen}`, caller, '', shows);
  };
  await caller.sees('Word mode');
  caller.call.isSlow = true;
  await shootSlowly('hint', '\r2+++', 'Worth 200');
  const pairs = pairsLeft(caller);
  await shootSlowly('pencil', `-${pairs[0][0]}${pairs[1][1]}${pairs[2][1]}`, 'Digits that');
  await shootSlowly('solved', `\r${pairs.join('')}`, 'Play again');
});

test('a watcher of WordMath in 40 columns', async () => {
  const { narrow } = testHub({ config: BOARD });
  await shoot('narrow-wordmath-hard', narrow('Test Pilot'), '13+', 'Worth 400');
  const watcher = narrow('Sampler');
  await watcher.sees('Word mode');
  watcher.type('l');
  await watcher.sees('Watch');
  await shoot('narrow-wordmath-watching', watcher, '\r', 'Watching');
});

test("WordMath's help in 40 columns", async () => {
  const caller = testHub({ config: BOARD }).narrow('Sampler');
  await caller.sees('Word mode');
  caller.type('h');
  await caller.sees(/1 of \d/);
  for (let screen = 1; /\d of \d/.test(await caller.text()); screen++) {
    const shown = await caller.text();
    await shoot(`narrow-wordmath-help-${screen}`, caller, '', 'Help');
    caller.press('Enter');
    await expect.poll(() => caller.text()).not.toBe(shown);
  }
});

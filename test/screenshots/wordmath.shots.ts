import { test } from 'vitest';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot } from './camera.ts';
import { BOARD } from './scenery.ts';

test('WordMath', async () => {
  const { fromBbs, clock } = testHub({ config: BOARD });
  const caller = fromBbs('Sampler');
  await shoot('wordmath-title', caller, '', 'Word mode');
  caller.type('h');
  await caller.sees('Page 1 of');
  const pages = Number(/Page 1 of (\d)/.exec(await caller.text())[1]);
  for (let page = 1; page <= pages; page++)
    await shoot(`wordmath-help-${page}`, caller, page > 1 ? '\r' : '', `Page ${page} of`);
  await shoot('wordmath-difficulty', caller, 'q\r', 'Difficulty');
  await shoot('wordmath-new', caller, '2', 'Letter or digit');
  await shoot('wordmath-puzzle', caller, '+++', 'Worth 200');
  const pairs = await caller.pairs();
  await shoot('wordmath-error', caller, '*', 'not in this puzzle');
  await shoot('wordmath-partner', caller, `\r${pairs[0][0]}`, 'Digit for');
  const swapped = [pairs[0][0] + pairs[1][1], pairs[1][0] + pairs[0][1], ...pairs.slice(2)];
  await shoot('wordmath-wrong', caller, `.${swapped.join('')}`, 'Not yet');
  await shoot('wordmath-shown', caller, '=', 'Play again');
  caller.press('Enter');
  await caller.sees('Letter or digit');
  await caller.solvePuzzle();
  await clock.advance(1000);
  await shoot('wordmath-solved', caller, '', 'Play again');
  await caller.escapeKey();
  await shoot('wordmath-guess', caller, '23!BLACK', 'word: BLACK');
  await caller.escapeKey();
  await caller.escapeKey();
  await shoot('wordmath-daily-offer', caller, '3', 'one attempt');
  await shoot('wordmath-daily', caller, 'y', 'Letter or digit');
  await shoot('wordmath-daily-give-up', caller, '.', 'only attempt');
  await shoot('wordmath-plain', fromBbs('Plain Sampler', {}, new Terminal('plain')), '\r\r', 'Letter or digit');
});

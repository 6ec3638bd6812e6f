import { describe, expect, test } from 'vitest';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { fetchResource } from '../../src/web/routes.ts';
import { KINDS, Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

const fetchFrom = (hub, path: string) => fetchResource(hub, () => undefined, path.split('/').slice(1))?.body.toString();

describe('a link into a game', () => {
  test.each([
    ['/', './'],
    ['/play/darts', '../'],
    ['/play/darts/', '../../'],
    ['/play/wordmath/daily', '../../'],
  ])('%s is the page, with addresses from %s', (path, root) => {
    const page = fetchFrom(testHub({ doors: BUILT_IN_DOORS }).hub, path);
    expect(page).toContain(`<base href="${root}">`);
    expect(page.indexOf('<base')).toBeLessThan(page.indexOf('assets/'));
  });

  test.each(['/play', '/play/chess', '/play/darts/chess', '/play/wordmath/daily/more', '/api/play/darts'])(
    '%s is nothing',
    (path) => expect(fetchFrom(testHub({ doors: BUILT_IN_DOORS }).hub, path)).toBeUndefined(),
  );

  test('every link on the score pages leads somewhere, and they reach every mode', () => {
    const { hub } = testHub({ doors: BUILT_IN_DOORS });
    const found = new Set(['/league']);
    for (const path of found) {
      const page = fetchFrom(hub, path);
      expect(page, path).toBeDefined();
      if (path === '/' || path.startsWith('/play')) continue;
      for (const [, href] of page.matchAll(/<a href="([^"]*)"/g))
        found.add(new URL(href, `http://board.example${path}`).pathname);
    }
    const modes = BUILT_IN_DOORS.flatMap(({ id, modes }) => modes.map((mode) => `/play/${id}/${mode.id}`));
    expect([...found]).toEqual(expect.arrayContaining([...modes, '/scores', '/scores/darts', '/championship']));
  });

  test('leads through signing up to the mode, with the house behind it', async () => {
    const caller = testHub().direct(new Terminal(), { opens: { door: 'wordmath', mode: 'daily' } });
    await caller.sees('New caller');
    caller.type('nAnn\rmade-up-secret\rmade-up-secret\r');
    await caller.sees('Start my attempt');
    caller.type('nq');
    await caller.sees('Hello, Ann');
  });

  test.each([
    [{ door: 'wordmath' }, 'Word mode'],
    [{ door: 'wordmath', mode: 'gone' }, 'Word mode'],
    [{ door: 'wordmath', mode: 'daily' }, 'for callers with a handle'],
    [{ door: 'gone' }, 'Hello, guest'],
  ])('takes a guest with %o to "%s"', async (opens, shows) => {
    const caller = testHub().direct(new Terminal(), { opens });
    caller.type('g');
    await caller.sees(shows);
  });
});

test.each(KINDS)('after a daily, a caller in %s sees their rank and lines to pass on', async (kind) => {
  const { fromBbs, clock } = testHub();
  const play = async (name: string, seconds: number) => {
    const caller = fromBbs(name, {}, new Terminal(kind));
    const offered: (string | null)[] = [];
    Object.assign(caller.line, { offerCopy: (text) => offered.push(text) });
    caller.type('3y');
    await caller.sees('Letter or digit');
    await clock.advance(seconds * 1000);
    expect(offered).toEqual([]);
    await caller.solvePuzzle();
    return { caller, offered };
  };
  await play('Ann', 60);
  const { caller, offered } = await play('Bob', 90);
  await caller.sees('C Share: 2nd of 2');
  await clock.advance(13_000);
  await caller.sees('You are 2nd of 2 today');
  const lines = offered[0].split('\n');
  expect([lines[0], ...lines.slice(-2)]).toEqual(['WordMath daily, 2030-03-01', '2nd of 2 so far', 'at Doorhouse']);
  caller.type('c');
  await caller.sees(offered[0]);
  caller.press('Enter', 'Enter');
  await expect.poll(() => offered.at(-1)).toBeNull();
});

test('a game that is not daily has nothing to pass on', async () => {
  const caller = testHub().fromBbs('Ann');
  await caller.startPuzzle();
  await caller.solvePuzzle();
  expect(await caller.text()).not.toMatch(/Share|You are/);
});

test('a key typed ahead shares a daily that ended with no score', async () => {
  const caller = testHub({ doors: BUILT_IN_DOORS }).fromBbs('Ann', { door: 'mastermind' });
  caller.type('3y.yc');
  await caller.sees(/Mastermind daily.*2030-03-01/);
});

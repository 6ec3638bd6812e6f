/** Three players who are never on together, with no hub between their calls, over five days and the end of a month. */

import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { SURPRISE_MS } from '../../src/ui/screens/game.ts';
import { DOUBLE_PRESS_MS } from '../../src/ui/widgets/enter-guard.ts';
import { correcting } from '../doors/darts/thrower.ts';
import { nextGuess } from '../doors/mastermind/read-screen.ts';
import { solveFromScreen } from '../doors/wordmath/read-screen.ts';
import { door32, Installation, isAlive } from '../support/installation.ts';
import { call, dial, over } from '../support/telnet-client.ts';
import { Terminal } from '../support/terminal.ts';

const PRELOAD = pathToFileURL(join(import.meta.dirname, '../support/clock-from-env.js')).href;
const MENU = /for help\): $/;
const KEYS = /Keys: [^\n]*: $/;

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

/** A plain-text caller, who knows only what they are told. */
class Caller {
  readonly terminal = new Terminal('plain');

  /** Returns all that the keys brought, in one line. */
  async say(keys: string, ...wanted: RegExp[]) {
    const { terminal } = this;
    const from = keys ? terminal.raw.length : 0;
    terminal.type(keys);
    const heard = () => oneLine(terminal.raw.slice(from));
    for (const each of wanted) await expect.poll(heard, { interval: 10, timeout: 20_000 }).toMatch(each);
    return heard();
  }

  /** Leaves a result that has just come up, where an Enter that follows at once is taken for a slip. */
  async goOn(keys: string, ...wanted: RegExp[]) {
    await sleep(DOUBLE_PRESS_MS + 100);
    return this.say(keys, ...wanted);
  }

  get lines() {
    return this.terminal.raw.split('\r\n');
  }

  /** From the main menu to the challenge's own menu. */
  challenge(game: RegExp, rival: string | null, line = '') {
    return this.say('cn', /to what\?/, MENU).then((games) => {
      const [, key] = new RegExp(`(\\w)\\. ${game.source}`).exec(games) ?? [];
      return this.say(`${key}${rival ? `n${rival}\r1` : 'a'}${line}\r`, /Withdraw/, MENU);
    });
  }

  async solvePuzzle(keys: string, hints = 0) {
    await this.say(keys, /Letter or digit: $/);
    for (let hint = 0; hint < hints; hint++) await this.say('+\r', / \) .*Letter or digit: $/);
    const pairs = [...solveFromScreen(this.lines.slice(-60))].map((pair) => pair.join(''));
    await this.say(pairs.join(''), /Your time is/, KEYS);
  }

  async crackCode(known?: string) {
    let reply = await this.say('p', /Guess 1: $/);
    for (let guesses = 0; guesses < 15; guesses++) {
      const guess = known ?? nextGuess(this.lines);
      reply = await this.say(`${guess}\r`, /Guess \d+ was|cracked the code/, /Guess \d+: $|Keys: .*: $/);
      if (reply.includes('cracked the code')) return guess;
    }
    throw new Error(`The code was not cracked: ${reply}`);
  }

  async throwDarts(target = '') {
    const next = /Target \[\w+\]: ?$|Keys: .*Esc Leave: $/;
    let reply = await this.say('p', next);
    for (let darts = 0; darts < 120 && !reply.includes('Enter Result'); darts++)
      reply = await this.say(`${target || correcting(reply)}\r`, /: [a-z\d ]+\. /i, next);
  }

  /** Returns the right answers, as each was revealed. */
  async takeQuiz(known: string[] = []) {
    const right: string[] = [];
    await this.say('p', /10 questions/, /: $/);
    for (let round = 0; round < 10; round++) {
      const question = await this.say('\r', /Your answer, 1 to \d: $/);
      const reply = await this.say(known[round] ?? '1', /The answer is/, /: $/);
      const choices = [...question.matchAll(/ (\d)\. (.+?)(?= \d\. | Your answer)/g)].slice(-4);
      const fitting = choices.filter(([, , words]) => reply.includes(`The answer is: ${words}`));
      right.push(fitting.sort((one, other) => other[2].length - one[2].length)[0]?.[1] ?? '1');
    }
    await this.say('\r', /finishes with/, KEYS);
    return right;
  }
}

test('races, a game of turns, a lapse and a championship, across calls', { timeout: 400_000 }, async () => {
  const house = new Installation('[board]\ntime_zone = "UTC"\n[tables]\nanswer_days = 3\n');
  await house.run('new-door', 'fourup');
  const { secret } = await house.json('board', 'add', 'FAR');
  let now = '';
  const clock = (speed = 1) => ({
    env: { ...process.env, NODE_OPTIONS: `--import ${PRELOAD}`, FAKE_NOW: now, FAKE_SPEED: `${speed}` },
  });
  const run = async (...words: string[]) => (await house.start(words, clock()).exited).stdout;
  const bulletin = (name: string) => oneLine(house.read(`bulletins/${name}.txt`));

  /** One whole call, under a hub of its own. `play` begins at the main menu, or at what comes before it. */
  async function calls(
    name: 'Ann' | 'Bob' | 'Cy',
    when: string,
    news: (string | RegExp)[],
    play?: (caller: Caller) => Promise<unknown>,
    speed = 1,
  ) {
    now = `2030-${when}:00Z`;
    const caller = new Caller();
    const { terminal } = caller;
    if (name === 'Ann')
      house.door(['--dropfile', house.put('bbs/door32.sys', door32({ alias: name, ansi: false }))], terminal, clock());
    else {
      const server = await house.serve('127.0.0.1', clock(speed));
      if (name === 'Cy') over(await dial(server.rlogin), terminal, 'none').type(`\0${secret}\0[FAR]Cy\0dumb\0`);
      else {
        await call(server.port, terminal);
        await caller.say('', /New caller/, MENU);
        terminal.type(house.log.includes('Bob is on') ? 'lBob\rsecret\r' : 'nBob\rsecret\rsecret\r');
      }
    }
    const greeting = await caller.say('', new RegExp(`Hello, ${name}`), MENU);
    const [, told = ''] = /Since your last call Hello, \w+(?: \(Champion\))? (.*) Q\. Go on/.exec(greeting) ?? [];
    expect(told.split(/(?:^| )\d\. (?=[A-Z][a-z ]+: )/).slice(1), `${name} at ${when}`).toEqual(
      news.map((each) => (typeof each === 'string' ? each : expect.stringMatching(each))),
    );
    await play?.(caller);
    terminal.hangUp();
    await expect.poll(() => house.json('who')).toEqual([]);
    await run('stop');
    await expect.poll(() => house.hubPids().some(isAlive)).toBe(false);
    return greeting;
  }
  const dropIn =
    (column: number, reply = /The game now waits for/) =>
    async (caller: Caller) => {
      const recap = await caller.say('1', /Press Enter to go on: $/);
      expect(recap).toMatch(new RegExp(`Column ${3 - column}, from the bottom`));
      await caller.say('\r', /Column, 1 to 7: $/);
      await caller.say(`${column}`, reply);
    };
  const fourupTurn = (rival: string) => `Your turn: Against ${rival} in Fourup. 3 days left.`;

  let code = '';
  await calls('Bob', '03-29T09:00', [], async (bob) => {
    await bob.solvePuzzle('d1', 1);
    await bob.say('\rqgwFirst on the wall\r\r', /Bob: First on the wall/, MENU);
    await bob.challenge(/Mastermind: Big code/, null);
    code = await bob.crackCode();
    await bob.goOn('\r', /stays secret until somebody else/);
  });
  expect(bulletin('house')).toContain('Bob has challenged anybody to a Mastermind race (Big code).');

  await calls('Cy', '03-29T12:00', [], async (cy) => {
    const offer = await cy.say('c1', /Bob challenges anybody/, /Accept and play/, MENU);
    expect(offer).not.toMatch(/Guesses|\d:\d\d/);
    await cy.crackCode(code);
    await cy.goOn(
      '\r',
      /You beat Bob in a Mastermind race \(Big code\)\. Cy\. Time: 0:3\d.*Rating: 1216 \(\+16\)\. Bob\. Time: .*Rating: 1184 \(-16\)/,
    );
    await cy.say('lBetter luck next time\r\rq', /Cy: "Better luck next time"/, /Main menu/, MENU);
    await cy.challenge(/Darts: 301/, 'bob');
    await cy.throwDarts();
  });

  let answers: string[] = [];
  await calls('Ann', '03-29T15:00', [], async (ann) => {
    await ann.solvePuzzle('d1');
    await ann.say('\rq', /Main menu/, MENU);
    await ann.challenge(/WordMath: Easy/, 'b', 'Catch me');
    await ann.solvePuzzle('p');
    await ann.say('\r', /stays secret/);
    await ann.goOn('\rq', /Main menu/, MENU);
    await ann.challenge(/Trivia/, 'cy');
    answers = await ann.takeQuiz();
    await ann.goOn('\r', /stays secret/);
    await ann.goOn('\rq', /Main menu/, MENU);
    await ann.challenge(/Fourup/, 'bob');
    await ann.say('qq', /Main menu/, MENU);
    await ann.challenge(/Darts: Killer/, 'cy');
  });
  expect(bulletin('house')).toMatch(
    /Whose turn .*Bob to answer Ann: Fourup.*Cy to answer Ann: Darts \(Killer\), by 1 April\./,
  );

  await calls(
    'Bob',
    '03-30T09:00',
    [
      'You lost: Cy beat you in a Mastermind race (Big code). Your rating is 1184 (-16).',
      'Challenge: Cy challenges you to a Darts race (301).',
      'Challenge: Ann challenges you to a WordMath race (Easy puzzle). "Catch me"',
      'Challenge: Ann challenges you to Fourup.',
      'A line: Cy, after beating you at Mastermind: "Better luck next time"',
      'Place lost: You have slipped from 1st to 2nd in the championship, behind Ann.',
      /^Daily: You were 2nd in yesterday's WordMath\. Ann won, 0:\d\d to your 2:\d\d\.$/,
    ],
    async (bob) => {
      await bob.say('2', /Accept and play/, MENU);
      await bob.throwDarts('1');
      expect(bob.terminal.raw).toMatch(/against the darts that Cy threw.*Cy: .*Game shot/s);
      // Keys are ignored for a moment after an ending that the caller did not make.
      await sleep(SURPRISE_MS + 200);
      await bob.say('\r', /Cy beat you in a Darts race \(301\)\. Bob\. Finish: \d+ left.*Cy\. Finish: \d+ darts/);
      await bob.goOn('\r3', /Accept and play/, MENU);
      await bob.solvePuzzle('p', 1);
      await bob.say('\r', /Ann beat you in a WordMath race/);
      await bob.goOn('\r4', /Whoever accepts goes first/, MENU);
      await bob.say('p', /Column, 1 to 7: $/);
      await bob.say('1', /The game now waits for Ann/);
    },
    8,
  );
  expect(bulletin('house')).toContain('Ann to play Bob: Fourup, by 2 April.');

  await calls(
    'Cy',
    '03-30T12:00',
    [
      'Challenge: Ann challenges you to a Trivia race (Ten questions).',
      'Challenge: Ann challenges you to Darts (Killer).',
      'You won: You beat Bob in a Darts race (301). Your rating is 1216 (+16).',
      'Place lost: You have slipped from 2nd to 3rd in the championship, behind Bob.',
    ],
    async (cy) => {
      await cy.say('1', /Accept and play/, MENU);
      await cy.takeQuiz(answers);
      await cy.goOn('\r', /You beat Ann in a Trivia race.*Cy\. Points: \d+\. Right: \d+ of 10/);
    },
  );
  await calls(
    'Ann',
    '03-30T15:00',
    [
      fourupTurn('Bob'),
      'You won: You beat Bob in a WordMath race (Easy puzzle). Your rating is 1216 (+16).',
      'You lost: Cy beat you in a Trivia race (Ten questions). Your rating is 1184 (-16).',
      /^Daily: You won yesterday's WordMath, 0:\d\d to Bob's 2:\d\d\.$/,
    ],
    dropIn(2),
  );
  await calls(
    'Bob',
    '03-31T01:00',
    [fourupTurn('Ann'), /^Place lost: You have slipped from 2nd to 3rd in the championship/],
    dropIn(1),
  );
  await calls('Ann', '03-31T09:00', [fourupTurn('Bob')], async (ann) => {
    await dropIn(2)(ann);
    await ann.say('\x1b', /Since your last call/, MENU);
    await ann.solvePuzzle('qd1');
  });
  await calls('Bob', '03-31T18:00', [fourupTurn('Ann')], dropIn(1));

  // March ends, and a challenge lapses, with no hub running.
  await calls('Cy', '04-01T16:00', [
    'March: Ann won the March championship. You were 2nd, with 18 points.',
    "Lapsed: You did not answer Ann's challenge to Darts (Killer). It costs nothing.",
  ]);
  const crowned = await calls(
    'Ann',
    '04-01T17:00',
    [
      'Your turn: Against Bob in Fourup. 2 days left.',
      'Champion: You are the champion of March, with 28 points!',
      'Lapsed: Cy did not answer your challenge to Darts (Killer). It costs nothing.',
    ],
    dropIn(2),
  );
  expect(crowned).toContain('Hello, Ann (Champion)');
  await calls(
    'Bob',
    '04-02T01:00',
    [fourupTurn('Ann'), 'March: Ann won the March championship. You were 3rd, with 13 points.'],
    dropIn(1, /Bob wins!/),
  );
  await calls('Ann', '04-02T09:00', ['You lost: Bob beat you in Fourup. Your rating is 1184 (-16).'], (ann) =>
    ann.say('1', /Column 1, from the bottom: Bob, Bob, Bob, Bob\. Bob wins!/, /R Rematch/),
  );
  for (const [hour, name] of (['Ann', 'Bob', 'Cy'] as const).entries()) await calls(name, `04-02T1${hour}:00`, []);

  const ratings = JSON.parse(await run('scores', '--json')).filter(({ table }) => table === 'rating');
  expect(ratings.map(({ door, name, board, score }) => `${door} ${name} ${board} ${score}`)).toEqual([
    ...['wordmath Ann bbs 1216', 'wordmath Bob direct 1184', 'mastermind Cy FAR 1216', 'mastermind Bob direct 1184'],
    ...['darts Cy FAR 1216', 'darts Bob direct 1184', 'trivia Cy FAR 1216', 'trivia Ann bbs 1184'],
    ...['fourup Bob direct 1216', 'fourup Ann bbs 1184'],
  ]);
  expect(await run('matches')).toBe('No game is in progress.\n');
  expect(bulletin('championship')).toMatch(
    /April 2030 .* 1\. Bob Direct 6 1 2\. Ann \(Champion\) BBS 2 1 Hall of fame .* Ann BBS 28 Mar 2030 Daily/,
  );
  expect(bulletin('wordmath')).toMatch(/1\. Ann \(Champion\) BBS 1216/);
  expect(bulletin('wall')).toMatch(/= \* Bob, 29 March: First on the wall $/);
  expect(bulletin('house')).toMatch(
    /Bob beat Ann in Fourup\..*Ann has won the March championship, 10 points ahead of Cy\./,
  );
  expect(bulletin('house')).not.toContain('Whose turn');
  expect(house.log).not.toMatch(/^\S+ error /m);

  const { web } = await house.serve('127.0.0.1', clock());
  const get = (path: string) => fetch(`http://127.0.0.1:${web}${path}`);
  expect(await (await get('/api/championship')).json()).toEqual({
    month: '2030-04',
    daysCounted: 12,
    standings: [
      { rank: 1, name: 'Bob', board: 'direct', points: 6, days: 1 },
      { rank: 2, name: 'Ann', board: 'bbs', points: 2, days: 1 },
    ],
    hallOfFame: [{ month: '2030-03', name: 'Ann', board: 'bbs', points: 28 }],
  });
  expect(await (await get('/championship')).text()).toMatch(/Ann \(Champion\).*Hall of fame.*March 2030/s);
  for (const path of ['/wall', '/bulletins/wall.txt'])
    expect(await (await get(path)).text()).toContain('First on the wall');
});

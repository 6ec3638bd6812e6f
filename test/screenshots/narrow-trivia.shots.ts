import { test } from 'vitest';
import trivia from '../../doors/trivia/index.ts';
import { SECOND } from '../../src/hub/ports/clock.ts';
import { FrameWriter } from '../../src/screen/frame-writer.ts';
import { Canvas, DOOR_AREA, NARROW_AREA } from '../../src/sdk/index.ts';
import { madeUp } from '../doors/trivia/bank.ts';
import { LONG_NAMES, LONGEST } from '../doors/trivia/limits.ts';
import { compactKeyFor } from '../doors/trivia/read-screen.ts';
import { type Plan, Table } from '../doors/trivia/table.ts';
import { COMMODORE, Commodore, lacksC64 } from '../support/c64.ts';
import { Emulator } from '../support/emulator.ts';
import type { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';
import { shootC64 } from './c64-camera.ts';
import { shoot, shootFile } from './camera.ts';
import { BOARD } from './scenery.ts';

const FRIENDS = ['Test Pilot', 'Mock Turtle', 'Dummy Run', 'Stand-in', 'Proxy', 'Stub', 'Placeholder', 'Decoy'];
const ASKING = /1-\d Answer/;
const REVEALED = 'R Report';

/** A letter for each question: r is right and w is wrong. It stops at the last one's reveal. */
async function play(caller: Terminal, answers: string, stake = '') {
  for (const letter of answers.replaceAll(' ', '')) {
    caller.type(`\r${stake}`);
    await caller.sees(ASKING);
    caller.type(compactKeyFor(await caller.lines(), letter === 'r'));
    await caller.sees(REVEALED);
  }
}

async function seatFriends(caller: Terminal, mode: string, friends: number) {
  const names = FRIENDS.slice(0, friends).map((name) => `${name}\r`);
  caller.type(`${mode}${'1'.repeat(friends)}\r${names.join('')}`);
  await caller.sees('Choose the categories');
}

test.each([24, 33])('Trivia in 40 columns and %i rows', async (rows) => {
  const { narrow, clock } = testHub({ doors: [trivia], config: BOARD });
  const call = (name: string) => narrow(name, { door: 'trivia' }, rows);
  const name = (screen: string) => `narrow-trivia-${screen}${rows > 24 ? '-tall' : ''}`;

  const caller = call('Sampler');
  await shoot(name('title'), caller, '', 'Daily quiz');
  await shoot(name('categories'), caller, '\r\r6', '1600 questions');
  await play(caller, 'rrwrrr');
  await shoot(name('cash-run'), caller, '\r', ASKING);
  await play(caller, 'w');
  await shoot(name('reveal'), caller, '', REVEALED);
  await play(caller, 'rrr');
  await shoot(name('result'), caller, '\r', 'finishes with');

  const climber = call('Demo Dragon');
  await seatFriends(climber, '2', 0);
  await play(climber, 'r wr w');
  climber.press('Enter');
  await climber.sees(ASKING);
  await clock.advance(6 * SECOND);
  await shoot(name('pyramid'), climber, '', '14');
  await play(climber, 'r r r');
  await shoot(name('summit'), climber, '\r', 'reached the top');

  const survivor = call('Stand-in');
  await shoot(name('survival-ready'), survivor, '4', 'You have 3 lives');
  await play(survivor, 'rrrr rrwr', 'b');
  await shoot(name('stakes'), survivor, '\r', 'What is your stake?');
  await shoot(name('survival'), survivor, 'w', ASKING);
  await survivor.escapeKey();
  await shoot(name('leaving'), survivor, '', 'Leave anyway');
  await play(survivor, 'w');
  await shoot(name('survival-reveal'), survivor, '', 'You lose');

  const three = call('Example');
  await seatFriends(three, '2', 2);
  await play(three, 'rrr r wwww r');
  await shoot(name('pyramid-three'), three, '', 'eliminated');

  const nine = call('Specimen');
  await seatFriends(nine, '1', 8);
  await play(nine, 'rrwrrwwrr rwwrrrwwr rr');
  await shoot(name('cash-run-nine'), nine, '', REVEALED);

  const quizzer = call('Test Pilot');
  await shoot(name('daily'), quizzer, '3y', 'questions today');
  await play(quizzer, 'rrw');
  await shoot(name('daily-missed'), quizzer, '', 'tomorrow');
  await play(quizzer, 'rrwrwww');
  quizzer.press('Enter');
  await quizzer.sees('S Scores');
  quizzer.hangUp();
  await clock.advance(24 * 3600 * SECOND);
  const back = call('Test Pilot');
  await back.sees('missed');
  await shoot(name('answers'), back, '1', 'What you missed');
});

test.skipIf(lacksC64())('Trivia on a C64', async () => {
  const { fromBbs } = testHub({ doors: [trivia], config: BOARD });
  const call = (name: string) => fromBbs(name, { door: 'trivia', terminal: COMMODORE }, new Commodore());
  const climber = call('Demo Dragon');
  await shootC64('trivia-title', climber, '', 'Daily quiz');
  await shootC64('trivia-categories', climber, '2\r6', '1600 questions');
  await shootC64('trivia-pyramid', climber, '\r', ASKING);
  await shootC64('trivia-reveal', climber, '1', REVEALED);
  const survivor = call('Sampler');
  await shootC64('trivia-ready', survivor, '4', 'You have 3 lives');
  await shootC64('trivia-stakes', survivor, '\r', 'What is your stake?');
});

test("Trivia's help in 40 columns", async () => {
  const caller = testHub({ doors: [trivia], config: BOARD }).narrow('Sampler', { door: 'trivia' });
  await caller.sees('Daily quiz');
  caller.type('?');
  await caller.sees('Answering');
  for (let page = 1; !(await caller.text()).includes('Finding your way'); page++) {
    const before = await caller.text();
    await shoot(`narrow-trivia-help-${page}`, caller, '', before);
    caller.press('Enter');
    await caller.losesSightOf(before);
  }
});

const USUAL = madeUp().map((each) => ({
  ...each,
  text: `Which of these is right, in the made-up question ${each.text}`,
}));

test.each([
  ['narrow-trivia', { area: NARROW_AREA }],
  ['narrow-trivia-slow', { area: NARROW_AREA, slow: true }],
  ['trivia-slow', { area: DOOR_AREA, slow: true }],
])('%s, at its limits', async (prefix, screen) => {
  const deal = (plan: Plan) => new Table({ questions: USUAL, ...screen, ...plan });
  const picture = async (name: string, table: Table, seat: number | null = table.mover) => {
    const [columns, rows] = [screen.area.width + 1, screen.area.height + 1];
    const emulator = new Emulator({ charset: 'utf8', columns, rows });
    await emulator.write(new FrameWriter('utf8').write(table.engine.draw(seat, new Canvas(columns, rows))));
    shootFile(`${prefix}-limit-${name}`, emulator.toAns(), columns);
  };
  const longest = deal({ questions: [LONGEST] }).next();
  await picture('long-1', longest);
  longest.press(' ');
  await picture('long-2', longest);
  await picture('long-reveal', longest.play('w'));
  const categories = Array.from(
    { length: 20 },
    (_, index) => `Category ${index}${index % 2 ? ', named at length' : ''}`,
  );
  const choosing = deal({ questions: madeUp(categories, 2), names: LONG_NAMES });
  choosing.press('2');
  await picture('categories', choosing);
  await picture('cash-run', deal({}).play('rrw').next());
  await picture('pyramid', deal({ mode: 'pyramid' }).play('r wr w').next());
  await picture('fallen', deal({ mode: 'pyramid', players: 4, live: true }).play('rrrr r wwww wwww wwww').next(), 1);
  await picture('cup', deal({ players: 4, rounds: 3 }).play('rrrr rwrw rwww').next());
  await picture('stakes', deal({ mode: 'survival' }).next());
  const crowd = deal({ mode: 'pyramid', players: 9, names: LONG_NAMES, live: true }).play('rrrrrrr wwwww wwwww');
  await picture('eliminated', crowd, 0);
  await picture('watching', crowd.next(), null);
  await picture('winner', crowd.play(`r ${'wwww'.repeat(6)}`).next(), 0);
});

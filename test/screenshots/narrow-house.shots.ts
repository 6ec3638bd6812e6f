import { join } from 'node:path';
import { describe, test } from 'vitest';
import { SECOND } from '../../src/hub/ports/clock.ts';
import { ConsoleSession } from '../../src/sysop/console-session.ts';
import { ChatScene } from '../../src/ui/screens/chat.ts';
import { sampleScores } from '../hosted/many-doors.ts';
import { fullHouse, LONG_NAME, NAMES } from '../support/full-house.ts';
import { putFile } from '../support/scratch.ts';
import { KEYS, Terminal } from '../support/terminal.ts';
import { shoot as shootAs } from './camera.ts';

const AT_MAIN_MENU = { door: undefined };

describe.each([24, 32])('in 40 columns and %i rows', (rows) => {
  async function shoot(screen: string, caller, keys: string, shows: string) {
    caller.type(keys);
    // Keys beyond a burst wait for their turn.
    await caller.call.hub.clock.advance(100);
    await shootAs(`narrow-${screen}${rows > 24 ? '-tall' : ''}`, caller, '', shows);
  }

  test('a new caller', async () => {
    const { narrow } = await fullHouse();
    const caller = narrow('', { wayIn: 'telnet', identity: undefined, door: undefined, secondsLeft: undefined }, rows);
    await shoot('welcome', caller, '', 'New caller');
    await shoot('terminal', caller, 't', 'Automatic');
    await shoot('sign-up', caller, 'qn!\r', 'Handle');
    await shoot('menu', caller, 'Newcomer\rmade-up-secret\rmade-up-secret\r', 'Main menu');
    await shoot('help', caller, '?', 'These keys');
    await shoot('house-menu', caller, 'q\t', 'sysop');
    await shoot('door-menu', caller, '\t2', 'Scores');
    await shoot('set-up', caller, '1', 'Change');
    await caller.escapeKey();
    await shoot('goodbye', caller, '\tq', 'Thank you');
  });

  test('scores, and company', async () => {
    const { narrow, fromBbs } = await fullHouse();
    for (const name of NAMES.slice(0, 9)) await fromBbs(name).sees('BBS');
    const caller = narrow('Sampler', AT_MAIN_MENU, rows);
    await shoot('news', caller, 'n', "Today's news");
    await shoot('scores-index', caller, 'qs', 'Which table?');
    await shoot('hall-of-fame', caller, '2', 'Month');
    await shoot('league', caller, 'q3', 'League');
    await shoot('scores', caller, 'q4', 'Player');
    await shoot('scores-details', caller, '\r', 'Date');
    await shoot('statistics', caller, 'qqm', 'ranked');
    await shoot('feats', caller, '\r', 'feats');
    await shoot('who', caller, 'qw', 'callers on now');
    await shoot('wall', caller, 'qg', 'Last callers');
    await shoot('wall-write', caller, 'wA line that is long enough to need a second row', 'second row');
    await shoot('today', caller, '\r\rd', 'Past days');
    await shoot('past-days', caller, 'y', 'who won them');
    await shoot('championship', caller, 'qh', 'Points');
    // Its rules take more screens on a shorter terminal.
    await shoot('championship-rules', caller, rows > 24 ? '\r' : '\r\r', 'Only your');
    await shoot('month-chart', caller, '\r', 'on each day');

    const chat = ChatScene.begin(caller.call);
    for (const key of 'Every Friday. Bring your own darts, and a steady hand, because the board is only forty columns wide.')
      chat.sysopTypes(key);
    await shoot('chat', caller, 'Count me in!', 'Count me in');
  });

  test('tables', async () => {
    const { narrow } = await fullHouse();
    const [host, rival, watcher] = [LONG_NAME, 'Sampler', 'Onlooker'].map((name) => narrow(name, AT_MAIN_MENU, rows));
    await shoot('table-form', host, '31', 'Change');
    await host.escapeKey();
    await shoot('table-seats', host, 'q4122222221', 'Open the table');
    await shoot('table-waiting', host, '\rPal\r', 'Waiting for players');
    await shoot('table-invite', host, 'i', 'Invite whom?');
    await shoot('lobby', watcher, 'l', 'Join');
    await shoot('table-talk', rival, 'l1\tsReady when you are\r\tsShall we', 'Shall we');
    await shoot('table-waiting-talk', rival, '?\r', 'Table talk');
  });

  test('challenges', async () => {
    const { narrow, fromBbs, clock } = await fullHouse();
    const rival = fromBbs(LONG_NAME, AT_MAIN_MENU);
    rival.type('cn1nsampler\r1Who keeps taking my 180 off the board? Own up now!\r\r');
    await rival.sees('Letter or digit');
    await clock.advance(131 * SECOND);
    await rival.solvePuzzle();
    const other = narrow('Test Pilot', AT_MAIN_MENU, rows);
    await shoot('challenges-none', other, 'c', 'New challenge');
    await shoot('challenge-game', other, 'n', 'to what?');
    await shoot('challenge-whom', other, '8', 'By name');
    await shoot('challenge-issued', other, 'nsampler\r1\r', 'Withdraw');

    const caller = narrow('Sampler', AT_MAIN_MENU, rows);
    await shoot('inbox', caller, '', 'Since your last call');
    await shoot('challenge-offer', caller, '1', 'Decline');
    caller.hangUp();
    const wide = fromBbs('Sampler', AT_MAIN_MENU);
    wide.type('c1\r');
    await wide.sees('Letter or digit');
    await clock.advance(104 * SECOND);
    await wide.solvePuzzle();
    wide.hangUp();
    const back = narrow('Sampler', AT_MAIN_MENU, rows);
    await shoot('challenges', back, '\rc', 'New challenge');
    await shoot('race-result', back, '2', 'WINNER');
  });

  test('hosted doors', async () => {
    const { narrow, fromBbs, home } = await fullHouse({ hosted: 60, board: 'The Very Long Name of a Made-up Board' });
    putFile(join(home.folder, 'doors-here/d0/SCORES.ANS'), Buffer.from(sampleScores(30), 'latin1'));
    const caller = narrow('Sampler', AT_MAIN_MENU, rows);
    await shoot('hosted-menu', caller, '', 'More doors');
    await shoot('hosted-scores', caller, 's2', 'Heroes');
    await shoot('hosted-directory', caller, 'qq9', 'All doors');
    await shoot('hosted-category', caller, '\x1b[C\x1b[C', 'Cards');
    await shoot('hosted-search', caller, 'cav', 'Find: cav');
    await fromBbs(LONG_NAME, { door: 'd0' }).sees('Opening');
    await shoot('hosted-queue', narrow('Onlooker', { door: 'd0' }, rows), '', 'is full');
  });
});

test('the console, watching a narrow caller', async () => {
  const { hub, narrow, clock } = await fullHouse();
  await narrow('Sampler', AT_MAIN_MENU, 32).sees('Main menu');
  const sysop = new Terminal();
  const channel = {
    send() {},
    sendBytes: (bytes) => sysop.receive(bytes),
    listen: (listener) => Object.assign(sysop, { send: (bytes) => listener.bytes(bytes) }),
  };
  new ConsoleSession(hub, {}, channel, { size: { columns: 80, rows: 24 }, charset: 'utf8' });
  for (const [name, keys, shows] of [
    ['console-narrow', '\t ', 'Main menu'],
    ['console-narrow-chat', `${KEYS.F10}Hello there`, 'Hello there'],
  ]) {
    sysop.type(keys);
    await clock.advance(100);
    await shootAs(name, sysop, '', shows);
  }
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { rewriteHostedBulletin } from '../../src/cli/records.ts';
import { parseConfig } from '../../src/config/parse.ts';
import { findHome } from '../../src/home/home.ts';
import { keepBulletins } from '../support/bulletins.ts';
import { Installation, makeLink } from '../support/installation.ts';
import { putFile } from '../support/scratch.ts';
import { KINDS, Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';
import { Hosting } from './hosting.ts';
import { hostedSection, manyDoors, sampleScores } from './many-doors.ts';

const CAVE = hostedSection('cave', 'name = "Sample Cave"\nscores = "top.ans"');
const BACKROOM = hostedSection(
  'back',
  'name = "Backroom"\ncategory = "Secrets"\nscores = "top.ans"\nallow = ["bbs:Insider"]',
);

function houseOf(config: string) {
  const house = testHub({ config });
  const path = (name: string) => join(house.home.folder, name);
  return {
    ...house,
    path,
    put: (code: string, text: string) => putFile(path(`doors-here/${code}/TOP.ANS`), Buffer.from(text, 'latin1')),
    call: (name = 'Sampler', kind?) => house.fromBbs(name, { door: undefined }, new Terminal(kind)),
    keep: () => keepBulletins(house),
    read: (name: string) => readFileSync(path(name), 'latin1'),
  };
}

describe('Scores', () => {
  test('opens at once where no door has a score file for this caller', async () => {
    const caller = houseOf(hostedSection('moor') + BACKROOM).call();
    caller.type('s');
    await caller.sees('Nobody has scored yet');
  });

  test.for(KINDS)("has every row of a door's file, in pages, on %s", async (kind) => {
    const { call, put } = houseOf(CAVE);
    put('cave', `\x1b]0;A title\x07${sampleScores(30)}`);
    const caller = call('Sampler', kind);
    caller.type('s2');
    await caller.sees(/Heroes of the Sample Cave.* 17 {2}Sampler 17 +830,864/s);
    caller.press('Enter');
    await caller.sees(/ 18 {2}Sampler 18 .* 30 {2}Sampler 30 +774,691/s);
    expect(caller.raw).not.toContain('A title');
    caller.type('\r1');
    await caller.sees('Nobody has scored yet');
  });

  test('reads the file as it is now', async () => {
    const { call, put } = houseOf(CAVE);
    const caller = call();
    caller.type('s2');
    await caller.sees('There are no scores to show yet');
    put('cave', 'First 100\r\n');
    caller.type('q2');
    await caller.sees('First 100');
  });

  test('finds one door among 200', async () => {
    const { call, put } = houseOf(manyDoors(200, 'scores = "top.ans"'));
    put('d199', 'First 100\r\n');
    const caller = call();
    caller.type('s9d199\r');
    await caller.sees('First 100');
  });

  test('has a door with allow only for those allowed, and only while they are', async () => {
    const { call, put, direct, settings } = houseOf(CAVE + BACKROOM);
    put('back', 'First 100\r\n');
    const [outsider, guest, insider] = [call(), direct(), call('Insider')];
    outsider.type('s3');
    guest.type('gs3');
    for (const caller of [outsider, guest]) {
      await caller.sees('3 is not on this menu');
      expect(caller.raw).not.toMatch(/Backroom|First/);
    }
    insider.type('s3');
    await insider.sees('First 100');
    insider.type('q');
    await insider.sees('Whose scores?');
    settings.hosted[1].allow = [];
    insider.type('3');
    await insider.sees('Those scores are no longer shown');
  });
});

describe('the bulletin', () => {
  test('is written as soon as the door ends, also after a hang-up', async () => {
    const { keep, put, read, fromBbs, doorHost } = houseOf(`[board]\nname = "Sample BBS"\n${CAVE}`);
    const updater = keep();
    const caller = fromBbs('Sampler', { door: 'cave' });
    caller.hangUp();
    put('cave', '\x1b[31mJos\x82 \xfd \x1b[32m|04 100');
    doorHost.programs[0].exit();
    await updater.written();
    const rule = '='.repeat(79);
    expect(read('bulletins/cave.txt')).toBe(
      `${rule}\r\n Sample BBS: Sample Cave scores\r\n${rule}\r\n\r\nJose 2 !04 100\r\n`,
    );
    expect(read('bulletins/cave.ans').split('\r\n')[2]).toBe('\x1b[31mJos\x82 \xfd \x1b[32m!04 100\x1b[0m');
  });

  test('is brought up to date after a hub has started, and follows a new name', async () => {
    const { keep, put, read, path, clock, settings } = houseOf(CAVE);
    put('cave', 'First 100\r\n');
    const updater = keep();
    expect(existsSync(path('bulletins/cave.txt'))).toBe(false);
    await clock.advance(1000);
    await updater.written();
    expect(read('bulletins/cave.txt')).toContain('First 100');
    settings.hosted[0].name = 'Deeper Cave';
    updater.write();
    await updater.written();
    expect(read('bulletins/cave.txt')).toContain('Deeper Cave scores');
  });

  test('goes where [bulletins.CODE] says, but never over a file that is not ours', async () => {
    const paths = '[bulletins.Cave]\nascii = "CAVE.BLT"\nansi = "../doors-here/cave/TOP.ANS"\n';
    const { keep, put, read, logged } = houseOf(CAVE + paths);
    put('cave', 'First 100\r\n');
    const updater = keep();
    updater.write();
    await updater.written();
    expect(read('bulletins/CAVE.BLT')).toContain('First 100');
    expect(read('doors-here/cave/TOP.ANS')).toBe('First 100\r\n');
    expect(logged).toEqual([
      expect.stringContaining('TOP.ANS cannot be written (there is a file that Doorhouse did not write)'),
    ]);
  });

  test('is taken away when the door gets allow, from behind a link too', async () => {
    const { keep, put, path, settings, logged } = houseOf(CAVE + BACKROOM);
    put('cave', 'First 100\r\n');
    putFile(path('bulletins/back.txt'), "The sysop's own");
    makeLink(path('CAVE.BLT'), path('bulletins/cave.txt'));
    const updater = keep();
    updater.write();
    await updater.written();
    const present = () =>
      ['CAVE.BLT', 'bulletins/cave.ans', 'bulletins/back.txt', 'bulletins/back.ans'].filter((name) =>
        existsSync(path(name)),
      );
    expect(present()).toEqual(['CAVE.BLT', 'bulletins/cave.ans', 'bulletins/back.txt']);
    settings.hosted[0].allow = ['bbs'];
    updater.write();
    await updater.written();
    expect([present(), logged]).toEqual([['bulletins/back.txt'], []]);
  });

  test.for(['house', 'league', 'board-far', 'folder'])('cannot be called %s, though a door can', (code) => {
    const parse = (more: string) => parseConfig(Buffer.from(hostedSection(code, more)), []);
    expect(parse('')).toMatchObject({ bulletins: { folder: 'bulletins' }, doorBulletins: { house: {}, league: {} } });
    expect(() => parse('scores = "top.ans"')).toThrow(`in [hosted.${code}], scores needs another code`);
  });

  test('of one door is rewritten with no hub', async () => {
    const house = new Installation(CAVE + BACKROOM + hostedSection('moor'));
    for (const code of ['cave', 'back', 'moor']) {
      house.put(`doors-here/${code}/top.ans`, 'First 100');
      await rewriteHostedBulletin(findHome(house.home), code);
    }
    expect(readdirSync(join(house.home, 'bulletins'))).toEqual(['cave.ans', 'cave.txt']);
    expect(house.read('bulletins/cave.txt')).toContain('First 100');
  });

  test('has what a door saves long after the hang-up, though its hub had nothing else to do', async () => {
    const script =
      "process.on('SIGHUP', () => {}); console.log('Welcome'); process.stdin.resume().on('end', () => setTimeout(() => fs.writeFileSync('top.txt', 'Late 100'), 6500))";
    const command = JSON.stringify([process.execPath, '-e', script]);
    const house = new Hosting(`command = ${command}\nscores = "TOP.TXT"\nsave_seconds = 60`);
    const caller = house.enter();
    await caller.sees('Welcome');
    caller.hangUp();
    await expect.poll(() => house.read('bulletins/cave.txt'), { timeout: 40_000 }).toContain('Late 100');
    await expect.poll(() => house.log, { timeout: 20_000 }).toContain('The hub has stopped');
  }, 90_000);
});

test('the web has the scores of doors that are for everybody, and no sign of the others', async () => {
  const house = new Installation(CAVE + BACKROOM + hostedSection('moor'));
  house.put('doors-here/cave/top.ans', '\x1b[1;33m<b>First</b> 100\r\n');
  house.put('doors-here/back/top.ans', 'Hidden 100\r\n');
  const { web } = await house.serve();
  const get = async (path: string) => {
    const response = await fetch(`http://127.0.0.1:${web}/${path}`);
    return `${response.status} ${await response.text()}`;
  };
  expect(await get('scores')).toContain('<a href="./scores/cave">Sample Cave</a>');
  expect(await get('scores/cave')).toContain('color:#ff5;background:#000">&#60;b&#62;First&#60;/b&#62; 100');
  expect(await get('bulletins/cave.txt')).toContain('<b>First</b> 100');
  for (const path of ['scores', 'scores/cave', 'api/scores', 'league'])
    expect(await get(path)).not.toMatch(/\/back|Backroom|Secrets|Hidden/);
  const unknown = await get('scores/nothing');
  expect(unknown).toMatch(/^404/);
  for (const path of ['scores/back', 'scores/moor', 'api/scores/back', 'bulletins/back.txt', 'bulletins/back.ans'])
    expect(await get(path)).toBe(unknown);
  house.put('doors-here/cave/top.ans', 'Second 200\r\n');
  await expect.poll(() => get('scores/cave'), { interval: 500 }).toContain('Second 200');
});

test('doctor says what becomes of each score file, and setup lists the bulletins', async () => {
  const others = ['moor', 'peak', 'fen'].map((code) => hostedSection(code, 'scores = "top.ans"'));
  const house = new Installation(CAVE + BACKROOM + others.join(''));
  for (const code of ['cave', 'back']) house.put(`doors-here/${code}/TOP.ANS`, 'First\r\nSecond\r\n');
  house.put('doors-here/peak/top.ans', 'A\0\0\0\0B');
  house.put('bulletins/fen.txt', "The sysop's own");
  const { stdout } = await house.run('doctor');
  expect(stdout).toMatch(/ok +cave .*(?:TOP.ANS|\\top.ans) has 2 rows of scores\n/);
  expect(stdout).toMatch(/ok +back .*with allow, they have no bulletin or web page/);
  expect(stdout).toMatch(/ok +moor +there is no top.ans in its folder yet/);
  expect(stdout).toMatch(/FAULT peak .*is not ANSI or plain text/);
  expect(stdout).toMatch(/FAULT fen .*fen.txt, there is a file that Doorhouse did not write/);
  const entries = (await house.run('setup', 'synchronet')).stdout;
  expect(entries).toContain(join('bulletins', 'cave.ans'));
  expect(entries).not.toContain(join('bulletins', 'back.ans'));
});

import { readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inTerminal } from '../support/host.ts';
import { door32, Installation, lacks } from '../support/installation.ts';
import { call } from '../support/telnet-client.ts';

/** A door of one move, with a daily game and a setting. */
const lucky = (id = 'lucky', more = '') => `
import { counted } from 'doorhouse/sdk';
export default {
  id: '${id}', name: 'Lucky', blurb: 'Draw a number',
  modes: [{ id: 'daily', name: 'Daily draw', blurb: '', daily: true }, { id: 'any', name: 'Any draw', blurb: '' }],
  scoreTables: [{ id: 'day', name: 'Draw of the day', keep: 'best', better: 'higher', unit: 'points', daily: true }],
  settings: { prize: { default: 'bean', longest: 10 } },
  setup: (_, __, { rng }) => ({ number: rng.int(2, 1e9), over: false }),
  apply: (state, seat) => ({ state: { ...state, over: true }, scores: [{ seat, table: 'day', value: state.number }] }),
  leave: (state) => ({ state: { ...state, over: true } }),
  result: ({ over }) => (over ? { winners: [0] } : null),
  onKey: ({ over }, ui, key) => (key === 'd' && !over ? { ui, move: 1 } : null),
  draw: ({ number }, _, canvas, { config }) => canvas.text(0, 1, 'You draw ' + counted(number, config.prize)),
  narrate: () => ({ lines: [], prompt: '' }),
  ${more}
};`;

function enter(house: Installation, id: string, alias: string, node = 1) {
  const file = house.put(`bbs/node${node}/door32.sys`, door32({ name: `${alias} Sample`, alias, node }));
  return house.door([id, '--dropfile', file]);
}

async function meetAtFourup(house: Installation) {
  const [ann, bob] = [enter(house, 'fourup', 'Ann'), enter(house, 'fourup', 'Bob', 2)];
  await ann.sees('Lobby');
  ann.type('l');
  await ann.sees('A table of your own');
  ann.press('Enter');
  await ann.sees('Open the table');
  ann.press('Enter');
  await bob.sees(/Ann.*wait/);
  bob.type('l');
  await bob.sees(/Join/);
  bob.press('Enter');
  for (const each of [ann, bob]) await each.sees(/(Ann|Bob) to play/);
  // The hub draws lots for the first move.
  const players = [Object.assign(ann, { name: 'Ann' }), Object.assign(bob, { name: 'Bob' })];
  return (await ann.text()).includes('Ann to play') ? players : players.reverse();
}

test('a new door gets the lobby, held seats, the console, scores and bulletins', async () => {
  const house = new Installation();
  await house.run('new-door', 'fourup');
  const [first, dropped] = await meetAtFourup(house);
  expect(await house.json('who')).toMatchObject([{ door: 'fourup' }, { door: 'fourup' }]);
  await house.run('say', 'Good luck');
  await first.sees('Good luck');

  dropped.hangUp();
  await first.sees(`Seat held for ${dropped.name}`);
  const second = enter(house, 'fourup', dropped.name, 3);
  await second.sees('Your seat is held');
  second.type('r');
  for (const key of '123') {
    await first.sees(`${first.name} to play`);
    first.type(key);
    await first.sees(`${dropped.name} to play`);
    await second.sees(`${dropped.name} to play`);
    second.type(key);
    await second.sees(`${first.name} to play`);
  }
  first.type('4');
  await second.sees(`${first.name} wins!`);
  const scores = await house.json('scores', 'fourup');
  expect(scores).toContainEqual(expect.objectContaining({ table: 'points', name: first.name, score: 45 }));
  expect(scores).toContainEqual(expect.objectContaining({ table: 'rating', name: dropped.name, rank: 2 }));
  await expect.poll(() => house.read('bulletins/fourup.txt')).toMatch(new RegExp(`${first.name} .*45`));
  expect((await house.run('bulletins')).stdout).toContain('fourup.ans');
  expect(house.log).not.toContain(' error ');
});

test('a package named in the config gets daily play, settings, art and resuming', async () => {
  const house = new Installation('[packages]\ndoors = ["@made-up/lucky"]\n[lucky-dip]\nprize = "plum"');
  const folder = 'packages/node_modules/@made-up/lucky';
  house.put(`${folder}/package.json`, '{ "type": "module", "exports": { ".": { "import": "./lib/door.js" } } }');
  house.put(`${folder}/lib/door.js`, lucky('lucky-dip'));
  house.put(`${folder}/title.ans`, 'A drawn title');
  const draws = [];
  for (const alias of ['Ann', 'Bob']) {
    const caller = enter(house, 'lucky-dip', alias);
    await caller.sees('A drawn title');
    caller.type('1y');
    await caller.sees(/You draw \d+ plums/);
    draws.push(/You draw (\d+)/.exec(await caller.text())[1]);
    caller.hangUp();
    await caller.exited;
  }
  expect(draws[1]).toBe(draws[0]);
  await house.run('stop');

  const ann = enter(house, 'lucky-dip', 'Ann');
  await ann.sees('Resume');
  ann.type('rd');
  await ann.sees('S Scores');
  expect(await house.json('scores', 'lucky-dip')).toMatchObject([
    { table: 'day', name: 'Ann', score: Number(draws[0]) },
    { table: 'streak', score: 1 },
  ]);
});

test('doctor never sends npm to the registry for a package that came from elsewhere', async () => {
  const house = new Installation('packages.doors = ["moved", "cloned"]');
  const dependencies = { moved: 'file:../work/moved', cloned: 'git+file:///made/up' };
  house.put('packages/package.json', JSON.stringify({ dependencies }));
  const { stdout } = await house.run('doctor');
  expect(stdout).toContain(`it came from ${join(house.home, 'work/moved')}, which has gone`);
  expect(stdout).toMatch(/package cloned: it is not installed; run npm install --prefix "[^"]+", or take/);
});

test('what doors print as they load goes to stderr, and JSON stays JSON', async () => {
  const house = new Installation();
  house.put('doors/lucky/index.js', `console.log('Lucky loads');${lucky()}`);
  house.put(
    'doors/late/index.js',
    `await new Promise(setImmediate); process.stdout.write('Late loads');${lucky('late')}`,
  );
  const { stdout, stderr } = await house.run('scores', 'late', '--json');
  expect(JSON.parse(stdout)).toEqual([]);
  for (const words of ['Lucky loads', 'Late loads']) expect(stderr).toContain(words);
});

test('every kind of broken door is explained, and the rest still load', async () => {
  const broken = {
    syntax: ['\nexport default {{', /SyntaxError.*mend line 2 of .*index\.js/],
    throws: ["throw new Error('no dice');", /no dice; mend line 1/],
    loops: ['for (;;);', /did not finish loading/],
    waits: ['await new Promise(() => {});', /did not finish loading/],
    exits: ['process.exit(0);', /ends the process/],
    needy: ["import 'made-up-helper';", /made-up-helper.*npm install/],
    nameless: ['export const door = {};', /no default export/],
    shapeless: [lucky('shapeless', 'draw: 7'), /draw must be a function; mend/],
    shouts: [lucky('LOUD'), /id must be a lower-case letter/],
    darts: [lucky('darts'), /belongs to another door/],
    copy: [lucky(), /"lucky" belongs to another door/],
    time: [lucky('time'), /belongs to a section/],
    house: [lucky('house'), /belongs to a bulletin/],
    lord: [lucky('lord'), /belongs to a hosted door/],
    unset: [lucky('unset'), /unset.prize must be text.*mend \[unset\]/],
  } as const;
  const house = new Installation(`
    packages.doors = ["made-up-door"]
    hosted.lord = { folder = ".", command = [${JSON.stringify(process.execPath)}] }
    syntax.logo = false
    bulletins.syntax.ascii = "s.txt"
    unset.prize = 7`);
  for (const [name, [code]] of Object.entries(broken)) house.put(`doors/${name}/index.js`, code);
  house.put('doors/empty/notes.txt', '');
  house.put('doors/_off/index.js', 'not code');
  house.put('doors/lucky/index.js', lucky());
  const doctor = await house.run('doctor');
  await enter(house, 'lucky', 'Ann').sees('Daily draw');

  for (const report of [doctor.stdout, house.log]) {
    const about = (source: string) => report.split('\n').find((line) => line.includes(` ${source}`));
    for (const [name, [, words]] of Object.entries(broken)) expect(about(`doors/${name}`)).toMatch(words);
    expect(about('doors/empty')).toContain('has no index.js');
    expect(about('package made-up-door')).toMatch(/not installed; run npm install --prefix/);
    expect(report).not.toContain('_off');
  }
  expect([doctor.code, doctor.stdout]).toEqual([1, expect.stringMatching(/ok +Config/)]);

  rmSync(join(house.home, 'doors'), { recursive: true });
  house.put('config/doorhouse.toml', 'syntax.logo = false\nunset.prize = 7\nbulletins.lucky.ascii = "l.txt"');
  expect(await house.run('scores')).toMatchObject({ code: 0, stderr: '' });
});

test('a running hub takes up a door that is added, mended, changed or broken again', async () => {
  const house = new Installation();
  const caller = await call((await house.serve()).port);
  await caller.signUp('Sampler');
  const moveAbout = async () => {
    caller.type('1');
    await caller.sees('Word mode');
    caller.type('q');
  };
  house.put('doors/lucky/index.js', `import { blurb } from './words.js';${lucky('lucky', 'blurb')}`);
  house.put('doors/lucky/words.js', 'export const blurb = ;');
  await moveAbout();
  await expect.poll(() => house.log).toMatch(/doors\/lucky is left out.*line 1 of .*words\.js/);
  for (const words of ['Mended at last', 'Better still']) {
    house.put('doors/lucky/words.js', `export const blurb = '${words}';`);
    await moveAbout();
    await caller.sees(words);
  }
  house.put('doors/lucky/words.js', 'for (');
  await moveAbout();
  await expect.poll(() => house.log).toMatch(/doors\/lucky goes on as it was/);
  caller.type('52');
  await caller.sees(/You draw \d+ beans/);
  await expect
    .poll(() => [house.hubPids().length, house.read('bulletins/lucky.txt')])
    .toEqual([1, expect.stringMatching(/lucky/i)]);
});

test('an author who tries a broken door is told why, and a caller is not', async () => {
  const house = new Installation();
  house.put('doors/lucky/index.js', 'for (');
  const { code, stderr } = await house.door(['lucky', '--local']).exited;
  expect([code, stderr]).toEqual([1, expect.stringMatching(/doors\/lucky is left out: SyntaxError.*mend line/)]);

  house.put('doors/lucky/index.js', lucky());
  const caller = enter(house, 'lucky', 'Ann');
  await caller.sees('Any draw');
  house.put('doors/lucky/index.js', 'for (');
  await house.door(['lucky', '--local']).sees(/Any draw.*goes on as it was before its last change: SyntaxError/s);
  const later = enter(house, 'lucky', 'Bob', 2);
  await later.sees('Any draw');
  expect(caller.raw + later.raw).not.toContain('SyntaxError');
});

test('a live game outlasts a new version of its door, and its being taken away with its config left behind', async () => {
  const house = new Installation('[fourup]\nlogo = false');
  await house.run('new-door', 'fourup');
  const [first, second] = await meetAtFourup(house);
  first.type('1');
  await second.sees(`${second.name} to play`);
  const [folder, away] = ['fourup', '_fourup'].map((name) => join(house.home, 'doors', name));
  renameSync(folder, away);
  await enter(house, 'wordmath', 'Cy', 3).sees('Word mode');
  await second.sees('taken Fourup away');
  expect((await house.run('scores')).code).toBe(0);

  const migration = "version: 2, migrate: (state) => ({ ...state, names: ['Old One', 'Old Two'] }), id:";
  house.put('doors/_fourup/index.js', readFileSync(join(away, 'index.js'), 'utf8').replace(/^ {2}id:/m, migration));
  renameSync(away, folder);
  const again = enter(house, 'fourup', second.name, 4);
  await again.sees('Your seat is held');
  again.type('r');
  await again.sees('Old Two to play');
  expect(house.log).not.toContain(' error ');

  house.put('config/doorhouse.toml', '[forup]\nlogo = false');
  expect((await house.run('scores')).stderr).toContain('forup is unknown (did you mean fourup?)');
});

test.skipIf(lacks('python3'))("the sysop's console shows a caller in an added door", async () => {
  const house = new Installation();
  house.put('doors/lucky/index.js', lucky());
  const ann = enter(house, 'lucky', 'Ann');
  await ann.sees('Any draw');
  ann.type('2');
  const sysop = await inTerminal(house.argv('sysop'));
  await sysop.sees(/Ann .*Lucky/);
  sysop.press('Tab');
  await sysop.sees(/You draw \d+ beans/);
});

test('setup prints entries for added and hosted doors', async () => {
  const house = new Installation('[hosted.lord]\nname = "Made-up Dragon"\nfolder = "."\ncommand = ["./lord"]');
  house.put('doors/lucky/index.js', lucky());
  await house.run('setup', 'synchronet');
  expect(house.read('launchers/install-xtrn.ini')).toMatch(
    /name = Lucky\ncmd = \S+ lucky --dropfile.*name = Made-up Dragon\ncmd = \S+ lord --dropfile/s,
  );
});

test('the author sees the line at which their door threw, and a caller does not', async () => {
  const house = new Installation();
  house.put('doors/lucky/index.js', lucky('lucky', 'draw() { throw new Error("made-up slip"); },'));
  const [author, caller] = [house.door(['lucky', '--local']), enter(house, 'lucky', 'Ann', 2)];
  for (const each of [author, caller]) {
    await each.sees('Any draw');
    each.type('2');
    await each.sees('has run into a fault');
  }
  await author.sees('Line 15 of index.js: Error: made-up slip');
  expect(caller.raw).not.toContain('made-up slip');
});

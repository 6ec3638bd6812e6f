import { spawnSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { Installation, makeLink, needsPosix } from '../support/installation.ts';

const ROOT = join(import.meta.dirname, '../..');
const node = (cwd: string, ...words: string[]) => spawnSync(process.execPath, words, { cwd, encoding: 'utf8' });

test("the tutorial's code is what new-door writes, and passes its own test and the type checker", async () => {
  const house = new Installation();
  expect((await house.run('new-door', 'fourup')).stdout).toContain('door fourup --local');
  const tutorial = readFileSync(join(ROOT, 'docs/door-tutorial.md'), 'utf8');
  const blocks = [...tutorial.matchAll(/^```js\n(.*?)^```/gms)].map(([, code]) => code);
  const folder = join(house.home, 'doors/fourup');
  expect(readFileSync(join(folder, 'index.test.js'), 'utf8')).toBe(blocks.pop());
  expect(readFileSync(join(folder, 'index.js'), 'utf8')).toBe(blocks.join('\n'));
  expect(node(folder, '--test', '--test-reporter=tap').stdout).toMatch(/# pass 4\n# fail 0/);

  house.put('doors/fourup/wrong.js', "import { style } from 'doorhouse/sdk';\nstyle('mauve');\n");
  const flags = '--noEmit --strict --checkJs --skipLibCheck --module nodenext --target es2023'.split(' ');
  const { stdout } = node(folder, join(ROOT, 'node_modules/typescript/bin/tsc'), ...flags, 'index.js', 'wrong.js');
  expect(stdout.trim().split('\n')).toEqual([expect.stringMatching(/^wrong\.js.*"mauve"/)]);
});

test('new-door takes a name with spaces, and never overwrites', async () => {
  const house = new Installation();
  await house.run('new-door', 'Drop zone');
  expect(house.read('doors/drop-zone/index.js')).toMatch(/NAME = 'Drop Zone'.*id: 'drop-zone'/s);
  house.put('doors/drop-zone/index.js', 'my work');
  expect(await house.run('new-door', 'drop-zone')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('is there already'),
  });
  expect(house.read('doors/drop-zone/index.js')).toBe('my work');
});

test.each([
  ['../up', 'cannot name a door'],
  ['a-name-that-is-too-long', 'at most 16'],
  ['Darts', 'belongs to another door'],
  ['dos-paths', 'belongs to a section'],
  ['lord', 'belongs to a hosted door'],
])('new-door refuses %s', async (name, words) => {
  const house = new Installation('[hosted.lord]\nfolder = "."\ncommand = ["./lord"]');
  expect(await house.run('new-door', name)).toMatchObject({ code: 1, stderr: expect.stringContaining(words) });
});

test('doctor mends the link to a Doorhouse that has moved', async () => {
  const house = new Installation();
  await house.run('new-door', 'fourup');
  const link = join(house.home, 'doors/node_modules/doorhouse');
  needsPosix('symbolic links');
  rmSync(link);
  makeLink(join(house.home, 'gone'), link);
  await house.run('doctor');
  expect(node(join(house.home, 'doors/fourup'), '--test').status).toBe(0);
});

test("the build and git take only the built-in games from doors/, where a sysop's own may be", () => {
  const folders = BUILT_IN_DOORS.map(({ id }) => `doors/${id}`);
  expect(JSON.parse(readFileSync(join(ROOT, 'tsconfig.json'), 'utf8')).include).toEqual(['src', ...folders]);
  expect(readFileSync(join(ROOT, '.gitignore'), 'utf8').match(/(?<=^!\/)doors\/\w+/gm)).toEqual(folders);
});

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch.ts';

const node = (...words: string[]) => execFileSync(process.execPath, words, { encoding: 'utf8' }).trim();

test('the Node that built the bundle takes its compiled form', () => {
  const check = `const { cacheOf, compile } = require('./bin/code-cache.js');
    compile('dist/bundle/main.cjs', fs.readFileSync(cacheOf('dist/bundle/main.cjs'))).cachedDataRejected`;
  expect(node('--print', check)).toBe('false');
});

test("the command runs with another Node's compiled form", () => {
  const copy = scratchFolder();
  for (const path of ['bin', 'dist/bundle', 'package.json']) cpSync(path, join(copy, path), { recursive: true });
  const cache = join(copy, 'dist/bundle/main.cjs.v8-cache');
  // The second word of its heading stands for the version of V8.
  writeFileSync(cache, readFileSync(cache).fill(0, 4, 8));
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(node(join(copy, 'bin/doorhouse.js'), '--version')).toBe(version);
});

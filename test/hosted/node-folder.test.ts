import { execFileSync } from 'node:child_process';
import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { needsPosix } from '../support/installation.ts';
import { scratchFolder } from '../support/scratch.ts';

const MODULE = join(import.meta.dirname, '../../dist/src/hosted/node-folder.js');
/** Root can remove anything, so it steps down first. */
const SCRIPT = `import { chmodSync, mkdirSync } from 'node:fs';
  import { removeNodeFolder } from ${JSON.stringify(MODULE)};
  if (process.getuid() === 0) process.setuid(65534);
  mkdirSync('cave.1/locked/inner', { recursive: true });
  chmodSync('cave.1/locked', 0o500);
  removeNodeFolder('cave.1');`;

test('a folder that a door has locked is still cleared away', () => {
  needsPosix('file modes');
  const nodes = scratchFolder();
  chmodSync(nodes, 0o777);
  execFileSync(process.execPath, ['--input-type=module', '-e', SCRIPT], { cwd: nodes });
  expect(readdirSync(nodes)).toEqual([]);
});

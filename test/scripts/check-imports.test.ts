import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { putFile, scratchFolder } from '../support/scratch.ts';

test.each([
  ['doors/a/index.ts', "import { x } from 'node:fs';", 'doors/a/index.ts may not import node:fs'],
  ['doors/a/index.ts', "import { x } from '../b/rules.ts';", 'may not import doors/b/rules.ts'],
  ['src/hub/a.ts', "import type {\n  X,\n} from '../store/store.ts';", 'may not import src/store/store.ts'],
  ['src/store/a.ts', "await import('../sysop/ask.ts');", 'may not import src/sysop/ask.ts'],
  ['src/cli/door.ts', "import { z } from 'zod';", 'would load zod into every relay'],
])('the import check fails for %s with %j', (path, source, fault) => {
  const root = scratchFolder();
  for (const file of ['src/sdk/index.ts', 'doors/b/rules.ts']) putFile(join(root, file), '');
  putFile(join(root, path), source);
  const run = spawnSync(process.execPath, [join(import.meta.dirname, '../../scripts/check-imports.js'), root]);
  expect([run.status, run.stdout.toString()]).toEqual([1, expect.stringContaining(fault)]);
});

import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { putFile, scratchFolder } from '../support/scratch.ts';

function checkImports(files) {
  const root = scratchFolder();
  for (const [path, source] of Object.entries({ 'src/sdk/index.ts': '', 'doors/b/rules.ts': '', ...files }))
    putFile(join(root, path), source);
  const run = spawnSync(process.execPath, [join(import.meta.dirname, '../../scripts/check-imports.js'), root]);
  return [run.status, run.stdout.toString()];
}

test.each([
  ['doors/a/index.ts', "import { x } from 'node:fs';", 'doors/a/index.ts may not import node:fs'],
  ['doors/a/index.ts', "import { x } from '../b/rules.ts';", 'may not import doors/b/rules.ts'],
  ['src/hub/a.ts', "import type {\n  X,\n} from '../store/store.ts';", 'may not import src/store/store.ts'],
  ['src/store/a.ts', "await import('../sysop/ask.ts');", 'may not import src/sysop/ask.ts'],
  ['src/server/a.ts', "import { x } from '../admin/backup.ts';", 'may not import src/admin/backup.ts'],
  ['src/admin/a.ts', "import { x } from '../cli/warn.ts';", 'may not import src/cli/warn.ts'],
  ['src/web/a.ts', "import type { Hub } from '../hub/hub.ts';", 'may not import src/hub/hub.ts'],
  ['src/ui/a.ts', "import type { Hub } from '../hub/hub.ts';", 'may not import src/hub/hub.ts'],
  ['src/web/a.ts', "import type { House } from '../hub/house.ts';", 'may not import src/hub/house.ts'],
  ['src/cli/door.ts', "import { z } from 'zod';", 'would load zod into every relay'],
])('the import check fails for %s with %j', (path, source, fault) => {
  expect(checkImports({ [path]: source })).toEqual([1, expect.stringContaining(fault)]);
});

test('each import circle is named with its files, and with no file that only leads to one', () => {
  const files = {
    'src/web/a.ts': "import { b } from './b.ts';",
    'src/web/b.ts': "export * from './c.ts';",
    'src/web/c.ts': "import type { A } from './a.ts';",
    'src/web/user.ts': "import { a } from './a.ts';",
    'doors/a/one.ts': "await import('./two.ts');",
    'doors/a/two.ts': "type One = typeof import('./one.ts');",
  };
  expect(checkImports(files)).toEqual([
    1,
    'An import circle: src/web/a.ts, src/web/b.ts, src/web/c.ts\nAn import circle: doors/a/one.ts, doors/a/two.ts\n',
  ]);
});

test('two ways to one file are no circle', () => {
  const files = { 'src/web/a.ts': "import './b.ts';\nimport './c.ts';", 'src/web/b.ts': "import './c.ts';" };
  expect(checkImports({ ...files, 'src/web/c.ts': '' })).toEqual([0, '5 files keep to their layers\n']);
});

test('a circle within one folder fails too', () => {
  const files = { 'src/hub/a.ts': "import './b.ts';", 'src/hub/b.ts': "import './a.ts';" };
  expect(checkImports(files)).toEqual([1, expect.stringContaining('An import circle: src/hub/a.ts, src/hub/b.ts')]);
});

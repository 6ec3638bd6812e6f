import { cpSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Installation, makeLink } from '../support/installation.ts';
import { scratchFolder } from '../support/scratch.ts';
import { call } from '../support/telnet-client.ts';

const ROOT = join(import.meta.dirname, '../..');

test.each(['dist', 'dist/src/sdk/widgets.js'])(
  'a door first seen while a rebuild has taken %s away is not blamed, and gets in afterwards',
  async (part) => {
    const copy = scratchFolder();
    for (const name of ['bin', 'dist', 'package.json']) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
    for (const name of ['node_modules', 'ansi', 'questions']) makeLink(join(ROOT, name), join(copy, name));
    const house = new Installation();
    house.command = [process.execPath, join(copy, 'bin/doorhouse.js')];
    const { port } = await house.serve();

    renameSync(join(copy, part), join(copy, 'away'));
    await new Installation('', house.home).run('new-door', 'fourup');
    await call(port);
    await expect.poll(() => house.log).toMatch(/fourup is left out: .*Doorhouse's own files .* being rebuilt/);

    renameSync(join(copy, 'away'), join(copy, part));
    await call(port);
    await expect.poll(() => house.log).toContain('doors/fourup has been loaded');
    expect(house.log).not.toMatch(/mend|\n +at /);
  },
);

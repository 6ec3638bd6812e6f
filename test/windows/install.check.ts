import { readdirSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { started } from './support/windows-home.ts';
import { GLOBAL, linuxPath, NODE, PACKAGE } from './support/wine.ts';

// Wine's cmd.exe cannot run the last line of any command that npm writes.
test('npm wrote a doorhouse command for cmd.exe and PowerShell', () => {
  for (const command of ['doorhouse.cmd', 'doorhouse.ps1'])
    expect(readFileSync(linuxPath(`${GLOBAL}\\${command}`), 'utf8')).toMatch(/doorhouse.bin.doorhouse\.js/);
});

test("npm installed koffi for this processor alone, and it calls Windows' libraries", async () => {
  expect(readdirSync(linuxPath(`${PACKAGE}\\node_modules\\@koromix`))).toEqual(['koffi-win32-x64']);
  const loader = pathToFileURL(`${PACKAGE}\\dist\\src\\windows\\koffi.js`, { windows: true });
  const program = `const { library } = await import('${loader}');
    console.log(library('kernel32.dll').func('uint32 GetCurrentProcessId()')() === process.pid)`;
  expect((await started([NODE, '--input-type=module', '-e', program]).exited).stdout).toBe('true\n');
});

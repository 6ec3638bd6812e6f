import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inTerminal } from '../support/host.ts';
import { WindowsHome } from './support/windows-home.ts';
import { WINE, windowsPath, wineEnvironment } from './support/wine.ts';

/** On a terminal, Wine gives a program a Windows console and draws that. */
function inConsole([node, ...words]: string[]) {
  const preload = windowsPath(join(import.meta.dirname, 'support/plain-console.cjs'));
  return inTerminal([...WINE, node, '--require', preload, ...words], { env: wineEnvironment(), rows: 25 });
}

test('--local plays in a console', async () => {
  const sysop = await inConsole(new WindowsHome().argv('door', 'wordmath', '--local'));
  await sysop.startPuzzle();
  await sysop.solvePuzzle();
  sysop.type('\x03');
  await expect.poll(() => sysop.facts.code).toBe(0);
});

test("the sysop's console shows a caller, and lends its window to cmd.exe", async () => {
  const house = new WindowsHome();
  const caller = await house.door(['wordmath'], { line: 'pipes' });
  await caller.startPuzzle();
  const sysop = await inConsole(house.argv('sysop'));
  await sysop.sees(/1 Sampler +BBS +door +WordMath/);
  sysop.press('Tab');
  await sysop.sees('Node 1 │ Sampler │ WordMath');
  sysop.press('F5');
  await sysop.sees('Type exit');
  sysop.type('echo %OS% answers\r');
  await sysop.sees('Windows_NT answers');
  sysop.type('exit\r');
  await sysop.sees('Node 1 │ Sampler │ WordMath');
  sysop.press('Up');
  await caller.sees(/6[01] min left/);
  // Not Ctrl-\, which Wine's console lets the terminal turn into a signal that ends one thread.
  sysop.type('q');
  await expect.poll(() => sysop.facts.code).toBe(0);
});

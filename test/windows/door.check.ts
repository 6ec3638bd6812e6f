import { expect, test } from 'vitest';
import { WindowsHome } from './support/windows-home.ts';

test('a door plays on pipes, and ends with its input', async () => {
  const caller = await new WindowsHome().door(['wordmath'], { line: 'pipes' });
  await caller.startPuzzle();
  caller.hangUp();
  await expect.poll(() => caller.facts('code')).toEqual([0]);
});

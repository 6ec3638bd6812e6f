/** The private folder of one call to a door. */

import { chmodSync, existsSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from '../home/home.ts';
import type { Launch } from './launch.ts';

/** On Windows a door that has been ended holds its files for a moment more. */
const RETRIES = process.platform === 'win32' ? 2 : 0;

export function nodesFolder(home: Home): string {
  return join(home.data, 'nodes');
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const entry of readdirSync(folder, { withFileTypes: true }))
    if (entry.isDirectory()) unlock(join(folder, entry.name));
}

/** Never throws. What a door has made impossible to remove is moved out of the next call's way. */
export function removeNodeFolder(folder: string): void {
  const remove = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: RETRIES });
  const moveAside = (): void => renameSync(folder, join(folder, '..', `.stuck-${Date.now()}`));
  for (const step of [remove, () => unlock(folder), remove, moveAside]) {
    try {
      if (existsSync(folder)) step();
    } catch {
      // The next step may do it.
    }
  }
}

export function writeNodeFolder({ nodeFolder, files }: Launch): void {
  removeNodeFolder(nodeFolder);
  mkdirSync(nodeFolder, { recursive: true, mode: 0o700 });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(nodeFolder, name), content, 'latin1');
}

import {
  chmodSync,
  copyFileSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Problem, reasonOf } from '../home/problem.ts';
import type { HostSetup } from './host.ts';
import { encodeLauncher } from './launcher-file.ts';

function writeFile(path: string, content: Buffer): string {
  // The sysop fills in a node config, so only a missing one is written.
  if (path.endsWith('.CFG') && existsSync(path)) return `Kept ${path}`;
  const differs = existsSync(path) && !readFileSync(path).equals(content);
  if (differs) copyFileSync(path, `${path}.old`);
  writeFileSync(path, content);
  if (path.endsWith('.sh')) chmodSync(path, 0o755);
  return `Wrote ${path}${differs ? ', and kept the one that was there with .old after its name' : ''}`;
}

function writeLink(path: string, target: string): string[] {
  if (path === target) return [];
  if (lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() === false)
    return [`Kept ${path}, which the BBS will show in place of ${target}; move it away, and run this again`];
  rmSync(path, { force: true });
  symlinkSync(target, path);
  return [];
}

/** Returns what to tell the sysop. */
export function writeLaunchers(folder: string, { files, links = {} }: HostSetup): string[] {
  const encoded = Object.entries(files).map(([name, text]) => [name, encodeLauncher(name, text)] as const);
  try {
    if (!existsSync(folder)) mkdirSync(folder, { recursive: true });
    return [
      ...encoded.map(([name, content]) => writeFile(join(folder, name), content)),
      ...Object.entries(links).flatMap(([name, target]) => writeLink(join(folder, name), target)),
    ];
  } catch (error) {
    throw new Problem(`${folder} cannot be written (${reasonOf(error)}); choose another folder with --dir`);
  }
}

import { mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Config } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import type { Bulletin } from './catalogue.ts';
import type { Files } from './formats.ts';
import { replaceFile } from './replace-file.ts';

export function bulletinPaths(home: Home, config: Config, name: string): Record<keyof Files, string> {
  const chosen = config.doorBulletins[name];
  const place = (file: string): string => resolve(home.folder, config.bulletins.folder, file);
  return { ascii: place(chosen?.ascii ?? `${name}.txt`), ansi: place(chosen?.ansi ?? `${name}.ans`) };
}

/** One file that fails does not stop the others. */
export function publish(home: Home, config: Config, bulletins: Bulletin[]): { written: string[]; failures: Problem[] } {
  const written: string[] = [];
  const failures: Problem[] = [];
  for (const { name, render } of bulletins) {
    const [paths, files] = [bulletinPaths(home, config, name), render()];
    for (const kind of ['ascii', 'ansi'] as const) {
      const path = paths[kind];
      try {
        mkdirSync(dirname(path), { recursive: true });
        replaceFile(path, files[kind]);
        written.push(path);
      } catch (error) {
        const cure = 'mend that or change [bulletins] in the config, then run doorhouse bulletins';
        failures.push(new Problem(`${path} cannot be written (${reasonOf(error)}); ${cure}`));
      }
    }
  }
  return { written, failures };
}

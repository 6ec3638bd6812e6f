import { createHash } from 'node:crypto';
import { appendFileSync, chmodSync, copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import chalk from 'chalk';
import { readConfig } from '../config/config-file.ts';
import { COMMAND_PATH, type Home, makeDataFolder } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { type Entry, HOSTS, type Host, type HostSetup } from '../setup/hosts.ts';
import type { Script } from '../setup/launcher.ts';
import { openDoorShelf, warnOfBrokenDoors } from './doors.ts';
import { commandLineFor } from './output.ts';

const MENU: Entry = { id: 'doorhouse', name: 'Doorhouse', words: [] };

export interface SetupOptions {
  dir?: string;
}

/** Why the BBS could not take these commands, or null. */
function misfit(host: Host, folder: string, { commands }: HostSetup): string | null {
  if (host.needsPlainPath && /\s/.test(folder)) return `${host.name} cannot run a path with spaces`;
  const longest = Math.max(...commands.map(({ length }) => length));
  return host.limit && longest > host.limit ? `a command would be over ${host.name}'s ${host.limit} characters` : null;
}

function write(folder: string, files: HostSetup['files']): string[] {
  try {
    mkdirSync(folder, { recursive: true });
    return Object.entries(files).map(([name, content]) => {
      const path = join(folder, name);
      // The sysop fills in a node config, so only a missing one is written.
      if (name.endsWith('.CFG') && existsSync(path)) return `Kept ${path}`;
      const differs = existsSync(path) && readFileSync(path, 'utf8') !== content;
      if (differs) copyFileSync(path, `${path}.old`);
      writeFileSync(path, content);
      if (name.endsWith('.sh')) chmodSync(path, 0o755);
      return `Wrote ${path}${differs ? `, and kept the one that was there as ${name}.old` : ''}`;
    });
  } catch (error) {
    throw new Problem(`${folder} cannot be written (${reasonOf(error)}); choose another folder with --dir`);
  }
}

export async function setup(home: Home, bbs: string | undefined, { dir }: SetupOptions): Promise<void> {
  const id = bbs?.toLowerCase().replace(/½$/, '') ?? '';
  const host = Object.hasOwn(HOSTS, id) ? HOSTS[id] : undefined;
  if (!host) {
    const cause = bbs === undefined ? 'name your BBS' : `there is no set-up for ${bbs}`;
    throw new Problem(`${cause}; choose from ${Object.keys(HOSTS).join(', ')}, or see docs/attaching.md for any other`);
  }
  const extension = process.platform === 'win32' ? '.cmd' : '.sh';
  const script: Script = { extension, node: process.execPath, command: COMMAND_PATH, home: home.folder };
  const shelf = await openDoorShelf(home);
  const hosted = readConfig(home, shelf).hosted.map(({ code, name }) => ({ id: code, name }));
  warnOfBrokenDoors(shelf);
  const entries = [...[...shelf.doors, ...hosted].map(({ id, name }): Entry => ({ id, name, words: [id] })), MENU];
  const short = join(homedir(), `.dh-${createHash('sha256').update(home.folder).digest('hex').slice(0, 4)}`);
  const places = (dir ? [resolve(dir)] : [join(home.folder, 'launchers'), short]).map((folder) => {
    const plan = host.plan({ folder, script, entries });
    return { folder, plan, fault: misfit(host, folder, plan) };
  });
  const place = places.find(({ fault }) => fault === null);
  const [first] = places;
  if (!place) throw new Problem(`in ${first?.folder}, ${first?.fault}; name a shorter, plainer folder with --dir`);

  makeDataFolder(home);
  appendFileSync(home.launcherFolders, `${place.folder}\n`);
  if (place !== first) console.log(`In the home's launchers folder ${first?.fault}, so another is used.`);
  console.log(write(place.folder, place.plan.files).join('\n'));
  console.log(`\n${chalk.bold.yellow(host.name)}\n${place.plan.instructions.join('\n')}\n`);
  console.log(
    `"${MENU.name}" is the menu of all games. The BBS should run doors as the account that owns ${home.folder}.`,
  );
  console.log(`After a first call, ${commandLineFor(home, 'doctor')} shows what happened.`);
}

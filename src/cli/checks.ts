/** Each check says what it found, or throws what is wrong and how to mend it. None creates a file. */

import { accessSync, constants, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join, resolve } from 'node:path';
import { bulletinPaths } from '../bulletin/publish.ts';
import { readArtFile } from '../config/art-shelf.ts';
import type { Config } from '../config/schema.ts';
import { entriesIn } from '../dropfile/files.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { ownsHome } from '../home/summon.ts';
import { counted } from '../screen/text.ts';
import { Database } from '../store/database.ts';
import { Upkeep } from '../store/upkeep.ts';
import type { HubStatus } from '../sysop/protocol.ts';
import { listenOn } from '../transport/telnet-server.ts';

/** A folder that does not exist yet will be made in the nearest one that does. */
function needWritableFolder(folder: string, purpose: string): void {
  let existing = folder;
  while (!existsSync(existing) && dirname(existing) !== existing) existing = dirname(existing);
  try {
    if (!statSync(existing).isDirectory()) throw new Error(`${existing} is not a folder`);
    accessSync(existing, constants.W_OK | constants.X_OK);
  } catch (error) {
    throw new Problem(`${purpose} cannot be written (${reasonOf(error)}); mend ${existing}, or choose another place`);
  }
}

export function checkPermissions(home: Home): string {
  if (!ownsHome(home))
    throw new Problem(`${home.folder} belongs to another account, and only that can start a hub; run as it`);
  needWritableFolder(home.data, home.data);
  const strays = (existsSync(home.data) ? readdirSync(home.data) : []).filter((name) => {
    const file = statSync(join(home.data, name), { throwIfNoEntry: false });
    return file && process.getuid && file.uid !== process.getuid();
  });
  if (strays.length > 0)
    throw new Problem(`${strays.join(', ')} in ${home.data} belong to another account; chown them`);
  return `${home.folder} is yours, and can be written`;
}

export function checkDatabase(home: Home): string {
  if (!existsSync(home.database)) return 'none yet; the first call creates it';
  const database = Database.open(home.database);
  try {
    const damage = database.damage();
    if (damage) throw new Problem(`${home.database} is damaged (${damage}); put a backup in its place`);
    return `${home.database} is sound, with ${counted(new Upkeep(database).players().length, 'player')}`;
  } finally {
    database.close();
  }
}

export function checkBulletins(home: Home, config: Config, doorIds: string[]): string {
  const paths = doorIds.flatMap((id) => Object.values(bulletinPaths(home, config, id)));
  for (const [index, path] of paths.entries()) {
    if (paths.indexOf(path) !== index) throw new Problem(`${path} is named for two bulletins; give each its own`);
    needWritableFolder(dirname(path), path);
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false)
      throw new Problem(`${path} is not a regular file; give the bulletin a file name`);
  }
  return paths.join(', ');
}

export function checkDosPaths(home: Home, config: Config): string {
  const table = Object.entries(config.dos_paths);
  const lost = table.find(([, folder]) => !existsSync(resolve(home.folder, folder)));
  if (lost) throw new Problem(`${lost[0]} is mapped to ${lost[1]}, which does not exist; correct [dos_paths]`);
  return `${table.length} mapped`;
}

export function checkArt(home: Home): string {
  const files = existsSync(home.art) ? entriesIn(home.art, (name) => /\.ans$/i.test(name)) : [];
  for (const file of files) readArtFile(file);
  return files.length > 0 ? `${counted(files.length, 'file')} in ${home.art} can be shown` : 'the built-in pictures';
}

/** A launcher names Node by its full path, which a version manager's upgrade takes away. */
export function checkLaunchers(home: Home): string {
  const folder = join(home.folder, 'launchers');
  const scripts = existsSync(folder) ? entriesIn(folder, (name) => name.endsWith('.sh')) : [];
  for (const { path } of scripts) {
    const [, ...words] = /^exec ('[^']+'|\S+) ('[^']+'|\S+) door/m.exec(readFileSync(path, 'utf8')) ?? [];
    const lost = words.map((word) => word.replaceAll("'", '')).find((named) => !existsSync(named));
    if (lost) throw new Problem(`${path} runs ${lost}, which has gone; run doorhouse setup again`);
  }
  return scripts.length > 0
    ? `${counted(scripts.length, 'script')} in ${folder}`
    : 'none here; doorhouse setup writes one';
}

export async function checkPort({ listen: { host, telnet } }: Config, hub: HubStatus | undefined): Promise<string> {
  if (hub?.kind === 'serve') return hub.telnet ? `being served: telnet ${hub.telnet}` : 'off in the running hub';
  if (telnet === 'off') return 'off';
  const server = createServer();
  await listenOn(server, host, telnet);
  server.close();
  return `port ${telnet} on ${host} is free for doorhouse serve`;
}

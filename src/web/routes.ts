/** Everything that can be fetched. All of it is read-only and public. */

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { PACKAGE_FOLDER } from '../home/home.ts';
import { houseNames } from '../hub/boards.ts';
import type { HostedDoor } from '../hub/ports/hosting.ts';
import type { Services } from '../hub/ports/services.ts';
import { championshipAsJson, titlerOn } from '../scores/championship.ts';
import { leagueIn } from '../scores/league.ts';
import { standingsAsJson, standingsOf } from '../scores/standings.ts';
import type { Door } from '../sdk/index.ts';
import { escapeText } from './html.ts';
import { championshipPage, hostedScoresPage, leaguePage, type Site, scoresPage, wallPage } from './score-pages.ts';

const PAGE_ROWS = 25;
const API_ROWS = 100;

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
  '.txt': 'text/plain; charset=us-ascii',
  '.ans': 'application/octet-stream',
};

export interface Resource {
  type: string;
  body: Buffer;
}

export interface SiteSources extends Pick<Services, 'doors' | 'scoreFiles' | 'settings' | 'store'> {
  calls: { size: number };
  hosted: { openTo(anybody: null): HostedDoor[] };
  today(): string;
}

export type BulletinSource = (name: string) => { ascii: Buffer; ansi: Buffer } | undefined;

function resource(extension: string, body: string | Buffer): Resource {
  return { type: TYPES[extension] ?? '', body: Buffer.from(body) };
}

function json(value: unknown): Resource {
  return resource('.json', JSON.stringify(value));
}

/** No part of a name can leave its folder. */
function asset(name: string): Resource | null {
  const [, extension = ''] = /^[a-z-]+(\.m?js|\.css|\.svg)$/.exec(name) ?? [];
  const inPackage = (path: string): string => createRequire(import.meta.url).resolve(path);
  try {
    if (name === 'xterm.mjs') return resource(extension, readFileSync(inPackage('@xterm/xterm/lib/xterm.mjs')));
    if (name === 'xterm.css') return resource(extension, readFileSync(inPackage('@xterm/xterm/css/xterm.css')));
    const folder = extension === '.js' ? 'dist/web' : 'web';
    return extension ? resource(extension, readFileSync(join(PACKAGE_FOLDER, folder, name))) : null;
  } catch {
    return null;
  }
}

/** GAME or GAME/MODE. */
function isPlayable(doors: Door[], [game, mode, extra]: string[]): boolean {
  const door = doors.find(({ id }) => id === game);
  return door !== undefined && extra === undefined && (!mode || door.modes.some(({ id }) => id === mode));
}

/** Its addresses are all relative to the site's top, wherever it is served. */
function playPage({ board, root }: Site): Resource {
  const template = readFileSync(join(PACKAGE_FOLDER, 'web/index.html'), 'utf8');
  const page = template.replace('<title>', `<base href="${root}">\n    <title>`);
  return resource(
    '.html',
    page.replaceAll('BOARD_NAME', () => escapeText(board)),
  );
}

/** `parts` is the path under the site's top, split at its slashes. */
export function fetchResource(hub: SiteSources, bulletinNamed: BulletinSource, parts: string[]): Resource | null {
  if (parts.length === 0) return null;
  const isApi = parts[0] === 'api';
  const [section = '', name, extra] = isApi ? parts.slice(1) : parts;
  const { store, doors } = hub;
  const { board } = houseNames(hub.settings(), store);
  const hosted = hub.hosted.openTo(null).filter(({ scores }) => scores);
  const root = '../'.repeat(parts.length - 1) || './';
  const { time_zone: timeZone, wall: hasWall } = hub.settings().board;
  const site = { board, doors, hosted, timeZone, root, hasWall, titled: titlerOn(store, hub.today()) };
  if (parts.join('/') === '' || (section === 'play' && !isApi && isPlayable(doors, parts.slice(1))))
    return playPage(site);
  if (extra !== undefined) return null;

  if (section === 'scores' && !isApi) {
    const door = hosted.find(({ code }) => code === name);
    if (door) return resource('.html', hostedScoresPage(site, door, hub.scoreFiles.get(door.code)));
  }
  if (section === 'scores') {
    const chosen = doors.filter(({ id }) => !name || id === name);
    const tables = chosen.flatMap((door) => standingsOf(store, door, hub.today(), isApi ? API_ROWS : PAGE_ROWS));
    if (chosen.length === 0) return null;
    return isApi
      ? json(standingsAsJson(tables))
      : resource('.html', scoresPage(site, name ? chosen[0] : undefined, tables));
  }
  if (section === 'league' && !name) {
    const league = leagueIn(store, doors);
    return isApi ? json(league) : resource('.html', leaguePage(site, league));
  }
  if (section === 'championship' && !name)
    return isApi
      ? json(championshipAsJson(store, hub.today(), API_ROWS))
      : resource('.html', championshipPage(site, store, hub.today(), PAGE_ROWS));
  if (isApi) return null;
  if (section === 'wall' && !name && hasWall)
    return resource('.html', wallPage(site, store.lines.latest(API_ROWS, 'wall')));
  if (section === 'assets' && name) return asset(name);
  if (section === 'health' && !name) return json({ status: 'ok', calls: hub.calls.size });
  if (section === 'bulletins' && name) {
    const extension = extname(name).toLowerCase();
    const files = ['.txt', '.ans'].includes(extension)
      ? bulletinNamed(name.slice(0, -extension.length).toLowerCase())
      : undefined;
    return files ? resource(extension, extension === '.txt' ? files.ascii : files.ansi) : null;
  }
  return null;
}

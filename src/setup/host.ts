/** What `setup` and `board add` need to know about one BBS package. */

import { posix, win32 } from 'node:path';
import type { Door } from '../sdk/index.ts';
import { launcher, type Script, shellWord } from './launcher.ts';

/** One entry in a BBS's door list. */
export interface Entry extends Pick<Door, 'id' | 'name'> {
  /** What follows `door` on the command line: the game, or nothing for the menu of all games. */
  words: string[];
}

export interface BulletinFiles {
  id: string;
  title: string;
  ansi: string;
  ascii: string;
}

export interface Site {
  /** Where the launcher goes. */
  folder: string;
  script: Script;
  entries: Entry[];
  bulletins: BulletinFiles[];
  /** As `host:port`. Null when telnet is off. */
  telnet: string | null;
}

export interface HostSetup {
  /** By name within the folder. */
  files: Record<string, string>;
  /** What each leads to, by name within the folder. */
  links?: Record<string, string>;
  /** The commands that the BBS will store. None, for a BBS that cannot launch us. */
  commands: string[];
  doors: string[];
  bulletins: string[];
}

export interface RloginSite {
  tag: string;
  secret: string;
  host: string;
  port: number;
  /** The game that the entry opens, where the client can name one. */
  game: string;
}

export interface Host {
  name: string;
  /** The longest command that it stores. */
  limit?: number;
  /** What it would change in a path. */
  reserved?: RegExp;
  plan(site: Site): HostSetup;
  rlogin?: {
    /** Its client cannot send the secret, so the board is known by its address. */
    needsAddress?: boolean;
    entry(site: RloginSite): string[];
  };
}

/** Each after a blank line, and indented. */
export function blocks(each: string[][]): string[] {
  return each.flatMap((lines) => ['', ...lines.map((line) => line && `  ${line}`)]);
}

export function isOnWindows({ script }: Site): boolean {
  return script.extension === '.cmd';
}

export function pathIn(site: Site, name: string): string {
  return (isOnWindows(site) ? win32 : posix).join(site.folder, name);
}

/** One launcher for all games, which passes its arguments on. */
export function doorScript(site: Site): { files: HostSetup['files']; path: string; word: string } {
  const name = `door${site.script.extension}`;
  const path = pathIn(site, name);
  return { files: { [name]: launcher(site.script) }, path, word: shellWord(path, isOnWindows(site)) };
}

/** `telnet` is the caller's own socket, which DOOR32.SYS names. */
export function doorWords({ words }: Entry, dropFile: string, io = 'stdio'): string[] {
  return [...words, '--dropfile', dropFile, '--io', io];
}

/** For a BBS that takes a bulletin's name and adds the extension that suits the caller. */
export function bulletinLinks({ bulletins }: Site, asciiExtension: string): Record<string, string> {
  return Object.fromEntries(
    bulletins.flatMap(({ id, ansi, ascii }) => [
      [`${id}.ans`, ansi],
      [id + asciiExtension, ascii],
    ]),
  );
}

/** For a BBS that shows only what is in its own gfiles folder. */
export function linkedBulletins(
  site: Site,
  name: string,
  asciiExtension: string,
): { links: Record<string, string>; steps: string[] } {
  if (isOnWindows(site))
    return {
      links: {},
      steps: [
        `Add these to Doorhouse's config, with the real path of ${name}'s gfiles folder:`,
        ...blocks([
          ['[bulletins]', `folder = 'C:\\${name.toLowerCase()}\\gfiles'`],
          ...site.bulletins.map(({ id }) => [`[bulletins.${id}]`, `ascii = "${id}${asciiExtension}"`]),
        ]),
        '',
      ],
    };
  const folder = shellWord(site.folder, false);
  return {
    links: bulletinLinks(site, asciiExtension),
    steps: [
      `In ${name}'s folder, run:`,
      ...blocks([[`ln -s ${folder}/*.ans ${folder}/*${asciiExtension} gfiles/`]]),
      '',
    ],
  };
}

/** Why the BBS could not take these commands, or null. */
export function misfit({ name, limit, reserved }: Host, folder: string, { commands }: HostSetup): string | null {
  const [changed] = (commands.length > 0 && reserved?.exec(folder)) || [];
  if (changed) return `${name} would take the ${changed} out of the path`;
  return limit && commands.some(({ length }) => length > limit)
    ? `a command would be over ${name}'s ${limit} characters`
    : null;
}

export function withPort(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}

import { basename, relative } from 'node:path';
import { COMMAND_PATH, type Home, usualHomeFolder } from '../home/home.ts';
import { windowsWord } from '../windows/command-line.ts';

/** What a launcher fixes, since a BBS may give a door no PATH and any working directory. */
export interface Script {
  extension: '.sh' | '.cmd';
  node: string;
  command: string;
  home: string;
}

function posixWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

/** One word of a command that the sysop types, or that a BBS stores. */
export function shellWord(text: string, isOnWindows = process.platform === 'win32'): string {
  return isOnWindows ? windowsWord(text) : posixWord(text);
}

/** One word inside a launcher. */
export function scriptWord({ extension }: Script, text: string): string {
  return extension === '.sh' ? posixWord(text) : `"${text.replaceAll('%', '%%')}"`;
}

/** `words` are written as they are; without them the script passes on its own arguments. */
export function launcher(script: Script, words?: string): string {
  const [node, command, home] = [script.node, script.command, script.home].map((path) => scriptWord(script, path));
  const door = `${node} ${command} door --home ${home}`;
  const note = 'Written by doorhouse setup. Run that again after moving Node or Doorhouse.';
  // exec, so that a BBS's hang-up signal reaches the door and not a shell above it.
  return script.extension === '.sh'
    ? `#!/bin/sh\n# ${note}\nexec ${door} ${words ?? '"$@"'}\n`
    : `@echo off\r\nrem ${note}\r\n${door} ${words ?? '%*'}\r\n`;
}

/** The paths of Node and Doorhouse in a launcher of either kind. */
export function programsIn(text: string): string[] {
  const [, ...inBatch] = /^"([^"]+)" "([^"]+)" door/m.exec(text) ?? [];
  const [, ...inShell] = /^exec ('[^']+'|\S+) ('[^']+'|\S+) door/m.exec(text) ?? [];
  return [...inBatch.map((word) => word.replaceAll('%%', '%')), ...inShell.map((word) => word.replaceAll("'", ''))];
}

/** How to run another of our commands on this home, whether or not `doorhouse` is on the PATH. */
export function commandLineFor(home: Home, command: string): string {
  const isInstalled = basename(process.argv[1] ?? '') === 'doorhouse';
  const script = process.env.INIT_CWD ? relative(process.env.INIT_CWD, COMMAND_PATH) : COMMAND_PATH;
  const homeFlag = home.folder === usualHomeFolder() ? '' : ` --home ${shellWord(home.folder)}`;
  return `${isInstalled ? 'doorhouse' : `node ${shellWord(script)}`} ${command}${homeFlag}`;
}

/** What each BBS package needs in order to run a door. */

import { join } from 'node:path';
import type { Door } from '../sdk/index.ts';
import { launcher, type Script, scriptWord } from './launcher.ts';

/** One entry in a BBS's door list. */
export interface Entry extends Pick<Door, 'id' | 'name'> {
  /** What follows `door` on the command line: the game, or nothing for the menu of all games. */
  words: string[];
}

export interface Site {
  /** Where the launcher goes. */
  folder: string;
  script: Script;
  entries: Entry[];
}

export interface HostSetup {
  /** By name within the folder. */
  files: Record<string, string>;
  /** The commands that the BBS will store. */
  commands: string[];
  instructions: string[];
}

export interface Host {
  name: string;
  /** The longest command that it stores. */
  limit?: number;
  /** It splits a command at spaces, whatever the quotes. */
  needsPlainPath?: boolean;
  plan(site: Site): HostSetup;
}

const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);

function doorScript({ folder, script }: Site): { files: HostSetup['files']; path: string; word: string } {
  const name = `door${script.extension}`;
  const path = join(folder, name);
  return { files: { [name]: launcher(script) }, path, word: scriptWord(script, path) };
}

/** For a BBS whose entry is a form, with one field for the command. */
function formHost(intro: string, dropFile: string, form: (entry: Entry, command: string) => string[]): Host['plan'] {
  return (site) => {
    const { files, word } = doorScript(site);
    const commandOf = ({ words }: Entry): string => [word, ...words, '--dropfile', dropFile].join(' ');
    const forms = site.entries.flatMap((entry) => ['', ...indent(form(entry, commandOf(entry)))]);
    return { files, commands: site.entries.map(commandOf), instructions: [intro, ...forms] };
  };
}

const synchronet: Host = {
  name: 'Synchronet',
  limit: 63,
  plan(site) {
    // The start-up folder is the one that holds the .ini, so the command is short wherever that is.
    const command = site.script.extension === '.sh' ? './door.sh' : 'door.cmd';
    const commandOf = ({ words }: Entry): string => [command, ...words, '--dropfile %f --io stdio'].join(' ');
    const ini = [
      'Name: Doorhouse',
      'Desc: ANSI games with shared scores and bulletins',
      'Cats: Games',
      ...site.entries.flatMap((entry) => [
        '',
        `[prog:${entry.id.toUpperCase().slice(0, 16)}]`,
        `name = ${entry.name.slice(0, 40)}`,
        `cmd = ${commandOf(entry)}`,
        'type = XTRN_DOOR32',
        'settings = XTRN_NATIVE | XTRN_MULTIUSER | XTRN_IO_INTS | XTRN_NOECHO',
      ]),
    ];
    return {
      files: { ...doorScript(site).files, 'install-xtrn.ini': `${ini.join('\n')}\n` },
      commands: site.entries.map(commandOf),
      instructions: [
        "In Synchronet's exec folder, run:",
        '',
        `  jsexec install-xtrn ${scriptWord(site.script, site.folder)}`,
        '',
        'That adds these, as native multi-user programs with Standard I/O and DOOR32.SYS:',
        '',
        ...indent(ini.slice(4)),
      ],
    };
  },
};

const enigma: Host = {
  name: 'ENiGMA½',
  plan(site) {
    const { files, path } = doorScript(site);
    const menu = ({ id, name, words }: Entry): string[] => [
      `${id}Door: {`,
      `    desc: ${name}`,
      '    module: abracadabra',
      '    config: {',
      `        name: ${name}`,
      '        dropFileType: DOOR32',
      `        cmd: ${JSON.stringify(path)}`,
      `        args: ${JSON.stringify([...words, '--dropfile', '{dropFilePath}'])}`,
      '        io: stdio',
      '        encoding: cp437',
      '    }',
      '}',
    ];
    return {
      files,
      commands: [path],
      instructions: [
        'Add these to the menus of your doors .hjson file, and point a menu action at each (@menu:NAME):',
        ...site.entries.flatMap((entry) => ['', ...indent(menu(entry))]),
      ],
    };
  },
};

const talisman: Host = {
  name: 'Talisman',
  needsPlainPath: true,
  plan({ folder, script, entries }) {
    // Talisman passes only the node number, so each game needs a script of its own.
    const dropFile = script.extension === '.sh' ? '"temp/$1/door32.sys"' : '"temp\\%1\\door32.sys"';
    const nameOf = ({ id }: Entry): string => id + script.extension;
    const pathOf = (entry: Entry): string => join(folder, nameOf(entry));
    return {
      files: Object.fromEntries(
        entries.map((entry) => [nameOf(entry), launcher(script, [...entry.words, '--dropfile', dropFile].join(' '))]),
      ),
      commands: entries.map(pathOf),
      instructions: [
        "Add these to your doors menu. The scripts look in temp/ under Talisman's own folder; edit them if",
        'talisman.ini names another temp path.',
        ...entries.flatMap((entry, index) => [
          '',
          ...indent(['[[menuitem]]', 'command = "RUNDOOR"', `hotkey = "${index + 1}"`]),
          `  data = ${JSON.stringify(pathOf(entry))}`,
        ]),
      ],
    };
  },
};

const gamesrv: Host = {
  name: 'GameSrv',
  plan(site) {
    const { files, path } = doorScript(site);
    const ini = ({ id, name, words }: Entry): string[] => [
      `; doors/${id}.ini`,
      '[DOOR]',
      `Name=${name}`,
      `Command=${path}`,
      `Parameters=${[...words, '--dropfile "*DOOR32"'].join(' ')}`,
      `Platform=${site.script.extension === '.sh' ? 'Linux' : 'Windows'}`,
    ];
    return {
      files,
      commands: [path],
      instructions: [
        "Save each of these in GameSrv's doors folder, and add it to a menu:",
        ...site.entries.flatMap((entry) => ['', ...indent(ini(entry))]),
      ],
    };
  },
};

const pcboard: Host = {
  name: 'PCBoard',
  plan({ folder, script, entries }) {
    const config = scriptWord(script, join(folder, 'DOORHOUS.CFG'));
    const nameOf = ({ id }: Entry): string => id + script.extension;
    const scripts = entries.map((entry) => [nameOf(entry), launcher(script, [...entry.words, config].join(' '))]);
    return {
      files: { ...Object.fromEntries(scripts), 'DOORHOUS.CFG': '%PCBDRIVE%%PCBDIR%\\PCBOARD.SYS\r\n' },
      commands: entries.map((entry) => join(folder, nameOf(entry))),
      instructions: [
        'Node does not run under DOS, so the board must be able to start a program on this system with the',
        'caller on its standard I/O. Add a door for each script, with USERS.SYS turned on:',
        '',
        ...indent(
          entries.map((entry) => `${entry.id.toUpperCase().slice(0, 8).padEnd(10)}${join(folder, nameOf(entry))}`),
        ),
        '',
        'DOORHOUS.CFG beside them finds PCBOARD.SYS by %PCBDRIVE% and %PCBDIR%. Map that drive to its real',
        "folder under [dos_paths] in the config, or put the real path on line 1. Lines 2 to 4 may give the board's",
        "name and the sysop's first and last names.",
      ],
    };
  },
};

export const HOSTS: Record<string, Host> = {
  synchronet,
  mystic: {
    name: 'Mystic',
    // Its true limit is not documented, so stay within one screen line.
    limit: 79,
    plan: formHost('Add a menu item for each game:', '%Pdoor32.sys', ({ name }, command) => [
      `Text:    ${name}`,
      'Command: D3',
      `Data:    ${command}`,
    ]),
  },
  enigma,
  wwiv: {
    name: 'WWIV',
    limit: 79,
    plan: formHost('In //CHAINEDIT, add a chain for each game:', '%E --io stdio', ({ name }, command) => [
      `Description : ${name}`,
      `Filename    : ${command}`,
      'Exec Mode   : STDIO',
      'ANSI        : Optional',
      'Multi user  : Yes',
    ]),
  },
  talisman,
  gamesrv,
  pcboard,
};

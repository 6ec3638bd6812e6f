import {
  blocks,
  doorScript,
  doorWords,
  type Entry,
  type Host,
  isOnWindows,
  type RloginSite,
  withPort,
} from '../host.ts';
import { shellWord } from '../launcher.ts';

/** SCFG stores more than the installer takes. */
const LONGEST_IN_SCFG = 100;
const LONGEST_CODE = 16;

function rloginEntry({ tag, secret, host, port, game }: RloginSite): string[] {
  const address = withPort(host, port);
  const command = `?rlogin ${address} -q -c ${secret} -s [${tag}] -s %a -t xtrn=${game}`;
  // The sysop may put any other game's code in its place.
  if (command.length - game.length + LONGEST_CODE <= LONGEST_IN_SCFG) return [command];
  return [
    `?doorhouse xtrn=${game}`,
    '',
    `The usual line could be over ${LONGEST_IN_SCFG} characters, so that one runs a script. Save this as mods/doorhouse.js:`,
    `bbs.rlogin_gate("${address}", "${secret}", "[${tag}]" + user.alias, argv[0]);`,
  ];
}

export const synchronet: Host = {
  name: 'Synchronet',
  limit: 63,
  plan(site) {
    // The start-up folder is the one that holds the .ini, so the command is short wherever that is.
    // Without a shell, Windows would be given that folder's path with no quotes round it.
    const [script, shell] = isOnWindows(site) ? ['.\\door.cmd', ' | XTRN_SH'] : ['./door.sh', ''];
    const jsexec = isOnWindows(site) ? '.\\jsexec' : 'jsexec';
    const commandOf = (entry: Entry): string => [script, ...doorWords(entry, '%f')].join(' ');
    const programs = site.entries.map((entry) => [
      `[prog:${entry.id.toUpperCase().slice(0, LONGEST_CODE)}]`,
      `name = ${entry.name.slice(0, 40)}`,
      `cmd = ${commandOf(entry)}`,
      'type = XTRN_DOOR32',
      `settings = XTRN_NATIVE | XTRN_MULTIUSER | XTRN_IO_INTS | XTRN_NOECHO${shell}`,
    ]);
    const heading = ['Name: Doorhouse', 'Desc: ANSI games with shared scores and bulletins', 'Cats: Games'];
    const ini = [heading, ...programs].map((lines) => `${lines.join('\n')}\n`).join('\n');
    return {
      files: { ...doorScript(site).files, 'install-xtrn.ini': ini },
      commands: site.entries.map(commandOf),
      doors: [
        "In Synchronet's exec folder, run:",
        ...blocks([[`${jsexec} install-xtrn ${shellWord(site.folder, isOnWindows(site))}`]]),
        '',
        'That adds these, as native multi-user programs with Standard I/O and DOOR32.SYS:',
        ...blocks(programs),
      ],
      bulletins: [
        'Add these lines to the end of text/bullseye.cfg, which lists the bulletins:',
        ...blocks([site.bulletins.map(({ ansi }) => ansi)]),
      ],
    };
  },
  rlogin: { entry: rloginEntry },
};

import {
  blocks,
  doorWords,
  type Entry,
  type Host,
  type HostSetup,
  isOnWindows,
  linkedBulletins,
  pathIn,
  type Site,
} from '../host.ts';
import { launcher } from '../launcher.ts';

function showBulletins(site: Site): Pick<HostSetup, 'bulletins' | 'links'> {
  const { links, steps } = linkedBulletins(site, 'Talisman', '.asc');
  const entries = site.bulletins.map(({ id, title }, index) => [
    '[[bulletin]]',
    `name = ${JSON.stringify(title)}`,
    `file = "${id}"`,
    `hotkey = "D${index + 1}"`,
  ]);
  return { links, bulletins: [...steps, 'Add these to data/bulletins.toml:', ...blocks(entries)] };
}

export const talisman: Host = {
  name: 'Talisman',
  plan(site) {
    const { script, entries } = site;
    const [dropFile, io] = isOnWindows(site) ? ['"temp\\%1\\door32.sys"', 'telnet'] : ['"temp/$1/door32.sys"', 'stdio'];
    // Talisman passes only the node number, so each game needs a script of its own.
    const scriptOf = (entry: Entry): string => launcher(script, doorWords(entry, dropFile, io).join(' '));
    const nameOf = ({ id }: Entry): string => id + script.extension;
    const pathOf = (entry: Entry): string => pathIn(site, nameOf(entry));
    const items = entries.map((entry, index) => [
      '[[menuitem]]',
      'command = "RUNDOOR"',
      `hotkey = "${index + 1}"`,
      `data = ${JSON.stringify(pathOf(entry))}`,
    ]);
    return {
      files: Object.fromEntries(entries.map((entry) => [nameOf(entry), scriptOf(entry)])),
      commands: entries.map(pathOf),
      doors: [
        "Add these to your doors menu. The scripts look in temp/ under Talisman's own folder; edit them if",
        'talisman.ini names another temp path.',
        ...blocks(items),
      ],
      ...showBulletins(site),
    };
  },
  rlogin: {
    entry: ({ tag, secret, host, port, game }) => [
      `bbs_rlogin_ip4("${host}", "${port}", "${secret}", "[${tag}]" .. bbs_get_username(), "xtrn=${game}")`,
      '',
      'That is a Lua script, for a menu item to run.',
    ],
  },
};

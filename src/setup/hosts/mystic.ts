import {
  blocks,
  bulletinLinks,
  doorScript,
  doorWords,
  type Entry,
  type Host,
  type HostSetup,
  isOnWindows,
  pathIn,
  type Site,
} from '../host.ts';

const LONGEST_DATA = 160;

function showBulletins(site: Site): Pick<HostSetup, 'bulletins' | 'links'> {
  // Windows does not let everybody make a link, so plain-text callers get the ANSI file there.
  const isLinked = !isOnWindows(site);
  if (!isLinked && site.bulletins.some(({ ansi }) => ansi.length > LONGEST_DATA))
    return {
      bulletins: ['Their paths are too long for Mystic. Set a shorter folder under [bulletins], and run this again.'],
    };
  const items = site.bulletins.map(({ id, title, ansi }) => [
    `Text:    ${title}`,
    'Command: GD',
    `Data:    ${isLinked ? pathIn(site, id) : ansi}`,
    'Command: GT',
    'Data:    |PA',
  ]);
  return {
    ...(isLinked && { links: bulletinLinks(site, '.asc') }),
    bulletins: [
      'Add a menu item with two commands for each. The second waits for a key before the menu is drawn again.',
      ...blocks(items),
    ],
  };
}

export const mystic: Host = {
  name: 'Mystic',
  limit: LONGEST_DATA,
  // It takes /DOS for a switch of its own, and the others for its codes.
  reserved: /\/dos|[%|]/i,
  plan(site) {
    const { files, word } = doorScript(site);
    // On Windows a telnet caller comes on the socket, and an SSH caller on standard I/O.
    const [dropFile, io] = isOnWindows(site) ? ['"%Pdoor32.sys"', 'auto'] : ['%Pdoor32.sys', 'stdio'];
    const commandOf = (entry: Entry): string => [word, ...doorWords(entry, dropFile, io)].join(' ');
    const items = site.entries.map((entry) => [
      `Text:    ${entry.name}`,
      'Command: D3',
      `Data:    ${commandOf(entry)}`,
    ]);
    return {
      files,
      commands: site.entries.map(commandOf),
      doors: [
        'In mystic -cfg, open Editors, Menu Editor and your doors menu. Add an item for each game:',
        ...blocks(items),
      ],
      ...showBulletins(site),
    };
  },
  rlogin: {
    entry: ({ tag, secret, host, port, game }) => [
      'Command: IR',
      `Data:    /addr=${host} /port=${port} /user=[${tag}]@USER@ /pass=${secret}`,
      '',
      `That opens the menu of all games. Builds after 1.12 A46 may also take /term=xtrn=${game}, for one game,`,
      'and /PROMPT, to hide the address. With either of those, A46 does nothing at all.',
    ],
  },
};

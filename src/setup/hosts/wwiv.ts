import { blocks, doorScript, doorWords, type Entry, type Host, isOnWindows, linkedBulletins } from '../host.ts';

function chain(description: string, command: string, mode = 'STDIO'): string[] {
  return [
    `Description : ${description}`,
    `Filename    : ${command}`,
    `Exec Mode   : ${mode}`,
    'ANSI        : Optional',
    'Multi user  : Yes',
  ];
}

export const wwiv: Host = {
  name: 'WWIV',
  limit: 79,
  reserved: /%/,
  plan(site) {
    const { files, word } = doorScript(site);
    // On Windows its STDIO never tells a door of a hang-up.
    const [mode, dropFile, io] = isOnWindows(site) ? ['DOOR32 (Socket)', '"%E"', 'telnet'] : ['STDIO', '%E', 'stdio'];
    const commandOf = (entry: Entry): string => [word, ...doorWords(entry, dropFile, io)].join(' ');
    // It adds the extension only to a name with no dot anywhere, so a full path will not do.
    const { links, steps } = linkedBulletins(site, 'WWIV', '.msg');
    const items = site.bulletins.map(({ id, title }) => [
      `Text    : ${title}`,
      'Command : PrintFile',
      `Data    : ${id} pause=end`,
    ]);
    return {
      files,
      links,
      commands: site.entries.map(commandOf),
      doors: [
        'In //CHAINEDIT, add a chain for each game:',
        ...blocks(site.entries.map((entry) => chain(entry.name, commandOf(entry), mode))),
      ],
      bulletins: [...steps, "In wwivconfig's menu editor, add an item for each:", ...blocks(items)],
    };
  },
  rlogin: {
    needsAddress: true,
    // WWIV would paste %U into a shell command as it is, so the alias is read from DOOR32.SYS instead.
    entry: ({ tag, host, port, game }) => [
      ...chain('Doorhouse', `sh doorhouse-rlogin.sh %E ${game}`),
      '',
      "That chain needs an rlogin that takes -8 and -E: on Debian, rsh-client's and not rsh-redone-client's.",
      "Save this as doorhouse-rlogin.sh in WWIV's folder:",
      `name=$(sed -n 7p "$1" | tr -d '\\r')`,
      `TERM="xtrn=$2" exec rlogin -8 -E -p ${port} -l '[${tag}]'"$name" ${host}`,
    ],
  },
};

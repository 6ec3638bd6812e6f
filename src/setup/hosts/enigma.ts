import { blocks, doorScript, doorWords, type Host, isOnWindows } from '../host.ts';

/** Quoted, since Hjson reads some bare text as a number, a comment or a list. */
const quoted = JSON.stringify;

/** ENiGMA's paging does not wait after a file of one page. Row 99 puts the prompt at the foot, clear of the bulletin. */
const PAUSE = ['doorhousePause: {', '    config: { cls: false, pause: true, pausePosition: { row: 99 } }', '}'];
const RESTART = 'Then restart the board.';

function action(command: string, menu: string): string {
  return `{ value: { command: ${quoted(command.toUpperCase())} }, action: ${quoted(`@menu:${menu}`)} }`;
}

export const enigma: Host = {
  name: 'ENiGMA½',
  plan(site) {
    const { files, path } = doorScript(site);
    // Its stdio is a pty, and one on Windows redraws what passes through it.
    const [theirs, ours] = isOnWindows(site) ? ['socket', 'dial:{srvPort}'] : ['stdio', 'stdio'];
    const doors = site.entries.map((entry) => [
      `${entry.id}Door: {`,
      `    desc: ${quoted(entry.name)}`,
      '    module: abracadabra',
      '    config: {',
      `        name: ${quoted(entry.name)}`,
      '        dropFileType: DOOR32',
      `        cmd: ${quoted(path)}`,
      `        args: ${quoted(doorWords(entry, '{dropFilePath}', ours))}`,
      `        io: ${theirs}`,
      '        encoding: cp437',
      '    }',
      '}',
    ]);
    // It takes a path for a whole one only if it begins with a slash.
    const artPath = (path: string): string =>
      isOnWindows(site) ? path.replace(/^[a-z]:/i, '').replaceAll('\\', '/') : path;
    const bulletins = site.bulletins.map(({ id, title, ansi }) => [
      `${id}Bulletin: {`,
      `    desc: ${quoted(title)}`,
      `    art: ${quoted(artPath(ansi))}`,
      '    next: doorhousePause',
      '    config: { cls: true, pause: "pageBreak", menuFlags: ["noHistory"] }',
      '}',
    ]);
    return {
      files,
      commands: [path],
      doors: [
        'In config/menus, open the file whose name ends in doors.hjson. Add these inside "menus":',
        ...blocks(doors),
        '',
        'Add these to the "submit" list of doorsMainMenu, with the commands that callers should type:',
        ...blocks([site.entries.map(({ id }) => action(id, `${id}Door`))]),
        '',
        RESTART,
      ],
      bulletins: [
        ...(isOnWindows(site) ? ['The bulletins must be on the same drive as the board.'] : []),
        'In the same file, add these inside "menus":',
        ...blocks([...bulletins, PAUSE]),
        '',
        'Add these to the same "submit" list:',
        ...blocks([site.bulletins.map(({ id }) => action(`B${id}`, `${id}Bulletin`))]),
        '',
        RESTART,
      ],
    };
  },
  rlogin: {
    needsAddress: true,
    entry: ({ tag, host, port }) => [
      'doorhouseRlogin: {',
      '    desc: Doorhouse',
      '    module: goldmine',
      `    config: { host: ${quoted(host)}, rloginPort: ${port}, bbsTag: "[${tag}]" }`,
      '}',
      '',
      'That goes inside "menus", and opens the menu of all games. This goes in a "submit" list:',
      action('games', 'doorhouseRlogin'),
      RESTART,
    ],
  },
};

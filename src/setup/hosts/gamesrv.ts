import { blocks, doorScript, doorWords, type Host, type HostSetup, isOnWindows, type Site } from '../host.ts';

function menuItem(hotkey: string | number, name: string, action: string, parameters: string): string[] {
  return [`[${hotkey}]`, `Name=${name}`, `Action=${action}`, `Parameters=${parameters}`, 'RequiredAccess=10'];
}

const HOTKEYS = '123456789ABCDEFGHIJKLMNOPRSTUVWXYZ';

type Doors = Omit<HostSetup, 'bulletins'>;

function asNativeDoors(site: Site): Doors {
  const { files, path } = doorScript(site);
  const doors = site.entries.map((entry) => [
    `; doors\\${entry.id}.ini`,
    '[DOOR]',
    `Name=${entry.name}`,
    `Command=${path}`,
    `Parameters=${doorWords(entry, '"*DOOR32"', 'telnet').join(' ')}`,
    'Native=True',
    'WindowStyle=Hidden',
  ]);
  const items = site.entries
    .slice(0, HOTKEYS.length)
    .map(({ id, name }, index) => menuItem(HOTKEYS.charAt(index), name, 'RunDoor', id));
  return {
    files,
    commands: [path],
    doors: [
      "Save each of these in GameSrv's folder, under the name on its first line:",
      ...blocks(doors),
      '',
      'Add these to menus\\doors.ini, under keys that are free:',
      ...blocks(items),
    ],
  };
}

/** It has no RLogin client, so its callers come as anybody else would. */
function byTelnet({ telnet }: Site): Doors {
  const route = telnet
    ? [
        'Keep doorhouse serve running, and add this to menus/doors.ini under a key that is free:',
        ...blocks([menuItem('H', 'Doorhouse', 'Telnet', telnet)]),
      ]
    : ["Set a port for listen.telnet in Doorhouse's config, and run this again."];
  return {
    files: {},
    commands: [],
    doors: [
      'GameSrv can start a native door only on Windows.',
      'Its callers can come by telnet instead, and sign up here with a handle of their own.',
      ...route,
    ],
  };
}

export const gamesrv: Host = {
  name: 'GameSrv',
  plan(site) {
    const items = site.bulletins
      .slice(0, HOTKEYS.length)
      .map(({ title, ansi }, index) => menuItem(HOTKEYS.charAt(index), title, 'DisplayFilePause', ansi));
    return {
      ...(isOnWindows(site) ? asNativeDoors(site) : byTelnet(site)),
      bulletins: ['Add these to menus/bulletins.ini, under keys that are free:', ...blocks(items)],
    };
  },
};

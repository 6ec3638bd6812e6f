import type { Key } from '../screen/keys.ts';

/** Terminals swallow function keys, so each has a twin. The first two keys and the words make the help. */
const COMMANDS = {
  next: { keys: ['Tab', 'Right'], does: 'Next node' },
  previous: { keys: ['Left', 'BackTab'], does: 'Previous node' },
  list: { keys: ['Escape', 'W'], does: 'Who is on' },
  chat: { keys: ['F10', 'C'], does: 'Chat' },
  giveMinute: { keys: ['Up', 'G', '+', '='], does: 'Give a minute' },
  takeMinute: { keys: ['Down', 'T', '-'], does: 'Take a minute' },
  giveTen: { keys: ['PageUp', 'U'], does: 'Give ten' },
  takeTen: { keys: ['PageDown', 'V'], does: 'Take ten' },
  kick: { keys: ['F8', 'K'], does: 'Send them off' },
  printer: { keys: ['F3', 'P'], does: 'Printer' },
  pageBell: { keys: ['F4', 'B'], does: 'Page bell' },
  alarm: { keys: ['F7', 'A'], does: 'Caller alarm' },
  display: { keys: ['F9', 'D'], does: 'Local display' },
  shell: { keys: ['F5', 'S'], does: 'Shell' },
  sysopNext: { keys: ['Alt-N', 'N'], does: 'Sysop next' },
  exitAfter: { keys: ['Alt-X', 'X'], does: 'Exit after call' },
  say: { keys: ['M'], does: 'Message to all' },
  clearPages: { keys: ['R'], does: 'Remove pages' },
  stop: { keys: ['Z'], does: 'Stop the house' },
  help: { keys: ['Home', 'H', '?'], does: 'Help' },
  quit: { keys: ['Q', 'Ctrl-C'], does: 'Close console' },
} satisfies Record<string, { keys: Key[]; does: string }>;

export type Command = keyof typeof COMMANDS;

const BY_KEY = new Map(
  (Object.keys(COMMANDS) as Command[]).flatMap((command) =>
    COMMANDS[command].keys.map((key): [string, Command] => [key.toUpperCase(), command]),
  ),
);

export function commandFor(key: Key): Command | undefined {
  return BY_KEY.get(key.toUpperCase());
}

const SHORT_NAMES: Record<Key, string> = { Escape: 'Esc', PageUp: 'PgUp', PageDown: 'PgDn', BackTab: '' };

export const KEY_HELP = Object.values(COMMANDS).map(({ keys, does }) => ({
  key: keys
    .slice(0, 2)
    .map((key) => SHORT_NAMES[key] ?? key)
    .join(' ')
    .trim(),
  does,
}));

import type { Call } from '../../hub/call.ts';
import type { TerminalKind } from '../../hub/ports/line.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import type { Machine } from '../../screen/machines.ts';
import { MenuScene } from '../widgets/menu.ts';

interface Choice {
  key: string;
  kind: TerminalKind | null;
  label: string;
  blurb: string;
}

const CHOICES: Choice[] = [
  { key: 'A', kind: null, label: 'Automatic', blurb: 'Work it out on each call' },
  { key: 'C', kind: 'cp437', label: 'ANSI, CP437', blurb: 'SyncTERM, NetRunner, DOS terminals' },
  { key: 'U', kind: 'utf8', label: 'ANSI, UTF-8', blurb: 'PuTTY, xterm, most modern terminals' },
  { key: 'P', kind: 'plain', label: 'Plain text', blurb: 'Screen readers, small or dumb terminals' },
];

/** ANSI would garble these. */
const MACHINE_CHOICES: Record<Machine, Choice[]> = {
  petscii: [
    { key: 'A', kind: null, label: 'Automatic', blurb: 'Colour, wherever a game has it' },
    { key: 'P', kind: 'plain', label: 'Plain text', blurb: 'Words that scroll' },
  ],
  atascii: [],
};

function terminalName({ kind, machine }: Call['terminal']): string {
  if (machine) return `${machine.toUpperCase()}${kind === 'plain' ? ', as plain text' : ''}`;
  return CHOICES.find((choice) => choice.kind === kind)?.label ?? kind;
}

export function terminalMenu(call: Call): Scene {
  const { terminal } = call;
  const choices = terminal.machine ? MACHINE_CHOICES[terminal.machine] : CHOICES;
  const choose = (kind: TerminalKind | null): void => {
    // Leaving things as they are on an old machine must not lose what was chosen for another terminal.
    if (!terminal.machine || kind !== terminal.chosen) call.chooseTerminal(kind);
    call.scenes.back();
  };
  return new MenuScene(call, { theme: HOUSE_THEME }, () => ({
    title: 'Terminal',
    intro: terminal.nameKeys(
      `You are using ${terminalName(terminal)}. Tab and then T brings you back here from anywhere.`,
    ),
    default: choices.find(({ kind }) => kind === terminal.chosen)?.key,
    items: [
      ...choices.map(({ kind, ...item }) => ({ ...item, choose: () => choose(kind) })),
      {
        key: 'S',
        label: `Slow line: ${call.isSlow ? 'on' : 'off'}`,
        blurb: 'No art and less motion, for a modem',
        choose: () => {
          call.chooseSlow(!call.isSlow);
          call.scenes.back();
        },
      },
    ],
  }));
}

import type { Call } from '../../hub/call.ts';
import type { TerminalKind } from '../../hub/ports/line.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { MenuScene } from '../widgets/menu.ts';

const CHOICES: { key: string; kind: TerminalKind | null; label: string; blurb: string }[] = [
  { key: 'A', kind: null, label: 'Automatic', blurb: 'Work it out on each call' },
  { key: 'C', kind: 'cp437', label: 'ANSI, CP437', blurb: 'SyncTERM, NetRunner, DOS terminals' },
  { key: 'U', kind: 'utf8', label: 'ANSI, UTF-8', blurb: 'PuTTY, xterm, most modern terminals' },
  { key: 'P', kind: 'plain', label: 'Plain text', blurb: 'Screen readers, small or dumb terminals' },
];

function terminalName(kind: TerminalKind): string {
  return CHOICES.find((choice) => choice.kind === kind)?.label ?? kind;
}

export function terminalMenu(call: Call): Scene {
  const choose = (kind: TerminalKind | null): void => {
    call.chooseTerminal(kind);
    call.scenes.back();
  };
  return new MenuScene(call, { theme: HOUSE_THEME }, () => ({
    title: 'Terminal',
    intro: `You are using ${terminalName(call.terminal.kind)}. Tab and then T brings you back here from anywhere.`,
    default: CHOICES.find(({ kind }) => kind === call.terminal.chosen)?.key,
    items: [
      ...CHOICES.map(({ kind, ...item }) => ({ ...item, choose: () => choose(kind) })),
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

import type { Size, TerminalFacts, TerminalKind } from '../hub/ports/line.ts';
import { MACHINES } from '../screen/machines.ts';

/** These would print the probe's escape bytes, or act on them in ways of their own. */
const NOT_ANSI = /^(dumb|tty|ascii$|glasstty|prestel|beeb|.*vt52)/;
const BBS_TERMINAL = /ansi|syncterm|netrunner/;
const MODERN_TERMINAL = /^(xterm|vt[1-5]\d\d|linux|screen|tmux|putty|rxvt|konsole|alacritty|foot|kitty|st-)/;

/** The name is only a first guess, since some terminals say "xterm" and want CP437. The probe has the last word. */
export function terminalFacts(type: string | null, size: Size | null, usualKind: TerminalKind): TerminalFacts {
  const name = type ?? '';
  const known = size && size.columns > 0 && size.rows > 0 ? size : undefined;
  const machine = MACHINES.find((each) => name.startsWith(each));
  if (machine) return { kind: 'plain', machine, probe: 'never', size: known };
  if (NOT_ANSI.test(name)) return { kind: 'plain', probe: 'never', size: known };
  const kind = BBS_TERMINAL.test(name) ? 'cp437' : MODERN_TERMINAL.test(name) ? 'utf8' : usualKind;
  return { kind, probe: 'first', size: known };
}

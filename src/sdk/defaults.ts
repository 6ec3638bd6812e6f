import type { Door } from './door.ts';

type Defaulted = 'theme' | 'help' | 'scoreTables' | 'version' | 'seenBy' | 'initialUi' | 'keys';

/** A door as its author writes it, which may leave out whatever has a default. */
export interface WrittenDoor<State = unknown, Move = unknown, Seen = State & { seat: number | null }, Ui = null>
  extends Omit<Door<State, Move, Seen, Ui>, Defaulted>,
    Partial<Pick<Door<State, Move, Seen, Ui>, Defaulted>> {}

export function withDefaults<State, Move, Seen, Ui>(
  written: WrittenDoor<State, Move, Seen, Ui>,
): Door<State, Move, Seen, Ui> {
  return {
    ...written,
    theme: written.theme ?? { bar: 'blue', frame: 'cyan', accent: 'yellow' },
    help: written.help ?? [{ title: written.name, lines: [written.blurb] }],
    scoreTables: written.scoreTables ?? [],
    version: written.version ?? 1,
    seenBy: written.seenBy ?? ((state, seat) => ({ ...state, seat }) as Seen),
    initialUi: written.initialUi ?? (() => null as Ui),
    keys: written.keys ?? (() => []),
  };
}

import type { DoorLine } from '../hub/ports/hosting.ts';

const NOT_ON_WINDOWS: Partial<Record<DoorLine, string>> = {
  socket: 'Doorhouse cannot hand a door a socket',
  pty: "a pty redraws a door's screens and loses its CP437",
};

/** Why this machine cannot give a door the line, or null. The config still loads, so that other doors go on. */
export function lineFault(line: DoorLine, platform = process.platform): string | null {
  const cause = platform === 'win32' && NOT_ON_WINDOWS[line];
  return cause ? `line = "${line}" does not work on Windows, where ${cause}` : null;
}

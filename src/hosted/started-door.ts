import type { Readable, Writable } from 'node:stream';
import type { DoorLine } from '../hub/ports/hosting.ts';

export const KEPT_COMPLAINT_CHARACTERS = 300;

export interface StartedDoor {
  pid: number;
  input: Writable;
  output: Readable;
  /** Resolves with what went wrong, or null. */
  exited: Promise<string | null>;
  /** Drops the line, as a caller would. What the door still writes is taken, so that it can go on to save. */
  hangUp(): void;
  /** The rows of its DOS screen that hold anything. */
  readScreen?(): Promise<string[]>;
}

export function faultOf(
  code: number | null,
  signal: string | number | null | undefined,
  complaints = '',
): string | null {
  if (!code && !signal) return null;
  return `it ended with ${signal ? `signal ${signal}` : `code ${code}`}${complaints && `, saying: ${complaints}`}`;
}

const MOST_CHARACTERS = 800;
const LIKELY_CAUSES: Record<DoorLine, string> = {
  pipes:
    process.platform === 'win32'
      ? 'check that it is set to use standard I/O, and not a socket or its own window'
      : 'a program written for a terminal needs line = "pty"',
  pty: 'check that it does not want line = "socket"',
  socket: 'check that it reads DOOR32.SYS, or is given {handle}',
  port: 'check that it dials {port}',
  dosbox: 'its DOS screen is blank; check its port and drop file with doorhouse hosted setup',
};

/** What to tell the sysop about a door that has not sent its caller a byte. */
export async function whySilent(door: StartedDoor, line: DoorLine): Promise<string> {
  const rows = (await door.readScreen?.()) ?? [];
  // Frames and shading would crowd the words out.
  const screen = rows
    .join(' ')
    .replace(/[\s\u2500-\u259f]+/g, ' ')
    .trim()
    .slice(-MOST_CHARACTERS);
  return `it sent the caller nothing; ${screen ? `the DOS screen said: ${screen}` : LIKELY_CAUSES[line]}`;
}

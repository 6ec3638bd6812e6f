/** Which line the caller is on: what `--io` says, or what can be told from the drop file and our descriptors. */

import { constants, fstatSync } from 'node:fs';
import { isatty } from 'node:tty';
import type { DropFile } from '../dropfile/index.ts';
import { Problem } from '../home/problem.ts';
import { usableSocket } from '../windows/winsock.ts';

export type Link =
  { kind: 'stdio' } | { kind: 'socket'; handle: number; telnet: boolean } | { kind: 'dial'; address: number | string };

export interface LinkChoice {
  link: Link;
  why: string;
}

/** What the choice depends on, besides the drop file. */
export interface Surroundings {
  windows: boolean;
  stdin: 'terminal' | 'pipe' | 'nothing';
  isSocket(handle: number): boolean;
}

type Clues = Pick<DropFile, 'link' | 'handle' | 'software'>;

const S_IFIFO = 0o010000;
const STDIO: Link = { kind: 'stdio' };
const USE_STDIO =
  'set the door to Standard I/O in the BBS (Synchronet: "Standard"; WWIV: "STDIO"; ENiGMA: "stdio") and pass --io stdio';

function kindOf(descriptor: number): 'socket' | 'pipe' | 'other' {
  try {
    const stats = fstatSync(descriptor);
    // On Windows, isFIFO is false even for a pipe.
    return stats.isSocket() ? 'socket' : (stats.mode & constants.S_IFMT) === S_IFIFO ? 'pipe' : 'other';
  } catch {
    return 'other';
  }
}

/** Ask before opening any socket of our own, which could take the very number that the drop file names. */
export function ourSurroundings(): Surroundings {
  return {
    windows: process.platform === 'win32',
    stdin: isatty(0) ? 'terminal' : kindOf(0) === 'other' ? 'nothing' : 'pipe',
    isSocket: (handle) => (process.platform === 'win32' ? usableSocket(handle) !== null : kindOf(handle) === 'socket'),
  };
}

function adopt(handle: number, telnet: boolean, here: Surroundings): Link {
  if (!here.isSocket(handle))
    throw new Problem(
      `${here.windows ? 'handle' : 'descriptor'} ${handle} is not a socket that we inherited; ${USE_STDIO}`,
    );
  return { kind: 'socket', handle, telnet };
}

function automatic({ link, handle, software }: Clues, here: Surroundings): LinkChoice {
  if (link?.kind === 'unusable') throw new Problem(`the drop file names a ${link.type} link; ${USE_STDIO}`);
  const isWwiv = software?.startsWith('WWIV') ?? false;
  if (link?.kind === 'socket') {
    // The door does inherit that socket, but Mystic goes on reading it, and would take some of the keys.
    if (!here.windows && software?.startsWith('Mystic'))
      return { link: STDIO, why: `Mystic keeps socket ${link.handle} of the drop file for itself` };
    // WWIV on Windows, and Mystic for an SSH caller, name a socket while the call comes through stdio.
    const hasStdio = here.windows ? here.stdin === 'pipe' : here.stdin !== 'nothing' && !here.isSocket(link.handle);
    if (hasStdio) return { link: STDIO, why: `socket ${link.handle} of the drop file is not ours to use` };
    const boardDoesTelnet = software?.startsWith('Synchronet') ?? false;
    return {
      link: adopt(link.handle, !boardDoesTelnet, here),
      why: `the drop file names it${boardDoesTelnet ? ', and Synchronet handles telnet itself' : ''}`,
    };
  }
  // WWIV on Unix writes "local" in both of its modes, but only STDIO gives us a terminal.
  if (isWwiv && !here.windows && here.stdin !== 'terminal' && handle !== null && handle > 2 && here.isSocket(handle))
    return { link: adopt(handle, true, here), why: 'WWIV passed its socket and no terminal' };
  return { link: STDIO, why: 'the drop file names no socket' };
}

function dialled(target: string): Link {
  if (!/^-?\d+$/.test(target)) return { kind: 'dial', address: target };
  const port = Number(target);
  if (port < 1 || port > 65535)
    throw new Problem(`--io dial:${target} is not a port; set the door to its socket mode in the BBS`);
  return { kind: 'dial', address: port };
}

export function chooseLink(io: string, clues: Clues, here: Surroundings): LinkChoice {
  const [, written = '', detail = ''] = /^([^:]*):?(.*)$/s.exec(io) ?? [];
  const mode = written.toLowerCase();
  const why = `--io ${io}`;
  if (mode === 'auto' && !detail) return automatic(clues, here);
  if (mode === 'stdio' && !detail) return { link: STDIO, why };
  if (mode === 'dial' && detail) return { link: dialled(detail), why };
  if ((mode === 'socket' || mode === 'telnet') && /^\d{0,9}$/.test(detail)) {
    const handle = detail ? Number(detail) : clues.link?.kind === 'socket' ? clues.link.handle : clues.handle;
    if (handle === null || handle < 0)
      throw new Problem(`the drop file names no socket; give it as --io ${mode}:HANDLE`);
    return { link: adopt(handle, mode === 'telnet', here), why };
  }
  throw new Problem(`--io ${io} is unknown; use auto, stdio, socket[:HANDLE], telnet[:HANDLE], dial:PORT or dial:PATH`);
}

export function describeLink(link: Link): string {
  if (link.kind === 'stdio') return 'standard I/O';
  if (link.kind === 'socket') return `inherited socket ${link.handle}, ${link.telnet ? 'with telnet' : 'raw'}`;
  return typeof link.address === 'number' ? `local port ${link.address}` : `Unix socket ${link.address}`;
}

/** Reaching the hub, and starting one when none runs. */

import { spawn } from 'node:child_process';
import { closeSync, openSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { devNull } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { systemClock } from '../hub/ports/clock.ts';
import { startDetached } from '../windows/detached-process.ts';
import { COMMAND_PATH, type Home, makeDataFolder, ownsHome } from './home.ts';
import { connectLocal, type SocketName, wayIn } from './local-socket.ts';
import { loggedCause } from './log.ts';
import { errorCode, Problem, reasonOf } from './problem.ts';

export const FAILED_START = 'The hub could not start';

const PATIENCE_MS = 30_000;
/** Somebody who may not start a hub waits this long for the owner's to come back, or to follow an edit of its config. */
const GUEST_PATIENCE_MS = 3000;
const POLL_MS = 5;
/** A start announced this long ago is taken to have failed. */
const STALE_START_MS = 2000;

/** The hub lock settles who runs. This note only spares twenty relays from starting twenty processes. */
function startNote(home: Home): string {
  return join(home.data, 'hub.starting');
}

export function announceStart(home: Home): void {
  writeFileSync(startNote(home), '');
}

export function withdrawStart(home: Home): void {
  rmSync(startNote(home), { force: true });
}

function claimStart(home: Home): boolean {
  try {
    writeFileSync(startNote(home), '', { flag: 'wx' });
    return true;
  } catch (error) {
    if (errorCode(error) !== 'EEXIST')
      throw new Problem(`${home.data} cannot be written (${reasonOf(error)}); give it to the account that runs doors`);
  }
  const note = statSync(startNote(home), { throwIfNoEntry: false });
  const isStale = note !== undefined && Math.abs(Date.now() - note.mtimeMs) > STALE_START_MS;
  if (isStale) announceStart(home);
  return isStale;
}

/** Node lets a child inherit a high descriptor. A hub that held a caller's socket would keep their line open. */
function coverOpenDescriptors(nothing: number): (number | 'ignore')[] {
  const open = new Set(readdirSync('/dev/fd').map(Number));
  return Array.from({ length: Math.max(2, ...open) + 1 }, (_, descriptor) =>
    descriptor > 2 && open.has(descriptor) ? nothing : 'ignore',
  );
}

function startHub(home: Home, exited: (failed: boolean) => void): void {
  const words = [COMMAND_PATH, 'hub', '--home', home.folder];
  if (process.platform === 'win32') {
    startDetached(process.execPath, words, home.data, (code) => exited(code !== 0));
    return;
  }
  const nothing = openSync(devNull, 'r');
  const child = spawn(process.execPath, words, {
    cwd: home.data,
    detached: true,
    stdio: coverOpenDescriptors(nothing),
  });
  closeSync(nothing);
  child.on('error', () => exited(true));
  child.on('exit', (code) => exited(code !== null && code !== 0));
  child.unref();
}

export async function summonHub(home: Home, name: SocketName): Promise<Socket> {
  const began = systemClock.ticks();
  const date = new Date();
  const ours = { running: false, failed: false };
  while (systemClock.ticks() - began < PATIENCE_MS && !ours.failed) {
    const isGuestPatient = systemClock.ticks() - began <= GUEST_PATIENCE_MS;
    const socket = await connectLocal(home, name).catch((error: unknown) => {
      if (isGuestPatient && !ownsHome(home)) return null;
      throw error;
    });
    if (socket) return socket;
    if (ownsHome(home)) {
      makeDataFolder(home);
      if (!ours.running && claimStart(home)) {
        ours.running = true;
        startHub(home, (failed) => Object.assign(ours, { running: false, failed }));
      }
    } else if (!isGuestPatient) {
      throw new Problem(`no hub is running, and only the owner of ${home.folder} may start one; ${wayIn(name)}`);
    }
    await sleep(POLL_MS);
  }
  const cause = loggedCause(home, FAILED_START, date);
  if (cause) throw new Problem(`the hub did not start: ${cause}`);
  throw new Problem(`the hub did not start; the cause is in ${home.log}, and doorhouse doctor checks the usual ones`);
}

/** Starting a supervisor, and talking to it. */

import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { type Home, PACKAGE_FOLDER } from '../home/home.ts';
import { reasonOf } from '../home/problem.ts';
import type { ProgramListener, RunningProgram } from '../hub/ports/hosting.ts';
import type { FromSupervisor, Launch } from './launch.ts';
import { removeNodeFolder } from './node-folder.ts';
import { signalDoor } from './signals.ts';

const SUPERVISOR = join(PACKAGE_FOLDER, 'dist', 'bundle', 'supervisor.mjs');
/** Node 26 can hang as it exits, waiting for a compiler's thread, and the door's node would never come free. */
const NO_BACKGROUND_COMPILING = '--single-threaded';

export function startSupervised(home: Home, launch: Launch, listener: ProgramListener): RunningProgram {
  // Detached, so that a signal to our whole group leaves it to end the door properly.
  const child = spawn(process.execPath, [NO_BACKGROUND_COMPILING, SUPERVISOR], {
    cwd: home.data,
    env: { SystemRoot: process.env.SystemRoot, ComSpec: process.env.ComSpec },
    detached: true,
    windowsHide: true,
    stdio: ['pipe', 'pipe', 'ignore', 'ipc'],
  });
  let doorPid: number | null = null;
  let fault: string | null = null;
  child.on('error', (error) => {
    fault ??= `its supervisor failed (${reasonOf(error)})`;
  });
  child.on('message', (message: FromSupervisor) => {
    if (message.type === 'started') doorPid = message.pid;
    else if (message.type === 'silent') listener.silent(message.why);
    else fault = message.why;
  });
  child.stdin?.on('error', () => {});
  child.stdout?.on('data', (bytes: Buffer) => listener.output(bytes));
  child.on('close', (code) => {
    // On Windows the door has gone with its supervisor's job.
    if (code !== 0 && doorPid && process.platform !== 'win32') signalDoor(doorPid, 'SIGKILL');
    if (code !== 0) removeNodeFolder(launch.nodeFolder);
    listener.ended(fault ?? (code === 0 ? null : 'its supervisor was ended'));
  });
  child.send(launch);
  return {
    write: (bytes) => void (child.stdin?.writableNeedDrain || child.stdin?.write(bytes)),
    hangUp: () => void child.stdin?.end(),
  };
}

export interface Work extends RunningProgram {
  /** Resolves with what went wrong, or null. */
  ended: Promise<string | null>;
}

/** For a program that has no caller. */
export function startWork(home: Home, launch: Launch, output: (bytes: Uint8Array) => void): Work {
  let end: (fault: string | null) => void = () => {};
  const ended = new Promise<string | null>((resolve) => {
    end = resolve;
  });
  return { ...startSupervised(home, launch, { output, silent: () => {}, ended: end }), ended };
}

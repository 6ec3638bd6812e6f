/** What a hosted door cannot be on Windows. Each fault names its cure. */

import { closeSync, openSync, readSync } from 'node:fs';
import { Problem } from '../home/problem.ts';
import { batchFault, isBatchFile } from '../windows/command-line.ts';
import type { Launch } from './launch.ts';

/** Where an MZ header says that the newer one is. */
const HEADER_POINTER = 0x3c;

function isWindowsProgram(path: string): boolean {
  const descriptor = openSync(path, 'r');
  const bytesAt = (position: number): Buffer => {
    const bytes = Buffer.alloc(4);
    readSync(descriptor, bytes, { position });
    return bytes;
  };
  try {
    return bytesAt(bytesAt(HEADER_POINTER).readUInt32LE()).toString('latin1') === 'PE\0\0';
  } finally {
    closeSync(descriptor);
  }
}

export function needRunnableOnWindows(launch: Launch): void {
  const { program, folder } = launch;
  if (isBatchFile(program)) {
    const fault = batchFault(launch);
    if (fault) throw new Problem(fault);
    // It would go on in the Windows folder instead.
    if (folder.startsWith('\\\\'))
      throw new Problem(`cmd.exe cannot run a batch file in ${folder}; give folder a path with a drive letter`);
  } else if (!/\.(exe|com)$/i.test(program)) {
    throw new Problem(`Windows cannot run ${program} by itself; begin command with its interpreter, such as "python"`);
  } else if (!isWindowsProgram(program)) {
    throw new Problem(`${program} is not a 32-bit or 64-bit Windows program; if it is for DOS, set line = "dosbox"`);
  }
}

import { type ChildProcess, type SpawnOptions, spawn } from 'node:child_process';
import { isBatchFile, throughCmd } from '../windows/command-line.ts';
import type { Launch } from './launch.ts';

/** No shell reads a program's words, except that only cmd.exe can run a batch file. */
export function spawnProgram(launch: Launch, options: SpawnOptions): ChildProcess {
  const isBatch = process.platform === 'win32' && isBatchFile(launch.program);
  const { program, args } = isBatch ? throughCmd(launch) : launch;
  return spawn(program, args, { ...options, cwd: launch.folder, windowsVerbatimArguments: isBatch });
}

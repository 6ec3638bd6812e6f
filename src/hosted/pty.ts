import { createRequire } from 'node:module';
import { Problem } from '../home/problem.ts';

/** What we use of node-pty. It is optional, so the build cannot lean on its own types. */
interface NodePty {
  spawn(
    program: string,
    args: string[],
    options: { cols: number; rows: number; cwd: string; env: Record<string, string>; encoding: null },
  ): {
    pid: number;
    onData(listener: (bytes: Buffer) => void): void;
    onExit(listener: (exit: { exitCode: number; signal?: number }) => void): void;
    write(bytes: Buffer): void;
    pause(): void;
    resume(): void;
    destroy(): void;
  };
}

export function loadPty(): NodePty {
  try {
    return createRequire(import.meta.url)('node-pty');
  } catch {
    throw new Problem(
      'line = "pty" needs node-pty, which could not be compiled; install a C++ compiler, and then Doorhouse again',
    );
  }
}

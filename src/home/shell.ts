import { commandPrompt } from '../windows/command-line.ts';

/** On Windows, SHELL is left by the likes of Git Bash, and may be a path that only they know. */
export function sysopShell(): string {
  return process.platform === 'win32' ? commandPrompt() : process.env.SHELL || '/bin/sh';
}

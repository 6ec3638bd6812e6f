/** A door's own set-up program, in the sysop's terminal. */

import { once } from 'node:events';
import type { HostedConfig } from '../config/hosted.ts';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { sysopShell } from '../home/shell.ts';
import type { Charset } from '../screen/keys.ts';
import { DOS_PROMPT } from './dos/dos-launch.ts';
import { needDosTerminal, runInTerminal } from './dos/dos-terminal.ts';
import { envWithNoCaller, planWork } from './plan.ts';
import { spawnProgram } from './spawn-program.ts';
import { faultOf } from './started-door.ts';

/** Throws what is missing now, before any caller is kept out. The function that it returns runs the program. */
export function planSetup(home: Home, door: HostedConfig, words: string[], charset: Charset): () => Promise<void> {
  const isDos = door.line === 'dosbox';
  const prompt = isDos ? DOS_PROMPT : sysopShell();
  const launch = planWork(home, door, words.length > 0 ? words : [prompt]);
  if (isDos) {
    needDosTerminal();
    return () => runInTerminal(home, launch, charset);
  }
  return async () => {
    if (words.length === 0) console.log(`This shell is in ${launch.folder}. Type exit to let callers in again.`);
    // Ctrl-C is for the program, and the door must stay closed until that has ended.
    for (const signal of ['SIGINT', 'SIGQUIT'] as const) process.on(signal, () => {});
    const env = { ...process.env, ...envWithNoCaller(door) };
    const child = spawnProgram(launch, { env, stdio: 'inherit' });
    const [code, signal] = await once(child, 'exit');
    const fault = words.length > 0 && faultOf(code, signal);
    if (fault) throw new Problem(`${words[0]} failed: ${fault}`);
  };
}

/** The server of our own Wine prefix, and the processes that belong to it. */

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { wineEnvironment } from './wine.ts';

export const SERVER_CRASHED = "Wine's server crashed under this test";

function wineserver(flag: string) {
  spawnSync('wineserver', [flag], { env: wineEnvironment(), stdio: 'ignore' });
}

/** Asked of every thread, since a program that has lost its server lives on without its first. */
function ourProcesses() {
  const prefix = `WINEPREFIX=${wineEnvironment().WINEPREFIX}`;
  return readdirSync('/proc').flatMap((pid) => {
    try {
      const isOurs = readdirSync(`/proc/${pid}/task`).some((thread) => environmentOf(thread).includes(prefix));
      return isOurs ? { pid: Number(pid), name: readFileSync(`/proc/${pid}/comm`, 'utf8') } : [];
    } catch {
      return [];
    }
  });
}

function environmentOf(thread: string) {
  try {
    return readFileSync(`/proc/${thread}/environ`, 'utf8').split('\0');
  } catch {
    return [];
  }
}

export const serverPids = () => ourProcesses().flatMap(({ pid, name }) => (name.startsWith('wineserver') ? pid : []));

/** Unless one runs already. It is told to stay, or Windows would boot again between one program and the next. */
export function startServer() {
  wineserver('-p120');
}

/** Also ends the programs that a crashed server left hanging. */
export function stopServer() {
  wineserver('-k');
  wineserver('-w');
  for (const { pid } of ourProcesses()) spawnSync('kill', ['-KILL', String(pid)]);
}

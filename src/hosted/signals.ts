import { readdirSync, readFileSync } from 'node:fs';
import { othersInJob } from '../windows/job.ts';

function signal(pid: number, name: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, name);
  } catch {
    return false;
  }
}

/** The process groups that still have a living member in a session. */
function groupsIn(session: number): Set<number> {
  const groups = new Set<number>();
  for (const name of readdirSync('/proc').filter((each) => /^\d+$/.test(each))) {
    try {
      const stat = readFileSync(`/proc/${name}/stat`, 'latin1');
      const [state, , group, itsSession] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
      if (Number(itsSession) === session && state !== 'Z') groups.add(Number(group));
    } catch {
      // It has just ended.
    }
  }
  return groups;
}

/**
 * Signals a door and what it has started, and says whether any of that was left. On Linux that is its whole session,
 * since a shell or `timeout` makes groups of its own. Elsewhere it is its group. On Windows it is the rest of this
 * process's job, and any signal but 0 ends them at once.
 */
export function signalDoor(pid: number, name: NodeJS.Signals | 0): boolean {
  if (process.platform === 'win32') {
    const others = othersInJob();
    if (name !== 0) for (const other of others) signal(other, 'SIGKILL');
    return others.length > 0;
  }
  const groups = process.platform === 'linux' ? [...groupsIn(pid)] : [pid];
  return groups.filter((group) => signal(-group, name)).length > 0;
}

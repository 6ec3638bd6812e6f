import type { HostedConfig } from '../config/hosted.ts';
import type { Home } from '../home/home.ts';
import type { Ticket } from '../hub/ports/hosting.ts';
import { counted, listed } from '../screen/text.ts';
import { planLaunch } from './plan.ts';
import { loadPty } from './pty.ts';

const TRIAL: Ticket = {
  ...{ name: 'Sample Caller', number: 2, node: 1, secondsLeft: 3600, ansi: true, rows: 24 },
  ...{ boardName: 'Sample BBS', sysopName: 'Sysop', time: '2000-01-01 12:00' },
};

/** For `doctor`: says what would be run, or throws what is missing. */
export function checkHostedDoor(home: Home, door: HostedConfig): string {
  const { program, folder } = planLaunch(home, door, TRIAL);
  if (door.line === 'pty') loadPty();
  const admitted = door.allow?.map((entry) => `${entry.includes(':') ? 'player' : 'board'} ${entry}`);
  const nodes = counted(door.nodes, 'node') + (admitted ? `, only for ${listed(admitted) || '--local'}` : '');
  if (door.line !== 'dosbox') return `${program} can be run (${door.line}, ${nodes})`;
  const fossil = door.fossil ? 'with a FOSSIL driver' : 'with no FOSSIL driver; set fossil if the door needs one';
  return `${door.command[0]} in ${folder} can be run by ${program} (${nodes}), ${fossil}`;
}

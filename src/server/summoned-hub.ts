import { setTimeout as sleep } from 'node:timers/promises';
import { type Home, makeDataFolder } from '../home/home.ts';
import { connectLocal } from '../home/local-socket.ts';
import { openLog } from '../home/log.ts';
import { FAILED_START, withdrawStart } from '../home/summon.ts';
import type { FileLock } from '../store/file-lock.ts';

const LOCK_ATTEMPTS = 400;
const RETRY_MS = 25;

/** Null when another hub is already answering. One that holds the lock and does not is on its way up or down. */
async function lockUnlessNeedless(home: Home): Promise<FileLock | null> {
  const { claimHome } = await import('../store/file-lock.ts');
  for (let attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
    const lock = await claimHome(home);
    if (lock) return lock;
    const other = await connectLocal(home, 'door');
    other?.destroy();
    if (other) break;
    await sleep(RETRY_MS * (1 + Math.random()));
  }
  return null;
}

/** The hub that a relay or console starts. It has no terminal, so everything that it has to say goes to the log. */
export async function runSummonedHub(home: Home): Promise<number> {
  const log = openLog(home);
  try {
    makeDataFolder(home);
    const lock = await lockUnlessNeedless(home);
    if (!lock) {
      // Or relays would wait for this start, should the other hub die.
      withdrawStart(home);
      return 0;
    }
    // Loaded only by the winner of the lock, so that the losers of a race cost little.
    const [{ Daemon }, { LiveConfig }, { untilConfigIsSaved }, { openDoorRegistry }] = await Promise.all([
      import('./daemon.ts'),
      import('../config/config-file.ts'),
      import('../config/last-config.ts'),
      import('./doors.ts'),
    ]);
    await untilConfigIsSaved(home);
    const doors = await openDoorRegistry(home);
    const config = new LiveConfig(home, doors, log);
    const daemon = new Daemon({ home, kind: 'summoned', lock, config, doors, log });
    await daemon.open();
    await daemon.closed;
    return 0;
  } catch (error) {
    log.error(FAILED_START, error);
    withdrawStart(home);
    return 1;
  }
}

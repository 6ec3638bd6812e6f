/** A running hub's dealings with the machine's other accounts. */

import { statSync } from 'node:fs';
import type { Config } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import { shareWithGroup, socketPath, wayIn } from '../home/local-socket.ts';
import { NOTES_FOLDER, refusalsSince } from '../home/refusal-notes.ts';
import type { Log } from '../hub/ports/services.ts';
import { createPrivateFile } from '../store/connection.ts';
import { explainRefusal } from './account-access.ts';

function isShared(path: string): boolean {
  return ((statSync(path, { throwIfNoEntry: false })?.mode ?? 0) & 0o777) === 0o660;
}

/** A BBS's account needs the door socket, and the two files in which a relay explains itself. */
export function shareFiles(home: Home, { access }: Config, log: Log): void {
  const { sysop_group: sysops, door_group: doors } = access;
  if (process.platform === 'win32') {
    if (sysops || doors) log.error(`The groups in [access] are ignored on Windows; ${wayIn('door')}`);
    return;
  }
  const shares: [string, string | undefined][] = [
    [socketPath(home, 'control'), sysops],
    ...[home.log, home.lastLaunch, socketPath(home, 'door')].map((path): [string, typeof doors] => [path, doors]),
  ];
  for (const [path, group] of shares) {
    try {
      if (group && !path.endsWith('.sock')) createPrivateFile(path);
      if (group || isShared(path)) shareWithGroup(path, group);
    } catch (error) {
      log.error('Only the owner has access', error);
    }
  }
}

function changedAt(path: string): number {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

/** Puts in the log the doors that failed under an account which could not write there itself. */
export class RefusalReporter {
  private readonly home: Home;
  private readonly log: Log;
  private readonly isServing: boolean;
  private reportedUntil: number;
  private folderChangedAt = 0;

  constructor(home: Home, log: Log, isServing: boolean) {
    this.home = home;
    this.log = log;
    this.isServing = isServing;
    this.reportedUntil = changedAt(home.log);
  }

  look({ access }: Config): void {
    const { home, isServing, folderChangedAt } = this;
    this.folderChangedAt = changedAt(NOTES_FOLDER);
    if (this.folderChangedAt === folderChangedAt) return;
    for (const { uid, at } of refusalsSince(home, this.reportedUntil)) {
      this.reportedUntil = Math.max(this.reportedUntil, Math.min(at.getTime(), Date.now()) + 1);
      const { account, cure } = explainRefusal(home, uid, { doorGroup: access.door_group, isServing });
      if (cure) this.log.error(`A door was launched by the account ${account}, which has not been let in; ${cure}`);
    }
  }
}

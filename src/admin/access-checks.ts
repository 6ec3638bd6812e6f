/** The doctor's checks for a BBS, or a sysop, under another account than the home's owner. */

import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Home, ownedFolder } from '../home/home.ts';
import { connectLocal, wayIn } from '../home/local-socket.ts';
import { Problem } from '../home/problem.ts';
import { type Refusal, refusalsSince } from '../home/refusal-notes.ts';
import { usableGroupId } from '../home/unix-accounts.ts';
import { type Access, explainRefusal } from '../server/account-access.ts';

/** All that another account needs is a way in. */
export async function checkDoorAccess(home: Home): Promise<string> {
  const socket = await connectLocal(home, 'door');
  socket?.destroy();
  if (!socket)
    throw new Problem(`${ownedFolder(home)} belongs to another account, and no hub is running; ${wayIn('door')}`);
  return `this account can launch doors; run doctor as the owner of ${ownedFolder(home)} for the other checks`;
}

export function checkGroups(home: Home, groups: string[]): string {
  const lacking = groups.find((group) => usableGroupId(group) === undefined);
  if (lacking !== undefined)
    throw new Problem(`you are in no group called ${lacking}; join it and log in again, or correct [access]`);
  for (let folder = home.data; dirname(folder) !== folder; folder = dirname(folder)) {
    if (((statSync(folder, { throwIfNoEntry: false })?.mode ?? 0o011) & 0o011) === 0)
      throw new Problem(`nobody else may pass through ${folder}; run chmod go+x on it`);
  }
  return `${groups.join(' and ')} can be let in`;
}

/** Those since a BBS last opened a door. An older one has been mended, perhaps by running the BBS as the owner. */
export function latestRefusals(home: Home): Refusal[] {
  const record = existsSync(home.lastLaunch) ? readFileSync(home.lastLaunch, 'utf8') : '';
  const wasOpenedByBbs = record !== '' && !/^(FAILED:|Command:.* --local)/m.test(record);
  return refusalsSince(home, wasOpenedByBbs ? statSync(home.lastLaunch).mtimeMs : 0);
}

/** When a door last failed under an account that could not write the record, if that is the latest launch. */
export function unrecordedLaunch(home: Home): Date | undefined {
  const stats = existsSync(home.lastLaunch) ? statSync(home.lastLaunch) : null;
  const times = refusalsSince(home, stats?.size ? stats.mtimeMs : 0).map(({ at }) => at);
  return times.sort((one, other) => other.getTime() - one.getTime())[0];
}

export function checkRefusal(home: Home, { uid, at }: Refusal, access: Access): string {
  const { account, cure } = explainRefusal(home, uid, access);
  const story = `a door launched by the account ${account} could not open at ${at.toISOString()}`;
  if (cure) throw new Problem(`${story}; ${cure}`);
  return `${story}, but that account can get in now; restart the BBS if it has joined a group since it started`;
}

/** What the home's owner must do before another account can launch doors. */

import { statSync } from 'node:fs';
import { dirname } from 'node:path';
import { findAnyCase } from '../dropfile/files.ts';
import { COMMAND_PATH, type Home, launcherFoldersOf } from '../home/home.ts';
import { socketPath } from '../home/local-socket.ts';
import { idAmong, ourAccount, type UnixAccount, unixAccount } from '../home/unix-accounts.ts';
import { commandLineFor, shellWord } from '../setup/launcher.ts';

export interface Access {
  doorGroup: string | undefined;
  isServing: boolean;
}

export interface Step {
  text: string;
  /** A command to run, or lines to put in a file. */
  lines: string[];
}

function withParents(folder: string): string[] {
  return dirname(folder) === folder ? [folder] : [...withParents(dirname(folder)), folder];
}

function isClosedTo({ uid, groups }: UnixAccount, folder: string): boolean {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats) return false;
  return (stats.mode & (stats.uid === uid ? 0o100 : groups.has(stats.gid) ? 0o010 : 0o001)) === 0;
}

function folderSteps(needed: string[], account: UnixAccount): Step[] {
  const closed = [...new Set(needed.flatMap(withParents))].filter((folder) => isClosedTo(account, folder));
  return closed.map((folder) => ({
    text: `let it pass through ${folder}`,
    lines: [`chmod go+x ${shellWord(folder)}`],
  }));
}

function configSteps(home: Home, group: string): Step[] {
  const lines = ['[access]', `door_group = "${group}"`];
  const file = findAnyCase(home.config)?.path;
  if (file) return [{ text: `add these two lines to ${file}, or only the second if it has the first`, lines }];
  const folder = dirname(home.config);
  return [
    ...(findAnyCase(folder) ? [] : [{ text: 'make a folder for the config', lines: [`mkdir ${shellWord(folder)}`] }]),
    { text: `create ${home.config}, with these two lines`, lines },
  ];
}

function serveStep(home: Home): Step {
  return {
    text: `keep this running as ${ourAccount().name}, who alone can start a hub (a BBS needs none of its ports)`,
    lines: [`${commandLineFor(home, 'serve')} --telnet off --web off --rlogin off`],
  };
}

/** Where a group is missing, the owner joins the account's own, so that the BBS need not be restarted. */
function groupSteps(home: Home, account: UnixAccount, { doorGroup, isServing }: Access): Step[] {
  const owner = ourAccount();
  const isOwners = (id: number): boolean => owner.uid === 0 || owner.groups.has(id);
  const named = doorGroup === undefined ? undefined : idAmong(account.groups, doorGroup);
  const ids = [...account.groups.keys()];
  const id = named ?? ids.find(isOwners) ?? ids[0] ?? account.uid;
  const group = account.groups.get(id) ?? `${id}`;
  const joining = {
    text: `add ${owner.name} to the group ${group}, then log in again as ${owner.name}`,
    lines: [`sudo usermod -aG ${group} ${owner.name}`],
  };
  const steps = [...(isOwners(id) ? [] : [joining]), ...(named === undefined ? configSteps(home, group) : [])];
  // A process keeps the groups that it started with.
  const socket = statSync(socketPath(home, 'door'), { throwIfNoEntry: false });
  const isHubOutside = steps.length === 0 ? socket?.gid !== id : !isOwners(id);
  return isServing && isHubOutside ? [...steps, { text: 'restart doorhouse serve', lines: [] }] : steps;
}

function stepsToReachHub(home: Home, account: UnixAccount, access: Access, folders: string[] = []): Step[] {
  return [
    ...(account.uid === 0
      ? []
      : [...folderSteps([home.data, ...folders], account), ...groupSteps(home, account, access)]),
    ...(access.isServing ? [] : [serveStep(home)]),
  ];
}

/** Empty when it can run the launchers that this process writes, and get in. */
export function stepsToAdmit(home: Home, account: UnixAccount, access: Access): Step[] {
  const programs = [dirname(COMMAND_PATH), dirname(process.execPath), ...launcherFoldersOf(home)];
  return stepsToReachHub(home, account, access, programs);
}

/** For the log, and for doctor. */
function onOneLine({ text, lines }: Step, index: number): string {
  return `(${index + 1}) ${text}${lines.length > 0 ? `: ${lines.join(' and ')}` : ''}`;
}

/** Who a refused account is, and the cure if it still needs one. Its door ran, so it has a Node and a Doorhouse. */
export function explainRefusal(home: Home, uid: number, access: Access): { account: string; cure: string | null } {
  const account = unixAccount(uid) ?? { name: `${uid}`, uid, groups: new Map([[uid, `${uid}`]]) };
  const steps = stepsToReachHub(home, account, access);
  return { account: account.name, cure: steps.length > 0 ? `to let it in, ${steps.map(onOneLine).join('; ')}` : null };
}

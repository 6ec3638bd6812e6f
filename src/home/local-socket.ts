/** The hub's two sockets. The file system decides who may reach them, and no network listener leads to either. */

import { once } from 'node:events';
import { chmodSync, chownSync, realpathSync, rmSync } from 'node:fs';
import { connect, createServer, type Server, type Socket } from 'node:net';
import { join } from 'node:path';
import { identityOf } from './file-identity.ts';
import type { Home } from './home.ts';
import { errorCode, Problem, reasonOf } from './problem.ts';
import { usableGroupId } from './unix-accounts.ts';

/** Relays use one and consoles the other, so a BBS's account can be let in without getting the sysop's powers. */
export type SocketName = 'door' | 'control';

const MAX_SOCKET_PATH_BYTES = 100;
const NOBODY_LISTENING = ['ENOENT', 'ECONNREFUSED', 'ECONNRESET', 'EAGAIN', 'ENOTDIR'];

/** On Windows, the file that holds the key to a named pipe. */
export function socketPath(home: Home, name: SocketName): string {
  return join(home.data, `${name}.${process.platform === 'win32' ? 'key' : 'sock'}`);
}

export function socketIdentity(home: Home, name: SocketName): string | null {
  return identityOf(socketPath(home, name));
}

/** Null when a BBS has removed it since it launched us. */
function workingFolder(): string | null {
  try {
    return realpathSync.native('.');
  } catch {
    return null;
  }
}

/** A path too long for a socket address is reached from its own folder. Node binds and connects before it returns. */
function withAddress<Value>(home: Home, name: SocketName, use: (address: string) => Value): Value {
  const path = socketPath(home, name);
  if (Buffer.byteLength(path) <= MAX_SOCKET_PATH_BYTES) return use(path);
  const before = workingFolder() ?? home.data;
  process.chdir(home.data);
  try {
    return use(`./${name}.sock`);
  } finally {
    process.chdir(before);
  }
}

/** The cure as another account can know it, which may not read the config. */
export function wayIn(name: SocketName): string {
  if (process.platform === 'win32')
    return "run the BBS and Doorhouse's commands as the home's owner, or all as an administrator";
  const key = name === 'door' ? 'door_group' : 'sysop_group';
  const cure = `run as the home's owner, or have the owner keep doorhouse serve running, with access.${key} in the config naming a group that both accounts are in`;
  return name === 'door' ? `${cure}; the owner gets the steps from doorhouse setup BBS --account NAME` : cure;
}

/** Null when no hub is listening. */
export async function connectLocal(home: Home, name: SocketName): Promise<Socket | null> {
  try {
    if (process.platform === 'win32')
      return await (await import('./named-pipe.ts')).connectPipe(home, socketPath(home, name));
    const socket = withAddress(home, name, (path) => connect({ path }));
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    if (NOBODY_LISTENING.includes(errorCode(error))) return null;
    if (error instanceof Problem) throw error;
    throw new Problem(`the hub at ${socketPath(home, name)} cannot be reached (${reasonOf(error)}); ${wayIn(name)}`);
  }
}

/** Only the holder of the hub lock may call this, since it removes the socket of a hub that died. */
export async function listenLocal(home: Home, name: SocketName, accept: (socket: Socket) => void): Promise<Server> {
  if (process.platform === 'win32')
    return (await import('./named-pipe.ts')).listenOnPipe(home, socketPath(home, name), accept);
  const server = createServer(accept);
  rmSync(socketPath(home, name), { force: true });
  // The socket is private from its first moment, which a later chmod could not promise.
  const mask = process.umask(0o177);
  try {
    withAddress(home, name, (path) => server.listen({ path }));
  } finally {
    process.umask(mask);
  }
  await once(server, 'listening');
  return server;
}

/** Lets one group use a file, or takes that back. */
export function shareWithGroup(path: string, group: string | undefined): void {
  const id = group === undefined ? undefined : usableGroupId(group);
  if (id !== undefined) chownSync(path, -1, id);
  chmodSync(path, id === undefined ? 0o600 : 0o660);
  if (group !== undefined && id === undefined)
    throw new Problem(`${path} cannot be given to group ${group}; join that group, log in again and restart the hub`);
}

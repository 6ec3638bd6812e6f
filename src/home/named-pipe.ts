/**
 * The hub's sockets on Windows. Any account may take a free pipe name, and Node cannot keep others from opening a pipe.
 * So each has a random name and a secret, kept in a private file where Unix has the socket itself.
 */

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { accountsTrustedWith } from '../windows/accounts.ts';
import { readWithOwner, writePrivateFile } from '../windows/private-files.ts';
import type { Home } from './home.ts';
import { isProvenClient, isProvenHub } from './pipe-proof.ts';
import { errorCode, Problem } from './problem.ts';

const TIME_TO_PROVE_MS = 20_000;
/** Beyond this, the one that has waited longest is dropped. */
const MOST_UNPROVEN = 256;
const KEY_FILE = /^(\\\\\.\\pipe\\doorhouse-[\da-f]{32})\n([\da-f]{64})\n$/;
const MOST_KEY_FILE_BYTES = 256;
const RETRY_MS = 20;

interface Key {
  pipe: string;
  secret: Buffer;
}

/** A client may have it open for a moment. Node tries again only when `recursive`. */
function removeKey(path: string): void {
  rmSync(path, { force: true, recursive: true, maxRetries: 10, retryDelay: RETRY_MS });
}

function readKey(home: Home, path: string): Key | null {
  const { content, owner } = readWithOwner(path, MOST_KEY_FILE_BYTES);
  if (!accountsTrustedWith(home.folder).includes(owner)) throw new Error('another account made that file');
  const [, pipe, secret] = KEY_FILE.exec(content.toString('latin1')) ?? [];
  return pipe && secret ? { pipe, secret: Buffer.from(secret, 'hex') } : null;
}

/** A file that the hub is just then writing or deleting is busy, or seems forbidden. */
async function readSettledKey(home: Home, path: string): Promise<Key | null> {
  try {
    return readKey(home, path);
  } catch (error) {
    if (!['EBUSY', 'EPERM'].includes(errorCode(error))) throw error;
    await sleep(RETRY_MS);
    return readKey(home, path);
  }
}

/** Null if what listens there is not our hub, as when another program has taken the name of one that died. */
export async function connectPipe(home: Home, keyPath: string): Promise<Socket | null> {
  const key = await readSettledKey(home, keyPath);
  if (!key) return null;
  const socket = connect({ path: key.pipe }).on('error', () => {});
  await once(socket, 'connect');
  let isLate = false;
  const timer = setTimeout(() => {
    isLate = true;
    socket.destroy();
  }, TIME_TO_PROVE_MS);
  // Node settles for reading, where Windows will not let it write.
  const mayWrite = socket.writable;
  const isOurs = mayWrite && (await isProvenHub(socket, key.secret));
  clearTimeout(timer);
  if (isOurs) return socket;
  socket.destroy();
  if (!mayWrite) throw new Error('it runs as another account, or as an administrator');
  if (isLate)
    throw new Problem(`the hub does not answer; its process id is in ${home.log}; if it has gone, delete ${keyPath}`);
  return null;
}

class PipeServer extends Server {
  private readonly keyPath: string;
  private readonly unproven = new Set<Socket>();

  constructor(keyPath: string, secret: Buffer, accept: (socket: Socket) => void) {
    super(async (socket) => ((await this.admits(socket, secret)) ? accept(socket) : socket.destroy()));
    this.keyPath = keyPath;
  }

  override close(closed?: (error?: Error) => void): this {
    for (const socket of this.unproven) socket.destroy();
    try {
      if (this.listening) removeKey(this.keyPath);
    } catch {
      // It is then like the key of a hub that died.
    }
    return super.close(closed);
  }

  private async admits(socket: Socket, secret: Buffer): Promise<boolean> {
    this.unproven.add(socket.on('error', () => {}));
    if (this.unproven.size > MOST_UNPROVEN) [...this.unproven].at(-MOST_UNPROVEN - 1)?.destroy();
    const timer = setTimeout(() => socket.destroy(), TIME_TO_PROVE_MS);
    const isProven = await isProvenClient(socket, secret);
    clearTimeout(timer);
    this.unproven.delete(socket);
    return isProven;
  }
}

export async function listenOnPipe(home: Home, keyPath: string, accept: (socket: Socket) => void): Promise<Server> {
  const pipe = `\\\\.\\pipe\\doorhouse-${randomBytes(16).toString('hex')}`;
  const secret = randomBytes(32);
  const server = new PipeServer(keyPath, secret, accept).listen({ path: pipe });
  await once(server, 'listening');
  try {
    removeKey(keyPath);
    writePrivateFile(keyPath, Buffer.from(`${pipe}\n${secret.toString('hex')}\n`), accountsTrustedWith(home.folder));
  } catch (error) {
    server.close();
    throw error;
  }
  return server;
}

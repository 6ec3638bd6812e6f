/** The keys by which a caller's client knows this house again. */

import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import ssh2, { type ParsedKey } from 'ssh2';
import { draftOf, flushToDisk, sweepDrafts } from '../home/drafts.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { describeKey, parseKey } from './keys.ts';

/** Some BBS terminals know only RSA. */
const TYPES = ['ed25519', 'rsa'] as const;
type KeyType = (typeof TYPES)[number];
const RSA_BITS = 3072;
const MAX_KEY_BYTES = 64 * 1024;

const pathOf = (home: Home, type: KeyType): string => join(home.hostKeys, `ssh_host_${type}_key`);

function write(home: Home, path: string, key: string | Buffer): void {
  mkdirSync(home.hostKeys, { recursive: true, mode: 0o700 });
  sweepDrafts([path]);
  writeFileSync(draftOf(path), key, { mode: 0o600, flush: true });
  renameSync(draftOf(path), path);
  flushToDisk(home.hostKeys, 'folder');
}

function create(home: Home, type: KeyType): void {
  const path = pathOf(home, type);
  const { generateKeyPairSync } = ssh2.utils;
  const pair = type === 'rsa' ? generateKeyPairSync(type, { bits: RSA_BITS }) : generateKeyPairSync(type);
  try {
    const key = parseKey(pair.private);
    if (key instanceof Error) throw key;
    write(home, path, pair.private);
  } catch (error) {
    throw new Problem(`the SSH host key ${path} cannot be made (${reasonOf(error)}); mend that, and start again`);
  }
}

/** One that cannot be used is never replaced, since every caller's client would then raise the alarm. */
function read(home: Home, type: KeyType): ParsedKey {
  const path = pathOf(home, type);
  try {
    if (statSync(path).size > MAX_KEY_BYTES) throw new Error(`it is over ${MAX_KEY_BYTES >> 10} KB`);
    const key = parseKey(readFileSync(path));
    if (key instanceof Error) throw key;
    if (!key.isPrivateKey() || key.type !== `ssh-${type}`) throw new Error(`it is not a private ${type} key`);
    return key;
  } catch (error) {
    throw new Problem(
      `the SSH host key ${path} cannot be used (${reasonOf(error)}); bring it back from a backup, or delete it to have a new one made`,
    );
  }
}

/** Any that is missing is made. */
export function openHostKeys(home: Home): ParsedKey[] {
  for (const type of TYPES) if (!existsSync(pathOf(home, type))) create(home, type);
  return TYPES.map((type) => read(home, type));
}

/** Reads the open keys' files now. What it returns writes back any that has gone, as when `data/` is deleted. */
export function hostKeyRestorer(home: Home): () => void {
  const files = TYPES.map((type) => pathOf(home, type)).map((path) => ({ path, key: readFileSync(path) }));
  return () => {
    for (const { path, key } of files) if (!existsSync(path)) write(home, path, key);
  };
}

/** For the doctor. */
export function checkHostKeys(home: Home): string {
  const lines = TYPES.filter((type) => existsSync(pathOf(home, type))).map((type) => {
    const path = pathOf(home, type);
    const { type: name, fingerprint } = describeKey(read(home, type));
    if (process.platform !== 'win32' && statSync(path).mode & 0o077)
      throw new Problem(`other accounts may read ${path}; run chmod 600 on it`);
    return `${name} ${fingerprint}`;
  });
  return lines.join(', ') || 'no host keys yet; doorhouse serve makes them';
}

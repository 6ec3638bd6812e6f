import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { expect } from 'vitest';
import { inTerminal } from './host.ts';
import type { Installation } from './installation.ts';
import { scratchFolder } from './scratch.ts';

/** `serve` with its SSH port open. */
export async function serveSsh(house: Installation, options = {}) {
  const server = await house.serve('127.0.0.1', options, ['--ssh', '0']);
  const [, port] = /By SSH +ssh -p (\d+) 127\.0\.0\.1/.exec(server.output.stdout) ?? [];
  expect(port).toBeDefined();
  return { ...server, ssh: Number(port) };
}

export function makeKey(type = 'ed25519') {
  const path = join(scratchFolder(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', type, '-N', '', '-f', path]);
  return path;
}

/** Debian's ssh, which reads none of this machine's own settings, keys or agents. */
export function sshCommand(port: number, { key = '', options = [] as string[], words = [] as string[] } = {}) {
  const settings = [
    `UserKnownHostsFile=${join(scratchFolder(), 'known_hosts')}`,
    'StrictHostKeyChecking=no',
    'IdentityAgent=none',
    key ? `IdentityFile=${key}` : 'PubkeyAuthentication=no',
  ];
  return [
    'ssh',
    '-F',
    'none',
    ...settings.map((each) => `-o${each}`),
    ...options,
    '-p',
    `${port}`,
    '127.0.0.1',
    ...words,
  ];
}

export const openSsh = (...words: Parameters<typeof sshCommand>) => inTerminal(sshCommand(...words));

import { createHash } from 'node:crypto';
import ssh2, { type ParsedKey } from 'ssh2';
import type { ProvedKey } from '../hub/ports/line.ts';

/** The library's types do not say that an OpenSSH file with no key in it gives nothing at all. */
export function parseKey(bytes: Buffer | string): ParsedKey | Error {
  return ssh2.utils.parseKey(bytes) ?? new Error('it holds no key');
}

/** In the words of `ssh-keygen -l`. */
export function describeKey(key: ParsedKey): ProvedKey {
  const hash = createHash('sha256').update(key.getPublicSSH()).digest('base64');
  return {
    type: key.type.replace(/^ssh-|-sha2-.*/, '').toUpperCase(),
    fingerprint: `SHA256:${hash.replace(/=+$/, '')}`,
  };
}

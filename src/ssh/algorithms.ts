import type { Algorithms, ParsedKey } from 'ssh2';

/** The library cannot serve the first, and each of the others holds up the hub for every caller while it is worked out. */
const EXCHANGES_LEFT_OUT = [
  'diffie-hellman-group-exchange-sha256',
  'diffie-hellman-group15-sha512',
  'diffie-hellman-group16-sha512',
  'diffie-hellman-group17-sha512',
  'diffie-hellman-group18-sha512',
] as const;
const RSA_WITH_SHA2 = ['rsa-sha2-512', 'rsa-sha2-256'] as const;

/** What is offered. The exchanges start from the library's list, which has ML-KEM wherever Node does. */
export function algorithmsFor(takesOld: boolean): Algorithms {
  const ifOld = <const Name>(...names: Name[]): Name[] => (takesOld ? names : []);
  return {
    kex: { remove: [...EXCHANGES_LEFT_OUT], prepend: [], append: ifOld('diffie-hellman-group14-sha1') },
    serverHostKey: ['ssh-ed25519', ...RSA_WITH_SHA2, ...ifOld('ssh-rsa')],
    cipher: { remove: [], prepend: [], append: ifOld('aes256-cbc', 'aes128-cbc', '3des-cbc') },
    hmac: [
      'hmac-sha2-256-etm@openssh.com',
      'hmac-sha2-512-etm@openssh.com',
      'hmac-sha2-256',
      'hmac-sha2-512',
      ...ifOld('hmac-sha1'),
    ],
    compress: ['none'],
  };
}

/** Given a key of type ssh-rsa, the library offers SHA-1 with it whatever its list says. Under other names it does not. */
export function hostKeysFor(keys: ParsedKey[], takesOld: boolean): ParsedKey[] {
  return keys.flatMap((key) =>
    key.type === 'ssh-rsa' && !takesOld
      ? RSA_WITH_SHA2.map((value): ParsedKey => Object.create(key, { type: { value } }))
      : key,
  );
}

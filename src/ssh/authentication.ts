/** Everybody is let through to the welcome. All that is learnt here is which key, if any, they hold. */

import type { AuthContext, AuthenticationType, ParsedKey, PublicKeyAuthContext } from 'ssh2';
import type { ProvedKey } from '../hub/ports/line.ts';
import { describeKey, parseKey } from './keys.ts';

function keyOffered({ key: { algo, data }, hashAlgo }: PublicKeyAuthContext, takesOld: boolean): ParsedKey | null {
  const key = parseKey(data);
  const isOld = algo === 'ssh-dss' || (algo === 'ssh-rsa' && !hashAlgo);
  return key instanceof Error || key.type !== algo || (isOld && !takesOld) ? null : key;
}

/** Answers one attempt. `proved` hears of a key only once its signature has been checked. */
export function answerAttempt(attempt: AuthContext, takesOld: boolean, proved: (key: ProvedKey) => void): void {
  // Old terminals know only passwords. Others would ask their user for one, which would prove nothing.
  const methods: AuthenticationType[] = [
    'publickey',
    'keyboard-interactive',
    ...(takesOld ? ['password' as const] : []),
  ];
  if (attempt.method === 'publickey') {
    const { signature, blob, hashAlgo } = attempt;
    const key = keyOffered(attempt, takesOld);
    // Unsigned, it is only a question: would this key do?
    if (key && !signature) attempt.accept();
    else if (key && signature && blob && key.verify(blob, signature, hashAlgo) === true) {
      proved(describeKey(key));
      attempt.accept();
    } else attempt.reject(methods);
  } else if (attempt.method === 'keyboard-interactive' || attempt.method === 'password') attempt.accept();
  // Clients try "none" first, and if that worked they would never offer their key.
  else attempt.reject(methods);
}

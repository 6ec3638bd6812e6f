import { ROOT } from './connection.ts';

/** Whether this browser stays signed in. Its token is in a cookie that no script can read, so the hub must be asked. */
export class SignedIn {
  isOn = false;
  private readonly changed: () => void;
  /** One request at a time, so that the answer to an old one cannot clear a new cookie. */
  private latest = Promise.resolve(true);

  constructor(changed: () => void) {
    this.changed = changed;
  }

  /** Keeps a new token. With none, the cookie is renewed, or cleared if its token is no longer good. */
  update(token: string | null): Promise<boolean> {
    return this.post('ws/stay', token);
  }

  signOut(): Promise<boolean> {
    return this.post('ws/sign-out', null);
  }

  /** False if the hub did not answer. */
  private post(path: string, body: string | null): Promise<boolean> {
    const ask = async (): Promise<boolean> => {
      const response = await fetch(new URL(path, ROOT), { method: 'POST', body, keepalive: true });
      this.isOn = await response.json();
      this.changed();
      return true;
    };
    this.latest = this.latest.then(ask).catch(() => false);
    return this.latest;
  }
}

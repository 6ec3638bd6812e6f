import { DIRECT_BOARD } from '../scores/boards.ts';
import { codeOf, glyphOf } from '../screen/cp437.ts';
import { counted } from '../screen/text.ts';
import { foldName } from './boards.ts';
import { isHouseName, Names } from './names.ts';
import { hashPassword, MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH, passwordMatches } from './passwords.ts';
import { type Clock, MINUTE } from './ports/clock.ts';
import type { Stranger } from './ports/line.ts';
import type { Settings } from './ports/services.ts';
import type { Player, Store } from './ports/store.ts';
import { Throttle } from './throttle.ts';

export const MAX_HANDLE_LENGTH = 20;
const LOGIN_PERIOD = 10 * MINUTE;

export type Admission = { player: Player } | { refusal: string };

interface Proof {
  player: Player;
  passwordHash: string | null;
}

/** Why this cannot be anybody's handle, or null. */
export function handleFault(handle: string): string | null {
  if (handle.length < 2 || handle.length > MAX_HANDLE_LENGTH)
    return `A handle has 2 to ${MAX_HANDLE_LENGTH} characters.`;
  if (!/^[\p{L}\d][\p{L}\d ._'-]*$/u.test(handle))
    return "Use letters, digits, spaces and . _ ' - after a first letter or digit.";
  const shown = [...handle].map((character) => glyphOf(codeOf(character))).join('');
  if (shown.includes('?')) return 'BBS terminals cannot show those letters. Please use Latin ones.';
  // The caller's own screen shows the stand-in too, so naming the letter would only puzzle them.
  if (shown !== handle) return `BBS terminals lack one of those accents. Type it without, as ${shown}.`;
  return isHouseName(handle) ? 'That handle is reserved. Please pick another.' : null;
}

export function passwordFault({ length }: string): string | null {
  if (length < MIN_PASSWORD_LENGTH) return `That has fewer than ${MIN_PASSWORD_LENGTH} characters.`;
  return length > MAX_PASSWORD_LENGTH ? `That has more than ${MAX_PASSWORD_LENGTH} characters.` : null;
}

function tryLater(what: string, wait: number): Admission {
  return { refusal: `Too many ${what}. Try again in ${counted(Math.ceil(wait / MINUTE), 'minute')}.` };
}

/** Direct callers' handles and passwords. */
export class Accounts {
  readonly names: Names;
  private readonly store: Store;
  private readonly clock: Clock;
  private readonly failuresByPair: Throttle;
  private readonly failuresByAddress: Throttle;
  private readonly failuresByHandle: Throttle;
  private readonly signUps: Throttle;

  constructor(store: Store, clock: Clock, settings: () => Settings) {
    this.names = new Names(store, settings);
    this.store = store;
    this.clock = clock;
    // The handle's limit is the loosest, so that one stranger cannot lock its owner out.
    this.failuresByPair = new Throttle(clock, 5, LOGIN_PERIOD);
    this.failuresByAddress = new Throttle(clock, () => settings().limits.failed_logins, LOGIN_PERIOD);
    this.failuresByHandle = new Throttle(clock, 30, LOGIN_PERIOD);
    this.signUps = new Throttle(clock, () => settings().limits.sign_ups, 60 * MINUTE);
  }

  exists(handle: string): boolean {
    return this.store.players.byLogin(DIRECT_BOARD, foldName(handle)) !== null;
  }

  /** Why nobody can sign up with this handle now, or null. */
  signUpFault(handle: string): string | null {
    if (this.exists(handle)) return 'That handle is taken. Pick another, or go back and log in.';
    return handleFault(handle) ?? this.names.signUpFault(handle);
  }

  async logIn(handle: string, password: string, { limitedAs: address }: Stranger): Promise<Admission> {
    const user = foldName(handle);
    const limits: [Throttle, string][] = [
      [this.failuresByPair, `${address} ${user}`],
      [this.failuresByAddress, address],
      [this.failuresByHandle, user],
    ];
    const wait = Math.max(...limits.map(([throttle, key]) => throttle.wait(key)));
    if (wait > 0) return tryLater('wrong passwords', wait);

    // Counted before the slow check, so that many lines at once get no extra tries.
    for (const [throttle, key] of limits) throttle.count(key);
    const hash = this.store.players.byLogin(DIRECT_BOARD, user)?.passwordHash;
    const isRight = hash && (await passwordMatches(password, hash));
    // Read again, since the sysop may have banned, renamed or merged them meanwhile, or reset the password.
    const login = isRight ? this.store.players.byLogin(DIRECT_BOARD, user) : null;
    if (!login || login.passwordHash !== hash) return { refusal: 'That is not the password.' };
    for (const [throttle, key] of limits) throttle.refund(key);
    return { player: login.player };
  }

  signUp(handle: string, password: string, stranger: Stranger): Promise<Admission> {
    const identity = { board: DIRECT_BOARD, user: foldName(handle), name: handle };
    return this.takeHandle(handle, password, stranger, (hash) => ({
      player: this.store.players.create(identity, hash, this.clock.now()),
    }));
  }

  /** Gives a board's caller a handle to call directly by. `whose` is asked once the slow part is done. */
  link(handle: string, password: string, stranger: Stranger, whose: () => Admission): Promise<Admission> {
    return this.takeHandle(handle, password, stranger, (hash) => {
      const found = whose();
      if ('refusal' in found) return found;
      const { id } = found.player;
      if (this.store.links.handlesOf(id).length > 0) return { refusal: 'That player has just been given a handle.' };
      this.store.links.addHandle(id, foldName(handle), hash);
      return found;
    });
  }

  /** Ask when a caller has just shown who they are. What they go on to do is refused if the password changes first. */
  proofOf(player: Player): Proof {
    return { player, passwordHash: this.store.players.passwordHashOf(player.id) };
  }

  stillProved({ player: { id }, passwordHash }: Proof): Admission {
    const { players } = this.store;
    const player = players.byId(id);
    const isSame = player && !player.banned && passwordHash && players.passwordHashOf(id) === passwordHash;
    return isSame ? { player } : { refusal: 'Your account has just been changed. Please call again.' };
  }

  /** It signs every browser out. */
  async changePassword(proof: Proof, password: string): Promise<Admission> {
    const { players, credentials } = this.store;
    const { id } = proof.player;
    const before = proof.passwordHash;
    if (before && players.mustChangePassword(id) && (await passwordMatches(password, before)))
      return { refusal: 'That is the one that the sysop gave you. Pick your own.' };
    const hash = await hashPassword(password);
    return this.store.transaction(() => {
      const admission = this.stillProved(proof);
      if ('refusal' in admission) return admission;
      players.setPassword(id, hash, false);
      credentials.removeAll(id, 'browser');
      return admission;
    });
  }

  private async takeHandle(
    handle: string,
    password: string,
    { limitedAs: address, isUnlimited }: Stranger,
    keep: (hash: string) => Admission,
  ): Promise<Admission> {
    const wait = isUnlimited ? 0 : this.signUps.wait(address);
    if (wait > 0) return tryLater('sign-ups from your address', wait);
    this.signUps.count(address);
    const hash = await hashPassword(password);
    // A rename, from another process, must not come between the check and the write.
    return this.store.transaction(() =>
      this.signUpFault(handle) ? { refusal: 'Somebody has just taken that handle.' } : keep(hash),
    );
  }
}

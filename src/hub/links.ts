/** Lets a caller who came through a BBS be the same player by telnet, SSH or the page. */

import { setImmediate as nextTurn } from 'node:timers/promises';
import { counted, type Door } from '../sdk/index.ts';
import type { Admission } from './accounts.ts';
import { hashSecret, madeUpPassword } from './passwords.ts';
import { MINUTE } from './ports/clock.ts';
import type { Stranger } from './ports/line.ts';
import type { Services } from './ports/services.ts';
import type { Player } from './ports/store.ts';
import { Throttle } from './throttle.ts';

export const CODE_MINUTES = 10;
/** Of 31 symbols, which makes 850,000 million codes. */
export const CODE_LENGTH = 8;
const TRIES_FOR_AN_ADDRESS = 5;
/** However many addresses a guesser has, their chance at one code is then under one in 800 million. */
const TRIES_FOR_EVERYBODY = 500;

const LINKING_IS_OFF = 'The sysop has switched linking off.';

/** As people copy it: in either case, with or without its hyphen. */
const hashOf = (code: string): string => hashSecret(code.replace(/[\s-]/g, ''));

export class Links {
  private readonly services: Pick<Services, 'store' | 'clock' | 'settings'>;
  private readonly triesByAddress: Throttle;
  private readonly allTries: Throttle;
  /** The players whose merge is under way. */
  private readonly merging = new Set<number>();

  constructor(services: Pick<Services, 'store' | 'clock' | 'settings'>) {
    this.services = services;
    this.triesByAddress = new Throttle(services.clock, TRIES_FOR_AN_ADDRESS, CODE_MINUTES * MINUTE);
    this.allTries = new Throttle(services.clock, TRIES_FOR_EVERYBODY, CODE_MINUTES * MINUTE);
  }

  get areOn(): boolean {
    return this.services.settings().board.linking;
  }

  /** It replaces any earlier code of theirs. */
  newCode({ id }: Player): string {
    const { store, clock } = this.services;
    const code = madeUpPassword(CODE_LENGTH).toUpperCase();
    store.links.offer(id, hashOf(code), clock.now() + CODE_MINUTES * MINUTE);
    return `${code.slice(0, CODE_LENGTH / 2)}-${code.slice(CODE_LENGTH / 2)}`;
  }

  /** Spends a code, and says whose it was. */
  claim(code: string, { limitedAs }: Stranger): Admission {
    const { store, clock } = this.services;
    if (!this.areOn) return { refusal: LINKING_IS_OFF };
    const wait = Math.max(this.triesByAddress.wait(limitedAs), this.allTries.wait(''));
    if (wait > 0)
      return { refusal: `Too many wrong codes. Try again in ${counted(Math.ceil(wait / MINUTE), 'minute')}.` };
    const id = store.links.take(hashOf(code), clock.now());
    if (id !== null) return this.stillOpen(id);
    this.triesByAddress.count(limitedAs);
    this.allTries.count('');
    return { refusal: `That code is wrong, used or over ${CODE_MINUTES} minutes old.` };
  }

  /** Asked again before each change, since the caller takes their time and the sysop may not. */
  stillOpen(id: number): Admission {
    const player = this.services.store.players.byId(id);
    if (!this.areOn) return { refusal: LINKING_IS_OFF };
    if (!player || player.banned || this.merging.has(id)) return { refusal: 'That player cannot be linked just now.' };
    return { player };
  }

  /** Why a direct player cannot be merged into a board's, or null. Each keeps to one of the other kind. */
  mergeFault(direct: Player, ofBoard: Player): string | null {
    const { links } = this.services.store;
    if (direct.id === ofBoard.id) return 'You are that player already.';
    if (links.handlesOf(ofBoard.id).length > 0) return 'That code is for somebody who has another handle here.';
    if (links.comesFromBbs(direct.id)) return 'That code is for another player, and you are linked already.';
    if (this.services.store.players.mustChangePassword(direct.id)) return 'Log in and change your password first.';
    const closed = [direct, ofBoard].map(({ id }) => this.stillOpen(id)).find((claim) => 'refusal' in claim);
    return closed?.refusal ?? null;
  }

  /** A step at a time, with other callers' keys read in between. */
  async merge(direct: Player, ofBoard: Player, doors: Door[], today: string): Promise<void> {
    const { store, clock } = this.services;
    const work = store.links.merge(direct.id, ofBoard.id, doors, clock.now(), today);
    this.merging.add(direct.id).add(ofBoard.id);
    try {
      while (!work.next().done) await nextTurn();
    } finally {
      this.merging.delete(direct.id);
      this.merging.delete(ofBoard.id);
    }
  }

  isMerging({ id }: Player): boolean {
    return this.merging.has(id);
  }

  /** The handle of a player whose only way to call directly is a link. Otherwise null. */
  linkedHandleOf({ id }: Player): string | null {
    const handles = this.services.store.links.handlesOf(id);
    return handles.every(({ isLink }) => isLink) ? (handles[0]?.user ?? null) : null;
  }
}

/** Who may come by which name: at sign-up, from a board, or by a rename. A name that a player has already is not judged. */

import { BBS_BOARD, boardLabel, DIRECT_BOARD, LOCAL_BOARD, MAX_NAME_LENGTH } from '../scores/boards.ts';
import { cleanText } from '../screen/text.ts';
import { foldName, USUAL_NAMES } from './boards.ts';
import { looksLike } from './look-alikes.ts';
import type { HostedDoor } from './ports/hosting.ts';
import type { Identity } from './ports/line.ts';
import type { Settings } from './ports/services.ts';
import type { Player, Store } from './ports/store.ts';

const SYSOP_TITLES = [USUAL_NAMES.sysop, 'The Sysop'];
/** The house numbers these itself, as in Guest 3. */
const NUMBERED_NAMES = ['Guest', 'Computer', USUAL_NAMES.sysop];

export function isHouseName(name: string): boolean {
  const unnumbered = name.replace(/\P{L}+$/u, '');
  return (
    [...SYSOP_TITLES, ...NUMBERED_NAMES, 'New'].some((reserved) => looksLike(name, reserved)) ||
    [...SYSOP_TITLES, ...NUMBERED_NAMES].some((reserved) => looksLike(unnumbered, reserved))
  );
}

/** Whether `allow` has this entry: a board, or BOARD:NAME. */
export function allowLists({ allow = [] }: HostedDoor, entry: string): boolean {
  return allow.some((written) => foldName(written.replace(/\s*:\s*/, ':')) === foldName(entry));
}

export class Names {
  private readonly store: Store;
  private readonly settings: () => Settings;

  constructor(store: Store, settings: () => Settings) {
    this.store = store;
    this.settings = settings;
  }

  isLikeSysop(name: string): boolean {
    return this.sysopNames.some((sysop) => looksLike(name, sysop));
  }

  /** The hosted doors whose `allow` names this player. */
  doorsNaming(board: string, name: string): HostedDoor[] {
    return this.settings().hosted.filter((door) => allowLists(door, `${board}:${name}`));
  }

  /** Why a caller cannot sign up with this handle, or null. */
  signUpFault(handle: string): string | null {
    if (this.isLikeSysop(handle) || this.doorKeptFor(DIRECT_BOARD, handle))
      return 'That handle is reserved. Please pick another.';
    const [holder] = this.store.players.lookingLike(DIRECT_BOARD, handle);
    return holder ? 'That looks too like a handle that is taken. Please pick another.' : null;
  }

  /** Why the sysop cannot give a player this name, or null. */
  renameFault(player: Player, name: string): string | null {
    const { board, id } = player;
    if (foldName(name) === foldName(player.name) || board === LOCAL_BOARD) return null;
    const isTheirsOnBbs = this.store.players.namesOnBbs(id).some((own) => looksLike(own, name));
    if (this.isLikeSysop(name) && !isTheirsOnBbs)
      return `${name} is reserved for the sysop; if this player is you, play once with doorhouse door --local, and merge them into that player`;
    const door = this.doorKeptFor(board, name, id);
    if (door)
      return `${name} was another player's, and allow in [hosted.${door.code}] still names it; change that first`;
    const holder = this.store.players.lookingLike(board, name).find((other) => other.id !== id);
    return holder
      ? `${name} is taken by, or looks like, ${holder.name} (id:${holder.id}); pick another, or merge`
      : null;
  }

  /** A board's caller cannot be asked for another name, so one that would mislead gets the board's tag, or a number. */
  forNewcomer({ board, name }: Identity): string {
    let given = name;
    for (let attempt = 1; this.wouldMislead(board, given); attempt++) {
      const mark = ` (${attempt === 1 && this.isLikeSysop(name) ? boardLabel(board) : attempt + 1})`;
      given = cleanText(name, MAX_NAME_LENGTH - mark.length) + mark;
    }
    return given;
  }

  private get sysopNames(): string[] {
    const known = [this.settings().board.sysop, this.store.facts.get('sysopName')];
    return [...SYSOP_TITLES, ...known.flatMap((name) => name ?? [])];
  }

  private wouldMislead(board: string, name: string): boolean {
    if (board === LOCAL_BOARD) return false;
    if (this.doorKeptFor(board, name)) return true;
    const isHeld = (): boolean => this.store.players.lookingLike(board, name).length > 0;
    if (board !== BBS_BOARD) return this.isLikeSysop(name) || isHeld();
    // The sysop does call through their own BBS, and some packages write one alias for everybody.
    const isSysop = this.sysopNames.map(foldName).includes(foldName(name));
    return isSysop ? false : this.isLikeSysop(name) || (this.doorsNaming(board, name).length > 0 && isHeld());
  }

  /** A door whose `allow` would let in whoever took a name that somebody else has given up. */
  private doorKeptFor(board: string, name: string, takerId?: number): HostedDoor | undefined {
    const [door] = this.doorsNaming(board, name);
    const formerId = door ? this.store.players.formerHolderOf(board, name) : null;
    return formerId === null || formerId === takerId ? undefined : door;
  }
}

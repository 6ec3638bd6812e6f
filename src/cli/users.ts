import { Problem } from '../home/problem.ts';
import { foldName } from '../hub/boards.ts';
import { admits } from '../hub/hosted/hosted-doors.ts';
import { Names } from '../hub/names.ts';
import { hashPassword, madeUpPassword } from '../hub/passwords.ts';
import type { Player } from '../hub/ports/store.ts';
import { boardLabel, MAX_NAME_LENGTH } from '../scores/boards.ts';
import { localTime } from '../scores/calendar.ts';
import { cleanText, listed } from '../screen/text.ts';
import { askHub } from '../sysop/ask.ts';
import { printJson, printTable } from './output.ts';
import { announceChange, type Records, todayIn } from './records.ts';
import { warn } from './warn.ts';

const PASSWORD_LENGTH = 10;

export function listUsers({ upkeep, store, config }: Records, json: boolean): void {
  const players = upkeep.players();
  const isLinked = (id: number): boolean => store.links.handlesOf(id).some(({ isLink }) => isLink);
  if (json)
    printJson(
      players.map(({ id, name, board, banned, muted, calls }) => ({
        id,
        name,
        board,
        banned,
        muted,
        linked: isLinked(id),
        calls,
      })),
    );
  else if (players.length === 0) console.log('Nobody has signed up or come through a BBS yet.');
  else {
    printTable(
      ['Id', 'Player', 'Board', 'Calls', 'Last call', ''],
      players.map(({ id, name, board, calls, lastCallAt, banned, muted }) => [
        `id:${id}`,
        name,
        boardLabel(board),
        calls,
        lastCallAt === null ? 'never' : localTime(lastCallAt, config.board.time_zone),
        [banned ? 'banned' : muted && 'muted', isLinked(id) && 'linked'].filter(Boolean).join(', '),
      ]),
    );
  }
}

export function renameUser(records: Records, name: string, newName: string): Promise<void> {
  const { store, upkeep, config } = records;
  const { id } = upkeep.find(name);
  const [player, given] = store.transaction(() => {
    const found = stillThere(records, id);
    const fault = new Names(store, () => config).renameFault(found, cleanText(newName, MAX_NAME_LENGTH + 1));
    if (fault) throw new Problem(fault);
    return [found, upkeep.rename(found, newName)] as const;
  });
  if (foldName(given) !== foldName(player.name)) warnOfAllowLists(records, player, { ...player, name: given });
  return announceChange(records, `${player.name} is now ${given}.`);
}

/** Another command may have changed them since they were looked up. */
function stillThere({ store }: Records, id: number): Player {
  const player = store.players.byId(id);
  if (!player) throw new Problem('that player has just been merged into another; doorhouse user list shows them');
  return player;
}

function warnOfAllowLists({ store, config }: Records, was: Player, now: Player): void {
  for (const door of new Names(store, () => config).doorsNaming(was.board, was.name)) {
    if (!admits(door, now))
      warn(
        `allow in [hosted.${door.code}] names ${was.board}:${was.name}; make that ${now.board}:${now.name} to let them in`,
      );
  }
}

function withHandles({ upkeep }: Records, player: Player): string {
  const handles = upkeep.handlesOf(player);
  const isPlain = handles.every((handle) => handle === foldName(player.name));
  return isPlain ? player.name : `${player.name} (who logs in as ${listed(handles, 'or')})`;
}

export async function mergeUsers(records: Records, fromName: string, intoName: string): Promise<void> {
  const from = records.upkeep.find(fromName);
  const into = records.upkeep.find(intoName);
  if ((await askHub(records.home, { type: 'playersOn' }))?.includes(from.id))
    throw new Problem(
      `${from.name} is on now, or has a seat held at a table; merge when the call and the game have ended`,
    );
  records.upkeep.merge(
    stillThere(records, from.id),
    stillThere(records, into.id),
    records.doors,
    Date.now(),
    records.config.board.time_zone,
  );
  records.upkeep.awardDailiesAgain(records.doors, todayIn(records));
  warnOfAllowLists(records, from, into);
  await announceChange(records, `${from.name} has been merged into ${withHandles(records, into)}.`);
}

/** The password is made here, so that none ever stands in a shell's history or a process list. */
export async function resetPassword(records: Records, name: string): Promise<void> {
  const { upkeep } = records;
  const password = madeUpPassword(PASSWORD_LENGTH);
  const hash = await hashPassword(password);
  const player = upkeep.find(name);
  upkeep.setPassword(player, hash);
  console.log(`The password of ${withHandles(records, player)} is now: ${password}`);
  await askHub(records.home, { type: 'reloadPlayers' });
}

export function unlinkUser(records: Records, name: string): Promise<void> {
  const player = records.upkeep.find(name);
  if (!records.store.links.remove(player.id))
    throw new Problem(`${player.name} has no link; doorhouse user list shows who has`);
  return announceChange(records, `${player.name} can now call only through their BBS, and keeps their scores.`);
}

export function banUser(records: Records, name: string, banned: boolean): Promise<void> {
  const player = records.upkeep.find(name);
  records.upkeep.setBanned(player, banned);
  return announceChange(records, `${player.name} ${banned ? 'is banned' : 'may call again'}.`);
}

export function muteUser(records: Records, name: string, muted: boolean): Promise<void> {
  const player = records.upkeep.find(name);
  records.upkeep.setMuted(player, muted);
  return announceChange(
    records,
    `${player.name} ${muted ? 'is muted, and their lines are hidden' : 'may write again'}.`,
  );
}

import { rmSync } from 'node:fs';
import chalk from 'chalk';
import { bulletinPaths } from '../bulletin/publish.ts';
import { boardBulletin } from '../config/schema.ts';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { BBS_BOARD, DIRECT_BOARD, LOCAL_BOARD } from '../hub/boards.ts';
import { hashSecret, madeUpPassword } from '../hub/passwords.ts';
import { isAddressRange } from '../net/addresses.ts';
import { rloginEntries } from '../setup/rlogin-entries.ts';
import { askHub } from '../sysop/ask.ts';
import { printJson, printTable } from './output.ts';
import { announceChange, type Records, withRecords } from './records.ts';
import { reachableAs } from './serve-output.ts';

const SECRET_LENGTH = 20;
const MAX_BOARDS = 500;
const MAX_ADDRESSES = 20;
const USUAL_PORT = 5513;

export interface AddBoardOptions {
  address?: string[];
  json?: boolean;
}

/** A tag names files and web addresses too. */
function tagFrom(given: string): string {
  const tag = given.replace(/^\[(.*)\]$/, '$1').toUpperCase();
  if (!/^[A-Z\d!$+_-]{1,8}$/.test(tag))
    throw new Problem(`${given} cannot be a tag; use 1 to 8 letters, digits or ! $ + _ -`);
  if ([BBS_BOARD, DIRECT_BOARD, LOCAL_BOARD].includes(tag.toLowerCase()))
    throw new Problem(`${tag} is what this house's own callers are shown as; pick another tag`);
  return tag;
}

async function instructions({ home, config, doors }: Records, tag: string, secret: string): Promise<string> {
  const { listen, web } = config;
  const { ports = {}, host = listen.host } = (await askHub(home, { type: 'status' }))?.listening ?? {};
  const portOf = (name: 'rlogin' | 'web'): number | 'off' => ports[name] ?? listen[name];
  const site = {
    tag,
    secret,
    host: reachableAs(host),
    port: Number(portOf('rlogin')) || USUAL_PORT,
    game: doors[0]?.id ?? '',
  };
  const entries = Object.entries(rloginEntries(site)).flatMap(([name, lines]) => [
    '',
    chalk.bold.yellow(name),
    ...lines.map((line) => `  ${line}`),
  ]);
  return [
    `${tag} is registered. Its secret is ${chalk.bold(secret)}, and cannot be shown again.`,
    ...entries,
    '',
    `The games are ${doors.map(({ id }) => id).join(', ')}. Any other word there opens the menu of all.`,
    `Put this server's public name in place of ${site.host}, and run serve with a --host that the board can reach.`,
    ...(portOf('web') === 'off'
      ? []
      : [
          `Its bulletin is at http://${site.host}:${portOf('web')}${web.path}/bulletins/${boardBulletin(tag)}.ans (or .txt).`,
        ]),
  ].join('\n');
}

/** Checks what was typed first, so that a refusal makes no database. */
export async function addBoard(home: Home, given: string, { address = [], json }: AddBoardOptions): Promise<void> {
  const tag = tagFrom(given);
  const wrong = address.find((range) => !isAddressRange(range));
  if (wrong !== undefined)
    throw new Problem(`${wrong} is not an address; give one like 192.0.2.7 or 2001:db8::/48, not a name`);
  if (address.length > MAX_ADDRESSES) throw new Problem(`a board may have ${MAX_ADDRESSES} addresses; use a range`);
  await withRecords(home, (records) => register(records, tag, address, json === true), { adds: true });
}

async function register(records: Records, tag: string, addresses: string[], json: boolean): Promise<void> {
  const { boards } = records.store;
  if (boards.all().length >= MAX_BOARDS) throw new Problem(`there are ${MAX_BOARDS} boards already; remove one first`);
  const secret = madeUpPassword(SECRET_LENGTH);
  if (!boards.add({ tag, secretHash: hashSecret(secret), addresses }))
    throw new Problem(
      `${tag} is registered already; for a new secret, remove it and add it again, which keeps its players`,
    );
  await announceChange(
    records,
    json ? JSON.stringify({ tag, secret }, null, 2) : await instructions(records, tag, secret),
  );
}

export function listBoards({ store, upkeep }: Records, json: boolean): void {
  const players = upkeep.players();
  const rows = store.boards
    .all()
    .map(({ tag, addresses }) => ({ tag, addresses, players: players.filter(({ board }) => board === tag).length }));
  if (json) printJson(rows);
  else if (rows.length === 0) console.log('No board is registered; doorhouse board add TAG adds one.');
  else
    printTable(
      ['Tag', 'Players', 'Addresses'],
      rows.map((row) => [row.tag, row.players, row.addresses.join(' ') || '(secret only)']),
    );
}

export function removeBoard(records: Records, given: string): Promise<void> {
  const tag = tagFrom(given);
  if (!records.store.boards.remove(tag))
    throw new Problem(`${tag} is not registered; doorhouse board list shows those that are`);
  for (const path of Object.values(bulletinPaths(records.home, records.config, boardBulletin(tag))))
    rmSync(path, { force: true });
  return announceChange(records, `${tag} can send no more callers. Its players and scores are kept.`);
}

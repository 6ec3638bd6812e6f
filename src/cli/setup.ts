import { createHash } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { homedir, userInfo } from 'node:os';
import { join, resolve } from 'node:path';
import chalk from 'chalk';
import { hostedWithBulletins } from '../bulletin/catalogue.ts';
import { bulletinPaths } from '../bulletin/publish.ts';
import { CHAMPIONSHIP_BULLETIN, HOUSE_BULLETIN, WALL_BULLETIN } from '../config/schema.ts';
import { COMMAND_PATH, type Home, makeDataFolder } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { ourAccount, type UnixAccount, unixAccount } from '../home/unix-accounts.ts';
import { stepsToAdmit } from '../server/account-access.ts';
import { reachableAs } from '../server/ports.ts';
import { blocks, type Entry, type Host, type HostSetup, misfit, type Site, withPort } from '../setup/host.ts';
import { HOSTS } from '../setup/hosts.ts';
import { commandLineFor } from '../setup/launcher.ts';
import { writeLaunchers } from '../setup/write-launchers.ts';
import { askHub } from '../sysop/ask.ts';
import { type Records, withRecords, writeBulletins } from './records.ts';
import { warn } from './warn.ts';

const MENU: Entry = { id: 'doorhouse', name: 'Doorhouse', words: [] };

export interface SetupOptions {
  dir?: string;
  account?: string;
}

function hostNamed(bbs: string | undefined): Host {
  const id = bbs?.toLowerCase().replace(/½$/, '') ?? '';
  const host = Object.hasOwn(HOSTS, id) ? HOSTS[id] : undefined;
  if (host) return host;
  const cause = bbs === undefined ? 'name your BBS' : `there is no set-up for ${bbs}`;
  throw new Problem(`${cause}; choose from ${Object.keys(HOSTS).join(', ')}, or see docs/attaching.md for any other`);
}

function accountNamed(name: string): UnixAccount {
  if (process.platform === 'win32')
    throw new Problem('on Windows only the owner of the home can launch doors; run setup as the account of the BBS');
  const account = unixAccount(name);
  if (!account) throw new Problem(`this machine has no account called ${name}; ps -eo user,comm shows your BBS's`);
  return account;
}

async function siteOf({ home, config, doors }: Records): Promise<Omit<Site, 'folder'>> {
  const games = [...doors, ...config.hosted.map(({ code, name }) => ({ id: code, name }))];
  const titles = [
    ...doors.map(({ id, name }) => ({ id, title: `${name} scores` })),
    { id: HOUSE_BULLETIN, title: 'Doorhouse news' },
    { id: CHAMPIONSHIP_BULLETIN, title: 'Doorhouse championship' },
    { id: WALL_BULLETIN, title: 'Doorhouse wall' },
    ...hostedWithBulletins(config).map(({ code, name }) => ({ id: code, title: `${name} scores` })),
  ];
  const { ports = {}, host = config.listen.host } = (await askHub(home, { type: 'status' }))?.listening ?? {};
  const telnet = ports.telnet ?? config.listen.telnet;
  const extension = process.platform === 'win32' ? '.cmd' : '.sh';
  return {
    script: { extension, node: process.execPath, command: COMMAND_PATH, home: home.folder },
    entries: [...games.map(({ id, name }): Entry => ({ id, name, words: [id] })), MENU],
    bulletins: titles.map((bulletin) => ({ ...bulletin, ...bulletinPaths(home, config, bulletin.id) })),
    telnet: telnet === 'off' ? null : withPort(reachableAs(host), telnet),
  };
}

/** The first folder that the BBS can name: the sysop's, or else the home's, or else a short one. */
function choosePlace(home: Home, host: Host, site: Omit<Site, 'folder'>, dir?: string): [string, HostSetup] {
  const short = join(homedir(), `.dh-${createHash('sha256').update(home.folder).digest('hex').slice(0, 4)}`);
  const places = (dir ? [resolve(dir)] : [join(home.folder, 'launchers'), short]).map((folder) => {
    const plan = host.plan({ ...site, folder });
    return { folder, plan, fault: misfit(host, folder, plan) };
  });
  const place = places.find(({ fault }) => fault === null);
  const [first] = places;
  if (!place) throw new Problem(`in ${first?.folder}, ${first?.fault}; name a shorter, plainer folder with --dir`);
  if (place !== first) console.log(`In the home's launchers folder ${first?.fault}, so another is used.`);
  return [place.folder, place.plan];
}

async function aboutAccount({ home, config }: Records, host: Host, account: UnixAccount | null): Promise<string[]> {
  if (process.platform === 'win32')
    return [
      `${chalk.bold('Warning:')} these entries work only if ${host.name} runs as the account ${userInfo().username}.`,
      "Task Manager's Details page shows which it uses. If that is another, run setup as that one.",
    ];
  const ours = ourAccount();
  if (account?.uid === ours.uid) return [`${host.name} runs doors as you, ${ours.name}, so nothing more is needed.`];
  if (!account)
    return [
      `${chalk.bold('Warning:')} these entries work only if ${host.name} runs doors as the account ${ours.name}.`,
      'ps -eo user,comm shows which it uses. If that is another, run setup as that one, or add --account NAME to let it in.',
    ];
  const isServing = (await askHub(home, { type: 'status' }))?.kind === 'serve';
  const steps = stepsToAdmit(home, account, { doorGroup: config.access.door_group, isServing });
  if (steps.length === 0) return [`The account ${account.name} can launch doors while doorhouse serve is running.`];
  return [
    `${chalk.bold('Warning:')} the account ${account.name} cannot launch doors yet. To let it in:`,
    ...blocks(
      steps.map(({ text, lines }, index) => [
        `${index + 1}. ${text.charAt(0).toUpperCase()}${text.slice(1)}${lines.length > 0 ? ':' : '.'}`,
        ...lines.map((line) => `     ${line}`),
      ]),
    ),
  ];
}

function printSection(title: string, lines: string[]): void {
  console.log(`\n${chalk.bold.yellow(title)}\n${lines.join('\n')}`);
}

export async function setup(home: Home, bbs: string | undefined, options: SetupOptions): Promise<void> {
  const host = hostNamed(bbs);
  const account = options.account === undefined ? null : accountNamed(options.account);
  makeDataFolder(home);
  await withRecords(home, async (records) => {
    const [folder, plan] = choosePlace(home, host, await siteOf(records), options.dir);
    const isLaunched = plan.commands.length > 0;
    if (isLaunched) {
      console.log(writeLaunchers(folder, plan).join('\n'));
      appendFileSync(home.launcherFolders, `${folder}\n`);
    }
    try {
      // So that the entries for them can be tried before anybody has called.
      writeBulletins(records);
    } catch (error) {
      warn(reasonOf(error));
    }
    printSection(host.name, [...plan.doors, ...(isLaunched ? ['', `"${MENU.name}" is the menu of all games.`] : [])]);
    printSection('Bulletins', plan.bulletins);
    if (!isLaunched) return;
    printSection('Account', await aboutAccount(records, host, account));
    console.log(`\nAfter a first call, ${commandLineFor(home, 'doctor')} shows what happened.`);
  });
}

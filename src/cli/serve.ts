import type { AddressInfo } from 'node:net';
import { hostname } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import chalk from 'chalk';
import { LiveConfig } from '../config/config-file.ts';
import { type Home, makeDataFolder } from '../home/home.ts';
import { type Level, openLog } from '../home/log.ts';
import { Problem } from '../home/problem.ts';
import { announceStart, withdrawStart } from '../home/summon.ts';
import { type HubLock, tryHubLock } from '../store/hub-lock.ts';
import { askHub } from '../sysop/ask.ts';
import { listenForTelnet, needFreePort } from '../transport/telnet-server.ts';
import { loadDoors } from './doors.ts';
import { House } from './house.ts';
import { commandLineFor } from './output.ts';

const TAKEOVER_ATTEMPTS = 400;
const RETRY_MS = 25;

export interface ServeOptions {
  host?: string;
  telnet?: number | 'off';
}

function printEntry(level: Level, message: string): void {
  const [, node = '', rest = ''] = /^(Node \d+: )?(.*)$/.exec(message) ?? [];
  const paint =
    level === 'error'
      ? chalk.red
      : / pages the sysop/.test(rest)
        ? chalk.yellow
        : / scored /.test(rest)
          ? chalk.green
          : String;
  console.log(`${chalk.dim(new Date().toTimeString().slice(0, 8))} ${chalk.cyan(node)}${paint(rest)}`);
}

/** Gets the lock, from a hub that a relay started if need be. Its relays wait for us rather than start another. */
async function takeOver(home: Home, checkPorts: () => Promise<void>): Promise<HubLock> {
  for (let attempt = 0; attempt < TAKEOVER_ATTEMPTS; attempt++) {
    const lock = tryHubLock(home);
    if (lock) return lock;
    const other = await askHub(home, { type: 'status' });
    if (other?.kind === 'serve' && !other.stopping)
      throw new Problem(`${home.folder} is already being served, by process ${other.pid}; doorhouse stop ends that`);
    // Callers are not moved for a server that could not then start.
    if (other?.kind === 'summoned') await checkPorts();
    announceStart(home);
    if (other?.kind === 'summoned') await askHub(home, { type: 'giveWay' });
    else await sleep(RETRY_MS);
  }
  throw new Problem(`another hub holds ${home.folder} and does not answer; its process id is in ${home.log}`);
}

function printWelcome(home: Home, telnet: AddressInfo | null): void {
  const isEverywhere = telnet?.address === '0.0.0.0' || telnet?.address === '::';
  const isLoopback = telnet?.address.startsWith('127.') || telnet?.address === '::1';
  const rows = [
    [
      'Call it',
      telnet ? chalk.bold(`telnet ${isEverywhere ? hostname() : telnet.address} ${telnet.port}`) : 'telnet is off',
    ],
    ...(isLoopback ? [['', chalk.dim('(from this machine only; --host 0.0.0.0 lets others call)')]] : []),
    ['Sysop console', commandLineFor(home, 'sysop')],
    ['Add to a BBS', commandLineFor(home, 'setup YOUR-BBS')],
    ['Home', home.folder],
  ];
  console.log(`\n${chalk.bold.yellow('Doorhouse is open.')} Ctrl-C closes it.\n`);
  for (const [label = '', value] of rows) console.log(`  ${chalk.cyan(label.padEnd(15))}${value}`);
  console.log();
}

export async function serve(home: Home, options: ServeOptions): Promise<void> {
  // A closed terminal or pipe is no reason to drop callers.
  process.stdout.on('error', () => {});
  makeDataFolder(home);
  const log = openLog(home, printEntry);
  const doors = await loadDoors();
  const config = new LiveConfig(home, doors, log);
  const { host = config.current.listen.host, telnet: port = config.current.listen.telnet } = options;
  const lock = await takeOver(home, async () => (port === 'off' ? undefined : needFreePort(host, port)));
  const house = new House({ home, kind: 'serve', lock, config, doors, log });
  try {
    const telnet = port === 'off' ? null : await listenForTelnet(house.hub, host, port);
    if (telnet) house.addTelnet(telnet);
    await house.open();
    printWelcome(home, (telnet?.address() as AddressInfo | undefined) ?? null);
  } catch (error) {
    withdrawStart(home);
    throw error;
  }
  await house.closed;
}

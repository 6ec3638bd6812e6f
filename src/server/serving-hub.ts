import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { LiveConfig } from '../config/config-file.ts';
import { untilConfigIsSaved } from '../config/last-config.ts';
import type { Config } from '../config/schema.ts';
import { type Home, makeDataFolder } from '../home/home.ts';
import { type Level, openLog } from '../home/log.ts';
import { Problem } from '../home/problem.ts';
import { announceStart, withdrawStart } from '../home/summon.ts';
import { liveCertificate } from '../net/certificate.ts';
import { Gate } from '../net/gate.ts';
import { type Entrance, listen, needFreePort } from '../net/listener.ts';
import { claimHome, type FileLock } from '../store/file-lock.ts';
import { askHub } from '../sysop/ask.ts';
import { rloginEntrance } from '../transport/rlogin-entrance.ts';
import { telnetEntrance } from '../transport/telnet-entrance.ts';
import { WebEntrance } from '../web/web-entrance.ts';
import { Daemon } from './daemon.ts';
import { openDoorRegistry } from './doors.ts';
import { certificateFiles, type ServeOptions, type WantedPort, type Way, wantedPorts } from './ports.ts';

const TAKEOVER_ATTEMPTS = 400;
const RETRY_MS = 25;

/** Gets the lock, from a hub that a relay started if need be. Its relays wait for us rather than start another. */
async function takeOver(home: Home, ports: WantedPort[]): Promise<FileLock> {
  for (let attempt = 0; attempt < TAKEOVER_ATTEMPTS; attempt++) {
    const lock = await claimHome(home);
    if (lock) return lock;
    const other = await askHub(home, { type: 'status' });
    if (other?.kind === 'serve' && !other.stopping)
      throw new Problem(`${home.folder} is already being served, by process ${other.pid}; doorhouse stop ends that`);
    // Callers are not moved for a server that could not then start.
    if (other?.kind === 'summoned') for (const port of ports) await needFreePort(port);
    announceStart(home);
    if (other?.kind === 'summoned') await askHub(home, { type: 'giveWay' });
    else await sleep(RETRY_MS);
  }
  throw new Problem(`another hub holds ${home.folder} and does not answer; its process id is in ${home.log}`);
}

/** SSH's library is slow to load, and its keys to make, so both are done before any caller is taken over. */
async function prepareSsh(home: Home, { listen }: Config): Promise<(daemon: Daemon) => Entrance> {
  const { sshEntrance } = await import('../ssh/ssh-entrance.ts');
  const { hostKeyRestorer, openHostKeys } = await import('../ssh/host-keys.ts');
  const keys = openHostKeys(home);
  const restoreKeys = hostKeyRestorer(home);
  return (daemon) => {
    daemon.restorers.push(restoreKeys);
    return sshEntrance(daemon.hub, keys, listen.ssh_old_algorithms);
  };
}

function entrancesTo({ hub, bulletins }: Daemon, gate: Gate, config: LiveConfig): Omit<Record<Way, Entrance>, 'ssh'> {
  const bulletinNamed = (wanted: string): { ascii: Buffer; ansi: Buffer } | undefined =>
    bulletins.bulletins.find(({ name }) => name === wanted)?.render();
  return {
    telnet: telnetEntrance(hub),
    petscii: telnetEntrance(hub, 'petscii'),
    rlogin: rloginEntrance(hub, gate),
    web: new WebEntrance(hub, gate, () => config.current.web, bulletinNamed),
  };
}

export interface ServeListener {
  logged(level: Level, message: string): void;
  opened(ports: WantedPort[], webPath: string): void;
}

export async function runServingHub(home: Home, options: ServeOptions, listener: ServeListener): Promise<void> {
  makeDataFolder(home);
  const log = openLog(home, listener.logged);
  await untilConfigIsSaved(home);
  const doors = await openDoorRegistry(home);
  const config = new LiveConfig(home, doors, log);
  const files = certificateFiles(home, config.current);
  const certificate = files && liveCertificate(files, log);
  const ports = wantedPorts(config.current, options);
  const ssh = ports.some(({ way }) => way === 'ssh') ? await prepareSsh(home, config.current) : null;
  const daemon = new Daemon({ home, kind: 'serve', lock: await takeOver(home, ports), config, doors, log });
  try {
    const gate = new Gate(() => config.current, daemon.hub.clock, log);
    const entrances = { ...entrancesTo(daemon, gate, config), ssh: ssh?.(daemon) };
    const opened: WantedPort[] = [];
    for (const port of ports) {
      const entrance = entrances[port.way];
      if (!entrance) continue;
      const secured = { ...port, ...(port.isSecure && certificate && { certificate }) };
      const server = await listen(daemon.hub, gate, secured, entrance);
      const bound = server.address() as AddressInfo;
      opened.push({ ...port, host: bound.address, port: bound.port });
      daemon.addListener(server, port.name);
    }
    await daemon.open();
    listener.opened(opened, config.current.web.path);
  } catch (error) {
    withdrawStart(home);
    throw error;
  }
  await daemon.closed;
  if (daemon.loss) throw daemon.loss;
}

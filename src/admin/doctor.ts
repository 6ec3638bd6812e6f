import { existsSync } from 'node:fs';
import { linkSdk } from '../added/sdk-link.ts';
import { doorsFolder } from '../added/sources.ts';
import { readConfig } from '../config/config-file.ts';
import { lapseNotice, withConfigInForce } from '../config/last-config.ts';
import { findAnyCase } from '../dropfile/files.ts';
import { type Home, ownsHome } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { HostedChecks } from '../hosted/check.ts';
import { cleanText } from '../screen/text.ts';
import { openDoorRegistry } from '../server/doors.ts';
import { askHub } from '../sysop/ask.ts';
import type { HubStatus } from '../sysop/protocol.ts';
import { checkDoorAccess, checkGroups, checkRefusal, latestRefusals } from './access-checks.ts';
import * as checks from './checks.ts';

export const MAX_LINE_LENGTH = 1200;

export type Report = (verdict: 'ok' | 'note' | 'FAULT', name: string, words: string) => void;

/** Reports each finding as it is made, since some checks take seconds. */
export async function runChecks(home: Home, report: Report): Promise<void> {
  function fail(name: string, error: unknown): void {
    report('FAULT', name, cleanText(reasonOf(error), MAX_LINE_LENGTH));
  }
  async function check<Value>(
    name: string,
    find: () => Value | Promise<Value>,
    tell: (found: Value) => string = String,
  ): Promise<Value | undefined> {
    try {
      const found = await find();
      report('ok', name, tell(found));
      return found;
    } catch (error) {
      fail(name, error);
      return undefined;
    }
  }
  const describeHub = (hub: HubStatus | undefined): string =>
    hub ? `running as process ${hub.pid}` : 'not running; a door or the console starts one when it is needed';

  async function checkAsOwner(): Promise<void> {
    const registry = await openDoorRegistry(home);
    const lapse = lapseNotice(home);
    if (lapse) fail('Config', lapse);
    const config = await check(
      'Config',
      () => readConfig(home, registry),
      () => findAnyCase(withConfigInForce(home).config)?.path ?? `no ${home.config}, so the defaults apply`,
    );
    for (const [source, { door }] of registry.added)
      await check('Door', () => `${door.name} (${door.id}), from ${source}`);
    for (const [source, fault] of registry.faults)
      await check('Door', () => Promise.reject(new Problem(`${source}: ${fault}`)));
    if ([...registry.added.keys(), ...registry.faults.keys()].some((source) => source.startsWith('doors/')))
      await check(
        'SDK link',
        () => linkSdk(home),
        () => `tests and editors in ${doorsFolder(home)} find doorhouse/sdk`,
      );
    await check('Permissions', () => checks.checkPermissions(home));
    await check('Disk', () => checks.checkDisk(home));
    if (await check('Database', () => checks.checkDatabase(home))) await check('Clock', () => checks.checkClock(home));
    await check('Art', () => checks.checkArt(home));
    await check('Launchers', () => checks.checkLaunchers(home));
    const hub = await check('Hub', () => askHub(home, { type: 'status' }), describeHub);
    if (!config && hub) report('note', 'Hub', 'its earlier settings stay until the config is mended');
    if (!config) return;
    await check('Encoding', () => checks.checkEncoding(home));
    const groups = [config.access.sysop_group, config.access.door_group].flatMap((group) => group ?? []);
    if (groups.length > 0) await check('Groups', () => checkGroups(home, groups));
    const access = { doorGroup: config.access.door_group, isServing: hub?.kind === 'serve' };
    for (const refusal of latestRefusals(home)) await check('BBS account', () => checkRefusal(home, refusal, access));
    await check('Bulletins', () =>
      checks.checkBulletins(
        home,
        config,
        registry.doors.map(({ id }) => id),
      ),
    );
    await check('Printer', () => checks.checkPrinter(home, config));
    if (Object.keys(config.dos_paths).length > 0) await check('DOS paths', () => checks.checkDosPaths(home, config));
    await check('Pty', () => checks.checkPty(config.hosted));
    const hosted = new HostedChecks(home, config.board.time_zone);
    for (const door of config.hosted) {
      try {
        if (door.allow) checks.checkAllowed(home, door.allow);
        for await (const { isNote, words } of hosted.findings(door))
          report(isNote ? 'note' : 'ok', door.code, cleanText(words, MAX_LINE_LENGTH));
      } catch (error) {
        fail(door.code, error);
      }
      if (door.scores) await check(door.code, () => checks.checkScoreFile(home, config, door));
    }
    await check('Ports', () => checks.checkPorts(config, hub));
    await check('TLS', () => checks.checkCertificate(home, config));
    if (config.listen.ssh !== 'off' || existsSync(home.hostKeys))
      await check('SSH', async () => (await import('../ssh/host-keys.ts')).checkHostKeys(home));
  }

  await check('SQLite', checks.checkSqlite);
  await (ownsHome(home) ? checkAsOwner() : check('Access', () => checkDoorAccess(home)));
}

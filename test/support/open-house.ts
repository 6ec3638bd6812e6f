import { onTestFinished } from 'vitest';
import { Gate } from '../../src/net/gate.ts';
import { listen } from '../../src/net/listener.ts';
import { rloginEntrance } from '../../src/transport/rlogin-entrance.ts';
import { telnetEntrance } from '../../src/transport/telnet-entrance.ts';
import { WebEntrance } from '../../src/web/web-entrance.ts';
import { testHub } from './test-hub.ts';

/** A test hub, with its fake clock, behind real loopback listeners. */
export async function openHouse(options: Parameters<typeof testHub>[0] = {}) {
  const house = testHub(options);
  const { hub, clock, settings } = house;
  const gate = new Gate(() => settings, clock, hub.log);
  const entrances = [
    telnetEntrance(hub),
    rloginEntrance(hub, gate),
    new WebEntrance(
      hub,
      gate,
      () => settings.web,
      () => undefined,
    ),
  ];
  const servers = await Promise.all(
    entrances.map((entrance) => listen(hub, gate, { name: 'test', host: '127.0.0.1', port: 0 }, entrance)),
  );
  onTestFinished(() => {
    for (const server of servers) server.close();
  });
  const [port, rlogin, web] = servers.map((server) => server.address().port);
  return { ...house, server: servers[0], port, rlogin, web };
}

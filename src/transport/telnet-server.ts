import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { errorCode, Problem, reasonOf } from '../home/problem.ts';
import type { Hub } from '../hub/hub.ts';
import { MINUTE } from '../hub/ports/clock.ts';
import { TelnetLine } from './telnet-line.ts';

const CURES: Record<string, string> = {
  EADDRINUSE: 'stop what is using it, or choose another with --telnet',
  EACCES: 'ports below 1024 need privileges, so choose a higher one with --telnet',
};

async function listenOn(server: Server, host: string, port: number): Promise<void> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    const cure = CURES[errorCode(error)] ?? 'check --host, or listen.host in the config';
    throw new Problem(`port ${port} on ${host} cannot be opened (${reasonOf(error)}); ${cure}`);
  }
}

export async function needFreePort(host: string, port: number): Promise<void> {
  const server = createServer();
  await listenOn(server, host, port);
  await once(server.close(), 'close');
}

export async function listenForTelnet(hub: Hub, host: string, port: number): Promise<Server> {
  const options = { noDelay: true, keepAlive: true, keepAliveInitialDelay: MINUTE };
  const server = createServer(options, (socket) => new TelnetLine(hub, socket));
  await listenOn(server, host, port);
  server.on('error', (error) => hub.log.error('A telnet call could not be accepted', error));
  return server;
}

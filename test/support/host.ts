import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect, onTestFinished } from 'vitest';
import { call } from './telnet-client.ts';
import { Terminal } from './terminal.ts';

/** The descriptor that `passHandle` gives the door. */
export const HANDLE = 40;

export interface HostSpec {
  line: 'pty' | 'pipes' | 'caller-socket' | 'loopback-socket' | 'dial';
  /** `{target}` is the port or path to dial. */
  command: string[];
  /** What it does when the caller goes: `close` its end of the line, or send a signal. */
  hangUp?: string[];
  passHandle?: boolean;
  /** The door gets a pty although the call is not on it. */
  alsoPty?: boolean;
  raw?: boolean;
  socketPath?: string;
  columns?: number;
  rows?: number;
  env?: Record<string, string | undefined>;
  cwd?: string;
}

/** Calls a stand-in BBS, which runs the command for the caller. `facts` fills as the host reports. */
export async function throughHost(spec: HostSpec, terminal = new Terminal()) {
  const host = spawn('python3', [join(import.meta.dirname, 'host.py'), JSON.stringify(spec)], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void host.kill());
  const facts: { port?: number; pid?: number; code?: number; modesKept?: boolean } = {};
  createInterface(host.stdout).on('line', (line) => Object.assign(facts, JSON.parse(line)));
  await expect.poll(() => facts.port).toBeDefined();
  return Object.assign(await call(Number(facts.port), terminal, 'none'), { facts });
}

/** Runs a command on a pty, as a person at a terminal would. */
export function inTerminal(command: string[], { columns = 80, rows = 24, env = {} } = {}) {
  const spec: HostSpec = { line: 'pty', command, columns, rows, env: { ...process.env, TERM: 'xterm', ...env } };
  return throughHost(spec, new Terminal('utf8', { columns, rows }));
}

import chalk from 'chalk';
import type { Home } from '../home/home.ts';
import type { Level } from '../home/log.ts';
import { reachableAs, type ServeOptions, type WantedPort } from '../server/ports.ts';
import { runServingHub } from '../server/serving-hub.ts';
import { commandLineFor } from '../setup/launcher.ts';

function colourFor(level: Level, message: string): (text: string) => string {
  if (level === 'error') return chalk.red;
  if (message.includes(' pages the sysop')) return chalk.yellow;
  return message.includes(' scored ') ? chalk.green : String;
}

function printEntry(level: Level, message: string): void {
  const [, node = '', rest = ''] = /^(Node \d+: )?(.*)$/.exec(message) ?? [];
  console.log(`${chalk.dim(new Date().toTimeString().slice(0, 8))} ${chalk.cyan(node)}${colourFor(level, rest)(rest)}`);
}

function howToReach({ way, isSecure, host, port }: WantedPort, webPath: string): [string, string] {
  const name = reachableAs(host);
  const inUrl = `${name.includes(':') ? `[${name}]` : name}:${port}`;
  if (way === 'web') return ['In a browser', `http${isSecure ? 's' : ''}://${inUrl}${webPath}/`];
  if (way === 'rlogin') return ['From a BBS', `rlogin${isSecure ? 's' : ''}://${inUrl}`];
  if (way === 'ssh') return ['By SSH', `ssh -p ${port} ${name}`];
  if (way === 'petscii') return ['From a C64', `ATDT ${inUrl}`];
  return ['By telnet', isSecure ? `telnets://${inUrl}` : `telnet ${name} ${port}`];
}

function printWelcome(home: Home, ports: WantedPort[], webPath: string): void {
  const isLoopback = ports.some(({ host }) => host.startsWith('127.') || host === '::1');
  const rows = [
    ...ports.map((port) => howToReach(port, webPath)).map(([label, how]) => [label, chalk.bold(how)]),
    ...(isLoopback ? [['', chalk.dim('(from this machine only; --host 0.0.0.0 lets others call)')]] : []),
    ...(ports.some(({ way }) => way === 'ssh')
      ? []
      : [['By SSH', chalk.dim('off; --ssh 2222, or ssh = 2222 under [listen], switches it on')]]),
    ['Sysop console', commandLineFor(home, 'sysop')],
    ['Add to a BBS', commandLineFor(home, 'setup YOUR-BBS')],
    ['Home', home.folder],
  ];
  console.log(`\n${chalk.bold.yellow('Doorhouse is open.')} Ctrl-C closes it.\n`);
  console.log(`${rows.map(([label = '', value]) => `  ${chalk.cyan(label.padEnd(15))}${value}`).join('\n')}\n`);
}

export function serve(home: Home, options: ServeOptions): Promise<void> {
  // A closed terminal or pipe is no reason to drop callers.
  process.stdout.on('error', () => {});
  return runServingHub(home, options, { logged: printEntry, opened: (...where) => printWelcome(home, ...where) });
}

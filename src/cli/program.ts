/** The command line. `door` runs once for every call, so it comes in the same file, and the rest load on demand. */

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import { findHome, type Home, PACKAGE_FOLDER } from '../home/home.ts';
import { TERMINAL_KINDS } from '../hub/ports/line.ts';
import type { Charset } from '../screen/keys.ts';
import { MACHINES } from '../screen/machines.ts';
import type { ServeOptions } from '../server/ports.ts';
import type { AddBoardOptions } from './boards.ts';
import { type DoorOptions, door } from './door.ts';
import type { DropFileOptions } from './dropfile.ts';
import { addHosted } from './hosted-commands.ts';
import { addMatches, addWall } from './play-commands.ts';
import type { Records } from './records.ts';
import type { ScoresOptions } from './scores.ts';
import type { SetupOptions } from './setup.ts';
import { addTrivia } from './trivia-commands.ts';
import { JSON_FLAG, portOrOff, signedMinutes, terminalFlag, wholeNumber } from './values.ts';

const nodeNumber = wholeNumber(0, 65535);

interface Json {
  json?: boolean;
}

/** Commander takes a command's flags anywhere on the line, so its subcommands would silently ignore them. */
function refuseOwnFlags(command: Command, subcommand: Command): void {
  const given = command.options.find((option) => command.getOptionValueSource(option.attributeName()) === 'cli');
  if (given) command.error(`${command.name()} ${subcommand.name()} does not take ${given.long}`);
}

export class Program {
  readonly command = new Command('doorhouse');
  exitCode = 0;

  constructor(firstWord = '') {
    const { version } = JSON.parse(readFileSync(join(PACKAGE_FOLDER, 'package.json'), 'utf8'));
    this.command
      .description('A BBS door server')
      .version(version)
      .option('--home <dir>', 'the folder for config, data and bulletins (or set DOORHOUSE_HOME)')
      .configureHelp({
        showGlobalOptions: true,
        visibleGlobalOptions: ({ parent }) =>
          parent ? this.command.options.filter(({ long }) => long === '--home') : [],
      })
      .configureOutput({ outputError: () => {} })
      .exitOverride();
    this.addPlaying();
    // A caller is waiting, and these two have no use for the rest.
    if (['door', 'hub'].includes(firstWord)) return;
    this.addSettingUp();
    this.addCalls();
    this.addScores();
    addMatches(this.command, (use) => this.withRecords(use));
    addWall(this.command, (use) => this.withRecords(use));
    this.addUsers();
    this.addBoards();
    this.addBackups();
    addHosted(this.command, () => this.home);
    addTrivia(this.command, () => this.home);
  }

  get home(): Home {
    return findHome(this.command.opts<{ home?: string }>().home);
  }

  private async withRecords(use: (records: Records) => void | Promise<void>): Promise<void> {
    await (await import('./records.ts')).withRecords(this.home, use);
  }

  private addPlaying(): void {
    this.command
      .command('serve')
      .description('run the hub, and take calls by telnet, browser and RLogin')
      .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
      .option('--telnet <port>', 'the telnet port, or off (default: 2323)', portOrOff)
      .option('--web <port>', 'the port for browsers, or off (default: 8023)', portOrOff)
      .option('--rlogin <port>', 'the port for other boards, or off (default: 5513)', portOrOff)
      .option('--ssh <port>', 'a port for SSH callers (default: off)', portOrOff)
      .option('--petscii <port>', 'a port for Commodore callers (default: off)', portOrOff)
      .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(this.home, options));

    this.command
      .command('door')
      .description('what a BBS runs: one game, or without a game the menu')
      .usage('[game] [node-config] [options]')
      .argument('[words...]', 'a game, and a classic four-line config such as WRDMATH.CFG')
      .option('--dropfile <path>', 'the drop file, or its folder')
      .option('--node <number>', 'which DORINFOx.DEF to read', nodeNumber)
      .option('--io <mode>', 'auto, stdio, socket[:HANDLE], telnet[:HANDLE], dial:PORT or dial:PATH', 'auto')
      .addOption(new Option('--terminal <kind>', 'skip detection').choices([...TERMINAL_KINDS, ...MACHINES]))
      .option('--local', 'play in this terminal', false)
      .action(async (words: string[], options: DoorOptions) => {
        this.exitCode = await door(this.home, words, options);
      });

    this.command.command('hub', { hidden: true }).action(async () => {
      this.exitCode = await (await import('../server/summoned-hub.ts')).runSummonedHub(this.home);
    });
  }

  private addSettingUp(): void {
    this.command
      .command('setup')
      .description("write a launcher, and print the entries for a BBS's door list")
      .argument('[bbs]', 'synchronet, mystic, enigma, wwiv, talisman, gamesrv or pcboard')
      .option('--dir <folder>', "where to write the launcher (default: the home's launchers/)")
      .option('--account <name>', 'the account that the BBS runs doors as, if it is not yours')
      .action(async (bbs: string | undefined, options: SetupOptions) =>
        (await import('./setup.ts')).setup(this.home, bbs, options),
      );

    this.command
      .command('doctor')
      .description('check the installation, and explain the last launch')
      .action(async () => {
        this.exitCode = await (await import('./doctor.ts')).doctor(this.home);
      });

    this.command
      .command('new-door')
      .description("write a small working game, with its test, in the home's doors/")
      .argument('<name>', 'at most 16 letters, digits, - and _')
      .action(async (name: string) => (await import('./new-door.ts')).newDoor(this.home, name));

    this.command
      .command('dropfile')
      .description('explain what a drop file says, and where')
      .argument('<path>', 'the drop file, or its folder')
      .option('--node <number>', 'which DORINFOx.DEF to read', nodeNumber)
      .option(...JSON_FLAG)
      .action(async (path: string, options: DropFileOptions) =>
        (await import('./dropfile.ts')).showDropFile(path, options),
      );
  }

  private addCalls(): void {
    const calls = (): Promise<typeof import('./calls.ts')> => import('./calls.ts');
    this.command
      .command('sysop')
      .description('the live console: watch, chat, give time')
      .addOption(terminalFlag())
      .action(async ({ terminal }: { terminal: Charset }) => {
        const { ConsoleTerminal } = await import('../sysop/console-terminal.ts');
        const words = await new ConsoleTerminal(this.home, terminal).run();
        if (words) console.log(words);
      });

    this.command
      .command('who')
      .description('list the calls in progress')
      .option(...JSON_FLAG)
      .action(async ({ json = false }: Json) => (await calls()).who(this.home, json));

    this.command
      .command('time')
      .description('give or take minutes, for this call only')
      .argument('<node>', 'from doorhouse who', nodeNumber)
      .argument('<minutes>', '+N or -N', signedMinutes)
      .action(async (node: number, minutes: number) => (await calls()).act(this.home, { type: 'time', node, minutes }));

    this.command
      .command('kick')
      .description('return a caller to the BBS, or hang them up; their game is saved')
      .argument('<node>', 'from doorhouse who', nodeNumber)
      .action(async (node: number) => (await calls()).act(this.home, { type: 'kick', node }));

    this.command
      .command('say')
      .description('show every caller a banner')
      .argument('<text...>')
      .action(async (words: string[]) => (await calls()).act(this.home, { type: 'say', text: words.join(' ') }));

    this.command
      .command('stop')
      .description('warn the callers, save their games and stop the hub')
      .action(async () => (await calls()).stop(this.home));
  }

  private addScores(): void {
    const run = (
      use: (scores: typeof import('./scores.ts'), records: Records) => void | Promise<void>,
    ): Promise<void> => this.withRecords(async (records) => use(await import('./scores.ts'), records));
    const command = this.command
      .command('scores')
      .description('show the score tables; also remove and archive')
      .argument('[game]')
      .option('--season <name>', 'an archived season')
      .addOption(new Option('--doubtful', "only this season's results that look impossible").conflicts('season'))
      .option('--top <count>', 'the most rows of each table', wholeNumber(1, 1_000_000), 100)
      .option(...JSON_FLAG)
      .action((game: string | undefined, options: ScoresOptions) =>
        run((scores, records) => scores.listScores(records, game, options)),
      )
      .hook('preSubcommand', refuseOwnFlags);
    command
      .command('remove <player> [game]')
      .description("remove one player's scores from this season")
      .action((name: string, game?: string) => run((scores, records) => scores.removeScores(records, name, game)));
    command
      .command('archive <season>')
      .description('put all scores away under a name, and start a new season')
      .action((season: string) => run((scores, records) => scores.archiveScores(records, season)));

    this.command
      .command('bulletins')
      .description('write every bulletin again')
      .action(() =>
        this.withRecords(async (records) => {
          console.log((await import('./records.ts')).writeBulletins(records).join('\n'));
        }),
      );
  }

  private addBoards(): void {
    const run = (
      use: (boards: typeof import('./boards.ts'), records: Records) => void | Promise<void>,
    ): Promise<void> => this.withRecords(async (records) => use(await import('./boards.ts'), records));
    const command = this.command.command('board').description('add, list and remove the boards that call by RLogin');
    command
      .command('add <tag>')
      .description("make a board's secret, and print its menu entries")
      .option('--address <addresses...>', 'where it calls from, if its client cannot send a secret')
      .option('--host <name>', 'the name or address by which that board reaches this server')
      .option(...JSON_FLAG)
      .action(async (tag: string, options: AddBoardOptions) =>
        (await import('./boards.ts')).addBoard(this.home, tag, options),
      );
    command
      .command('list', { isDefault: true })
      .description('list them')
      .option(...JSON_FLAG)
      .action(({ json = false }: Json) => run((boards, records) => boards.listBoards(records, json)));
    command
      .command('remove <tag>')
      .description('admit no more of its callers; their scores are kept')
      .action((tag: string) => run((boards, records) => boards.removeBoard(records, tag)));
  }

  private addBackups(): void {
    this.command
      .command('backup')
      .description("save the database and the home's own files as one file; callers can play meanwhile")
      .argument('<file>', 'a new file, or an earlier backup to replace')
      .action(async (file: string) => console.log(await (await import('../admin/backup.ts')).backup(this.home, file)));

    this.command
      .command('restore')
      .description('bring a backup back, and keep what it replaces; stop the hub first')
      .argument('<file>', 'from doorhouse backup')
      .action(async (file: string) =>
        console.log(await (await import('../admin/restore.ts')).restore(this.home, file)),
      );
  }

  private addUsers(): void {
    const run = (use: (users: typeof import('./users.ts'), records: Records) => void | Promise<void>): Promise<void> =>
      this.withRecords(async (records) => use(await import('./users.ts'), records));
    const command = this.command
      .command('user')
      .description('list, rename, merge, mute and ban players, or reset a password');
    command
      .command('list', { isDefault: true })
      .description('list the players; the other commands take a name, or id:N from here')
      .option(...JSON_FLAG)
      .action(({ json = false }: Json) => run((users, records) => users.listUsers(records, json)));
    command
      .command('rename <player> <new-name>')
      .description('change the name that is shown, and a direct caller logs in by')
      .action((name: string, newName: string) => run((users, records) => users.renameUser(records, name, newName)));
    command
      .command('merge <player> <into>')
      .description('make two players one, with the better of their scores')
      .action((from: string, into: string) => run((users, records) => users.mergeUsers(records, from, into)));
    command
      .command('password <player>')
      .description('give a direct caller a new password, and print it')
      .action((name: string) => run((users, records) => users.resetPassword(records, name)));
    command
      .command('mute <player>')
      .description('hide their lines, and let them write no more')
      .action((name: string) => run((users, records) => users.muteUser(records, name, true)));
    command
      .command('unmute <player>')
      .description('let them write again')
      .action((name: string) => run((users, records) => users.muteUser(records, name, false)));
    command
      .command('unlink <player>')
      .description("take away the handle, keys and browsers by which a BBS's caller also calls directly")
      .action((name: string) => run((users, records) => users.unlinkUser(records, name)));
    command
      .command('ban <player>')
      .description('end their call, and turn them away from now on')
      .action((name: string) => run((users, records) => users.banUser(records, name, true)));
    command
      .command('unban <player>')
      .description('let them in again')
      .action((name: string) => run((users, records) => users.banUser(records, name, false)));
  }
}

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { Channel } from '../home/channel.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { sysopShell } from '../home/shell.ts';
import { summonHub } from '../home/summon.ts';
import type { Size } from '../hub/ports/line.ts';
import type { Charset } from '../screen/keys.ts';
import { GIVE_SCREEN_BACK, TAKE_SCREEN } from '../screen/sequences.ts';
import type { FromConsole, ToClient } from './protocol.ts';

const BELL = 0x07;
/** Ctrl-backslash works here even when the hub, which reads every other key, is stuck. */
const QUIT = 0x1c;

function windowSize(): Size {
  return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
}

/** `doorhouse sysop`: lends the sysop's terminal to the hub, which draws the console, and takes it back for a shell. */
export class ConsoleTerminal {
  private readonly home: Home;
  private readonly charset: Charset;
  private channel: Channel<ToClient, FromConsole> | null = null;
  private shell: Promise<void> | null = null;
  private isOurs = false;
  private isTyping = false;

  constructor(home: Home, charset: Charset) {
    this.home = home;
    this.charset = charset;
  }

  /** Resolves with the words to leave on the screen. */
  async run(): Promise<string> {
    const { stdin, stdout } = process;
    if (!stdin.isTTY || !stdout.isTTY)
      throw new Problem('the console needs a terminal; from a script use who, time, kick, say and stop');
    stdin
      .on('data', (bytes: Buffer) => (bytes.includes(QUIT) ? process.exit(0) : this.channel?.sendBytes(bytes)))
      .pause();
    stdout.on('resize', () => this.channel?.send({ type: 'resized', size: windowSize() }));
    for (const stream of [stdin, stdout]) stream.on('error', () => process.exit(0));
    // Ctrl-C is a key while the terminal is ours, and the shell's business while it is not.
    process.on('SIGINT', () => this.shell ?? process.exit(0));
    process.on('SIGTERM', () => process.exit(0));
    process.on('exit', () => this.setOurs(false));
    try {
      // A hub that goes away without a word has crashed or given way, and there will be another.
      for (;;) {
        const words = await this.attach();
        await this.shell;
        if (words !== null) return words;
      }
    } finally {
      this.setOurs(false);
    }
  }

  private async attach(): Promise<string | null> {
    const channel = new Channel<ToClient, FromConsole>(await summonHub(this.home, 'control'));
    this.channel = channel;
    this.setOurs(true);
    return new Promise((resolve, reject) => {
      channel.listen({
        bytes: (bytes) => {
          if (this.isOurs || (bytes.length === 1 && bytes[0] === BELL)) process.stdout.write(bytes);
        },
        message: (message) => {
          if (message.type === 'shell') this.shell = this.runShell();
          else if (message.type === 'typing') this.isTyping = message.isTyping;
          else if (message.type === 'quit') resolve(message.words);
          else if (message.type === 'refusal') reject(new Problem(message.reason));
        },
        closed: () => resolve(null),
      });
      channel.send({ type: 'attach', size: windowSize(), charset: this.charset, wasTyping: this.isTyping });
    });
  }

  private setOurs(isOurs: boolean): void {
    if (isOurs === this.isOurs) return;
    this.isOurs = isOurs;
    const { stdin, stdout } = process;
    stdin.setRawMode(isOurs);
    if (isOurs) stdin.resume();
    else stdin.pause();
    stdout.write(isOurs ? TAKE_SCREEN : GIVE_SCREEN_BACK);
  }

  private async runShell(): Promise<void> {
    const program = sysopShell();
    this.setOurs(false);
    process.stdout.write('Callers play on. Type exit to return to the console.\n');
    let fault: string | null = null;
    try {
      await once(spawn(program, { stdio: 'inherit' }), 'exit');
    } catch (error) {
      fault = `${program} cannot be run (${reasonOf(error)}); check ${process.platform === 'win32' ? 'ComSpec' : '$SHELL'}.`;
    }
    this.shell = null;
    this.setOurs(true);
    this.channel?.send({ type: 'resized', size: windowSize() });
    this.channel?.send({ type: 'shellEnded', fault });
  }
}

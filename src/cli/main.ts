import { closeSync } from 'node:fs';
import { isatty } from 'node:tty';
import { CommanderError } from 'commander';
import { Problem, reasonOf } from '../home/problem.ts';
import { DoorRun } from '../relay/run-door.ts';
import { Program } from './program.ts';
import { warn } from './warn.ts';

/** For a command line that could not be parsed as a whole. */
function flag(name: string): string | undefined {
  const words = process.argv.flatMap((word) =>
    word.startsWith(`${name}=`) ? [name, word.slice(name.length + 1)] : word,
  );
  return words.includes(name) ? words[words.indexOf(name) + 1] : undefined;
}

async function run(program: Program): Promise<number> {
  try {
    await program.command.parseAsync();
    return program.exitCode;
  } catch (error) {
    const isUsage = error instanceof CommanderError;
    // Help and the version have been printed by now.
    if (isUsage && (error.exitCode === 0 || error.code === 'commander.help')) return error.exitCode;
    const reason = isUsage ? `${error.message.replace(/^error: /, '')} (--help lists the choices)` : reasonOf(error);
    // A mistyped door entry is met by a caller, not by the sysop.
    if (isUsage && program.command.args[0] === 'door' && !process.argv.includes('--local')) {
      return new DoorRun(program.home).fail(new Problem(reason), {
        io: flag('--io'),
        dropfile: flag('--dropfile'),
        terminal: flag('--terminal'),
      });
    }
    warn(reason);
    return 1;
  }
}

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((done) => stream.on('error', done).write('', done));
}

/** Node 20 aborts if it cannot restore a terminal at exit, as when a BBS has closed the pty. It skips a closed one. */
function dropDeadTerminalsAtExit(): void {
  const terminals = [0, 1, 2].filter((descriptor) => isatty(descriptor));
  process.on('exit', () => {
    for (const descriptor of terminals) if (!isatty(descriptor)) closeSync(descriptor);
  });
}

async function main(): Promise<void> {
  dropDeadTerminalsAtExit();
  // A reader such as `head` may stop early, and the command's work must still be finished.
  if (process.argv[2] !== 'door') process.stdout.on('error', () => {});
  const program = new Program(process.argv[2]);
  const exitCode = await run(program);
  // A relay has flushed for as long as it may. Other output can be long, and a pipe takes it in pieces.
  if (program.command.args[0] !== 'door') await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  process.exit(exitCode);
}

void main();

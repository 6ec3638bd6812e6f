import { createRequire } from 'node:module';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { lineFault } from '../config/door-lines.ts';
import { Problem } from '../home/problem.ts';
import type { Launch } from './launch.ts';
import { faultOf, KEPT_COMPLAINT_CHARACTERS, type StartedDoor } from './started-door.ts';
import { writeTerminfo } from './terminfo.ts';

/** What we use of node-pty. It is optional, so the build cannot lean on its own types. */
interface NodePty {
  spawn(
    program: string,
    args: string[],
    options: { cols: number; rows: number; cwd: string; env: NodeJS.ProcessEnv; encoding: null },
  ): {
    pid: number;
    onData(listener: (bytes: Buffer) => void): void;
    onExit(listener: (exit: { exitCode: number; signal?: number }) => void): void;
    write(bytes: Buffer): void;
    pause(): void;
    resume(): void;
    destroy(): void;
  };
}

export function loadPty(): NodePty {
  const fault = lineFault('pty');
  if (fault) throw new Problem(`${fault}; choose another line`);
  try {
    return createRequire(import.meta.url)('@lydell/node-pty');
  } catch {
    throw new Problem(
      `line = "pty" needs @lydell/node-pty, which is missing or does not load on ${process.platform}-${process.arch}; ` +
        'install Doorhouse again without --omit=optional, or choose another line',
    );
  }
}

/**
 * A pty that reads whole lines must erase on the byte that Backspace sends, and erase a whole character. node-pty can
 * set neither, so a shell does, and then becomes the door. It does not read the door's words.
 */
function afterStty(command: string[], encoding: Launch['encoding']): string[] {
  const settings = encoding === 'utf8' ? 'iutf8' : "erase '^H'";
  return ['/bin/sh', '-c', `command -p stty ${settings}; exec "$@"`, 'sh', ...command];
}

export async function onPty(launch: Launch): Promise<StartedDoor> {
  const { folder, rows, encoding } = launch;
  const terminfo = join(launch.nodeFolder, 'terminfo');
  if (encoding === 'cp437') writeTerminfo(terminfo);
  const env = { ...(encoding === 'cp437' && { TERMINFO: terminfo }), ...launch.env };
  const [program = '', ...args] = afterStty([launch.program, ...launch.args], encoding);
  const pty = loadPty().spawn(program, args, { cols: 80, rows, cwd: folder, env, encoding: null });
  // Room for all that a pty can hold, since node-pty drops what is unread soon after a door ends.
  const output = new PassThrough({ highWaterMark: 1024 * 1024 }).on('drain', () => pty.resume());
  let lastWords = '';
  pty.onData((bytes) => {
    lastWords = (lastWords + bytes.toString()).slice(-KEPT_COMPLAINT_CHARACTERS);
    if (!output.write(bytes)) pty.pause();
  });
  const exited = new Promise<string | null>((resolve) =>
    pty.onExit(({ exitCode, signal }) => {
      output.end();
      resolve(faultOf(exitCode, signal, stripVTControlCharacters(lastWords).trim()));
    }),
  );
  const input = new PassThrough().on('data', (bytes: Buffer) => pty.write(bytes));
  return { pid: pty.pid, exited, input, output, hangUp: () => pty.destroy() };
}

/** Words on a Windows command line, which cmd.exe and PowerShell each read before the program does. */

import { win32 } from 'node:path';

const PLAIN = /^[\w.:\\/-][\w.:\\/~-]*$/;
/** A batch file reads its words again wherever it uses them, with or without quotes, so no escape holds. */
const SPECIAL_IN_BATCH = /[&|<>^%!"\p{Cc}]/u;
const LONGEST_FOR_CMD = 8000;

export interface Command {
  program: string;
  args: string[];
}

/** For text with no quote in it, such as a path. A backslash before the closing quote would escape that. */
export function windowsWord(text: string): string {
  return PLAIN.test(text) ? text : `"${text.replace(/\\+$/, '$&$&')}"`;
}

export function isBatchFile(program: string): boolean {
  return /\.(bat|cmd)$/i.test(program);
}

export function isReadByCmd(program: string): boolean {
  return isBatchFile(program) || /^cmd(\.exe)?$/i.test(win32.basename(program));
}

export function commandPrompt(): string {
  return process.env.ComSpec || win32.join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'cmd.exe');
}

function batchLine({ program, args }: Command): string {
  return [`"${program}"`, ...args.map(windowsWord)].join(' ');
}

/** Why cmd.exe cannot be trusted with this batch file and its words, or null. */
export function batchFault(command: Command): string | null {
  const { program, args } = command;
  if (program.includes('%')) return `cmd.exe would change the % in ${program}; move the door to a plainer path`;
  const unsafe = args.find((word) => SPECIAL_IN_BATCH.test(word));
  if (unsafe !== undefined)
    return `a batch file cannot be given ${JSON.stringify(unsafe)}, as cmd.exe obeys & | < > ^ % ! and "; write it in the file itself`;
  return batchLine(command).length > LONGEST_FOR_CMD
    ? `cmd.exe takes ${LONGEST_FOR_CMD} characters; write more of the command in the batch file`
    : null;
}

/** To be spawned with `windowsVerbatimArguments`. The switches overrule the registry's AutoRun and `!` expansion. */
export function throughCmd(command: Command): Command {
  const fault = batchFault(command);
  if (fault) throw new Error(fault);
  return { program: commandPrompt(), args: ['/d', '/e:on', '/v:off', '/s', '/c', `"${batchLine(command)}"`] };
}

/** Node's `spawn` passes on every handle that we inherited. From a BBS, those may be any of its callers' connections. */

import { windowsWord } from './command-line.ts';
import { lastError } from './errors.ts';
import { lazily, library } from './koffi.ts';

const DETACHED_PROCESS = 0x8;
const CREATE_NEW_PROCESS_GROUP = 0x200;
const STILL_ACTIVE = 259;
const SIZE_OF_STARTUPINFOW = 104;
const POLL_MS = 50;

const kernel = lazily(() => {
  const dll = library('kernel32.dll');
  return {
    CreateProcessW: dll.func<[string, Buffer, null, null, number, number, null, string, Buffer, BigInt64Array], number>(
      'int CreateProcessW(str16, void *, void *, void *, int, uint32, void *, str16, void *, void *)',
    ),
    GetExitCodeProcess: dll.func<[bigint, Uint32Array], number>('int GetExitCodeProcess(intptr_t, void *)'),
    CloseHandle: dll.func<[bigint], number>('int CloseHandle(intptr_t)'),
  };
});

/** Starts a program with no console and none of our handles. We do not stay for it. */
export function startDetached(program: string, words: string[], folder: string, exited: (code: number) => void): void {
  const { CreateProcessW, GetExitCodeProcess, CloseHandle } = kernel();
  const commandLine = Buffer.from(`${[program, ...words].map(windowsWord).join(' ')}\0`, 'utf16le');
  const startup = Buffer.alloc(SIZE_OF_STARTUPINFOW);
  startup.writeUInt32LE(startup.length);
  const information = new BigInt64Array(3);
  const flags = DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP;
  if (!CreateProcessW(program, commandLine, null, null, 0, flags, null, folder, startup, information))
    throw lastError('CreateProcess');
  const [child = 0n, thread = 0n] = information;
  CloseHandle(thread);

  const timer = setInterval(() => {
    const status = new Uint32Array(1);
    GetExitCodeProcess(child, status);
    const [code = 0] = status;
    if (code === STILL_ACTIVE) return;
    clearInterval(timer);
    CloseHandle(child);
    exited(code);
  }, POLL_MS).unref();
}

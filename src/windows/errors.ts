import { lazily, library } from './koffi.ts';

/** Node's names for the errors of Windows that we act on, or have words for. */
const CODES: Record<number, string> = {
  2: 'ENOENT',
  3: 'ENOENT',
  5: 'EPERM',
  19: 'EROFS',
  32: 'EBUSY',
  80: 'EEXIST',
  112: 'ENOSPC',
  183: 'EEXIST',
  234: 'EOVERFLOW',
  10035: 'EAGAIN',
  10038: 'ENOTSOCK',
};

const getLastError = lazily(() => library('kernel32.dll').func<[], number>('uint32 GetLastError()'));

export class WindowsError extends Error {
  readonly code: string | undefined;

  constructor(call: string, number: number) {
    super(`${call} failed with Windows error ${number}`);
    this.code = CODES[number];
  }
}

/** Ask before any other call is made. Winsock keeps its errors in the same place. */
export function lastError(call: string): WindowsError {
  return new WindowsError(call, getLastError()());
}

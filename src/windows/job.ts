/** A Job Object round this process. Whatever it starts is born inside, cannot leave, and is ended when it ends. */

import { lastError } from './errors.ts';
import { lazily, library, type Pointer } from './koffi.ts';

const INFORMATION = { processIds: 3, extendedLimits: 9 };
const KILL_ON_JOB_CLOSE = 0x2000;
/** In place of a dialog that nobody is there to close. */
const DIE_ON_UNHANDLED_EXCEPTION = 0x400;
/** The layouts of a 64-bit process. */
const LIMITS = { bytes: 144, flagsAt: 16 };
const ID_LIST = { countAt: 4, idsAt: 8, idBytes: 8 };
/** Any more are not listed, but are ended with the job all the same. */
const MOST_LISTED = 1024;

const kernel = lazily(() => {
  const dll = library('kernel32.dll');
  return {
    thisProcess: dll.func<[], Pointer>('void *GetCurrentProcess()'),
    create: dll.func<[null, null], Pointer>('void *CreateJobObjectW(void *, void *)'),
    assign: dll.func<[Pointer, Pointer], number>('int AssignProcessToJobObject(void *, void *)'),
    set: dll.func<[Pointer, number, Buffer, number], number>(
      'int SetInformationJobObject(void *, int, void *, uint32)',
    ),
    query: dll.func<[Pointer, number, Buffer, number, null], number>(
      'int QueryInformationJobObject(void *, int, void *, uint32, void *)',
    ),
  };
});

/** The only handle. Windows closes it however we end. */
let job: Pointer = null;

export function enterJob(): void {
  const { create, set, assign, thisProcess } = kernel();
  const limits = Buffer.alloc(LIMITS.bytes);
  limits.writeUInt32LE(KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION, LIMITS.flagsAt);
  job = create(null, null);
  if (!job || !set(job, INFORMATION.extendedLimits, limits, limits.length) || !assign(job, thisProcess()))
    throw lastError('Making its job object');
}

/** The ids of the job's living processes, but for ours. */
export function othersInJob(): number[] {
  // Windows would take no handle to mean whatever job our parent has put us in.
  if (!job) return [];
  const { query } = kernel();
  const { countAt, idsAt, idBytes } = ID_LIST;
  const list = Buffer.alloc(idsAt + MOST_LISTED * idBytes);
  const error = query(job, INFORMATION.processIds, list, list.length, null) ? null : lastError('Listing its processes');
  if (error && error.code !== 'EOVERFLOW') throw error;
  const ids = Array.from({ length: list.readUInt32LE(countAt) }, (_, at) => list.readUInt32LE(idsAt + at * idBytes));
  return ids.filter((id) => id !== process.pid);
}

/** Node cannot exit while one of its threads is blocked in a write, as it is when a caller has stopped reading. */

import { lazily, library } from './koffi.ts';

const STD_OUTPUT_HANDLE = -11;

const kernel = lazily(() => {
  const dll = library('kernel32.dll');
  return {
    CancelIoEx: dll.func<[number, null], number>('int CancelIoEx(intptr_t, void *)'),
    GetStdHandle: dll.func<[number], number>('intptr_t GetStdHandle(int)'),
  };
});

/** Of this process only, and by default to standard output. */
export function cancelBlockedWrites(handle = kernel().GetStdHandle(STD_OUTPUT_HANDLE)): void {
  kernel().CancelIoEx(handle, null);
}

/** Windows ignores a file's mode. These have an access list from their first moment, and inherit nobody from above. */

import { toNamespacedPath } from 'node:path';
import { ownerOfOpenFile } from './accounts.ts';
import { lastError } from './errors.ts';
import { lazily, library } from './koffi.ts';

const GENERIC_READ = 0x80000000;
const GENERIC_WRITE = 0x40000000;
const NO_SHARING = 0;
const FILE_SHARE_READ = 1;
const CREATE_NEW = 1;
const OPEN_EXISTING = 3;
const INVALID_HANDLE_VALUE = -1;
const SDDL_REVISION = 1;
const SIZE_OF_SECURITY_ATTRIBUTES = 24;

type Transfer = [number, Buffer, number, Uint32Array, null];

const files = lazily(() => {
  const dll = library('kernel32.dll');
  return {
    CreateDirectoryW: dll.func<[string, Buffer], number>('int CreateDirectoryW(str16, void *)'),
    CreateFileW: dll.func<[string, number, number, Buffer | null, number, number, null], number>(
      'intptr_t CreateFileW(str16, uint32, uint32, void *, uint32, uint32, void *)',
    ),
    ReadFile: dll.func<Transfer, number>('int ReadFile(intptr_t, void *, uint32, void *, void *)'),
    WriteFile: dll.func<Transfer, number>('int WriteFile(intptr_t, void *, uint32, void *, void *)'),
    CloseHandle: dll.func<[number], number>('int CloseHandle(intptr_t)'),
    LocalFree: dll.func<[bigint], void>('void LocalFree(intptr_t)'),
    parseDescriptor: library('advapi32.dll').func<[string, number, Buffer, null], number>(
      'int ConvertStringSecurityDescriptorToSecurityDescriptorW(str16, uint32, void *, void *)',
    ),
  };
});

function withAccessFor(accounts: string[], inheritance: '' | 'OICI', create: (attributes: Buffer) => void): void {
  const list = `D:P${accounts.map((sid) => `(A;${inheritance};FA;;;${sid})`).join('')}`;
  const attributes = Buffer.alloc(SIZE_OF_SECURITY_ATTRIBUTES);
  attributes.writeUInt32LE(attributes.length);
  const descriptor = attributes.subarray(8);
  if (!files().parseDescriptor(list, SDDL_REVISION, descriptor, null)) throw lastError(`The access list ${list}`);
  try {
    create(attributes);
  } finally {
    files().LocalFree(descriptor.readBigInt64LE());
  }
}

function withFile<Value>(handle: number, use: (handle: number) => Value): Value {
  if (handle === INVALID_HANDLE_VALUE) throw lastError('CreateFile');
  try {
    return use(handle);
  } finally {
    files().CloseHandle(handle);
  }
}

/** What is put in it later is private too. A folder that is already there is left as it is. */
export function makePrivateFolder(path: string, accounts: string[]): void {
  withAccessFor(accounts, 'OICI', (attributes) => {
    const error = files().CreateDirectoryW(toNamespacedPath(path), attributes) ? null : lastError('CreateDirectory');
    if (error && error.code !== 'EEXIST') throw error;
  });
}

/** It must be new. Until it is whole, a reader gets EBUSY. */
export function writePrivateFile(path: string, content: Buffer, accounts: string[]): void {
  const { CreateFileW, WriteFile } = files();
  withAccessFor(accounts, '', (attributes) => {
    const opened = CreateFileW(toNamespacedPath(path), GENERIC_WRITE, NO_SHARING, attributes, CREATE_NEW, 0, null);
    withFile(opened, (file) => {
      if (!WriteFile(file, content, content.length, new Uint32Array(1), null)) throw lastError('WriteFile');
    });
  });
}

/** Both come from one open file, which cannot be swapped in between. */
export function readWithOwner(path: string, mostBytes: number): { content: Buffer; owner: string } {
  const { CreateFileW, ReadFile } = files();
  const opened = CreateFileW(toNamespacedPath(path), GENERIC_READ, FILE_SHARE_READ, null, OPEN_EXISTING, 0, null);
  return withFile(opened, (file) => {
    const content = Buffer.alloc(mostBytes);
    const count = new Uint32Array(1);
    if (!ReadFile(file, content, mostBytes, count, null)) throw lastError('ReadFile');
    return { content: content.subarray(0, count[0]), owner: ownerOfOpenFile(file) };
  });
}

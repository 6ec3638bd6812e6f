/** Windows' accounts, by their SIDs as text. */

import { lastError } from './errors.ts';
import { lazily, library } from './koffi.ts';

/** They can take any file, as root can, so it is no use to shut them out. */
const SYSTEM = 'S-1-5-18';
const ADMINISTRATORS = 'S-1-5-32-544';

const CURRENT_PROCESS = -1;
const TOKEN_QUERY = 8;
const TOKEN_USER = 1;
const OWNER_SECURITY_INFORMATION = 1;
/** Room for a SID of any length, and for what points to it. */
const ROOM = 256;

const security = lazily(() => {
  const dll = library('advapi32.dll');
  return {
    OpenProcessToken: dll.func<[number, number, BigInt64Array], number>(
      'int OpenProcessToken(intptr_t, uint32, void *)',
    ),
    GetTokenInformation: dll.func<[bigint, number, Buffer, number, Uint32Array], number>(
      'int GetTokenInformation(intptr_t, int, void *, uint32, void *)',
    ),
    GetFileSecurityW: dll.func<[string, number, Buffer, number, Uint32Array], number>(
      'int GetFileSecurityW(str16, uint32, void *, uint32, void *)',
    ),
    GetKernelObjectSecurity: dll.func<[number, number, Buffer, number, Uint32Array], number>(
      'int GetKernelObjectSecurity(intptr_t, uint32, void *, uint32, void *)',
    ),
    GetSecurityDescriptorOwner: dll.func<[Buffer, BigInt64Array, Int32Array], number>(
      'int GetSecurityDescriptorOwner(void *, void *, void *)',
    ),
    ConvertSidToStringSidW: dll.func<[bigint, string[]], number>('int ConvertSidToStringSidW(intptr_t, _Out_ str16 *)'),
  };
});

function textOf(sid: bigint): string {
  const text = [''];
  if (!security().ConvertSidToStringSidW(sid, text)) throw lastError('ConvertSidToStringSid');
  return String(text[0]);
}

function ownerIn(descriptor: Buffer): string {
  const sid = new BigInt64Array(1);
  if (!security().GetSecurityDescriptorOwner(descriptor, sid, new Int32Array(1)))
    throw lastError('GetSecurityDescriptorOwner');
  return textOf(sid[0] ?? 0n);
}

const ourAccount = lazily(() => {
  const { OpenProcessToken, GetTokenInformation } = security();
  const token = new BigInt64Array(1);
  const user = Buffer.alloc(ROOM);
  if (!OpenProcessToken(CURRENT_PROCESS, TOKEN_QUERY, token)) throw lastError('OpenProcessToken');
  if (!GetTokenInformation(token[0] ?? 0n, TOKEN_USER, user, user.length, new Uint32Array(1)))
    throw lastError('GetTokenInformation');
  return textOf(user.readBigInt64LE());
});

export function ownerOfOpenFile(handle: number): string {
  const descriptor = Buffer.alloc(ROOM);
  if (!security().GetKernelObjectSecurity(handle, OWNER_SECURITY_INFORMATION, descriptor, ROOM, new Uint32Array(1)))
    throw lastError('GetKernelObjectSecurity');
  return ownerIn(descriptor);
}

/** The folder's owner, ourselves, and those who run the machine. */
export function accountsTrustedWith(folder: string): string[] {
  const descriptor = Buffer.alloc(ROOM);
  if (!security().GetFileSecurityW(folder, OWNER_SECURITY_INFORMATION, descriptor, ROOM, new Uint32Array(1)))
    throw lastError('GetFileSecurity');
  return [...new Set([ownerIn(descriptor), ourAccount(), SYSTEM, ADMINISTRATORS])];
}

/**
 * A socket that a BBS has let us inherit. Node cannot adopt one, and libuv would leave it non-blocking. Nothing here
 * changes its mode, shuts it down or closes it, since the BBS goes on with it after us.
 */

import { Duplex } from 'node:stream';
import { cancelBlockedWrites } from './blocked-writes.ts';
import { lastError, WindowsError } from './errors.ts';
import { lazily, library, type Native } from './koffi.ts';

const WINSOCK_2_2 = 0x0202;
const SOL_SOCKET = 0xffff;
const SO_TYPE = 0x1008;
const FROM_PROTOCOL_INFO = -1;
const INVALID_SOCKET = -1;
const WSA_FLAG_OVERLAPPED = 1;
const POLLRDNORM = 0x100;
const POLLWRNORM = 0x10;
const SIZE_OF = { WSADATA: 408, WSAPROTOCOL_INFOW: 628, WSAPOLLFD: 16 };

/** A wait holds up our exit for this long at most. */
const POLL_MS = 100;
const READ_BYTES = 4096;

const winsock = lazily(() => {
  const dll = library('ws2_32.dll');
  const startup = dll.func<[number, Buffer], number>('int WSAStartup(uint16, void *)');
  const failure = startup(WINSOCK_2_2, Buffer.alloc(SIZE_OF.WSADATA));
  if (failure) throw new WindowsError('WSAStartup', failure);
  return {
    getsockopt: dll.func<[number, number, number, Buffer, Int32Array], number>(
      'int getsockopt(intptr_t, int, int, void *, void *)',
    ),
    WSADuplicateSocketW: dll.func<[number, number, Buffer], number>(
      'int WSADuplicateSocketW(intptr_t, uint32, void *)',
    ),
    WSASocketW: dll.func<[number, number, number, Buffer, number, number], number>(
      'intptr_t WSASocketW(int, int, int, void *, uint32, uint32)',
    ),
    WSAPoll: dll.func<[Buffer, number, number], number>('int WSAPoll(void *, uint32, int)'),
    recv: dll.func<[number, Buffer, number, number], number>('int recv(intptr_t, void *, int, int)'),
    send: dll.func<[number, Buffer, number, number], number>('int send(intptr_t, void *, int, int)'),
  };
});

function isSocket(handle: number): boolean {
  return winsock().getsockopt(handle, SOL_SOCKET, SO_TYPE, Buffer.alloc(4), Int32Array.of(4)) === 0;
}

function duplicate(handle: number): number {
  const { WSADuplicateSocketW, WSASocketW } = winsock();
  const info = Buffer.alloc(SIZE_OF.WSAPROTOCOL_INFOW);
  if (WSADuplicateSocketW(handle, process.pid, info) !== 0) return INVALID_SOCKET;
  return WSASocketW(FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, FROM_PROTOCOL_INFO, info, 0, WSA_FLAG_OVERLAPPED);
}

/** Null if the handle is not a socket of ours. Wine's Winsock knows an inherited one only once it is duplicated. */
export function usableSocket(handle: number): number | null {
  if (isSocket(handle)) return handle;
  const copy = duplicate(handle);
  return isSocket(copy) ? copy : null;
}

/** A socket that does not block may turn out not to be ready after all. */
function failureUnlessBusy(call: string): WindowsError | null {
  const error = lastError(call);
  return error.code === 'EAGAIN' ? null : error;
}

function onAnotherThread<Arguments extends unknown[]>(
  name: string,
  call: Native<Arguments, number>,
  ...given: Arguments
): Promise<number> {
  return new Promise((resolve, reject) => {
    call.async(...given, (error, result) => {
      const failure = error ?? (result < 0 ? failureUnlessBusy(name) : null);
      if (failure) reject(failure);
      else resolve(Math.max(0, result));
    });
  });
}

export class WinsockStream extends Duplex {
  private readonly socket: number;

  constructor(handle: number) {
    super();
    const socket = usableSocket(handle);
    if (socket === null) throw new Error('it is not a socket');
    this.socket = socket;
  }

  override _read(): void {
    this.receive().catch((error: Error) => this.destroy(error));
  }

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    this.sendAll(Buffer.concat(chunks.map(({ chunk }) => chunk))).then(() => done(), done);
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    if (this.writableLength > 0) cancelBlockedWrites(this.socket);
    done(error);
  }

  /** It reads only what has arrived, so that no read is left waiting for a key that is meant for the BBS. */
  private async receive(): Promise<void> {
    const bytes = Buffer.alloc(READ_BYTES);
    while (await this.becomesReady(POLLRDNORM)) {
      const count = winsock().recv(this.socket, bytes, bytes.length, 0);
      if (count >= 0) return void this.push(count > 0 ? bytes.subarray(0, count) : null);
      const failure = failureUnlessBusy('recv');
      if (failure) throw failure;
    }
  }

  private async sendAll(bytes: Buffer): Promise<void> {
    let unsent = bytes;
    while (unsent.length > 0 && (await this.becomesReady(POLLWRNORM))) {
      const count = await onAnotherThread('send', winsock().send, this.socket, unsent, unsent.length, 0);
      unsent = unsent.subarray(count);
    }
  }

  /** A broken connection is ready, and the next call says how. False once the stream is destroyed. */
  private async becomesReady(event: number): Promise<boolean> {
    const wanted = Buffer.alloc(SIZE_OF.WSAPOLLFD);
    wanted.writeBigInt64LE(BigInt(this.socket));
    wanted.writeInt16LE(event, 8);
    while (!this.destroyed) {
      if ((await onAnotherThread('WSAPoll', winsock().WSAPoll, wanted, 1, POLL_MS)) > 0) return !this.destroyed;
    }
    return false;
  }
}

/** HAProxy's PROXY protocol, versions 1 and 2, by which a proxy says whom it is calling for. */

import { isIP } from 'node:net';
import type { Reading } from './opening.ts';

const V1 = { signature: Buffer.from('PROXY '), longest: 107 };
const V2 = { signature: Buffer.from('\r\n\r\n\0\r\nQUIT\n'), fixed: 16, longest: 2048 };
const V2_PROXY_COMMAND = 0x21;
const V2_ADDRESS_BYTES: Record<number, number> = { 1: 4, 2: 16 };

/** `address` is null when there is no header, or the proxy speaks for itself. */
export type ProxyHeader = { address: string | null } | 'broken';

function couldBegin(bytes: Buffer, signature: Buffer): boolean {
  return bytes.subarray(0, signature.length).equals(signature.subarray(0, bytes.length));
}

function readV1(bytes: Buffer): Reading<ProxyHeader> {
  const end = bytes.subarray(0, V1.longest).indexOf('\r\n');
  if (end < 0) return bytes.length < V1.longest ? null : { value: 'broken', length: 0 };
  const [, protocol, source = ''] = bytes.toString('latin1', 0, end).split(' ');
  const value = protocol === 'UNKNOWN' ? { address: null } : isIP(source) ? { address: source } : 'broken';
  return { value, length: end + 2 };
}

function readV2(bytes: Buffer): Reading<ProxyHeader> {
  if (bytes.length < V2.fixed) return null;
  const length = V2.fixed + bytes.readUInt16BE(14);
  const size = bytes[12] === V2_PROXY_COMMAND ? (V2_ADDRESS_BYTES[bytes.readUInt8(13) >> 4] ?? 0) : 0;
  if (length > V2.longest || length < V2.fixed + size) return { value: 'broken', length: 0 };
  if (bytes.length < length) return null;
  const source = bytes.subarray(V2.fixed, V2.fixed + size);
  const address = size === 4 ? source.join('.') : (source.toString('hex').match(/.{4}/g)?.join(':') ?? null);
  return { value: { address }, length };
}

export function readProxyHeader(bytes: Buffer): Reading<ProxyHeader> {
  if (couldBegin(bytes, V1.signature)) return readV1(bytes);
  return couldBegin(bytes, V2.signature) ? readV2(bytes) : { value: { address: null }, length: 0 };
}

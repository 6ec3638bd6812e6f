/**
 * Each end of a connection proves that it knows a secret, without sending it:
 *
 *   client: its nonce
 *   hub:    its nonce, and HMAC(secret, "hub", both nonces)
 *   client: HMAC(secret, "client", both nonces)
 *
 * The caller sets the time limit, by destroying the socket.
 */

import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Duplex } from 'node:stream';

/** Of a nonce, and of a proof. */
const BYTES = 32;

function proofBy(role: 'hub' | 'client', secret: Buffer, nonces: Buffer[]): Buffer {
  return createHmac('sha256', secret).update(role).update(Buffer.concat(nonces)).digest();
}

/** Null if the connection ends first. Whatever follows is left for the next reader. */
function readField(socket: Duplex): Promise<Buffer | null> {
  return new Promise((resolve) => {
    const look = (): void => {
      const bytes: Buffer | null = socket.read(BYTES);
      if (bytes === null && !socket.destroyed) return;
      socket.off('readable', look).off('close', look);
      resolve(bytes?.length === BYTES ? bytes : null);
    };
    socket.on('readable', look).on('close', look);
    look();
  });
}

async function readsProof(socket: Duplex, expected: Buffer): Promise<boolean> {
  const proof = await readField(socket);
  return proof !== null && timingSafeEqual(proof, expected) && !socket.destroyed;
}

/** We prove ourselves only to a hub that has. */
export async function isProvenHub(socket: Duplex, secret: Buffer): Promise<boolean> {
  const ours = randomBytes(BYTES);
  socket.write(ours);
  const theirs = await readField(socket);
  if (!theirs || !(await readsProof(socket, proofBy('hub', secret, [ours, theirs])))) return false;
  socket.write(proofBy('client', secret, [ours, theirs]));
  return true;
}

export async function isProvenClient(socket: Duplex, secret: Buffer): Promise<boolean> {
  const theirs = await readField(socket);
  if (!theirs) return false;
  const ours = randomBytes(BYTES);
  socket.write(Buffer.concat([ours, proofBy('hub', secret, [theirs, ours])]));
  return readsProof(socket, proofBy('client', secret, [theirs, ours]));
}

import type { Socket } from 'node:net';
import { Alarm, type Clock } from '../hub/ports/clock.ts';

/** What the first bytes of a connection said, and how many of them that took. Null asks for more. */
export type Reading<Value> = { value: Value; length: number } | null;

/**
 * Reads until `read` can tell, however the bytes are split, and puts back the rest. Resolves with null if the time
 * runs out or the connection ends. `read` must give its answer within a bounded number of bytes.
 */
export function readOpening<Value>(
  socket: Socket,
  clock: Clock,
  patience: number,
  read: (bytes: Buffer) => Reading<Value>,
): Promise<Value | null> {
  return new Promise((resolve) => {
    const alarm = new Alarm(clock);
    let bytes: Buffer = Buffer.alloc(0);
    const finish = (reading: Reading<Value>): void => {
      alarm.clear();
      socket.off('readable', take).off('close', giveUp);
      const rest = bytes.subarray(reading?.length ?? 0);
      if (rest.length > 0 && socket.readable) socket.unshift(rest);
      resolve(reading ? reading.value : null);
    };
    const giveUp = (): void => finish(null);
    const take = (): void => {
      const more: Buffer | null = socket.read();
      if (!more) return;
      bytes = Buffer.concat([bytes, more]);
      const reading = read(bytes);
      if (reading) finish(reading);
    };
    alarm.set(patience, giveUp);
    socket.on('readable', take).on('close', giveUp);
  });
}

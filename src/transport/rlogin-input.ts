import type { LineListener } from '../hub/ports/line.ts';

/** Rows, columns and two sizes in pixels follow, in 16 bits each. */
const WINDOW_SIZE = { mark: Buffer.from('ffff7373', 'hex'), length: 12 };
const NOTHING = Buffer.alloc(0);

/** Parts an RLogin client's window-size messages from its keys, wherever the bytes are split. */
export class RloginInput {
  private readonly listener: Pick<LineListener, 'received' | 'resized'>;
  private unfinished: Buffer = NOTHING;

  constructor(listener: Pick<LineListener, 'received' | 'resized'>) {
    this.listener = listener;
  }

  feed(more: Buffer): void {
    if (this.unfinished === NOTHING && !more.includes(0xff)) {
      this.listener.received(more);
      return;
    }
    let bytes = Buffer.concat([this.unfinished, more]);
    for (;;) {
      const start = startOfMessage(bytes);
      if (start > 0) this.listener.received(bytes.subarray(0, start));
      bytes = bytes.subarray(start);
      if (bytes.length < WINDOW_SIZE.length) break;
      this.listener.resized({ rows: bytes.readUInt16BE(4), columns: bytes.readUInt16BE(6) });
      bytes = bytes.subarray(WINDOW_SIZE.length);
    }
    this.unfinished = bytes.length > 0 ? bytes : NOTHING;
  }
}

/** Where the mark is, or as much of it as there is room for at the end. Otherwise the length. */
function startOfMessage(bytes: Buffer): number {
  const { mark } = WINDOW_SIZE;
  const whole = bytes.indexOf(mark);
  if (whole >= 0) return whole;
  let start = Math.max(0, bytes.length - mark.length + 1);
  while (!bytes.subarray(start).equals(mark.subarray(0, bytes.length - start))) start++;
  return start;
}

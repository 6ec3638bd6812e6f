import { InputMeter } from '../hub/input-meter.ts';
import type { Clock } from '../hub/ports/clock.ts';
import type { Line, LineListener } from '../hub/ports/line.ts';
import type { ByteStream } from '../net/byte-stream.ts';
import { RloginInput } from './rlogin-input.ts';

/** RLogin has no commands for the client, so output needs no translating. */
export class RloginLine implements Line {
  private readonly stream: ByteStream;
  /** The call counts only keys, and window sizes can flood as well. */
  private readonly meter: InputMeter;

  constructor(stream: ByteStream, clock: Clock) {
    this.stream = stream;
    this.meter = new InputMeter(clock);
  }

  get congested(): boolean {
    return this.stream.congested;
  }

  listen(listener: LineListener): void {
    const input = new RloginInput(listener);
    this.stream.listen({
      ...listener,
      received: (bytes) => (this.meter.isFloodedBy(bytes.length) ? listener.flooded() : input.feed(bytes)),
    });
  }

  write(bytes: Buffer): void {
    this.stream.write(bytes);
  }

  close(): void {
    this.stream.close();
  }
}

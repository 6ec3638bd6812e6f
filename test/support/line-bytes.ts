import { FrameWriter } from '../../src/screen/frame-writer.ts';
import type { Canvas } from '../../src/sdk/index.ts';

/** What 8 seconds carry at 2400 baud, less the house's own rows. */
export const MOST_BYTES_FOR_A_SLOW_SCREEN = 8 * 240 - 260;

/** The bytes that a CP437 terminal is sent for each frame in turn, from a blank screen. */
export function bytesOfFrames(frames: Canvas[]) {
  const writer = new FrameWriter('cp437');
  return frames.map((frame) => writer.write(frame).length);
}

/** More than leave within the longest round trip that is made up for. */
const FRAMES_KEPT = 40;

interface SentFrame {
  sentAt: number;
  roundTrip: number | null;
  /** The game time that it showed. */
  now: number;
}

/** The latest frames of a game that is aimed, for working out which one the caller saw as they pressed a key. */
export class FrameHistory {
  private readonly frames: SentFrame[] = [];

  add(frame: SentFrame): void {
    if (this.frames.push(frame) > FRAMES_KEPT) this.frames.shift();
  }

  /** A key that arrives now was pressed at the last frame to have left a round trip ago. Gives its game time. */
  shownAt(ticks: number, usualRoundTrip: number): number | undefined {
    const seen = this.frames.findLast(({ sentAt, roundTrip }) => sentAt + (roundTrip ?? usualRoundTrip) <= ticks);
    return (seen ?? this.frames[0])?.now;
  }
}

/** Made-up callers at the far end of a line, who know nothing but the frames that have reached them. */

import { aimOf, pointerAt } from '../../../doors/darts/aim.ts';
import { bedAt, isSameBed, points, type Spot } from '../../../doors/darts/board.ts';
import { FRAME_MS } from '../../../doors/darts/hand.ts';
import { FrameWriter } from '../../../src/screen/frame-writer.ts';
import { Canvas } from '../../../src/sdk/index.ts';
import { Oche } from './oche.ts';

export const SLOW_BYTES_A_SECOND = 240;
const LONGEST_MADE_UP_FOR = 600;

interface Frame {
  sentAt: number;
  arrivesAt: number;
  /** The pointer, from the aim. */
  off: Spot;
  isOnTarget: boolean;
}

/** How long after the last frame's arrival they press, or null if they go on watching. */
type Eye = (last: Frame, before: Frame, framesSeen: number, rng) => number | null;

const distance = ({ x, y }: Spot) => Math.hypot(x, y);

/** The first three are those of thrower.ts. */
export const EYES: Record<string, Eye> = {
  untimed: (_last, _before, _seen, rng) => rng.int(500, 3000),
  reacting: (last, before, _, rng) =>
    distance(last.off) < 25 && distance(before.off) >= 25 ? rng.int(250, 450) : null,
  timed: (last, before, framesSeen, rng) => {
    const frames = Math.max(1, Math.round((last.sentAt - before.sentAt) / FRAME_MS));
    const step = { x: (last.off.x - before.off.x) / frames, y: (last.off.y - before.off.y) / frames };
    const leeway = 1 + framesSeen / 40;
    const isComing = Math.abs(last.off.x + 2 * step.x) < 10 * leeway && Math.abs(last.off.y + 2 * step.y) < 6 * leeway;
    return distance(step) < 9 * leeway && isComing ? 2.5 * FRAME_MS + rng.int(-70, 70) : null;
  },
  // Whoever would gain if a frame stayed up for longer.
  'waiting for yellow': (last, _before, _seen, rng) => (last.isOnTarget ? rng.int(180, 260) : null),
};

/** Sends a frame when the door asks for one, or as soon after as the line is free. Those between are dropped. */
class Line {
  private readonly writer = new FrameWriter('cp437');
  private readonly canvas = new Canvas();
  private readonly oche: Oche;
  private freeAt = 0;

  constructor(oche: Oche) {
    this.oche = oche;
  }

  send(): Frame {
    const { oche, canvas } = this;
    if (oche.engine.slow) {
      canvas.clear();
      const { length } = this.writer.write(oche.engine.draw(0, canvas));
      this.freeAt = Math.max(this.freeAt, oche.now) + Math.ceil((1000 * length) / SLOW_BYTES_A_SECOND);
    }
    const [aim, pointer] = [aimOf(oche.seen, oche.ui), pointerAt(oche.seen, oche.ui, oche.now)];
    return {
      sentAt: oche.now,
      arrivesAt: Math.max(this.freeAt, oche.now),
      off: { x: pointer.x - aim.x, y: pointer.y - aim.y },
      isOnTarget: isSameBed(bedAt(pointer), bedAt(aim)),
    };
  }

  get nextAt() {
    return Math.max(this.oche.nextFrame ?? Infinity, this.freeAt);
  }
}

/** The three-dart average at treble 20, from the first byte of the first screen. The hub cannot measure a silent terminal's line, if no drop file gives its speed. */
export function averageOver(eye: Eye, { slow = false, isMeasured = true, visits = 100 }) {
  let scored = 0;
  for (let visit = 0; visit < visits; visit++) {
    const oche = new Oche('three', { seed: `visit ${visit}`, slow });
    const line = new Line(oche);
    while (!oche.winners) {
      const frames = [line.send()];
      let pressAt = Infinity;
      while (line.nextAt < pressAt) {
        oche.now = line.nextAt;
        // They keep the arm up, however long they wait.
        if (oche.now - oche.ui.lastKeyAt > 10_000) oche.press(['x']);
        frames.push(line.send());
        const [before, last] = frames.slice(-2);
        if (pressAt === Infinity) pressAt = last.arrivesAt + (eye(last, before, frames.length, oche.rng) ?? Infinity);
      }
      oche.now = pressAt;
      const seenBy = ({ sentAt, arrivesAt }: Frame) =>
        slow && isMeasured ? Math.min(arrivesAt, sentAt + LONGEST_MADE_UP_FOR) : sentAt;
      const shownAt = (frames.findLast((frame) => seenBy(frame) <= pressAt) ?? frames[0]).sentAt;
      scored += points(oche.press([' '], pressAt - shownAt).state.visit.darts.at(-1));
    }
  }
  return scored / visits;
}

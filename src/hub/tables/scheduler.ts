import type { Work } from '../../sdk/index.ts';
import { isUnfinished } from '../../sdk/work.ts';

/** However many jobs wait, a hub that keeps up reads callers' keys again after this long. */
const SLICE_MS = 1;
/** The longer a slice has had to wait, the longer it runs, so that a busy hub still finishes its jobs. */
const SLICE_FOR_EACH_MS_WAITED = 0.5;
const MAX_STEPS = 200_000;

/** Runs doors' heavy work in turns, between other callers' keys. */
export class Scheduler {
  /** Each takes one step, and says whether it has more to do. */
  private readonly jobs: (() => boolean)[] = [];

  /** Work that is a value, or needs only one step, comes straight back, since most moves do. */
  run<Value>(work: Work<Value>): Value | Promise<Value> {
    if (!isUnfinished(work)) return work;
    const first = work.next();
    if (first.done) return first.value;
    return new Promise((resolve, reject) => {
      let steps = 1;
      const job = (): boolean => {
        try {
          if (++steps > MAX_STEPS) throw new RangeError(`the work did not end within ${MAX_STEPS} steps`);
          const step = work.next();
          if (step.done) resolve(step.value);
          return !step.done;
        } catch (error) {
          reject(error);
          return false;
        }
      };
      if (this.jobs.push(job) === 1) this.awaitSlice();
    });
  }

  private awaitSlice(): void {
    const askedAt = performance.now();
    setImmediate(() => this.runSlice(Math.max(SLICE_MS, (performance.now() - askedAt) * SLICE_FOR_EACH_MS_WAITED)));
  }

  private runSlice(milliseconds: number): void {
    const until = performance.now() + milliseconds;
    do {
      const job = this.jobs.shift();
      if (job?.()) this.jobs.push(job);
    } while (this.jobs.length > 0 && performance.now() < until);
    if (this.jobs.length > 0) this.awaitSlice();
  }
}

import type { Work } from '../../sdk/index.ts';
import { isUnfinished } from '../../sdk/work.ts';

/** However many jobs wait, callers' keys are read again after this long. */
const SLICE_MS = 1;
const MAX_STEPS = 200_000;

/** Runs doors' heavy work in turns, between other callers' keys. */
export class Scheduler {
  /** Each takes one step, and says whether it has more to do. */
  private readonly jobs: (() => boolean)[] = [];

  /** Work that is already a value comes straight back, since most moves are. */
  run<Value>(work: Work<Value>): Value | Promise<Value> {
    if (!isUnfinished(work)) return work;
    return new Promise((resolve, reject) => {
      let steps = 0;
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
      if (this.jobs.push(job) === 1) setImmediate(() => this.runSlice());
    });
  }

  private runSlice(): void {
    const until = performance.now() + SLICE_MS;
    do {
      const job = this.jobs.shift();
      if (job?.()) this.jobs.push(job);
    } while (this.jobs.length > 0 && performance.now() < until);
    if (this.jobs.length > 0) setImmediate(() => this.runSlice());
  }
}

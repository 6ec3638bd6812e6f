import type { Work } from './door.ts';

export function isUnfinished<Value>(work: Work<Value>): work is Generator<void, Value, void> {
  return Object.prototype.toString.call(work) === '[object Generator]';
}

/** Runs work to its end in one go, for tests and tools. The hub runs it in slices instead. */
export function finish<Value>(work: Work<Value>): Value {
  if (!isUnfinished(work)) return work;
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Goes on from work's result, at once if it has one. */
export function andThen<Value, Next>(work: Work<Value>, next: (value: Value) => Next): Work<Next> {
  return isUnfinished(work) ? inTurn(work, next) : next(work);
}

function* inTurn<Value, Next>(
  work: Generator<void, Value, void>,
  next: (value: Value) => Next,
): Generator<void, Next, void> {
  return next(yield* work);
}

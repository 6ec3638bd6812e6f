/**
 * Calls into Windows' own libraries, through koffi. We depend on its compiled part alone, which only Windows installs:
 * the `koffi` package adds an install script, and nothing that we use.
 */

import { createRequire } from 'node:module';

/** The result of a `void *`. Null is the null pointer. */
export type Pointer = bigint | null;

export type Native<Arguments extends unknown[], Result> = ((...given: Arguments) => Result) & {
  /** Makes the call on another thread. The process cannot exit until it returns. */
  async(...given: [...Arguments, (error: Error | null, result: Result) => void]): void;
};

export interface Library {
  /** Takes a C prototype. A Buffer may be passed for any pointer. */
  func<Arguments extends unknown[], Result>(prototype: string): Native<Arguments, Result>;
}

interface Koffi {
  load(name: string): Library;
}

/** Nothing is loaded before the first call, so any system may import a module that uses this. */
export function library(name: `${string}.dll`): Library {
  const compiled = `@koromix/koffi-win32-${process.arch}`;
  let koffi: Koffi;
  try {
    koffi = createRequire(import.meta.url)(compiled);
  } catch (cause) {
    throw new Error(`${compiled} cannot be loaded; install Doorhouse again on 64-bit Node, without --omit=optional`, {
      cause,
    });
  }
  return koffi.load(name);
}

/** For a module's table of functions, which is bound when it is first needed. */
export function lazily<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => (made ??= make());
}

/**
 * A refusal in one line: file, field, cause, cure. It never quotes what a drop file holds, because a shifted file can
 * put the caller's password on any line.
 */
export class DropFileError extends Error {
  override name = 'DropFileError';

  constructor(path: string, problem: string) {
    super(`${path}: ${problem}`.replace(/[\p{Cc}\u2028\u2029]/gu, '?'));
  }
}

export const WRITE_AFRESH = 'check which drop file the BBS writes for this door, and have it write a new one';

/** The result of `attempt`, or null if it was refused. */
export function unlessRefused<T>(attempt: () => T): T | null {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof DropFileError) return null;
    throw error;
  }
}

/** Paths as sysops write them, who often come from Windows. Each fault finishes the sentence "... must be". */

const CONTROL = /\p{Cc}/u;
/** Outside a path key, a tab or a line end may be meant. Straight after a drive, or a backspace in a word, is not. */
const LOST_BACKSLASH = /(?:^|[\s=])[a-z]:\p{Cc}\w|\w[\b\f]\w/iu;
const FOR_A_SHELL =
  /^~(?:[\w.-]*(?=[\\/])|$)|^(?:\$[A-Z_]+|\$home|\$\{\w+\}|\$[Ee]nv:\w+)(?=[\\/]|$)|(?<=^|[\\/])%[\w()]{2,}%/;
const ON_WINDOWS = /^(?:[a-z]:.|\\|(?:lpt\d|prn):?$)/i;

export const SINGLE_QUOTES =
  "in 'single quotes', since in double quotes a backslash and the letter after it are read as a control character";

export function hasLostBackslash(text: string): boolean {
  return LOST_BACKSLASH.test(text);
}

/** For a path of any system, such as one inside DOS. */
export function escapeFault(written: string): string | null {
  return CONTROL.test(written) ? SINGLE_QUOTES : null;
}

/** For a path that this machine is to open. */
export function pathFault(written: string, platform = process.platform): string | null {
  const path = written.trim();
  if (CONTROL.test(written)) return SINGLE_QUOTES;
  if (/^".*"$/.test(path)) return 'in one pair of quotes, not two';
  const [variable] = FOR_A_SHELL.exec(path) ?? [];
  if (variable) return `the whole path, since ${variable} is not expanded`;
  if (platform === 'win32' || !ON_WINDOWS.test(path)) return null;
  return `a path on this machine, such as "/srv/bbs", and not the DOS or Windows path ${path}`;
}

/** `text\new.blt` means the same on every system. */
export function withLocalSlashes(written: string): string {
  return process.platform === 'win32' ? written : written.replaceAll('\\', '/');
}

/** By the names that a browser gives them. */
const KEY_BYTES: Record<string, string> = {
  ...{ Enter: '\r', Escape: '\x1b', Tab: '\t', Backspace: '\x7f' },
  ...{ ArrowUp: '\x1b[A', ArrowDown: '\x1b[B', ArrowRight: '\x1b[C', ArrowLeft: '\x1b[D' },
  ...{ Home: '\x1b[H', End: '\x1b[F', PageUp: '\x1b[5~', PageDown: '\x1b[6~', Delete: '\x1b[3~' },
};

const WITH_CTRL: Record<string, string> = { u: '\x15', l: '\x0c' };

/** For a key as the hub names it. */
export function bytesOf(key: string): string {
  return KEY_BYTES[key] ?? KEY_BYTES[`Arrow${key}`] ?? key;
}

/** For a key that is not text. Outside the terminal Tab moves the focus, as on any page, and F2 stands in for it. */
export function commandBytesOf({ key, ctrlKey, altKey, metaKey, isComposing }: KeyboardEvent): string | undefined {
  if (key === 'Tab' || isComposing || altKey || metaKey) return undefined;
  return ctrlKey ? WITH_CTRL[key] : KEY_BYTES[key === 'F2' ? 'Tab' : key];
}

export function clickBytes(x: number, y: number): string {
  return `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;
}

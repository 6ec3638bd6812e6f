import type { Terminal } from './terminal.ts';

/** The column and row of the lowest place where the words show, once they do. */
export async function placeOf(screen: Pick<Terminal, 'sees' | 'lines'>, words: string): Promise<[number, number]> {
  await screen.sees(words);
  const lines = await screen.lines();
  const y = lines.findLastIndex((line) => line.includes(words));
  return [lines[y].indexOf(words), y];
}

export const clickBytes = (x: number, y: number) => `\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`;

export function click(terminal: Terminal, x: number, y: number) {
  terminal.type(clickBytes(x, y));
}

export async function clickOn(terminal: Terminal, words: string) {
  click(terminal, ...(await placeOf(terminal, words)));
}

import { Terminal } from './terminal.ts';

/** A caller at an Atari, whose screen is read as SyncTERM's manual describes it. It shares no code with src/. */
export class Atari extends Terminal {
  constructor() {
    super('plain', { columns: 40 });
  }

  override receive(bytes: Buffer) {
    this.raw += bytes.toString('latin1');
  }

  /** With all that has scrolled off. Bytes that are controls in ASCII are pictures here. */
  override async lines() {
    const rows = [''];
    for (const byte of this.raw.replaceAll('\xfd', '')) {
      const row = rows.pop() ?? '';
      if (byte === '}') rows.splice(0, rows.length, '');
      else if (byte === '\x9b') rows.push(row, '');
      else rows.push(byte === '~' ? row.slice(0, -1) : row + (byte < ' ' || byte > '|' ? '▒' : byte));
      if (rows.at(-1)?.length === 40) rows.push('');
    }
    return rows;
  }

  override type(text: string) {
    this.send(Buffer.from(text.replaceAll('\r', '\x9b').replaceAll('\b', '~').replaceAll('\t', '\x7f'), 'latin1'));
  }
}

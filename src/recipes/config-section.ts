/** Adding a section at the end of the config, in the file's own encoding and line ends. No other byte changes. */

import { closeSync, fsyncSync, ftruncateSync, openSync, rmSync, writeSync } from 'node:fs';
import { stringify } from 'smol-toml';
import { decodeToml, plainKey, readToml, type Table } from '../config/toml.ts';
import { findAnyCase } from '../dropfile/files.ts';
import type { Home } from '../home/home.ts';
import { Problem } from '../home/problem.ts';
import { encodeText } from '../text/decode.ts';
import { printable } from './entries.ts';

const CTRL_Z = '\x1a';

export interface ConfigEdit {
  before: Buffer;
  after: Buffer;
  /** Where they begin to differ: the end of the file, or DOS's mark for it. */
  offset: number;
}

export function sectionLines(config: Buffer, code: string, section: Table, remarks: string[]): string[] {
  // [Hosted.a] and [hosted.b] would be one key given twice.
  const hosted = Object.keys(readToml(config)).find((key) => plainKey(key) === 'hosted') ?? 'hosted';
  const [heading = '', ...keys] = stringify({ [hosted]: { [code]: section } })
    .split('\n')
    .filter(Boolean)
    .map((line) => line.replace(/ = \[ (.*) \]$/, ' = [$1]'));
  return [heading, ...remarks.map((remark) => `# ${printable(remark)}`), ...keys];
}

function endOfText(bytes: Buffer, mark: Buffer): number {
  let offset = 0;
  while (offset + mark.length <= bytes.length && !mark.equals(bytes.subarray(offset, offset + mark.length)))
    offset += mark.length;
  return offset;
}

export function withLinesAdded(before: Buffer, lines: string[]): ConfigEdit {
  const { text: whole, encoding } = decodeToml(before);
  const [text = ''] = whole.split(CTRL_Z);
  const lineEnd = /\r\r\n|\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
  const gap = text === '' ? [] : /[\r\n]$/.test(text) ? [''] : ['', ''];
  const added = encodeText([...gap, ...lines, ''].join(lineEnd), encoding);
  if (!added) throw new Problem(`the door's section has characters that ${encoding} lacks; save the config as UTF-8`);
  const offset = endOfText(before, encodeText(CTRL_Z, encoding) ?? Buffer.from(CTRL_Z));
  return { before, offset, after: Buffer.concat([before.subarray(0, offset), added, before.subarray(offset)]) };
}

/** In place, so that the file keeps its owner, its mode and any link to it. A failure puts it back as it was. */
export function saveEdit(home: Home, { before, after, offset }: ConfigEdit): void {
  const existing = findAnyCase(home.config)?.path;
  // Windows cannot cut back a file that was opened for appending.
  const isAppended = offset === before.length && process.platform !== 'win32';
  const descriptor = openSync(existing ?? home.config, isAppended ? 'a' : existing ? 'r+' : 'wx');
  const writeFrom = (bytes: Buffer): void => {
    for (let at = offset; at < bytes.length; ) at += writeSync(descriptor, bytes, at, bytes.length - at, at);
  };
  try {
    writeFrom(after);
    fsyncSync(descriptor);
  } catch (error) {
    ftruncateSync(descriptor, before.length);
    writeFrom(before);
    if (!existing) rmSync(home.config);
    throw error;
  } finally {
    closeSync(descriptor);
  }
}

/** Zips and doors of our own making. The zips are built by hand, so that they can be as odd as real ones. */

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import { crc32, deflateRawSync } from 'node:zlib';
import { Installation } from '../support/installation.ts';
import { putFile, scratchFolder } from '../support/scratch.ts';

export const DOS_PROGRAM = 'MZ a made-up DOS program';
export const WINDOWS_PROGRAM = 'MZ \0\0 This program cannot be run in DOS mode.';
export const LINUX_PROGRAM = '\x7fELF a made-up native program';

export const CASTLE_RECIPE = `programs = ["CASTLE.EXE"]
[door]
name = "Sample Castle"
command = ["CASTLE.EXE", "NODE{node}.CFG"]
line = "dosbox"
nodes = 2
[files]
"NODE{node}.CFG" = ['D:\\DOOR.SYS', "NODE {node}"]
`;

/** Names are bytes, written as Latin-1. Every file is dated 4 March 1995. */
export function zipOf(files) {
  const [locals, centrals] = [[], []];
  let offset = 0;
  for (const [path, given] of Array.isArray(files) ? files : Object.entries(files)) {
    const file = typeof given === 'string' || Buffer.isBuffer(given) ? { content: given } : given;
    const { content = '', method = 8, flags = 0, mode = 0 } = file;
    const [name, bytes] = [Buffer.from(path, 'latin1'), Buffer.from(content, 'latin1')];
    const packed = method === 8 ? deflateRawSync(bytes) : bytes;
    const shared = Buffer.alloc(26);
    for (const [index, value] of [20, flags, method, 12 << 11, (15 << 9) | (3 << 5) | 4].entries())
      shared.writeUInt16LE(value, 2 * index);
    for (const [index, value] of [file.crc ?? crc32(bytes), packed.length, file.size ?? bytes.length].entries())
      shared.writeUInt32LE(value, 10 + 4 * index);
    shared.writeUInt16LE(name.length, 22);
    const tail = Buffer.alloc(14);
    tail.writeUInt16LE(mode, 8);
    tail.writeUInt32LE(offset, 10);
    locals.push(Buffer.concat([Buffer.from('PK\x03\x04'), shared, name, packed]));
    centrals.push(Buffer.concat([Buffer.from(`PK\x01\x02\x14${mode ? '\x03' : '\0'}`), shared, tail, name]));
    offset += locals.at(-1).length;
  }
  const directory = Buffer.concat(centrals);
  const end = Buffer.from('PK\x05\x06'.padEnd(22, '\0'));
  end.writeUInt16LE(centrals.length, 8);
  end.writeUInt16LE(centrals.length, 10);
  end.writeUInt32LE(directory.length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...locals, directory, end]);
}

/** Every file and folder below, with its content. */
export function treeOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).sort();
  const contentOf = (path) => (statSync(path).isDirectory() ? null : readFileSync(path, 'latin1'));
  return Object.fromEntries(paths.map((path) => [path.replaceAll(sep, '/'), contentOf(join(folder, path))]));
}

/** A home that has the castle's recipe. */
export class Sysop extends Installation {
  readonly downloads = scratchFolder();

  constructor(recipe = CASTLE_RECIPE) {
    super();
    if (recipe) this.put('config/recipes/castle.toml', recipe);
  }

  /** Takes a zip's bytes, or the files to put in one. */
  add(zip, ...words) {
    const path = putFile(join(this.downloads, 'door.zip'), Buffer.isBuffer(zip) ? zip : zipOf(zip));
    return this.run('hosted', 'add', path, ...words);
  }

  files(code = 'castle') {
    return treeOf(join(this.home, 'hosted', code));
  }

  get config() {
    return this.read('config/doorhouse.toml');
  }
}

import { lstatSync, readdirSync, readFileSync, type Stats, statSync } from 'node:fs';
import { Problem } from '../home/problem.ts';
import { decodeText } from '../text/decode.ts';
import { type Entry, insidePath, isMacMetadata, MAX_BYTES, type SizeLimit } from './entries.ts';
import { readZip } from './read-zip.ts';

interface Listed {
  path: string;
  /** In bytes, since a DOS name that was copied as it stood is not UTF-8. */
  source: Buffer;
  stats: Stats;
}

function listFolder(folder: Buffer, prefix: string, limit: SizeLimit): Listed[] {
  return readdirSync(folder, 'buffer').flatMap((name) => {
    const path = insidePath(prefix + decodeText(name, 'CP437').text);
    if (isMacMetadata(path)) return [];
    const source = Buffer.concat([folder, Buffer.from('/'), name]);
    const stats = lstatSync(source);
    if (!stats.isFile() && !stats.isDirectory())
      throw new Problem(`${path} is ${stats.isSymbolicLink() ? 'a link' : 'not a plain file'}; move it away`);
    limit.count(stats.isFile() ? stats.size : 0);
    return [{ path, source, stats }, ...(stats.isDirectory() ? listFolder(source, `${path}/`, limit) : [])];
  });
}

/** Everything in a zip or a folder. */
export async function readSource(path: string, limit: SizeLimit): Promise<Entry[]> {
  const found = statSync(path);
  if (found.isDirectory())
    return listFolder(Buffer.from(path), '', limit).map(({ path, source, stats }) => ({
      path,
      bytes: stats.isFile() ? readFileSync(source) : null,
      modified: stats.mtime,
      isExecutable: (stats.mode & 0o100) !== 0,
    }));
  if (!found.isFile()) throw new Problem('it is neither a zip nor a folder');
  if (found.size > MAX_BYTES) throw new Problem(`it is over ${MAX_BYTES >> 20} MB`);
  return readZip(readFileSync(path), limit);
}

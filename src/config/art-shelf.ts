import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, findAnyCase } from '../dropfile/files.ts';
import { type Home, PACKAGE_FOLDER } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import type { Log } from '../hub/ports/services.ts';
import { MAX_ART_BYTES, readArt } from '../screen/ansi-art.ts';
import type { Canvas } from '../screen/canvas.ts';

export function readArtFile({ path, stats }: Entry): Canvas {
  try {
    if (!stats.isFile()) throw new Problem('it is not a regular file');
    if (stats.size > MAX_ART_BYTES) throw new Problem(`it is over ${MAX_ART_BYTES / 1024} KB`);
    return readArt(readFileSync(path));
  } catch (error) {
    throw new Problem(`${path}: ${reasonOf(error)}`);
  }
}

/** Title art by name: the sysop's if it can be read, else ours or the door's. A file is read again only when it has changed. */
export class ArtShelf {
  private readonly folders: string[];
  private readonly log: Log;
  private readonly doorArt: (id: string) => string | undefined;
  private readonly known = new Map<string, { stamp: string; art: Canvas | null }>();

  constructor(home: Home, log: Log, doorArt: (id: string) => string | undefined = () => undefined) {
    this.doorArt = doorArt;
    this.folders = [home.art, join(PACKAGE_FOLDER, 'ansi')];
    this.log = log;
  }

  get(name: string): Canvas | null {
    for (const folder of this.folders) {
      const art = this.read(join(folder, `${name}.ans`));
      if (art) return art;
    }
    const own = this.doorArt(name);
    return own ? this.read(own) : null;
  }

  private read(path: string): Canvas | null {
    const known = this.known.get(path);
    const latest: { stamp: string; art: Canvas | null } = { stamp: 'out of reach', art: null };
    try {
      const file = findAnyCase(path);
      if (!file) return null;
      latest.stamp = `${file.path} ${file.stats.ctimeMs} ${file.stats.size}`;
      latest.art = known?.stamp === latest.stamp ? known.art : readArtFile(file);
    } catch (error) {
      if (known?.stamp !== latest.stamp) this.log.error('Art cannot be shown', error);
    }
    this.known.set(path, latest);
    return latest.art;
  }
}

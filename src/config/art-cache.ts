import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Entry, findAnyCase } from '../dropfile/files.ts';
import { type Home, PACKAGE_FOLDER } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import type { Log } from '../hub/ports/services.ts';
import { MAX_ART_BYTES, readingArt } from '../screen/ansi-art.ts';
import type { Canvas } from '../screen/canvas.ts';
import { finish } from '../sdk/work.ts';

const OUR_ART = join(PACKAGE_FOLDER, 'ansi');
const SHARED_LOOK_MS = 50;
/** A larger file would keep other callers waiting while it was read. */
const MOST_BYTES_AT_ONCE = 24 * 1024;

function* readingArtFile({ path, stats }: Entry): Generator<void, Canvas, void> {
  try {
    if (!stats.isFile()) throw new Problem('it is not a regular file');
    if (stats.size > MAX_ART_BYTES) throw new Problem(`it is over ${MAX_ART_BYTES / 1024} KB`);
    return yield* readingArt(readFileSync(path));
  } catch (error) {
    throw new Problem(`${path}: ${reasonOf(error)}`);
  }
}

export function readArtFile(file: Entry): Canvas {
  return finish(readingArtFile(file));
}

interface Known {
  stamp: string;
  art: Canvas | null;
}

/** Title art by name: the sysop's if it can be read, else ours or the door's. A file is read again only when it has changed. */
export class ArtCache {
  private readonly folder: string;
  private readonly log: Log;
  private readonly doorArt: (id: string) => string | undefined;
  private readonly hasOtherCallers: () => boolean;
  private readonly lastLooks = new Map<string, { art: Canvas | null; at: number }>();
  private readonly known = new Map<string, Known>();

  constructor(
    home: Home,
    log: Log,
    doorArt: (id: string) => string | undefined = () => undefined,
    hasOtherCallers = (): boolean => false,
  ) {
    this.doorArt = doorArt;
    this.hasOtherCallers = hasOtherCallers;
    this.folder = home.art;
    this.log = log;
  }

  /** Looking in the folders is a third of the work of greeting a caller, so a crowd shares one look. */
  get(name: string): Canvas | null {
    const last = this.lastLooks.get(name);
    if (last && performance.now() - last.at < SHARED_LOOK_MS && this.hasOtherCallers()) return last.art;
    const art = this.look(name);
    this.lastLooks.set(name, { art, at: performance.now() });
    return art;
  }

  private look(name: string): Canvas | null {
    const inHome = (wanted: string): Canvas | null => this.read(join(this.folder, `${wanted}.ans`));
    const sysops = inHome(name);
    // A sysop who has replaced a picture does not want ours shown to narrow callers either.
    const wide = name.replace(/-narrow$/, '');
    const isReplaced = wide !== name && this.folder !== OUR_ART && inHome(wide) !== null;
    if (sysops || isReplaced) return sysops;
    const ours = this.read(join(OUR_ART, `${name}.ans`));
    if (ours) return ours;
    const own = this.doorArt(name);
    return own ? this.read(own) : null;
  }

  private read(path: string): Canvas | null {
    const known = this.known.get(path);
    const latest: Known = { stamp: 'out of reach', art: null };
    try {
      const file = findAnyCase(path);
      if (!file) return null;
      latest.stamp = `${file.path} ${file.stats.ctimeMs} ${file.stats.size}`;
      if (known?.stamp === latest.stamp) return known.art;
      if (file.stats.size > MOST_BYTES_AT_ONCE && this.hasOtherCallers()) void this.readSlowly(file, latest, known);
      else latest.art = readArtFile(file);
    } catch (error) {
      if (known?.stamp !== latest.stamp) this.log.error('Art cannot be shown', error);
    }
    this.known.set(path, latest);
    return latest.art;
  }

  private async readSlowly(file: Entry, latest: Known, earlier: Known | undefined): Promise<void> {
    const reading = readingArtFile(file);
    latest.art = earlier?.art ?? null;
    try {
      for (;;) {
        await nextTurn();
        const { done, value } = reading.next();
        if (!done) continue;
        latest.art = value;
        return;
      }
    } catch (error) {
      latest.art = null;
      this.log.error('Art cannot be shown', error);
    }
  }
}

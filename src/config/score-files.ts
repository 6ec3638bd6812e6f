/** The score files that hosted doors write. They are outside data, and what they show is made public. */

import { constants, fstatSync, lstatSync, readSync, realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { type Entry, findAnyCase, withRegularFile } from '../dropfile/files.ts';
import type { Home } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import { scorePicture } from '../hub/hosted/score-picture.ts';
import { SECOND } from '../hub/ports/clock.ts';
import type { ScoreSource } from '../hub/ports/hosting.ts';
import type { Canvas } from '../screen/canvas.ts';
import { foreignFormatOf, splitSauce } from '../screen/sauce.ts';
import { finish } from '../sdk/index.ts';
import { decodeArt } from '../text/decode.ts';
import type { HostedConfig } from './hosted.ts';

const MAX_BYTES = 128 * 1024;
/** A file that stops in the middle of a line is taken to be half written for this long. */
const TIME_TO_WRITE = 2 * SECOND;

interface ScoreFile extends Entry {
  folder: string;
}

interface Reading {
  picture: Canvas | null;
  endsItsLine: boolean;
}

/** Null when the door has written none. */
export function findScoreFile(home: Home, { folder, scores }: HostedConfig): ScoreFile | null {
  const top = scores ? findAnyCase(resolve(home.folder, folder)) : null;
  const file = top && scores ? findAnyCase(join(top.path, scores)) : null;
  return top && file && { ...file, folder: top.path };
}

function refusal(path: string, cause: string, { code }: HostedConfig): Problem {
  return new Problem(`${path} ${cause}; in [hosted.${code}], let scores name the text file that the door writes`);
}

/** One byte more than the limit tells that there is more. */
function startOf({ path, stats, folder }: ScoreFile, door: HostedConfig): Buffer {
  if (!stats.isFile()) throw refusal(path, 'is not a regular file', door);
  return withRegularFile(path, constants.O_RDONLY, (descriptor) => {
    // Asked once it is open, so that it cannot be swapped in between.
    const real = realpathSync(path);
    if (!real.startsWith(join(realpathSync(folder), sep)) || lstatSync(real).ino !== fstatSync(descriptor).ino)
      throw refusal(path, "leads out of the door's folder", door);
    const bytes = Buffer.alloc(MAX_BYTES + 1);
    return bytes.subarray(0, readSync(descriptor, bytes, 0, bytes.length, 0));
  });
}

/** A door that talks UTF-8 may still write its bulletin in CP437. */
function textOf(content: Buffer, { encoding }: HostedConfig): string {
  const [utf8 = ''] = new TextDecoder().decode(content, { stream: true }).split('\x1a', 1);
  return encoding === 'utf8' && !utf8.includes('\ufffd') ? utf8 : decodeArt(content);
}

export function* readingScoreFile(file: ScoreFile, door: HostedConfig): Generator<void, Reading, void> {
  const bytes = startOf(file, door);
  const { content, sauce } = splitSauce(bytes);
  const isCutShort = bytes.length > MAX_BYTES && !bytes.includes('\x1a');
  // Half a line could be half a score.
  const end = (isCutShort && bytes.lastIndexOf('\n') + 1) || content.length;
  const text = textOf(bytes.subarray(0, end), door).replace(/(?<!\0)\0+$/, '');
  // A door's player records, which may hold passwords, are known by their zero bytes.
  const isBinary = text.split('\0').length - 1 > text.length / 25;
  if (isBinary || foreignFormatOf(bytes) || sauce?.isAnsi === false)
    throw refusal(file.path, 'is not ANSI or plain text', door);
  yield;
  return { picture: yield* scorePicture(text, isCutShort), endsItsLine: text.endsWith('\n') };
}

/** A file is read again only when it has changed. */
export class ScoreFiles implements ScoreSource {
  private readonly home: Home;
  private readonly doors: () => HostedConfig[];
  private readonly report: (fault: string) => void;
  private readonly known = new Map<string, { stamp: string; picture: Canvas | null }>();
  private readonly faults = new Map<string, string>();

  /** Each fault is reported once for as long as it lasts. */
  constructor(home: Home, doors: () => HostedConfig[], report: (fault: string) => void) {
    this.home = home;
    this.doors = doors;
    this.report = report;
  }

  get(code: string): Canvas | null {
    return finish(this.getting(code));
  }

  *getting(code: string): Generator<void, Canvas | null, void> {
    const door = this.doors().find((each) => each.code === code);
    try {
      const picture = door ? yield* this.reading(door) : null;
      this.faults.delete(code);
      return picture;
    } catch (error) {
      const fault = `The scores of ${code} cannot be shown: ${reasonOf(error)}`;
      if (this.faults.get(code) !== fault) this.report(fault);
      this.faults.set(code, fault);
      return null;
    }
  }

  forget(code: string): void {
    this.known.delete(code);
  }

  private *reading(door: HostedConfig): Generator<void, Canvas | null, void> {
    const file = findScoreFile(this.home, door);
    if (!file) return null;
    const { ino, ctimeMs, mtimeMs, size } = file.stats;
    const stamp = [file.path, ino, ctimeMs, size, door.encoding].join();
    const known = this.known.get(door.code);
    if (known?.stamp === stamp) return known.picture;
    const { picture, endsItsLine } = yield* readingScoreFile(file, door);
    if (known && !endsItsLine && Math.abs(Date.now() - mtimeMs) < TIME_TO_WRITE) return known.picture;
    this.known.set(door.code, { stamp, picture });
    return picture;
  }
}

import { basename, dirname } from 'node:path';
import { candidatesIn, chooseDropFile } from './choose.ts';
import { DropFileError, unlessRefused } from './error.ts';
import { readSmallFile } from './files.ts';
import { CODECS, codecNamed, KNOWN_NAMES } from './registry.ts';
import { sameName } from './text.ts';
import type { Codec, DropFile, Facts, Field, FoundFacts, Reading } from './types.ts';

interface Decoded {
  path: string;
  codec: Codec;
  reading: Reading;
}

/** A file with an unusual name is safe to read only if exactly one format fits it. */
function recognise(path: string, now: number): Decoded {
  const bytes = readSmallFile(path);
  const [only, rival] = CODECS.flatMap((codec) => {
    const reading = unlessRefused(() => codec.read({ path, bytes, now }));
    return reading ? [{ path, codec, reading }] : [];
  });
  if (only && !rival) return only;
  throw new DropFileError(path, `neither its name nor its content shows a format; use one of ${KNOWN_NAMES}`);
}

function decode(path: string, now: number): Decoded {
  const codec = codecNamed(path);
  if (!codec) return recognise(path, now);
  return { path, codec, reading: codec.read({ path, bytes: readSmallFile(path, codec.maxBytes), now }) };
}

/** A companion may be left over from an earlier call, so it counts only if it names the same caller. */
function findCompanion(main: Decoded, node: number | undefined, now: number, notes: string[]): Decoded | null {
  const format = main.codec.companion;
  const name = main.reading.name?.value;
  if (!format || !name) return null;
  for (const { path } of unlessRefused(() => candidatesIn(dirname(main.path), node, format)) ?? []) {
    const companion = unlessRefused(() => decode(path, now));
    if (companion && sameName(companion.reading.name?.value ?? '', name)) {
      notes.push(`${basename(path)} names the same caller, so it fills the gaps.`);
      return companion;
    }
    notes.push(`${basename(path)} is ignored: it ${companion ? 'names another caller' : 'cannot be read'}.`);
  }
  return null;
}

function merge(main: Decoded, companion: Decoded | null): Facts & Pick<DropFile, 'sources'> {
  const sources: DropFile['sources'] = {};
  function take<F extends Field>(field: F, files = [main, companion]): NonNullable<Facts[F]> | null {
    for (const file of files) {
      const values: FoundFacts | undefined = file?.reading;
      const found = values?.[field];
      if (!file || !found) continue;
      sources[field] = `${basename(file.path)} ${found.where}`;
      return found.value;
    }
    return null;
  }
  return {
    name: take('name'),
    alias: take('alias'),
    node: take('node'),
    secondsLeft: take('secondsLeft', main.codec.prefersCompanionTime ? [companion, main] : [main, companion]),
    ansi: take('ansi'),
    charset: take('charset'),
    speed: take('speed'),
    link: take('link'),
    handle: take('handle'),
    software: take('software'),
    boardName: take('boardName'),
    sysopName: take('sysopName'),
    sources,
  };
}

/**
 * Reads the drop file at a path, or the newest one in a folder. `node` chooses among DORINFO files, and stands in when
 * the file gives no node. `now` is what a deadline is measured from.
 */
export function readDropFile(path: string, options: { node?: number; now?: number } = {}): DropFile {
  const { node, now = Date.now() } = options;
  const choice = chooseDropFile(path, node);
  const main = decode(choice.path, now);
  const notes = [...choice.notes, ...(main.reading.notes ?? [])];
  if (!codecNamed(main.path)) notes.push(`The file's name is unusual, but its content is ${main.codec.title}.`);
  const companion = findCompanion(main, node, now, notes);
  const facts = merge(main, companion);
  if (facts.node === null && node !== undefined) {
    facts.node = node;
    facts.sources.node = '--node';
  }
  const aliasIsCut = (main.reading.alias ? main : companion)?.reading.aliasIsCut ?? false;
  if (aliasIsCut) notes.push("The alias is the name cut to Synchronet's chat handle, so the name is shown.");
  return {
    format: main.codec.id,
    path: main.path,
    companion: companion && { format: companion.codec.id, path: companion.path },
    ...facts,
    displayName: (aliasIsCut ? null : facts.alias) ?? facts.name ?? '',
    expired: main.reading.expired ?? false,
    notes,
  };
}

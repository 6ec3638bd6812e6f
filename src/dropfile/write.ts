import { constants, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { DropFileError } from './error.ts';
import { withRegularFile } from './files.ts';
import { type DropFileCall, type FittedCall, fitCall } from './writers/call.ts';
import { callinfoBbs } from './writers/callinfo-bbs.ts';
import { chainTxt } from './writers/chain-txt.ts';
import { doorSys } from './writers/door-sys.ts';
import { door32Sys } from './writers/door32-sys.ts';
import { doorfileSr } from './writers/doorfile-sr.ts';
import { dorinfo, dorinfoName } from './writers/dorinfo.ts';
import { pcboardSys } from './writers/pcboard-sys.ts';
import { sfdoorsDat } from './writers/sfdoors-dat.ts';

export type { DropFileCall };

export const WRITTEN_FORMATS = [
  'door.sys',
  'door32.sys',
  'dorinfo',
  'chain.txt',
  'pcboard.sys',
  'callinfo.bbs',
  'sfdoors.dat',
  'doorfile.sr',
] as const;

export type WrittenFormat = (typeof WRITTEN_FORMATS)[number];

const WRITERS: Record<WrittenFormat, (call: FittedCall) => Buffer> = {
  'door.sys': doorSys,
  'door32.sys': door32Sys,
  dorinfo,
  'chain.txt': chainTxt,
  'pcboard.sys': pcboardSys,
  'callinfo.bbs': callinfoBbs,
  'sfdoors.dat': sfdoorsDat,
  'doorfile.sr': doorfileSr,
};

/** A drop file's bytes, and its name in capitals. Throws a DropFileError for a value that cannot be fitted. */
export function encodeDropFile(format: WrittenFormat, call: DropFileCall): { fileName: string; bytes: Buffer } {
  if (!WRITTEN_FORMATS.includes(format)) {
    throw new DropFileError('Drop file', `that format cannot be written; use one of ${WRITTEN_FORMATS.join(', ')}`);
  }
  const fitted = fitCall(call);
  const fileName = format === 'dorinfo' ? dorinfoName(fitted.node) : format.toUpperCase();
  return { fileName, bytes: WRITERS[format](fitted) };
}

/** Writes a drop file into a folder that exists, in place of any of that name, and returns its path. */
export function writeDropFile(folder: string, format: WrittenFormat, call: DropFileCall): string {
  if (typeof folder !== 'string' || folder.trim() === '') {
    throw new DropFileError('Drop file', 'there is no folder to write it in; give the path of one that exists');
  }
  const { fileName, bytes } = encodeDropFile(format, call);
  const path = join(folder, fileName);
  const access = constants.O_WRONLY | constants.O_CREAT | constants.O_TRUNC;
  withRegularFile(path, access, (descriptor) => writeFileSync(descriptor, bytes));
  return path;
}

import { basename } from 'node:path';
import { bbsdevDrp } from './formats/bbsdev-drp.ts';
import { callinfoBbs } from './formats/callinfo-bbs.ts';
import { chainTxt } from './formats/chain-txt.ts';
import { doorSys } from './formats/door-sys.ts';
import { door32Sys } from './formats/door32-sys.ts';
import { doorfileSr } from './formats/doorfile-sr.ts';
import { dorinfo } from './formats/dorinfo.ts';
import { exitinfoBbs } from './formats/exitinfo-bbs.ts';
import { pcboardSys } from './formats/pcboard-sys.ts';
import { sfdoorsDat } from './formats/sfdoors-dat.ts';
import { tribbsSys } from './formats/tribbs-sys.ts';
import { userinfoDat } from './formats/userinfo-dat.ts';
import { usersSys } from './formats/users-sys.ts';
import { xtrnDat } from './formats/xtrn-dat.ts';
import type { Codec } from './types.ts';

/** In the order that breaks a tie between files written together: those that say most about the call come first. */
export const CODECS: readonly Codec[] = [
  bbsdevDrp,
  door32Sys,
  xtrnDat,
  pcboardSys,
  doorSys,
  chainTxt,
  tribbsSys,
  sfdoorsDat,
  callinfoBbs,
  dorinfo,
  doorfileSr,
  userinfoDat,
  exitinfoBbs,
  usersSys,
];

export const KNOWN_NAMES = CODECS.map((codec) => codec.title).join(', ');

/** The codec for a file, going by its name alone. */
export function codecNamed(path: string): Codec | undefined {
  const name = basename(path);
  return CODECS.find((codec) => codec.fileNames?.test(name) ?? codec.title === name.toUpperCase());
}

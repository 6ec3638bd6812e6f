import { constants, writeSync } from 'node:fs';
import { unlessRefused } from './error.ts';
import { readOpenFile, readSmallFile, statOf, withRegularFile } from './files.ts';
import { OFF, ON, pcboardSys } from './formats/pcboard-sys.ts';
import { sameName } from './text.ts';
import type { DropFile } from './types.ts';

/** The first nine bytes of PCBOARD.SYS. No other format has switches that its board is known to read back. */
export interface SysopSwitches {
  display: boolean;
  printer: boolean;
  pageBell: boolean;
  alarm: boolean;
  afterCall: 'nothing' | 'sysopNext' | 'exit';
}

const FLAG_OFFSETS = { display: 0, printer: 2, pageBell: 4, alarm: 6 } as const;
const FLAGS = ['display', 'printer', 'pageBell', 'alarm'] as const;
const AFTER_CALL_OFFSET = 8;
const AFTER_CALL_LETTERS = { nothing: ' ', sysopNext: 'N', exit: 'X' } as const;

function pcboardPathOf(file: DropFile): string | undefined {
  return [file, file.companion].find((each) => each?.format === pcboardSys.id)?.path;
}

function namesCaller(file: DropFile, path: string, bytes: Buffer): boolean {
  const name = unlessRefused(() => pcboardSys.read({ path, bytes, now: 0 }))?.name;
  return name ? sameName(name.value, file.name ?? '') : false;
}

/** Null if the format has no switches, or the file is no longer this caller's. */
export function readSysopSwitches(file: DropFile): SysopSwitches | null {
  const path = pcboardPathOf(file);
  const bytes = path && unlessRefused(() => readSmallFile(path));
  if (!bytes || !namesCaller(file, path, bytes)) return null;
  const isOn = (offset: number): boolean => bytes.toString('latin1', offset, offset + ON.length) === ON;
  const letter = String.fromCharCode(bytes.readUInt8(AFTER_CALL_OFFSET));
  return {
    display: isOn(FLAG_OFFSETS.display),
    printer: isOn(FLAG_OFFSETS.printer),
    pageBell: isOn(FLAG_OFFSETS.pageBell),
    alarm: isOn(FLAG_OFFSETS.alarm),
    afterCall: (['sysopNext', 'exit'] as const).find((each) => AFTER_CALL_LETTERS[each] === letter) ?? 'nothing',
  };
}

/**
 * Patches the switches that changed, in place. A file that has gone, or has passed to another caller, is left alone.
 * Throws a DropFileError if the file is there but cannot be written.
 */
export function writeSysopSwitches(file: DropFile, before: SysopSwitches, after: SysopSwitches): void {
  const patches = FLAGS.filter((flag) => before[flag] !== after[flag]).map((flag): [number, string] => [
    FLAG_OFFSETS[flag],
    after[flag] ? ON : OFF,
  ]);
  if (before.afterCall !== after.afterCall) patches.push([AFTER_CALL_OFFSET, AFTER_CALL_LETTERS[after.afterCall]]);
  const path = pcboardPathOf(file);
  if (!path || patches.length === 0 || !statOf(path)?.isFile()) return;
  withRegularFile(path, constants.O_RDWR, (descriptor) => {
    const bytes = unlessRefused(() => readOpenFile(path, descriptor));
    if (!bytes || !namesCaller(file, path, bytes)) return;
    for (const [offset, text] of patches) writeSync(descriptor, text, offset, 'latin1');
  });
}

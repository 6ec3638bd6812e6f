/**
 * The process between the hub and one door. However the hub lets go of it, by a hang-up or by crashing, it gives the
 * door time to save, ends it and all that it started, and clears the node's folder away.
 */

import { once } from 'node:events';
import { closeSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf } from '../home/problem.ts';
import { enterJob } from '../windows/job.ts';
import type { FromSupervisor, Launch } from './launch.ts';
import { STARTERS, type StartedDoor } from './lines.ts';
import { removeNodeFolder, writeNodeFolder } from './node-folder.ts';
import { signalDoor } from './signals.ts';
import { whySilent } from './started-door.ts';

/** 100 KB a second, nine times a fast modem, so that a runaway door cannot keep the hub busy. */
const PACE = { bytes: 2048, milliseconds: 20 };
const POLL_MS = 100;
const TIME_TO_OBEY_MS = 1000;
/** A caller who leaves sooner than this has not waited for a door that is only slow to open. */
const TIME_TO_SPEAK_MS = 5000;
const LONGEST_SILENCE_MS = 20_000;
const END_OF_WORDS_MS = 300;
const TIME_FOR_LAST_WORDS_MS = 15_000;
const CLOSE_ON_EXEC = 0o2000000;

let isLetGo = false;
let spokeAt: number | null = null;
const letGo = new Promise<void>((resolve) => {
  process.on('disconnect', resolve).stdout.on('error', resolve);
  for (const signal of ['SIGHUP', 'SIGINT', 'SIGTERM'] as const) process.on(signal, () => resolve());
  process.stdin.on('end', resolve).on('error', resolve);
}).then(() => {
  isLetGo = true;
  return null;
});

function tell(message: FromSupervisor): Promise<unknown> {
  return new Promise((sent) => process.send?.(message, sent));
}

/** Node hands a child any high descriptor that it inherited itself, such as a caller's socket from a BBS. */
function closeInheritedDescriptors(): void {
  const listing = '/proc/self/fdinfo';
  for (const name of existsSync(listing) ? readdirSync(listing) : []) {
    if (Number(name) <= 2 || !existsSync(join(listing, name))) continue;
    const flags = /^flags:\s*(\d+)/m.exec(readFileSync(join(listing, name), 'latin1'))?.[1] ?? '0';
    if ((Number.parseInt(flags, 8) & CLOSE_ON_EXEC) === 0) closeSync(Number(name));
  }
}

async function passOn(output: Readable): Promise<void> {
  let unpaced = 0;
  for await (const bytes of output as AsyncIterable<Buffer>) {
    for (let start = 0; start < bytes.length && !isLetGo; start += PACE.bytes) {
      const slice = bytes.subarray(start, start + PACE.bytes);
      await new Promise((written) => process.stdout.write(slice, written));
      spokeAt = performance.now();
      unpaced += slice.length;
      if (unpaced < PACE.bytes) continue;
      unpaced -= PACE.bytes;
      await sleep(PACE.milliseconds);
    }
  }
}

async function isGoneWithin(pid: number, milliseconds: number): Promise<boolean> {
  const deadline = performance.now() + milliseconds;
  while (signalDoor(pid, 0)) {
    if (performance.now() >= deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}

/**
 * The line drops first, since SIGHUP kills a door that would have noticed that and saved. A pty sends its own.
 * Windows has none, so there a door has all its time to notice.
 */
async function hangUpOn(door: StartedDoor, { line, saveSeconds }: Launch): Promise<void> {
  const half = saveSeconds * 500;
  door.hangUp();
  if (await isGoneWithin(door.pid, half)) return;
  if (process.platform !== 'win32' && (line === 'pipes' || line === 'socket')) signalDoor(door.pid, 'SIGHUP');
  await isGoneWithin(door.pid, half);
}

/** Something that has escaped may hold the line open, so a pause counts as the end too. */
async function pauseInOutput(): Promise<void> {
  const deadline = performance.now() + TIME_FOR_LAST_WORDS_MS;
  do await sleep(END_OF_WORDS_MS);
  while (performance.now() < Math.min(deadline, (spokeAt ?? 0) + END_OF_WORDS_MS));
}

async function endDoor(pid: number): Promise<void> {
  if (signalDoor(pid, 'SIGTERM') && !(await isGoneWithin(pid, TIME_TO_OBEY_MS))) signalDoor(pid, 'SIGKILL');
}

/** Returns what went wrong, or null. */
async function supervise(launch: Launch): Promise<string | null> {
  if (process.platform === 'win32') enterJob();
  else closeInheritedDescriptors();
  writeNodeFolder(launch);
  const door = await STARTERS[launch.line](launch);
  void tell({ type: 'started', pid: door.pid });
  door.input.on('error', () => {});
  // Keys that a door leaves unread are dropped, so that a hang-up behind them is still heard.
  process.stdin.on('data', (bytes: Buffer) => door.input.writableNeedDrain || door.input.write(bytes));
  const passedOn = passOn(door.output).catch(() => {});
  const { line } = launch;
  const silence = async (): Promise<string | null> =>
    spokeAt === null && line !== 'script' && line !== 'dos-screen' ? whySilent(door, line) : null;
  const timer = setTimeout(
    () => void silence().then((why) => why && tell({ type: 'silent', why })),
    LONGEST_SILENCE_MS,
  );
  const fault = await Promise.race([door.exited, letGo]);
  clearTimeout(timer);
  if (isLetGo) {
    const waited = performance.now();
    const why = waited > TIME_TO_SPEAK_MS && waited < LONGEST_SILENCE_MS ? await silence() : null;
    await hangUpOn(door, launch);
    await endDoor(door.pid);
    return fault ?? why;
  }
  await endDoor(door.pid);
  await Promise.race([passedOn, letGo, pauseInOutput()]);
  return fault ?? silence();
}

const [launch]: Launch[] = (await Promise.race([once(process, 'message'), letGo])) ?? [];
if (launch) {
  const why = await supervise(launch).catch((error: unknown) => `it could not be started (${reasonOf(error)})`);
  if (why) await tell({ type: 'failed', why });
  removeNodeFolder(launch.nodeFolder);
}
process.exit();

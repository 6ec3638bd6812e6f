/**
 * The process between the hub and one door. However the hub lets go of it, by a hang-up or by crashing, it gives the
 * door time to save, ends the door's process group and clears the node's folder away.
 */

import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf } from '../home/problem.ts';
import { type FromSupervisor, type Launch, signalGroup } from './launch.ts';
import { STARTERS, type StartedDoor } from './lines.ts';

/** 100 KB a second, nine times a fast modem, so that a runaway door cannot keep the hub busy. */
const PACE = { bytes: 2048, milliseconds: 20 };
const POLL_MS = 25;
const TIME_TO_OBEY_MS = 1000;
const MOST_TIME_BEFORE_SIGHUP_MS = 2000;
const TIME_FOR_LAST_WORDS_MS = 15_000;
const CLOSE_ON_EXEC = 0o2000000;

let isLetGo = false;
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

function furnish({ nodeFolder, files }: Launch): void {
  rmSync(nodeFolder, { recursive: true, force: true });
  mkdirSync(nodeFolder, { recursive: true, mode: 0o700 });
  for (const [name, content] of Object.entries(files)) writeFileSync(join(nodeFolder, name), content, 'latin1');
}

async function passOn(output: Readable): Promise<void> {
  let unpaced = 0;
  for await (const bytes of output as AsyncIterable<Buffer>) {
    for (let start = 0; start < bytes.length && !isLetGo; start += PACE.bytes) {
      const slice = bytes.subarray(start, start + PACE.bytes);
      await new Promise((written) => process.stdout.write(slice, written));
      unpaced += slice.length;
      if (unpaced < PACE.bytes) continue;
      unpaced -= PACE.bytes;
      await sleep(PACE.milliseconds);
    }
  }
}

async function isGoneWithin(pid: number, milliseconds: number): Promise<boolean> {
  const deadline = performance.now() + milliseconds;
  while (signalGroup(pid, 0)) {
    if (performance.now() >= deadline) return false;
    await sleep(POLL_MS);
  }
  return true;
}

/** The line drops first, since SIGHUP kills a door that would have noticed that and saved. It kills an emulator too. */
async function hangUpOn(door: StartedDoor, { line, saveSeconds }: Launch): Promise<void> {
  door.hangUp();
  const beforeSignal = Math.min(MOST_TIME_BEFORE_SIGHUP_MS, saveSeconds * 500);
  if (await isGoneWithin(door.pid, beforeSignal)) return;
  if (line !== 'dosbox' && line !== 'port') signalGroup(door.pid, 'SIGHUP');
  await isGoneWithin(door.pid, saveSeconds * 1000 - beforeSignal);
}

async function endGroup(pid: number): Promise<void> {
  if (signalGroup(pid, 'SIGTERM') && !(await isGoneWithin(pid, TIME_TO_OBEY_MS))) signalGroup(pid, 'SIGKILL');
}

/** Returns what went wrong, or null. */
async function supervise(launch: Launch): Promise<string | null> {
  closeInheritedDescriptors();
  furnish(launch);
  const door = await STARTERS[launch.line](launch);
  void tell({ type: 'started', pid: door.pid });
  door.input.on('error', () => {});
  // Keys that a door leaves unread are dropped, so that a hang-up behind them is still heard.
  process.stdin.on('data', (bytes: Buffer) => door.input.writableNeedDrain || door.input.write(bytes));
  const passedOn = passOn(door.output).catch(() => {});
  const fault = await Promise.race([door.exited, letGo]);
  if (isLetGo) await hangUpOn(door, launch);
  await endGroup(door.pid);
  await Promise.race([passedOn, letGo, sleep(TIME_FOR_LAST_WORDS_MS)]);
  return fault;
}

const [launch]: Launch[] = (await Promise.race([once(process, 'message'), letGo])) ?? [];
if (launch) {
  const why = await supervise(launch).catch((error: unknown) => `it could not be started (${reasonOf(error)})`);
  if (why) await tell({ type: 'failed', why });
  rmSync(launch.nodeFolder, { recursive: true, force: true });
}
process.exit();

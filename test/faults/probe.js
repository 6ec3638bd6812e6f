// Loaded into a real hub with --import, so that a test can count what it holds and set its clock.
import { existsSync, readdirSync } from 'node:fs';
import v8 from 'node:v8';

const realNow = Date.now;

function census() {
  globalThis.gc();
  return {
    descriptors: readdirSync(existsSync('/proc/self/fd') ? '/proc/self/fd' : '/dev/fd').length,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
    heapKb: Math.round(process.memoryUsage().heapUsed / 1024),
  };
}

// A process that the hub starts may inherit the flag, but not the channel.
if (process.send) {
  process.on('message', ({ clockOffset, snapshot }) => {
    if (clockOffset !== undefined) Date.now = () => realNow() + clockOffset;
    if (snapshot) v8.writeHeapSnapshot(snapshot);
    process.send(census());
  });
}

// Loaded into a real hub with --import, so that a test can count what it holds and set its clock.
import { existsSync, readdirSync } from 'node:fs';
import v8 from 'node:v8';

const realNow = Date.now;

// V8 goes on compiling hot functions for hours, and the heap that takes would hide a leak.
for (const tier of ['sparkplug', 'maglev', 'opt']) v8.setFlagsFromString(`--no-${tier}`);

function census() {
  globalThis.gc();
  return {
    descriptors: readdirSync(existsSync('/proc/self/fd') ? '/proc/self/fd' : '/dev/fd').length,
    timers: process.getActiveResourcesInfo().filter((kind) => kind === 'Timeout').length,
    heapKb: process.memoryUsage().heapUsed >> 10,
    residentKb: process.memoryUsage.rss() >> 10,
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

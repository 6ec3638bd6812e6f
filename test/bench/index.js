// npm run bench [-- PART...] [--brief]. It needs Linux, and 11,000 open files. docs/speed.md has the method.
import { cpus } from 'node:os';
import { install } from './install.js';
import { launch, recovery } from './launch.js';
import { limits } from './limits.js';
import { cost, crowd, fewer, idle, screens, thousand } from './load.js';
import { scores } from './scores.js';

const PARTS = { cost, thousand, crowd, fewer, idle, screens, launch, recovery, scores, limits, install };

const words = process.argv.slice(2);
/** Only to show that the benchmarks still run. */
const isBrief = words.includes('--brief');
const chosen = words.filter((word) => word !== '--brief');
const unknown = chosen.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part called ${unknown}; choose from ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.versions.node}, ${cpus().length} cores of ${cpus()[0].model}`);
if (isBrief)
  console.log('A brief run has a tenth of the callers and the time, so its figures say nothing of the targets.');
for (const name of chosen.length > 0 ? chosen : Object.keys(PARTS)) {
  console.log(name);
  for (const [measure, figure, target, unit] of await PARTS[name](isBrief ? 0.1 : 1)) {
    const isMet = figure <= target;
    const verdict = isBrief && target > 0 ? 'ran ' : isMet ? 'ok  ' : 'MISS';
    console.log(`  ${verdict} ${measure}: ${Number(figure.toPrecision(3))} ${unit} (at most ${target})`);
    if (verdict === 'MISS') process.exitCode = 1;
  }
}

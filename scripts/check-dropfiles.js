// Checks `doorhouse dropfile FILE --json` against FOLDER/expected.json, which maps each file's path to its values.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../bin/doorhouse.js');
const FIELDS = ['format', 'name', 'alias', 'node', 'minutesLeft', 'ansi'];
const TIMEOUT_MS = 30_000;

/** How a file's reading differs from what is expected. An expected null asserts nothing. */
function missesOf(path, expected) {
  const run = spawnSync(process.execPath, [COMMAND, 'dropfile', path, '--json'], {
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
  });
  if (run.status !== 0) return [run.error?.message ?? (run.stderr.trim() || `exit code ${run.status}`)];
  const actual = JSON.parse(run.stdout);
  return FIELDS.filter((field) => (expected[field] ?? null) !== null && actual[field] !== expected[field]).map(
    (field) => `${field} is ${JSON.stringify(actual[field])}, not ${JSON.stringify(expected[field])}`,
  );
}

const folder = process.argv[2];
if (!folder || !existsSync(join(folder, 'expected.json'))) {
  console.error('Usage: node scripts/check-dropfiles.js FOLDER, where FOLDER holds expected.json');
  process.exit(2);
}

const entries = Object.entries(JSON.parse(readFileSync(join(folder, 'expected.json'), 'utf8')));
let failed = 0;
for (const [name, expected] of entries) {
  const misses = missesOf(join(folder, name), expected);
  if (misses.length === 0) continue;
  failed += 1;
  console.error(`${name}: ${misses.join('; ')}`);
}
console.log(`${entries.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || entries.length === 0 ? 1 : 0;

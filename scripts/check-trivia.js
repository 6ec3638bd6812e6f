// Imports OpenTriviaQA's geography and literature from FOLDER, each into an empty bank, and checks the counts.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const COMMAND = join(import.meta.dirname, '../bin/doorhouse.js');
const EXPECTED = { geography: 842, literature: 1268 };
const NO_VOLUMES = `[trivia]\n${[1, 2, 3, 4].map((volume) => `volume_${volume} = false\n`).join('')}`;
const TIMEOUT_MS = 60_000;

function trivia(home, ...words) {
  const run = spawnSync(process.execPath, [COMMAND, 'trivia', ...words, '--home', home], {
    encoding: 'utf8',
    timeout: TIMEOUT_MS,
  });
  if (run.status !== 0) throw new Error(run.error?.message ?? (run.stderr.trim() || `exit code ${run.status}`));
  return run.stdout;
}

/** What is wrong after the first import or the second, which must add nothing. */
function faultOf(path, expected) {
  const home = mkdtempSync(join(tmpdir(), 'doorhouse-trivia-'));
  try {
    mkdirSync(join(home, 'config'));
    writeFileSync(join(home, 'config/doorhouse.toml'), NO_VOLUMES);
    for (const turn of ['first', 'second']) {
      trivia(home, 'import', path);
      const { total } = JSON.parse(trivia(home, 'stats', '--json'));
      if (total !== expected) return `${total} questions after the ${turn} import, not ${expected}`;
    }
    return null;
  } catch (error) {
    return error.message;
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

const folder = [process.argv[2] ?? '', join(process.argv[2] ?? '', 'opentriviaqa')].find((place) =>
  existsSync(join(place, 'geography')),
);
if (!folder) {
  console.error('Usage: node scripts/check-trivia.js FOLDER, where FOLDER holds geography and literature');
  process.exit(2);
}

for (const [name, expected] of Object.entries(EXPECTED)) {
  const fault = faultOf(join(folder, name), expected);
  if (fault) process.exitCode = 1;
  console[fault ? 'error' : 'log'](`${name}: ${fault ?? `${expected} questions`}`);
}

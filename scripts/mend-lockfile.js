// Run after changing a dependency. npm writes a lockfile under which it would compile things at each install.
import { readFileSync, writeFileSync } from 'node:fs';

const FILE = new URL('../package-lock.json', import.meta.url);
const lock = JSON.parse(readFileSync(FILE, 'utf8'));
const entry = (name) => lock.packages[`node_modules/${name}`];

// It comes compiled, but npm drops this line and then runs node-gyp.
entry('better-sqlite3').gypfile = false;

// It is bundled without its native parts, which only make it faster.
delete entry('ssh2').hasInstallScript;
delete entry('ssh2').optionalDependencies;
for (const name of ['cpu-features', 'buildcheck', 'nan']) delete lock.packages[`node_modules/${name}`];

writeFileSync(FILE, `${JSON.stringify(lock, null, 2)}\n`);

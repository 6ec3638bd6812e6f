// Enforces the layers of docs/architecture.md, that no file is in an import circle, and that a relay loads nothing heavy.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

process.chdir(process.argv[2] ?? join(import.meta.dirname, '..'));

const ADAPTER = ['hub', 'scores', 'match', 'home', 'windows', 'sdk', 'screen'];
/** The folders of src/ that each may import, besides itself. */
const MAY_IMPORT = {
  screen: ['text'],
  text: [],
  windows: [],
  dropfile: ['screen/cp437.ts'],
  sdk: ['screen', 'match'],
  match: ['sdk'],
  doors: ['sdk/index.ts', 'sdk/art.ts', 'sdk/feats.ts', 'sdk/layer.ts'],
  scores: ['match', 'sdk'],
  hub: ['scores', 'match', 'sdk', 'screen'],
  ui: ['hub', 'scores', 'match', 'sdk', 'screen'],
  home: ['hub/ports', 'screen', 'windows'],
  net: ADAPTER,
  telnet: [...ADAPTER, 'net'],
  ssh: [...ADAPTER, 'net', 'telnet/terminal-types.ts'],
  web: [...ADAPTER, 'net', 'telnet'],
  config: [...ADAPTER, 'text', 'dropfile', 'net'],
  relay: [...ADAPTER, 'dropfile', 'telnet', 'net/byte-stream.ts'],
  transport: [...ADAPTER, 'dropfile', 'net', 'telnet'],
  bulletin: [...ADAPTER, 'config'],
  hosted: [...ADAPTER, 'config', 'dropfile'],
  added: [...ADAPTER, 'ui/widgets', 'text', 'config'],
  recipes: [...ADAPTER, 'text', 'config', 'dropfile'],
  store: ADAPTER,
  sysop: [...ADAPTER, 'ui/screens/chat.ts', 'ui/screens/who.ts'],
  setup: ['sdk', 'home', 'windows'],
  questions: [...ADAPTER, 'text', 'dropfile'],
};
// These two wire the rest together.
MAY_IMPORT.server = [...Object.keys(MAY_IMPORT), '../doors'];
MAY_IMPORT.admin = [...MAY_IMPORT.server, 'server'];
const RELAY_STARTS = ['src/cli/main.ts', 'src/cli/door.ts'];
const NOT_IN_A_RELAY =
  /^(better-sqlite3|zod|smol-toml|iconv-lite|ws|ssh2|chalk|doors\/|src\/store\/|src\/hub\/hub\.ts)/;
const IMPORT = /^(?:import|export)( type)?[^;'"]*? from '([^']+)'|^import '([^']+)'|\bimport\('([^']+)'\)/gm;

function importsOf(file) {
  return [...readFileSync(file, 'utf8').matchAll(IMPORT)].map(([, typeOnly, named, bare, lazy]) => {
    const written = named ?? bare ?? lazy;
    const target = written.startsWith('.') ? posix.join(posix.dirname(file), written) : written;
    return { target, loadsAtOnce: !typeOnly && !lazy };
  });
}

function isAllowed(file, target) {
  const [top, folder] = file.split('/');
  if (folder === 'cli' && top === 'src') return true;
  // An adapter declares the few things that it needs from the hub.
  if (target === 'src/hub/hub.ts') return top === 'src' && folder === 'server';
  if (target === 'src/hub/house.ts') return top === 'src' && ['hub', 'ui'].includes(folder);
  if (!/^(src|doors|test|scripts|\.\.)\//.test(target)) return top !== 'doors';
  const permitted = (MAY_IMPORT[top === 'doors' ? top : folder] ?? []).map((place) => posix.join('src', place));
  return [`${top}/${folder}`, ...permitted].some((place) => target === place || target.startsWith(`${place}/`));
}

/** Each set of files that all import one another, directly or not. */
function circlesAmong(files) {
  const imports = new Map(files.map((file) => [file, importsOf(file).map(({ target }) => target)]));
  const reach = new Map(files.map((file) => [file, new Set(imports.get(file))]));
  for (const reached of reach.values()) {
    for (const file of reached) for (const target of imports.get(file) ?? []) reached.add(target);
  }
  return files.flatMap((file) => {
    const circle = files.filter((other) => reach.get(file).has(other) && reach.get(other).has(file));
    return circle[0] === file ? [circle.sort()] : [];
  });
}

// Not all of doors/, where the sysop's own doors may be too.
const tops = existsSync('tsconfig.json') ? JSON.parse(readFileSync('tsconfig.json', 'utf8')).include : ['src', 'doors'];
const files = tops.flatMap((top) =>
  readdirSync(top, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .map((path) => `${top}/${path.replaceAll('\\', '/')}`),
);
const faults = files.flatMap((file) =>
  importsOf(file).flatMap(({ target }) => (isAllowed(file, target) ? [] : [`${file} may not import ${target}`])),
);

for (const circle of circlesAmong(files)) faults.push(`An import circle: ${circle.join(', ')}`);

const loaded = new Set(RELAY_STARTS.filter((file) => files.includes(file)));
for (const file of loaded) {
  for (const { target } of importsOf(file).filter(({ loadsAtOnce }) => loadsAtOnce)) {
    if (NOT_IN_A_RELAY.test(target)) faults.push(`${file} would load ${target} into every relay`);
    else if (files.includes(target)) loaded.add(target);
  }
}

console.log(faults.length > 0 ? faults.join('\n') : `${files.length} files keep to their layers`);
process.exitCode = faults.length > 0 ? 1 : 0;

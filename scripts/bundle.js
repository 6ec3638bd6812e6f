// Joins the command's several hundred modules into a few CommonJS files, since a BBS starts it for every call and
// Node spends far longer finding and loading modules than running them.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { build } from 'rolldown';

const FOLDER = 'dist/bundle';

/** iconv-lite's tables for Chinese, Japanese and Korean are larger than the hub, and hardly ever used. */
function installedTable(source, importer) {
  const isTable = source.startsWith('./tables/') && importer?.includes('iconv-lite');
  return isTable ? { id: posix.join('iconv-lite/encodings', source), external: true } : null;
}

const { output } = await build({
  input: 'dist/src/cli/main.js',
  platform: 'node',
  // ssh2 tries its native parts, and does without them.
  external: ['ws', 'cpu-features', /\.node$/],
  plugins: [{ name: 'code pages on demand', resolveId: installedTable }],
  output: {
    dir: FOLDER,
    format: 'cjs',
    entryFileNames: '[name].cjs',
    chunkFileNames: '[name]-[hash].cjs',
    comments: false,
  },
});

// One of these starts for every caller of a hosted door. It shares no chunk, which would split the relay's.
await build({
  input: 'dist/src/hosted/supervisor.js',
  platform: 'node',
  output: { file: join(FOLDER, 'supervisor.mjs'), comments: false, codeSplitting: false },
});

const packages = new Set(
  output.flatMap(({ moduleIds = [] }) => moduleIds.flatMap((id) => /^.*node_modules[\\/][^\\/]+/.exec(id) ?? [])),
);
const licences = [...packages].sort().map((folder) => {
  const { name, license } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  return `${name}\n\n${file ? readFileSync(join(folder, file), 'utf8') : license}`;
});
writeFileSync(join(FOLDER, 'LICENCES.txt'), licences.join('\n\n'));

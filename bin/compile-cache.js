const { lstatSync, mkdirSync } = require('node:fs');
const { enableCompileCache } = require('node:module');

/**
 * Spares later launches the compiling, from Node 22 on. The package may be read-only, and Node's usual folder is shared
 * by every account. What is cached gets run, so ours is used only if nobody else can write to it.
 */
function useCompileCache() {
  if (!enableCompileCache) return;
  const account = process.getuid?.();
  // On Windows a service's temporary folder is everybody's, and modes say nothing. This one is the account's own.
  const parent = account === undefined ? process.env.LOCALAPPDATA : require('node:os').tmpdir();
  if (!parent) return;
  const folder = `${parent}/doorhouse-${account ?? 'door'}.cache`;
  try {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, 0o700);
    const stats = lstatSync(folder);
    const isPrivate = account === undefined || (stats.uid === account && (stats.mode & 0o077) === 0);
    if (stats.isDirectory() && isPrivate) enableCompileCache(folder);
  } catch {
    // A launch without it is only slower.
  }
}

module.exports = { useCompileCache };

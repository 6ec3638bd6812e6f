// The build leaves V8's compiled form beside each file of the bundle, which spares every launch the compiling.
// Another version of Node refuses it, and compiles the file as usual.
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const cacheOf = (path) => `${path}.v8-cache`;

function compile(path, cachedData) {
  const source = `(function (exports, require, __filename, __dirname) {${readFileSync(path, 'utf8')}\n})`;
  return new Script(source, { filename: path, cachedData });
}

function useCaches() {
  require.extensions['.cjs'] = (loaded, path) => {
    if (!existsSync(cacheOf(path))) return require.extensions['.js'](loaded, path);
    const run = compile(path, readFileSync(cacheOf(path))).runInThisContext();
    run(loaded.exports, (name) => loaded.require(name), path, loaded.path);
  };
}

module.exports = { cacheOf, compile, useCaches };

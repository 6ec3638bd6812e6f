/**
 * Loads the better-sqlite3 that suits this Node. Version 13 comes compiled, and crashes any Node without Node-API 10.
 * Version 12 runs only on the major version of Node that it was compiled for.
 */

import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { PACKAGE_FOLDER } from '../home/home.ts';
import { errorCode, Problem, reasonOf } from '../home/problem.ts';

const INSTALLER = join(PACKAGE_FOLDER, 'bin', 'install-sqlite.js');
/** Where the installer puts a copy for this Node. npm leaves a folder alone if its name starts with a dot. */
export const SQLITE_PREFIX = join(PACKAGE_FOLDER, 'node_modules', `.sqlite-abi${process.versions.modules}`);

let loaded: typeof Sqlite | undefined;

export function runsOnThisNode(major: number): boolean {
  return major < 13 || Number(process.versions.napi) >= 10;
}

/** The loader's own messages run to a dozen lines. */
function causeOf(error: unknown): string {
  const reason = reasonOf(error);
  if (errorCode(error) === 'MODULE_NOT_FOUND') return 'it is missing';
  if (reason.includes('bindings file')) return 'it was never compiled';
  if (/NODE_MODULE_VERSION|undefined symbol|self-register/.test(reason)) return 'it was installed for another Node';
  return reason.replace(/\n.*/s, '');
}

function load(): typeof Sqlite {
  const ownCopy = join(SQLITE_PREFIX, 'node_modules', 'better-sqlite3');
  const name = existsSync(ownCopy) ? ownCopy : 'better-sqlite3';
  const require = createRequire(INSTALLER);
  try {
    const { version }: { version: string } = require(`${name}/package.json`);
    if (!runsOnThisNode(Number.parseInt(version, 10))) throw new Error('it was installed for a later Node');
    const Driver: typeof Sqlite = require(name);
    // The native part is not loaded until a database is opened.
    new Driver(':memory:').close();
    return Driver;
  } catch (error) {
    // PowerShell would take a first word in quotes for a string.
    const cure = [process.platform === 'win32' ? 'node' : process.execPath, INSTALLER].map((path) =>
      /^[\w@+:./\\-]+$/.test(path) ? path : `"${path}"`,
    );
    throw new Problem(
      `SQLite cannot be loaded by Node ${process.versions.node} (${causeOf(error)}); ` +
        `as the account that installed Doorhouse, run ${cure.join(' ')}`,
    );
  }
}

/** Throws a Problem with the cure if there is no SQLite for this Node. */
export function openSqlite(path: string, options?: Sqlite.Options): Sqlite.Database {
  loaded ??= load();
  return new loaded(path, options);
}

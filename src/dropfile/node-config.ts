import { dirname, resolve } from 'node:path';
import { DropFileError } from './error.ts';
import { labelAt } from './fields.ts';
import { findAnyCase, readSmallFile, statOf } from './files.ts';
import { codecNamed } from './registry.ts';
import { splitLines } from './text.ts';

const MAX_PATH_LENGTH = 1024;
/** The closing percent sign is optional, because sysops write `%PCBDIR\door.sys`. */
const VARIABLE = /%([A-Za-z_]\w*)%?/g;
const DRIVE = /^[A-Za-z]:/;
const REGISTRATION = /\d|^(demo|unregistered)$/i;
const COMMENT_LINE = /^(;|# )/;
const TRAILING_COMMENT = / (;| # ).*$/;
const CURE = "write four lines: the drop file's path, the BBS name, the sysop's first name and last name";

export interface NodeConfig {
  dropFilePath: string;
  boardName: string | null;
  sysopName: string | null;
}

export interface NodeConfigOptions {
  env: NodeJS.ProcessEnv;
  /** Real folders by DOS path. It is called only when line 1 is a DOS path, since loading it takes time. */
  dosPaths: () => Record<string, string>;
}

/** An empty row within the four fields is an empty field. In a longer file, empty rows are only spacing. */
function fieldsOf(allLines: string[]): string[] {
  const lines = allLines
    .filter((line) => !COMMENT_LINE.test(line))
    .map((line) => line.replace(TRAILING_COMMENT, '').trim());
  const isFilled = (line: string): boolean => line !== '';
  const rows = lines.slice(lines.findIndex(isFilled), lines.findLastIndex(isFilled) + 1);
  const isInPlace = rows.length <= 4 || (REGISTRATION.test(rows[4] ?? '') && rows.slice(1, 3).some(isFilled));
  return (isInPlace ? rows : rows.filter(isFilled)).map((row) => row.replace(/^(["'])(.*)\1$/, '$2').trim());
}

function expandVariables(configPath: string, text: string, env: NodeJS.ProcessEnv): string {
  const names = Object.keys(env);
  return text.replace(VARIABLE, (_, wanted: string) => {
    const name = names.includes(wanted) ? wanted : names.find((each) => each.toUpperCase() === wanted.toUpperCase());
    const value = name === undefined ? undefined : env[name];
    if (value !== undefined) return value;
    throw new DropFileError(
      configPath,
      `line 1 (drop file path) uses %${wanted}%, which is not set; set it in the door's launcher, or write the path out`,
    );
  });
}

function partsOf(dosPath: string): string[] {
  return dosPath
    .replace(DRIVE, '$&\\')
    .split(/[\\/]/)
    .filter((part) => part !== '');
}

function mapDosPath(dosPath: string, table: Record<string, string>): string | undefined {
  const parts = partsOf(dosPath);
  const [longest] = Object.entries(table)
    .map(([prefix, folder]) => ({ prefix: partsOf(prefix), folder }))
    .filter(({ prefix }) => prefix.every((part, index) => part.toUpperCase() === parts[index]?.toUpperCase()))
    .sort((one, other) => other.prefix.length - one.prefix.length);
  return longest && [longest.folder, ...parts.slice(longest.prefix.length)].join('/');
}

function realPath(configPath: string, path: string, options: NodeConfigOptions): string {
  const drive = DRIVE.exec(path)?.[0];
  const mapped = drive ? mapDosPath(path, options.dosPaths()) : undefined;
  if (drive && mapped === undefined && process.platform !== 'win32') {
    throw new DropFileError(
      configPath,
      `line 1 (drop file path) is the DOS path ${path}, which is mapped to no folder; ` +
        `add '${drive.toUpperCase()}' = '/real/folder' under [dos_paths] in config/doorhouse.toml`,
    );
  }
  return resolve(dirname(configPath), mapped ?? path.replaceAll('\\', '/'));
}

/** Reads the classic per-node file: drop file path, BBS name, sysop's first name, sysop's last name. */
export function readNodeConfig(givenPath: string, options: NodeConfigOptions): NodeConfig {
  const configPath = findAnyCase(givenPath)?.path;
  if (!configPath) throw new DropFileError(givenPath, `no such file; check the path, or create it and ${CURE}`);
  if (codecNamed(configPath)) {
    throw new DropFileError(configPath, 'is a drop file, not a node config; put --dropfile before its path');
  }
  const lines = statOf(configPath)?.size === 0 ? [] : splitLines(readSmallFile(configPath));
  const [pathField = '', boardName = '', firstName = '', lastName = ''] = fieldsOf(lines);
  if (pathField === '' || pathField.length > MAX_PATH_LENGTH) {
    const cause = pathField === '' ? 'empty' : `over ${MAX_PATH_LENGTH} characters`;
    throw new DropFileError(configPath, `line 1 (drop file path) is ${cause}; ${CURE}`);
  }
  // As in a batch file, quotes may stand round any part of the path.
  const path = expandVariables(configPath, pathField, options.env).replaceAll('"', '');
  return {
    dropFilePath: realPath(configPath, path, options),
    boardName: labelAt('line 2', boardName)?.value ?? null,
    sysopName: labelAt('lines 3 and 4', `${firstName} ${lastName}`.trim())?.value ?? null,
  };
}

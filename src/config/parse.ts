import { parse, TomlError } from 'smol-toml';
import { z } from 'zod';
import { splitLines } from '../dropfile/text.ts';
import { Problem } from '../home/problem.ts';
import { nearestKey } from './nearest.ts';
import { type Config, schemaFor } from './schema.ts';

const MAX_FAULTS_SHOWN = 5;

type Table = Record<string, unknown>;

function isTable(value: unknown): value is Table {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

function readToml(bytes: Buffer): Table {
  const lines = splitLines(bytes);
  try {
    return parse(lines.join('\n'));
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const [cause = ''] = error.message.replace('Invalid TOML document: ', '').split('\n');
    const cure = lines[error.line - 1]?.includes('\\')
      ? "put text with backslashes in 'single quotes'"
      : 'write [section] or key = value, each once, with text in "quotes"';
    throw new Problem(`line ${error.line} cannot be read (${cause}); ${cure}`);
  }
}

function keysIn(schema: z.ZodObject, prefix = ''): string[] {
  return Object.entries(schema.shape).flatMap(([key, inner]) => [
    prefix + key,
    ...(inner instanceof z.ZodObject ? keysIn(inner, `${prefix}${key}.`) : []),
  ]);
}

/** Gives keys the schema's spelling and supplies missing sections. What the schema has no place for is reported. */
function tidy(given: Table, schema: z.ZodObject, prefix: string, report: (key: string, twice: boolean) => void): Table {
  const table: Table = {};
  for (const [written, value] of Object.entries(given)) {
    const key = written.toLowerCase().replaceAll('-', '_');
    if (Object.hasOwn(schema.shape, key) && !Object.hasOwn(table, key)) table[key] = value;
    else report(prefix + written, Object.hasOwn(table, key));
  }
  for (const [key, inner] of Object.entries(schema.shape)) {
    const section = table[key] ?? {};
    if (inner instanceof z.ZodRecord) table[key] = section;
    else if (inner instanceof z.ZodObject && isTable(section))
      table[key] = tidy(section, inner, `${prefix}${key}.`, report);
  }
  return table;
}

/** Throws a Problem that names what is wrong. */
export function parseConfig(bytes: Buffer, doorIds: string[]): Config {
  const schema = schemaFor(doorIds);
  const faults: string[] = [];
  const table = tidy(readToml(bytes), schema, '', (key, twice) =>
    faults.push(
      twice ? `${key} is given twice` : `${key} is unknown (did you mean ${nearestKey(key, keysIn(schema))}?)`,
    ),
  );
  const result = schema.safeParse(table);
  for (const { path, message } of result.error?.issues ?? []) faults.push(`${path.join('.')} must be ${message}`);
  const shown = [...new Set(faults)];
  if (shown.length > MAX_FAULTS_SHOWN) shown.splice(MAX_FAULTS_SHOWN, Infinity, 'and more');
  if (shown.length > 0) throw new Problem(shown.join('; '));

  const config = result.data as Omit<Config, 'doorBulletins'>;
  const { folder, rows, ...doorBulletins } = config.bulletins;
  return { ...config, bulletins: { folder, rows }, doorBulletins };
}

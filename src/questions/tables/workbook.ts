/** The cells of an .xlsx file, as a spreadsheet would show them. */

import { posix } from 'node:path';
import { SaxesParser } from 'saxes';
import SSF from 'ssf';
import yauzl from 'yauzl';
import { Problem, reasonOf } from '../../home/problem.ts';
import { LIMITS, needAtMost } from '../limits.ts';
import { type Row, RowCounter } from './table.ts';

export interface Sheet {
  name: string;
  rows: Row[];
}

type Attributes = Record<string, string | undefined>;

interface Listener {
  open?(name: string, attributes: Attributes, parent: string): void;
  /** `text` is what the element itself holds. */
  close?(name: string, text: string, parent: string): void;
}

const MAX_DEPTH = 50;
const MAX_FORMAT_LENGTH = 255;
/** Excel shows these two in the reader's own order of day and month. */
const LOCAL_DATES: Record<string, string> = { 14: 'd mmm yyyy', 22: 'd mmm yyyy h:mm' };

const withoutPrefix = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The XML files in the zip. Each one's size is counted before it is unpacked, and yauzl holds it to that size. */
class Parts {
  private readonly zip: yauzl.ZipFile;
  private readonly entries = new Map<string, yauzl.Entry>();
  private unpacked = 0;

  constructor(zip: yauzl.ZipFile) {
    this.zip = zip;
  }

  async list(): Promise<void> {
    needAtMost(this.zip.entryCount, LIMITS.workbookParts, 'parts');
    for await (const entry of this.zip.eachEntry()) this.entries.set(entry.fileName.toLowerCase(), entry);
  }

  has(path: string): boolean {
    return this.entries.has(path.toLowerCase());
  }

  async read(path: string | undefined, listener: Listener): Promise<void> {
    if (path === undefined) return;
    const entry = this.entries.get(path.toLowerCase());
    if (!entry) throw new Error(`${path} is missing`);
    this.unpacked += entry.uncompressedSize;
    needAtMost(this.unpacked / 2 ** 20, LIMITS.workbookBytes / 2 ** 20, 'MB once it is unpacked');
    const parser = new SaxesParser({ xmlns: false, position: false });
    const names: string[] = [];
    let [text, sinceTag] = ['', 0];
    parser.on('opentag', ({ name, attributes }) => {
      listener.open?.(withoutPrefix(name), attributes, names.at(-1) ?? '');
      if (names.push(withoutPrefix(name)) > MAX_DEPTH) throw new Error('its XML is nested too deeply');
      [text, sinceTag] = ['', 0];
    });
    const addText = (more: string): void => {
      text += more;
    };
    parser.on('text', addText);
    parser.on('cdata', addText);
    parser.on('closetag', () => {
      const name = names.pop() ?? '';
      listener.close?.(name, text, names.at(-1) ?? '');
    });
    for await (const chunk of (await this.zip.openReadStreamPromise(entry)).setEncoding('utf8')) {
      sinceTag += chunk.length;
      parser.write(chunk);
      needAtMost(sinceTag, LIMITS.rowLength, 'characters in one cell');
    }
    parser.close();
  }
}

/** A string may come in runs of several fonts. `rPh` is a guide to its sound, and not part of it. */
function runOf(name: string, text: string, parent: string): string {
  if (name !== 't' || parent === 'rPh') return '';
  return text.replace(/_x([0-9A-F]{4})_/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

async function sharedStrings(parts: Parts, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  let current = '';
  await parts.read(path, {
    close(name, text, parent) {
      current += runOf(name, text, parent);
      if (name !== 'si') return;
      needAtMost(strings.push(current), LIMITS.cellsInFile, 'cells');
      current = '';
    },
  });
  return strings;
}

/** For each style, a number format or the number of a built-in one. */
async function numberFormats(parts: Parts, path: string | undefined): Promise<(string | number)[]> {
  const codes = new Map(Object.entries(LOCAL_DATES));
  const formats: (string | number)[] = [];
  await parts.read(path, {
    open(name, { numFmtId = '0', formatCode = '' }, parent) {
      if (name === 'numFmt' && parent === 'numFmts') codes.set(numFmtId, formatCode.slice(0, MAX_FORMAT_LENGTH));
      if (name === 'xf' && parent === 'cellXfs') formats.push(codes.get(numFmtId) ?? Number(numFmtId));
      needAtMost(codes.size + formats.length, LIMITS.entriesInFile, 'styles');
    },
  });
  return formats;
}

/** A date is kept as a count of days, and 28% as 0.28. */
function shownNumber(written: string, format: string | number, date1904: boolean): string {
  const value = Number(written);
  if (written === '' || Number.isNaN(value)) return written;
  const general = String(Number(value.toPrecision(15)));
  if (format === 0 || format === 'General') return general;
  const isDate = typeof format === 'string' && SSF.is_date(format);
  try {
    // The library takes the dots of 31.12.1999 for decimal points.
    return SSF.format(isDate ? format.replace(/(?<=[dmy])\./gi, '\\.') : format, value, { date1904 });
  } catch {
    return isDate ? SSF.format('yyyy-mm-dd', value, { date1904 }) : general;
  }
}

function columnOf(reference: string): number {
  return (
    [...reference.replace(/\d+/, '').toUpperCase()].reduce(
      (number, letter) => number * 26 + letter.charCodeAt(0) - 64,
      0,
    ) - 1
  );
}

async function rowsOf(
  parts: Parts,
  path: string | undefined,
  show: (cell: Attributes, value: string) => string,
  counter: RowCounter,
): Promise<Row[]> {
  const rows: Row[] = [];
  let [line, column, value] = [0, -1, ''];
  let [cells, cell]: [string[], Attributes] = [[], {}];
  await parts.read(path, {
    open(name, attributes) {
      if (name === 'row') [line, column, cells] = [Number(attributes.r) || line + 1, -1, []];
      if (name === 'c') [cell, value, column] = [attributes, '', attributes.r ? columnOf(attributes.r) : column + 1];
    },
    close(name, text, parent) {
      value += name === 'v' ? text : runOf(name, text, parent);
      if (name === 'c' && value !== '') {
        needAtMost(column + 1, LIMITS.cellsInRow, 'columns');
        while (cells.length < column) cells.push('');
        cells[column] = show(cell, value);
      }
      const row = name === 'row' && counter.rowOf(line, cells);
      if (row) rows.push(row);
    },
  });
  return rows;
}

async function sheetsOf(parts: Parts): Promise<Sheet[]> {
  await parts.list();
  if (!parts.has('xl/workbook.xml'))
    throw new Problem('it is not text or an .xlsx workbook; unpack an archive, or save a spreadsheet as CSV or .xlsx');
  const targets = new Map<string, string>();
  await parts.read('xl/_rels/workbook.xml.rels', {
    open(_, { Id = '', Type = '', Target = '' }) {
      const path = posix.resolve('/xl', Target).slice(1);
      needAtMost(targets.set(Id, path).set(posix.basename(Type), path).size, LIMITS.workbookParts, 'parts');
    },
  });
  const listed: { name: string; path: string | undefined }[] = [];
  let date1904 = false;
  await parts.read('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'workbookPr') date1904 = /^(1|true)$/.test(attributes.date1904 ?? '');
      if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
      const [, id = ''] = Object.entries(attributes).find(([key]) => key.endsWith(':id')) ?? [];
      needAtMost(listed.push({ name: attributes.name ?? '', path: targets.get(id) }), LIMITS.workbookParts, 'parts');
    },
  });
  const strings = await sharedStrings(parts, targets.get('sharedStrings'));
  const formats = await numberFormats(parts, targets.get('styles'));
  let characters = 0;
  const textOf = ({ t: type = 'n', s: style = '0' }: Attributes, value: string): string => {
    if (type === 'n') return shownNumber(value, formats[Number(style)] ?? 0, date1904);
    if (type === 's') return strings[Number(value)] ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    return type === 'e' ? '' : value;
  };
  const show = (cell: Attributes, value: string): string => {
    const shown = textOf(cell, value);
    // One shared string can fill any number of cells.
    characters += shown.length;
    needAtMost(characters, LIMITS.fileBytes, 'characters');
    return shown;
  };
  const [sheets, counter] = [[] as Sheet[], new RowCounter()];
  for (const { name, path } of listed) sheets.push({ name, rows: await rowsOf(parts, path, show, counter) });
  return sheets.filter(({ rows }) => rows.length > 0);
}

/** The sheets that are neither hidden nor empty. */
export async function readSheets(bytes: Buffer): Promise<Sheet[]> {
  try {
    return await sheetsOf(new Parts(await yauzl.fromBufferPromise(bytes, { lazyEntries: true })));
  } catch (error) {
    throw error instanceof Problem
      ? error
      : new Problem(`it is a damaged workbook or zip (${reasonOf(error)}); save it again`);
  }
}

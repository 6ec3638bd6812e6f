import { library } from './koffi.ts';

const UTF8 = 65001;

/** The system's code page for consoles and batch files, by iconv's name. */
export function dosEncoding(): string {
  const page = library('kernel32.dll').func<[], number>('uint32 GetOEMCP()')();
  return page === UTF8 ? 'utf8' : `cp${page}`;
}

export { DropFileError, unlessRefused } from './error.ts';
export { accountLine, type DropFileSummary, explain, summarise } from './explain.ts';
export { type NodeConfig, type NodeConfigOptions, readNodeConfig } from './node-config.ts';
export { readDropFile } from './read.ts';
export { readSysopSwitches, type SysopSwitches, writeSysopSwitches } from './sysop-switches.ts';
export type { DropFile, FormatId, Link } from './types.ts';

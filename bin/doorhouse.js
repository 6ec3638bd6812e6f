#!/usr/bin/env node
import { existsSync } from 'node:fs';

const main = new URL('../dist/src/cli/main.js', import.meta.url);
const [major, minor] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`doorhouse: this is Node ${process.versions.node}; install Node 20.19 or later`);
  process.exitCode = 1;
} else if (existsSync(main)) {
  await import(main);
} else {
  console.error('doorhouse: it has not been built yet; run npm run build in its folder');
  process.exitCode = 1;
}

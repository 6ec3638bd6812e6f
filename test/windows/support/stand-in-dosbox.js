// Stands in for DOSBox, whose Windows builds this Wine cannot run. It dials COM1's port, and lists what it would mount.
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';

const config = readFileSync(process.argv[process.argv.indexOf('-conf') + 1], 'latin1');
const line = connect(Number(/serial1=.*port:(\d+)/.exec(config)[1]), '127.0.0.1');
for (const [, drive, folder] of config.matchAll(/^mount (\w) "(.*)"$/gm))
  line.write(`${drive}: ${readdirSync(folder).join(' ')}\r\n`);
line.on('data', () => line.end('Farewell\r\n', () => process.exit()));

// The native door, which first starts a detached process. That stays on the line to STRAY_PORT for as long as it lives.
import { spawn } from 'node:child_process';

const stray = `net.connect(${Number(process.env.STRAY_PORT)}, '127.0.0.1'); setTimeout(process.exit, 60000)`;
spawn(process.execPath, ['-e', stray], { detached: true, stdio: 'ignore' }).unref();
await import('../../hosted/native-door.js');

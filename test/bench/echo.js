// The floor that the hub is measured against.
import { createServer } from 'node:net';

/** With a length, it answers every key with that many bytes. */
const answer = process.argv[2] && Buffer.alloc(Number(process.argv[2]), 'x');
const server = createServer({ noDelay: true }, (socket) => {
  socket.on('data', (bytes) => socket.write(answer || bytes)).on('error', () => {});
});
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, () => console.log(`port ${server.address().port}\n`));
process.stdin.on('end', () => process.exit()).resume();

// In place of a hub: sends a relay MEGABYTES of numbered lines, as fast as it takes them, and prints how many bytes it took.
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';

const [installed, folder, megabytes, noAnswerMs] = process.argv.slice(2);
const load = (name) => import(pathToFileURL(`${installed}/dist/src/home/${name}.js`));
const [{ Channel }, { findHome, makeDataFolder }, { listenLocal }] = await Promise.all(
  ['channel', 'home', 'local-socket'].map(load),
);

const home = findHome(folder);
makeDataFolder(home);
await listenLocal(home, 'door', async (socket) => {
  const channel = new Channel(socket);
  let line = 0;
  channel.listen({ message() {}, closed: () => console.log(`took ${line * 8}`) });
  channel.send({ type: 'checkpoint', checkpoint: { idleMs: null, noAnswerMs: Number(noAnswerMs) } });
  while (line * 8 < megabytes * 2 ** 20 && socket.writable) {
    channel.sendBytes(Buffer.from(Array.from({ length: 32_768 }, () => `${line++}\n`.padStart(8)).join('')));
    if (channel.congested) await once(socket, 'drain').catch(() => {});
  }
});
console.log('listening');

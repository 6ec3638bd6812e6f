import { once } from 'node:events';
import type { Socket } from 'node:net';
import ssh2 from 'ssh2';
import { dial } from './telnet-client.ts';
import { Terminal } from './terminal.ts';

export const newKey = () => ssh2.utils.generateKeyPairSync('ed25519');

/** The library's own client, which can be made to misbehave. Without a key it goes by keyboard-interactive. */
export async function logInBySsh(port: number, options = {}, from = '127.0.0.1') {
  const socket = await dial(port, from);
  const client = new ssh2.Client();
  client.connect({ sock: socket, username: 'anybody', tryKeyboard: true, ...options });
  await once(client, 'ready');
  client.on('error', () => {});
  return { client, socket };
}

export function openShell(
  { client, socket }: { client: ssh2.Client; socket: Socket },
  terminal = new Terminal(),
  term = 'xterm',
) {
  return new Promise<Terminal & { channel: ssh2.ClientChannel; client: ssh2.Client; socket: Socket }>(
    (resolve, reject) =>
      client.shell({ term, cols: terminal.columns, rows: 24 }, (error, channel) => {
        if (error) return reject(error);
        terminal.send = (bytes) => void channel.write(bytes);
        terminal.hangUp = () => void socket.destroy();
        channel.on('data', (bytes) => terminal.receive(bytes));
        channel.on('close', () => {
          terminal.closed = true;
        });
        resolve(Object.assign(terminal, { channel, client, socket }));
      }),
  );
}

export const callBySsh = async (port: number, options = {}, from = '127.0.0.1') =>
  openShell(await logInBySsh(port, options, from));

import { once } from 'node:events';
import { connect } from 'node:net';
import { onTestFinished } from 'vitest';
import { Terminal } from './terminal.ts';

const TYPES = { cp437: 'syncterm', utf8: 'XTERM', plain: 'DUMB' };
const COMMAND = /\xff\xff|\xff\xfa[\s\S]*?\xff\xf0|\xff[\xfb-\xfe][\s\S]|\xff[\xf0-\xf9]/g;

/** A loopback connection that the test's end closes. */
export async function dial(port: number) {
  const socket = connect({ host: '127.0.0.1', port, noDelay: true });
  socket.on('error', () => {});
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  return socket;
}

/** What a well-behaved client says to a command. */
function answerTo(command: string, type: string) {
  const [, verb, option] = command;
  if (verb === '\xfa') return `\xff\xfa\x18\x00${type}\xff\xf0`;
  if (verb === '\xfb') return `\xff\xfd${option}`;
  if (verb === '\xfd') return `\xff\xfb${option}${option === '\x1f' ? '\xff\xfa\x1f\x00\x50\x00\x18\xff\xf0' : ''}`;
  return '';
}

/** `telnet: 'silent'` drops commands unanswered; `'none'` shows every byte, as a line without telnet would. */
export async function call(port: number, terminal = new Terminal(), telnet: 'answers' | 'silent' | 'none' = 'answers') {
  const socket = await dial(port);
  terminal.send = (bytes) => void socket.write(bytes);
  terminal.hangUp = () => void socket.destroy();
  socket.on('close', () => {
    terminal.closed = true;
  });
  socket.on('data', (bytes) => {
    const data = bytes.toString('latin1').replace(COMMAND, (command) => {
      if (telnet === 'answers') socket.write(answerTo(command, TYPES[terminal.kind]), 'latin1');
      return telnet === 'none' ? command : command === '\xff\xff' ? '\xff' : '';
    });
    terminal.receive(Buffer.from(data, 'latin1'));
  });
  return Object.assign(terminal, { socket, port });
}

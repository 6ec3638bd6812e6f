import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';
import { Terminal } from './terminal.ts';

export const TERMINAL_TYPES = { cp437: 'syncterm', utf8: 'XTERM', plain: 'DUMB' };
const COMMAND = /\xff\xff|\xff\xfa[\s\S]*?\xff\xf0|\xff[\xfb-\xfe][\s\S]|\xff[\xf0-\xf9]/g;

/** A loopback connection that the test's end closes. */
export async function dial(port: number, from = '127.0.0.1') {
  const socket = connect({ host: from === '::1' ? from : '127.0.0.1', localAddress: from, port, noDelay: true });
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

type Manner = 'answers' | 'silent' | 'none';

/** `silent` drops telnet commands unanswered; `none` shows every byte, as a line without telnet would. */
export function hear(terminal: Terminal, bytes: Buffer, telnet: Manner = 'answers') {
  const data = bytes.toString('latin1').replace(COMMAND, (command) => {
    if (telnet === 'answers') terminal.send(Buffer.from(answerTo(command, TERMINAL_TYPES[terminal.kind]), 'latin1'));
    return telnet === 'none' ? command : command === '\xff\xff' ? '\xff' : '';
  });
  terminal.receive(Buffer.from(data, 'latin1'));
}

export function over(socket: Socket, terminal = new Terminal(), telnet: Manner = 'answers') {
  terminal.send = (bytes) => void socket.write(bytes);
  terminal.hangUp = () => void socket.destroy();
  socket.on('close', () => {
    terminal.closed = true;
  });
  socket.on('data', (bytes) => hear(terminal, bytes, telnet));
  return Object.assign(terminal, { socket, port: socket.remotePort });
}

export async function call(port: number, terminal = new Terminal(), telnet: Manner = 'answers') {
  return over(await dial(port), terminal, telnet);
}

export async function rlogin(port: number, fields: string[], from = '127.0.0.1') {
  const caller = over(await dial(port, from), new Terminal('cp437'), 'none');
  caller.type(`\0${fields.join('\0')}\0`);
  return caller;
}

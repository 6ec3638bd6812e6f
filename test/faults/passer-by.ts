/** A caller light enough to make thousands of. It keeps only the end of what it has heard, and needs no clearing up. */

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import ssh2 from 'ssh2';
import { WebSocket } from 'ws';
import { Channel } from '../../src/home/channel.ts';
import { findHome } from '../../src/home/home.ts';
import { connectLocal } from '../../src/home/local-socket.ts';
import { door32, type Installation } from '../support/installation.ts';
import { hear, TERMINAL_TYPES } from '../support/telnet-client.ts';

export const WAYS = ['telnet', 'page', 'web telnet', 'relay', 'ssh'] as const;
const PATIENCE_MS = 10_000;

export class PasserBy {
  readonly kind: string;
  heard = '';
  closed = false;
  send: (bytes: Buffer) => void = () => {};
  /** A rude one resets the connection or kills the relay. */
  drop: (isRude: boolean) => void = () => {};

  constructor(kind: string) {
    this.kind = kind;
  }

  receive(bytes: Buffer) {
    this.heard = (this.heard + bytes.toString('latin1')).slice(-8000);
  }

  /** Says whether the reply came, since another caller may have got in the way. */
  async say(keys: string, reply: RegExp) {
    if (keys) this.heard = '';
    this.send(Buffer.from(keys));
    return this.hears(reply);
  }

  async hears(words: RegExp) {
    for (let waited = 0; waited < PATIENCE_MS && !this.closed && !words.test(this.heard); waited += 20) await sleep(20);
    return words.test(this.heard);
  }

  async byTelnet(port: number) {
    const socket = connect({ host: '127.0.0.1', port, noDelay: true });
    this.follow(socket.on('data', (bytes) => hear(this, bytes)));
    this.send = (bytes) => void socket.write(bytes);
    this.drop = (isRude) => void (isRude && !socket.destroyed ? socket.resetAndDestroy() : socket.end());
    await once(socket, 'connect');
  }

  async byWebSocket(port: number, isPage: boolean) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/`, [isPage ? 'doorhouse' : 'binary']);
    this.follow(socket.on('message', (bytes, isBinary) => isBinary && hear(this, bytes, isPage ? 'none' : 'answers')));
    this.send = (bytes) => void (bytes.length > 0 && socket.send(bytes));
    this.drop = (isRude) => (isRude ? socket.terminate() : socket.close(1000));
    await once(socket, 'open');
    if (isPage) socket.send(JSON.stringify({ plain: this.kind === 'plain' }));
  }

  /** In 40 columns, unless it is in plain text. */
  async bySsh(port: number) {
    const socket = connect({ host: '127.0.0.1', port, noDelay: true });
    const client = new ssh2.Client().on('error', () => {});
    this.follow(socket);
    this.drop = (isRude) => void (isRude && !socket.destroyed ? socket.resetAndDestroy() : client.end());
    await once(client.connect({ sock: socket, username: 'anybody', tryKeyboard: true }), 'ready');
    const window = { term: TERMINAL_TYPES[this.kind], cols: this.kind === 'plain' ? 80 : 40, rows: 24 };
    const channel = await promisify(client.shell.bind(client))(window);
    channel.on('data', (bytes) => this.receive(bytes)).on('error', () => {});
    this.send = (bytes) => void channel.write(bytes);
  }

  byRelay(house: Installation, alias: string, node: number) {
    const file = house.put(`bbs/${node}/door32.sys`, door32({ alias, node, ansi: this.kind !== 'plain' }));
    const [program, ...words] = house.argv('door', '--dropfile', file);
    const child = spawn(program, words, { stdio: ['pipe', 'pipe', 'ignore'] });
    child.stdout.on('data', (bytes) => this.receive(bytes));
    child.stdin.on('error', () => {});
    this.follow(child);
    this.send = (bytes) => void child.stdin.write(bytes);
    this.drop = (isRude) => void (isRude ? child.kill('SIGKILL') : child.stdin.end());
  }

  async asConsole({ home }: Installation) {
    const socket = await connectLocal(findHome(home), 'control');
    const channel = new Channel(socket);
    channel.listen({ message() {}, bytes: (bytes) => this.receive(bytes), closed() {} });
    channel.send({ type: 'attach', size: { columns: 80, rows: 24 }, charset: 'utf8', wasTyping: false });
    this.follow(socket);
    this.send = (bytes) => channel.sendBytes(bytes);
    this.drop = () => socket.destroy();
  }

  private follow(line) {
    line.on('error', () => {}).on('close', () => Object.assign(this, { closed: true }));
  }
}

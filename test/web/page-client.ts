/** Our page's side of a call, without a browser. */

import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { SECOND } from '../../src/hub/ports/clock.ts';
import { Terminal } from '../support/terminal.ts';

export async function dialWeb(port: number, protocols: string[], terminal: Terminal, onFrame, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/`, protocols, options);
  onTestFinished(() => socket.terminate());
  socket.on('message', onFrame).on('close', () => Object.assign(terminal, { closed: true }));
  await once(socket, 'open');
  socket.on('error', () => {});
  return Object.assign(terminal, { socket });
}

export async function page(port: number, ticket?: unknown, hello = {}, headers = {}) {
  const terminal = Object.assign(new Terminal(), { told: {} as Record<string, unknown>, messages: [] });
  const onFrame = (frame, isBinary) => {
    if (isBinary) return terminal.receive(frame);
    terminal.messages.push(JSON.parse(frame));
    Object.assign(terminal.told, JSON.parse(frame));
  };
  const caller = Object.assign(await dialWeb(port, ['doorhouse'], terminal, onFrame, { headers }), terminal);
  caller.send = (bytes) => caller.socket.send(bytes);
  caller.socket.send(JSON.stringify({ ticket, ...hello }));
  return caller;
}

/** As a reload or a shut tab does. */
export async function leave(caller, { hub }) {
  const call = [...hub.calls.values(), ...hub.arrivals].at(-1);
  caller.socket.close(1001);
  await expect.poll(() => call.line.congested).toBe(true);
}

export async function stayAway(caller, house) {
  await leave(caller, house);
  await house.clock.advance(30 * SECOND);
  expect(house.hub.calls.size).toBe(0);
}

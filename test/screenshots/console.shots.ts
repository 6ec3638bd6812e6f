import { once } from 'node:events';
import { test } from 'vitest';
import { Channel } from '../../src/home/channel.ts';
import { makeDataFolder } from '../../src/home/home.ts';
import { connectLocal, listenLocal } from '../../src/home/local-socket.ts';
import { serveControl } from '../../src/sysop/control.ts';
import { KEYS, Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot } from './camera.ts';
import { BOARD, withScores } from './scenery.ts';

test('the console', async ({ onTestFinished }) => {
  const house = await withScores(testHub({ config: BOARD }));
  const { hub, home, clock } = house;
  hub.calls.get(1).end('goodbye');
  hub.calls.get(3).end('hangUp');
  const caller = house.direct();
  await caller.signUp('Sampler');
  caller.press('Enter');
  await caller.startPuzzle();
  caller.type('+\tpIs there a darts night?\r\r');

  makeDataFolder(home);
  const server = await listenLocal(home, 'control', (socket) => serveControl(hub, {}, socket));
  const frames = setInterval(() => clock.advance(30), 10);
  onTestFinished(() => {
    clearInterval(frames);
    server.close();
  });
  async function open(size = { columns: 80, rows: 24 }) {
    const terminal = new Terminal('utf8', size);
    const [socket] = await Promise.all([connectLocal(home, 'control'), once(server, 'connection')]);
    const channel = new Channel(socket);
    channel.listen({ bytes: (bytes) => terminal.receive(bytes), message() {}, closed() {} });
    channel.send({ type: 'attach', size, charset: 'utf8' });
    terminal.send = (bytes) => channel.sendBytes(bytes);
    onTestFinished(() => void socket.destroy());
    return terminal;
  }

  const sysop = await open();
  await shoot('console-list', sysop, '', 'darts night');
  await shoot('console-large', await open({ columns: 100, rows: 44 }), '\t ', 'Long division', 100);
  await shoot('console-wide', await open({ columns: 132, rows: 26 }), '\t ', 'Long division', 132);
  await shoot('console-watch', sysop, '\t ', 'Long division');
  await shoot('console-help', sysop, KEYS.Home, 'twin');
  await shoot('console-message', sysop, 'mBack in five minutes', 'five minutes');
  sysop.type(
    `\r${KEYS.F10}Every Friday. Bring your own darts, and a steady hand, because the board is only eighty columns wide.`,
  );
  await caller.sees('columns wide');
  await shoot('chat', caller, 'Count me in!', 'Count me in');
  await shoot('console-chat', sysop, '', 'Count me in');
});

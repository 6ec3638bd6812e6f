import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { Installation } from '../support/installation.ts';
import { call } from '../support/telnet-client.ts';
import { serveProbed } from './probed-hub.ts';
import { makePair, query } from './troubled-house.ts';

const DAY = 24 * 60 * 60_000;

test('a port in use is named, and disturbs no caller who is on', async () => {
  const squatter = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void squatter.close());
  await once(squatter, 'listening');
  const { port } = squatter.address();
  const house = new Installation();
  const caller = house.launch();
  await caller.startPuzzle();
  expect(await house.run('serve', '--telnet', '0', '--web', `${port}`, '--rlogin', 'off')).toMatchObject({
    code: 1,
    stderr: `doorhouse: port ${port} on 127.0.0.1 cannot be opened (it is in use); stop what is using it, or choose another with --web\n`,
  });
  await caller.solvePuzzle();
  expect(house.hubPids()).toHaveLength(1);
});

test.for([
  ['forward', 400],
  ['back', -400],
])('a clock that jumps %s is logged, and costs nobody their time, game or score', async ([way, days]) => {
  const house = new Installation('[board]\ntime_zone = "UTC"');
  const server = await serveProbed(house);
  const caller = await call(server.port);
  await caller.signUp('Daily');
  caller.type('13y');
  await caller.sees('Letter or digit');
  const [day] = query(house, 'SELECT day FROM daily_attempts');

  await server.setClock(days * DAY);
  await expect.poll(() => house.log).toMatch(new RegExp(`clock has jumped ${way} by 400 days.*; .*set it`));
  await expect.poll(() => house.read('bulletins/house.txt')).not.toContain(day);
  await makePair(caller);
  await caller.solvePuzzle();
  expect((await house.json('who'))[0].minutesLeft).toBeGreaterThanOrEqual(119);
  expect(query(house, "SELECT day FROM results WHERE score_table = 'daily' AND value BETWEEN 1 AND 60000")).toEqual([
    day,
  ]);

  await server.setClock(0);
  await expect
    .poll(() => house.read('bulletins/wordmath.txt'))
    .toMatch(new RegExp(`Daily puzzle, ${day}[^]*Daily +Direct`));
  expect(caller.closed).toBe(false);
});

test('doctor sees a clock that is behind the last call', async () => {
  const house = new Installation();
  const server = await serveProbed(house);
  await server.setClock(3 * DAY);
  await (await call(server.port)).signUp('Early');
  expect((await house.run('doctor')).stdout).toMatch(/FAULT Clock +the last call began 3 days from now/);
});

import { expect, test } from 'vitest';
import { nextGuess } from '../doors/mastermind/read-screen.ts';
import { door32, Installation, lacksPosix } from '../support/installation.ts';
import { call } from '../support/telnet-client.ts';
import type { Terminal } from '../support/terminal.ts';

const OVER = 'The code was';

/** Returns once the guess has its marks, or has ended the game. */
async function guess(caller: Terminal) {
  const marked = (await caller.text()).match(/^║ +\d.*[X•∙·-] +║/gm)?.length ?? 0;
  caller.type(`${nextGuess(await caller.lines())}\r`);
  await caller.sees(new RegExp(`║ +${marked + 1} .*[X•∙·-] +║|${OVER}`));
}

async function duel() {
  const house = new Installation();
  const { port } = await house.serve();
  const launch = () => house.door(['mastermind', '--dropfile', house.put('bbs/door32.sys', door32({ node: 5 }))]);
  const direct = await call(port);
  await direct.signUp('Dialler');
  const fromBbs = launch();
  await fromBbs.sees('Turn the tables');
  fromBbs.type('lo\r');
  await direct.sees('Sampler is waiting in the lobby: Mastermind, Duel');
  await expect.poll(() => house.read('bulletins/house.txt')).toContain('Sampler is waiting');
  direct.type('l1');
  for (const player of [direct, fromBbs]) await player.sees('first guess');
  return { house, launch, direct, fromBbs };
}

test('a drop-file caller and a telnet caller duel through a dropped line, and the result is in the bulletins', async () => {
  const { house, launch, direct, fromBbs } = await duel();
  // Half a guess, since a whole one could be right.
  fromBbs.type('12\tsEn garde\r');
  for (const player of [direct, fromBbs]) await player.sees('Sampler: En garde');
  const board = async (caller: Terminal) => (await caller.lines()).slice(1, 21).map((line) => line.slice(0, 40));
  const before = await board(fromBbs);
  if (lacksPosix('signals')) fromBbs.hangUp();
  else fromBbs.child.kill('SIGHUP');
  await direct.sees('Sampler has gone. The seat is held');

  const back = launch();
  await back.sees('Your seat is held');
  back.press('Enter');
  await direct.sees('Sampler is back');
  await expect.poll(() => board(back)).toEqual(before);
  back.press('Backspace', 'Backspace');
  for (let guesses = 0; guesses < 10 && !(await back.text()).includes(OVER); guesses++) await guess(back);

  await back.sees(/You cracked the code[\s\S]*rating is now 1216/);
  await direct.sees(/Sampler cracked the code[\s\S]*rating is now 1184/);
  expect(
    (await house.json('scores', 'mastermind')).map(({ table, name, score }) => `${table} ${name} ${score}`),
  ).toEqual(['rating Sampler 1216', 'rating Dialler 1184', 'wins Sampler 1', 'wins Dialler 0']);
  for (const kind of ['txt', 'ans']) {
    const bulletin = () => house.read(`bulletins/mastermind.${kind}`).replace(/\x1b\[[\d;]*m/g, '');
    await expect
      .poll(bulletin)
      .toMatch(/Sampler +BBS +1216[\s\S]*Dialler +Direct +1184[\s\S]*Sampler +BBS +1-0-0[\s\S]*Dialler +Direct +0-1-0/);
  }
  await expect.poll(() => house.read('bulletins/house.txt')).not.toContain('waiting');
});

test('a duel outlives kill -9 of the hub', async () => {
  const { house, fromBbs } = await duel();
  process.kill(house.hubPids()[0], 'SIGKILL');
  await fromBbs.sees('Seat held for Dialler');

  const direct = await call((await house.serve()).port);
  await direct.logIn('Dialler');
  direct.press('Enter');
  await direct.sees('first guess');
  await direct.losesSightOf('Seat held');
  for (let guesses = 0; guesses < 10 && !(await direct.text()).includes(OVER); guesses++) await guess(direct);
  await fromBbs.sees('Dialler cracked the code');
  expect(await house.json('scores')).toMatchObject([{ score: 1216 }, { score: 1184 }, { score: 1 }, { score: 0 }]);
});

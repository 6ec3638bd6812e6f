import { copyFileSync, existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { catalogue } from '../../src/bulletin/catalogue.ts';
import { parseConfig } from '../../src/config/parse.ts';
import { seededRng } from '../../src/sdk/index.ts';
import { BUILT_IN_DOORS as doors } from '../../src/server/doors.ts';
import { Database } from '../../src/store/database.ts';
import { storeIn } from '../../src/store/store.ts';
import { Installation } from '../support/installation.ts';
import { serveSsh } from '../support/real-ssh.ts';
import { scratchFolder } from '../support/scratch.ts';
import { crowdOf, recordOf, setPlaying } from './crowd.ts';
import type { Player } from './player.ts';
import { RacingPairs } from './racing-pairs.ts';

const KILLS = Number(process.env.KILLS ?? 3);
const SEED = process.env.SEED ?? 'kill';
const MOST_LOST_MS = 1000;

/** The house's and the wall's, in both kinds. */
const NEWS_FILES = 4;

/** A copy, so that it is the next hub that has to recover the real one. */
function remainsOf({ home }: Installation) {
  const [original, copy] = [join(home, 'data/doorhouse.db'), join(scratchFolder(), 'copy.db')];
  for (const suffix of ['', '-wal']) if (existsSync(original + suffix)) copyFileSync(original + suffix, copy + suffix);
  return Database.open(copy);
}

/** Returns how long before the kill the oldest lost move was made. */
function checkPlayer(database: Database, player: Player, killedAt: number) {
  const { name, history, unanswered, told } = player;
  const { values, progress } = recordOf(database, player);
  const steps = [...history, ...unanswered];
  const kept = steps.findLastIndex(({ scores, moves }) => scores === progress.scores && moves === progress.moves);
  const story = `${name} is on record at ${JSON.stringify(progress)}, after ${JSON.stringify(steps.slice(-20))}`;
  expect(kept, `a game scored twice, or not as it was played: ${story}`).toBeGreaterThanOrEqual(0);
  expect(progress.scores, `a score is lost: ${story}`).toBeGreaterThanOrEqual(player.progress.scores);
  expect(values, `${name}'s scores`).toEqual(values.map((value, index) => told[index] ?? value));
  const lostMs = Math.max(0, killedAt - (history[kept + 1]?.at ?? killedAt));
  expect(lostMs, `too much is lost: ${story}`).toBeLessThanOrEqual(MOST_LOST_MS);
  player.carryOnFrom(progress);
  return lostMs;
}

function checkBulletinsAreWhole(house: Installation) {
  for (const kind of ['txt', 'ans']) {
    const textOf = (name: string) => house.read(`bulletins/${name}.${kind}`).replace(/\x1b\[[\d;]*m/g, '');
    for (const { id, name, blurb } of doors)
      expect(textOf(id).split('\r\n').slice(-2)).toEqual([` ${name}: ${blurb}.`, '']);
    expect(textOf('house')).toMatch(kind === 'txt' ? /^=+\r\n[\s\S]*\.\r\n$/ : /[\xd9\xbc]\r\n$/);
  }
}

function trueBulletins(database: Database) {
  const press = { config: parseConfig(Buffer.of(), doors), store: storeIn(database), doors, now: Date.now() };
  return catalogue({ ...press, news: () => [] })
    .filter(({ follows }) => follows !== 'news')
    .flatMap(({ name, render }) => [
      [`${name}.txt`, render().ascii.toString('latin1')],
      [`${name}.ans`, render().ansi.toString('latin1')],
    ]);
}

test(`${KILLS} kills under load lose no score, and at most a second of any game`, {
  timeout: 120_000 + KILLS * 30_000,
}, async () => {
  const rng = seededRng(SEED);
  const house = new Installation();
  const players = crowdOf(KILLS > 10 ? 2 : 1);
  const filesIn = (folder: string) => readdirSync(join(house.home, folder)).sort();
  const listings = new Set<string>();
  let [worstLossMs, staleAtKill] = [0, 0];
  const racers = new RacingPairs();
  let server = await serveSsh(house);
  await expect.poll(() => house.read('bulletins/house.ans')).not.toBe('');

  for (let kill = 0; kill < KILLS; kill++) {
    const racing = racers.keepRacing(server, seededRng(`${SEED} ${kill} races`));
    const hangUp = await setPlaying(players, house, server.port, `${SEED} ${kill}`);
    // So that even a short run has a whole race to check.
    await expect.poll(() => racers.decided, { timeout: 60_000 }).toBeGreaterThan(0);
    await sleep(rng.int(0, 2500));
    server.child.kill('SIGKILL');
    const killedAt = performance.now();
    await Promise.all([hangUp(), racing, server.exited]);

    const database = remainsOf(house);
    expect(database.all('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    expect(database.all('PRAGMA foreign_key_check')).toEqual([]);
    worstLossMs = Math.max(worstLossMs, ...players.map((player) => checkPlayer(database, player, killedAt)));
    racers.check(database);
    const bulletins = trueBulletins(database);
    database.close();
    const stale = () =>
      bulletins.filter(([file, text]) => house.read(`bulletins/${file}`) !== text).map(([file]) => file);
    checkBulletinsAreWhole(house);
    staleAtKill += Number(stale().length > 0);

    // A hub can also die while it recovers from the last death.
    if (kill % 4 === 1) {
      const { child, exited } = house.start(['serve', '--telnet', '0', '--web', 'off', '--rlogin', 'off']);
      await sleep(rng.int(200, 900));
      child.kill('SIGKILL');
      await exited;
      checkBulletinsAreWhole(house);
    }
    server = await serveSsh(house);
    await expect.poll(stale).toEqual([]);
    await expect.poll(() => filesIn('bulletins')).toHaveLength(bulletins.length + NEWS_FILES);
    listings.add(
      filesIn('data')
        .filter((name) => !name.startsWith('doorhouse.log'))
        .join(' '),
    );
  }

  expect(listings.size, [...listings].join('\n')).toBe(1);
  expect(house.log).not.toMatch(/^\S+ error .*/m);
  const scores = players.map(({ told }) => Object.keys(told).length);
  for (const { id } of KILLS > 10 ? doors : [])
    expect(
      players.some(({ game }, index) => game.door === id && scores[index] > 0),
      id,
    ).toBe(true);
  const total = scores.reduce((sum, count) => sum + count);
  expect(total).toBeGreaterThan(0);
  console.log(
    `${KILLS} kills, ${players.length} callers, ${total} scores and ${racers.decided} races told. The oldest move lost was ` +
      `${Math.round(worstLossMs)} ms old. ${staleAtKill} kills left a bulletin for the next hub to write.`,
  );
});

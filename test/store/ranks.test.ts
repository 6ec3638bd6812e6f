import { join } from 'node:path';
import { expect, test } from 'vitest';
import { seededRng } from '../../src/sdk/index.ts';
import { Database } from '../../src/store/database.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { LONGEST_WALK } from '../../src/store/ranks.ts';
import { storeIn } from '../../src/store/store.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { scratchFolder } from '../support/scratch.ts';

const PLAYERS = 1200;

test.each([
  ['bests at random', 'best', (rng) => rng.int(0, 1e6)],
  ['bests that are mostly equal', 'best', (rng) => (rng.int(0, 9) > 0 ? 500 : rng.int(0, 1000))],
  ['bests that each beat the last', 'best', (_, turn) => turn],
  ['ratings that rise and fall', 'latest', (rng) => rng.int(-300, 300)],
  ['means', 'mean', (rng) => rng.int(1, 12)],
])('with %s, a rank is the place in the full list, and is never far from a mark', (seed, keep, nextValue) => {
  const rng = seededRng(seed);
  const database = Database.open(':memory:');
  const [store, upkeep] = [storeIn(database), new Upkeep(database)];
  const ranking = { door: 'd', day: '', table: { id: 't', keep, better: 'higher' } };
  const players = Array.from({ length: PLAYERS }, (_, n) =>
    store.players.create({ board: 'bbs', user: `${n}`, name: `${n}` }, null, 0),
  );
  const callId = store.calls.begin({ playerId: null, node: 1, wayIn: 'door', day: '', startedAt: 0 });
  const play = (turns: number) => {
    for (let at = 0; at < turns; at++)
      store.scores.record(ranking, { playerId: rng.pick(players).id, callId, value: nextValue(rng, at), at });
  };
  const ranksAgree = () => {
    const listed = store.scores.top(ranking, PLAYERS);
    expect(listed.map(({ playerId }) => store.scores.placeOf(ranking, playerId))).toEqual(listed);
    return listed.map(({ rank }) => rank);
  };

  play(2.5 * PLAYERS);
  const marks = [0, ...database.all('SELECT ahead FROM rank_marks').map(({ ahead }) => ahead)];
  const walks = ranksAgree().map((rank) => rank - 1 - Math.max(...marks.filter((ahead) => ahead < rank)));
  expect(Math.max(...walks)).toBeLessThanOrEqual(LONGEST_WALK);
  expect(marks.length).toBeLessThan(40);

  for (const player of players.splice(0, 30)) upkeep.removeScores(player, null);
  for (const player of players.splice(0, 30))
    upkeep.merge(player, rng.pick(players), [{ id: 'd', modes: [], scoreTables: [ranking.table] }]);
  ranksAgree();
  upkeep.archive('First');
  play(PLAYERS / 2);
  ranksAgree();
});

test('a championship rank is the place in the full list, through new totals, bans, merges and an upgrade', () => {
  const rng = seededRng('championship');
  const path = join(scratchFolder(), 'test.db');
  const months = ['2030-01', '2030-02'];
  let database = Database.open(path, MIGRATIONS.slice(0, 11));
  const players = database.transaction(() =>
    Array.from({ length: 150 }, (_, n) =>
      storeIn(database).players.create({ board: 'bbs', user: `${n}`, name: `${n}` }, null, 0),
    ),
  );
  const play = () =>
    database.transaction(() => {
      for (let turn = 0; turn < 500; turn++)
        storeIn(database).championship.setTotal(rng.pick(players).id, rng.pick(months), rng.int(0, 40), 1);
    });
  play();
  database.close();
  database = Database.open(path);
  const [{ championship }, upkeep] = [storeIn(database), new Upkeep(database)];
  const ranksAgree = () => {
    for (const month of months) {
      const listed = championship.top(month, 150);
      expect(listed.length).toBeGreaterThan(50);
      expect(listed.map(({ playerId }) => championship.placeOf(month, playerId))).toEqual(listed);
    }
  };
  ranksAgree();
  play();
  for (const player of players.splice(0, 10)) upkeep.setBanned(player, true);
  for (const player of players.splice(0, 10)) upkeep.merge(player, rng.pick(players), []);
  ranksAgree();
  database.close();
});

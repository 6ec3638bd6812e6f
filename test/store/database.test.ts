import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { figureText } from '../../src/scores/sheet.ts';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { Database } from '../../src/store/database.ts';
import { MIGRATIONS } from '../../src/store/migrations.ts';
import { storeIn } from '../../src/store/store.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { Installation } from '../support/installation.ts';
import { scratchFolder } from '../support/scratch.ts';

const POINTS = { door: 'd', day: '', table: { id: 'p', name: '', keep: 'best', better: 'higher', unit: 'points' } };
const TIMES = { ...POINTS, table: { ...POINTS.table, id: 't', better: 'lower' } };

function records() {
  const database = Database.open(':memory:');
  const store = storeIn(database);
  let at = 0;
  return {
    database,
    store,
    upkeep: new Upkeep(database),
    player: (name, board = 'bbs') => store.players.create({ board, user: name.toLowerCase(), name }, null, 0),
    score({ id }, ranking, value) {
      const callId = store.calls.begin({ playerId: id, node: 1, wayIn: 'door', day: '', startedAt: 0 });
      store.scores.record(ranking, { playerId: id, callId, value, at: ++at });
    },
    top: (ranking) => store.scores.top(ranking, 9).map(({ rank, name, score }) => `${rank} ${name} ${score}`),
  };
}

test('a file is in WAL mode with full syncs, also when opened again', () => {
  const path = join(scratchFolder(), 'test.db');
  Database.open(path).close();
  const database = Database.open(path);
  expect([database.get('PRAGMA journal_mode'), database.get('PRAGMA synchronous')]).toEqual([
    { journal_mode: 'wal' },
    { synchronous: 2 },
  ]);
  database.close();
});

test('a migration keeps the data, one that fails changes nothing, and the older release then refuses the file', () => {
  const path = join(scratchFolder(), 'test.db');
  const old = Database.open(path);
  storeIn(old).facts.set('boardName', 'Kept');
  old.close();
  expect(() => Database.open(path, [...MIGRATIONS, 'DROP TABLE facts; NOT SQL'])).toThrow(/cannot be opened/);

  const newer = Database.open(path, [...MIGRATIONS, 'CREATE TABLE extra (x)']);
  expect(storeIn(newer).facts.get('boardName')).toBe('Kept');
  newer.close();
  const before = readFileSync(path);
  expect(() => Database.open(path)).toThrow(/newer Doorhouse/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test('perfect games that were made before they were counted are counted on the way up', () => {
  const path = join(scratchFolder(), 'old.db');
  const tables = BUILT_IN_DOORS.flatMap((door) =>
    door.scoreTables.flatMap((table) =>
      table.perfect && table.id !== 'ladder' ? { door: door.id, day: '', table } : [],
    ),
  );
  const old = Database.open(path, MIGRATIONS.slice(0, 8));
  const store = storeIn(old);
  for (const [name, games] of [
    ['Ann', 1],
    ['Bob', 3],
  ] as const) {
    const { id: playerId } = store.players.create({ board: 'bbs', user: name, name }, null, 0);
    const callId = store.calls.begin({ playerId, node: 1, wayIn: 'door', day: '', startedAt: 0 });
    for (const {
      table: { perfect: value, ...table },
      ...ranking
    } of tables)
      for (let game = 0; game < games; game++)
        store.scores.record({ ...ranking, table }, { playerId, callId, value, at: playerId });
  }
  old.close();
  const database = Database.open(path);
  const tops = tables.map((ranking) =>
    storeIn(database)
      .scores.top(ranking, 2)
      .map(({ rank, name, counts }) => [rank, name, counts]),
  );
  database.close();
  expect(tops).toEqual(
    Array(10).fill([
      [1, 'Bob', [3]],
      [2, 'Ann', []],
    ]),
  );
});

test('eight processes can create one database together', async () => {
  const house = new Installation();
  const outcomes = await Promise.all(Array.from({ length: 8 }, () => house.json('scores')));
  expect(outcomes).toEqual(Array(8).fill([]));
});

test('equal scores share a rank, the earlier first, and a worse score changes nothing', () => {
  const { player, score, top, store } = records();
  const [a, b, c] = ['A', 'B', "Robert'); DROP TABLE players;--"].map((name) => player(name));
  for (const [who, value] of [
    [b, 5],
    [a, 5],
    [c, 3],
    [b, 5],
    [a, 1],
  ])
    score(who, POINTS, value);
  expect(top(POINTS)).toEqual(['1 B 5', '1 A 5', `3 ${c.name} 3`]);
  expect([a, c].map(({ id }) => store.scores.placeOf(POINTS, id).rank)).toEqual([1, 3]);
});

test('a merge keeps the better of each score, the later game, the longer streak, a ban, both logins and the questions seen', () => {
  const { player, score, top, store, upkeep, database } = records();
  const [from, into] = [player('From'), player('Into', 'direct')];
  for (const [who, points, time, savedAt] of [
    [from, 9, 50, 2],
    [into, 4, 20, 1],
  ]) {
    score(who, POINTS, points);
    score(who, TIMES, time);
    store.matches.save(
      { id: null, door: 'd', mode: 'm', state: who.name, seats: [{ playerId: who.id }] },
      savedAt,
      null,
    );
    store.daily.setStreak('d', who.id, 'today', points);
  }
  upkeep.setBanned(from, true);
  database.run('INSERT INTO questions_seen (player_id, keys) VALUES (?, zeroblob(8))', from.id);
  upkeep.merge(from, into, []);

  expect([top(POINTS), top(TIMES)]).toEqual([['1 Into 9'], ['1 Into 20']]);
  expect(store.matches.of(into.id)).toMatchObject([{ state: 'From' }, { state: 'Into' }]);
  expect(store.daily.streakOn('d', into.id, 'today')).toBe(9);
  expect(store.players.byLogin('bbs', 'from').player).toMatchObject({ name: 'Into', banned: true });
  expect(upkeep.players()).toMatchObject([{ calls: 4 }]);
  expect(database.all('SELECT player_id AS id FROM questions_seen')).toEqual([{ id: into.id }]);
});

test("a merge pools each game's statistics", () => {
  const { player, store, upkeep } = records();
  const [from, into] = [player('From'), player('Into')];
  const tally = (name, right, asked) => ({ name, right, asked });
  const remembered = {
    mastermind: [
      { played: 4, cracked: 3, guesses: 15, flawless: 2, run: 3, bestRun: 3, toughestCode: 4 },
      { played: 2, cracked: 1, guesses: 9, flawless: 1, run: 0, bestRun: 1, toughestCode: 5 },
    ],
    darts: [
      { points: 300, darts: 15, bestFinish: 80, maximums: 1, matches: 3, wins: 2 },
      { points: 150, darts: 15, bestFinish: 40, maximums: 2, matches: 1, wins: 1 },
    ],
    wordmath: [
      { solved: 3, unaided: 1, guessed: 0 },
      { solved: 2, unaided: 2, guessed: 1 },
    ],
    trivia: [
      { right: 4, asked: 10, run: 1, bestRun: 3, categories: [tally('Music', 1, 6), tally('Sport', 3, 4)] },
      { right: 2, asked: 3, run: 2, bestRun: 2, categories: [tally('Music', 2, 3)] },
    ],
  };
  for (const [door, pair] of Object.entries(remembered))
    for (const [index, { id }] of [from, into].entries()) store.memories.set(id, door, JSON.stringify(pair[index]));
  upkeep.merge(from, into, BUILT_IN_DOORS);
  const figures = BUILT_IN_DOORS.filter(({ statistics }) => statistics).map((door) =>
    door.statistics(store.memories.get(into.id, door.id)).map(({ value }) => value),
  );
  expect(figures).toEqual([
    ['5', '3', '1'],
    ['4 of 6', '6.0', '3', '0 (best 3)', '5 guesses'],
    ['45.0', '80', '3', '3 of 4'],
    ['46% (6 of 13)', '2 (best 3)', '75% (3 of 4)', '33% (3 of 9)'],
  ]);
});

test("a direct caller who is merged into a BBS's player keeps their password", () => {
  const { player, store, upkeep } = records();
  const [from, into] = [
    store.players.create({ board: 'direct', user: 'from', name: 'From' }, 'first', 0),
    player('Into'),
  ];
  upkeep.setPassword(from, 'a hash');
  expect(store.players.passwordHashOf(into.id)).toBeNull();
  upkeep.merge(from, into, []);
  expect(store.players.passwordHashOf(into.id)).toBe('a hash');
});

test('upkeep refuses what would lose or confuse something', () => {
  const { player, upkeep, score } = records();
  const [one, fromBbs] = [player('One', 'direct'), player('Visitor')];
  player('Two', 'direct');
  score(one, POINTS, 1);
  upkeep.archive('First');
  expect(() => upkeep.rename(one, 'two')).toThrow(/is taken/);
  expect(() => upkeep.rename(one, 'Sysop')).toThrow(/reserved/);
  expect(() => upkeep.rename(fromBbs, ' ')).toThrow(/1 to 25 characters/);
  expect(() => upkeep.merge(one, one, [])).toThrow(/two players/);
  expect(() => upkeep.setPassword(fromBbs, 'hash')).toThrow(/no password here/);
  expect(() => upkeep.archive('FIRST')).toThrow(/already a season First/);
  expect(upkeep.removeScores(one, null)).toBe(0);
});

test('a mean is of the last games, and one lucky game does not lead it', () => {
  const { player, score, store, upkeep } = records();
  const table = { id: 'mean', keep: 'mean', over: { games: 3, unplayed: 10 }, better: 'lower', unit: 'guesses' };
  const means = { ...POINTS, table };
  const [steady, lucky, other] = ['Steady', 'Lucky', 'Other'].map((name) => player(name));
  for (const value of [20, 5, 5, 6]) score(steady, means, value);
  score(lucky, means, 1);
  score(other, means, 9);
  const rows = () => store.scores.top(means, 9).map((row) => `${row.name} ${figureText(table, row)}`);
  expect(rows()).toEqual(['Steady 5.33', 'Lucky 1.00 (1 game)', 'Other 9.00 (1 game)']);

  upkeep.merge(other, lucky, [{ id: 'd', modes: [], scoreTables: [table] }]);
  expect(rows()).toEqual(['Steady 5.33', 'Lucky 5.00 (2 games)']);
});

test('archiving writes the same few rows however many scores there are, and each season keeps its own', () => {
  const { database, player, upkeep, score, store } = records();
  const changes = () => database.get('SELECT total_changes() AS count').count;
  const players = Array.from({ length: 100 }, (_, index) => player(`Player ${index}`));
  for (const [index, each] of players.entries()) score(each, POINTS, index);
  const before = changes();
  expect(upkeep.archive('First')).toBe(100);
  expect(changes() - before).toBe(2);
  expect(() => upkeep.archive('Empty')).toThrow('nobody has scored this season');
  for (const [season, value] of [
    ['2', 7],
    ['1', 8],
  ]) {
    score(players[0], POINTS, value);
    upkeep.archive(season);
  }
  score(players[0], POINTS, 3);
  expect(upkeep.seasons()).toEqual(['First', '2', '1']);
  expect([...upkeep.seasons(), ''].map((season) => store.scores.top(POINTS, 1, season)[0].score)).toEqual([
    99, 7, 8, 3,
  ]);
});

test('a merge or removal of a long history writes only a few hundred rows at a time', () => {
  const { database, player, upkeep, score, store } = records();
  const total = { ...POINTS, table: { ...POINTS.table, id: 'sum', keep: 'total' } };
  const [from, into] = [player('From'), player('Into')];
  for (let day = 0; day < 900; day++) {
    score(from, { ...POINTS, day: `day ${day}` }, day);
    score(day % 2 ? from : into, total, 1);
    store.daily.setStreak('d', from.id, `day ${day}`, day);
  }
  const changes = () => database.get('SELECT total_changes() AS count').count;
  const transaction = database.transaction.bind(database);
  let most = 0;
  database.transaction = (work) => {
    const before = changes();
    const value = transaction(work);
    most = Math.max(most, changes() - before);
    return value;
  };
  upkeep.merge(from, into, [{ id: 'd', modes: [], scoreTables: [total.table] }]);
  expect(store.scores.best(total, into.id)).toBe(900);
  expect(store.scores.best({ ...POINTS, day: 'day 899' }, into.id)).toBe(899);
  expect(store.daily.streakOn('d', into.id, 'day 899')).toBe(899);
  expect(upkeep.removeScores(into, null)).toBe(901);
  expect(database.all('SELECT 1 FROM results')).toEqual([]);
  expect(most).toBe(400);
});

test("only a player's last few daily attempts are kept, and a clock that was far ahead takes none that count", () => {
  const { player, store, database } = records();
  const [ann, bob] = [player('Ann'), player('Bob')];
  store.daily.setStreak('d', bob.id, '2030-01-01', 1);
  for (let day = 10; day <= 29; day++) store.daily.setStreak('d', ann.id, `2030-01-${day}`, day);
  expect(database.all('SELECT day FROM daily_attempts WHERE player_id = ?', ann.id)).toHaveLength(8);
  store.daily.setStreak('d', ann.id, '2099-01-01', 1);
  store.daily.setStreak('d', ann.id, '2030-01-30', 30);
  expect(['2030-01-29', '2030-01-30'].map((day) => store.daily.streakOn('d', ann.id, day))).toEqual([29, 30]);
  expect(store.daily.streakOn('d', bob.id, '2030-01-01')).toBe(1);
});

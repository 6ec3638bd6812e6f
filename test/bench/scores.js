// Times saving a score with its bulletins, and "Since your last call", in a small house and a very large one.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { catalogue } from '../../dist/src/bulletin/catalogue.js';
import { publish } from '../../dist/src/bulletin/publish.js';
import { parseConfig } from '../../dist/src/config/parse.js';
import { findHome, makeDataFolder } from '../../dist/src/home/home.js';
import { itemFor, unreadBy } from '../../dist/src/hub/inbox.js';
import { dayOf, monthOf } from '../../dist/src/scores/calendar.js';
import { frontPage, scoreNews } from '../../dist/src/scores/news.js';
import { rankingsOf } from '../../dist/src/scores/standings.js';
import { seededRng } from '../../dist/src/sdk/index.js';
import { BUILT_IN_DOORS } from '../../dist/src/server/doors.js';
import { Database } from '../../dist/src/store/database.js';
import { storeIn } from '../../dist/src/store/store.js';

const RESULTS_EACH = 10;
const BOARDS = ['ALPHA', 'BETA', 'GAMMA'];
const MOST_POINTS = 600;
const ROUNDS = 101;
const BEST_SO_FAR = 1_000_000;

/** Every player is in the table that is timed, and the first thousand fill all the others. */
async function fillHouse(folder, players) {
  const home = findHome(folder);
  makeDataFolder(home);
  const doors = BUILT_IN_DOORS;
  const config = parseConfig(Buffer.of(), doors);
  const database = Database.open(home.database);
  const store = storeIn(database);
  const [at, rng] = [Date.now(), seededRng('scores')];
  const day = dayOf(at, config.board.time_zone);
  const [timed, ...others] = doors.flatMap((door) => rankingsOf(door, day));
  const month = monthOf(day);
  const notices = [
    { kind: 'place', door: timed.door, table: timed.table.id, day: '', from: 2 },
    { kind: 'championshipPlace', door: '', month, from: 2 },
    { kind: 'monthOver', door: '', month },
    ...Array(RESULTS_EACH - 3).fill({ kind: 'forfeited', door: timed.door }),
  ];
  const beginCall = (playerId) => store.calls.begin({ playerId, node: 1, wayIn: 'rlogin', day, startedAt: at });
  store.transaction(() => {
    for (const tag of BOARDS) store.boards.add({ tag, secretHash: '', addresses: [] });
    for (let count = 0; count < players; count++) {
      const name = `Player ${count}`;
      const playerId = store.players.create({ board: rng.pick(BOARDS), user: name, name }, null, at).id;
      const result = { playerId, callId: beginCall(playerId), at };
      for (const ranking of count < 1000 ? [timed, ...rng.shuffled(others).slice(0, 3)] : [timed])
        store.scores.record(ranking, { ...result, value: rng.int(1, BEST_SO_FAR) });
      store.championship.setTotal(playerId, month, rng.int(1, MOST_POINTS), 1);
      for (const notice of notices) store.notices.add(playerId, notice, at);
    }
    // The rest of each player's results scored nothing, and so leave the standings as they are.
    database.run(
      `INSERT INTO results (door, score_table, day, player_id, call_id, value, at)
       SELECT :door, :table, '', player_id, calls.id, 0, started_at FROM json_each(:copies) CROSS JOIN calls`,
      { door: timed.door, table: timed.table.id, copies: JSON.stringify(Array(RESULTS_EACH - 1).fill(0)) },
    );
  });
  const lowest = store.scores.top(timed, players).slice(-ROUNDS * 5);
  const zone = config.board.time_zone;
  const news = () => frontPage(doors.flatMap((door) => scoreNews(store, door, day, zone)));
  const writeBulletins = () => {
    const all = catalogue({ config, store, doors, now: at, news });
    const due = all.filter(({ follows }) => [doors[0], 'news', 'scores'].includes(follows));
    const [failure] = publish(home, config, due).failures;
    if (failure) throw failure;
  };
  return {
    close: () => database.close(),
    /** The dearest score there is: from the foot of the table to a record, which is news and moves the league. */
    saveScore(round) {
      const { playerId } = lowest.pop();
      const result = { playerId, callId: beginCall(playerId), value: BEST_SO_FAR + 1 + round, at: Date.now() };
      return millisecondsFor(() => {
        store.scores.record(timed, result);
        writeBulletins();
      });
    },
    /** For a player at the foot of the table, whose ranks take longest to find. */
    readInbox() {
      const player = store.players.byId(lowest.pop().playerId);
      const parts = { store, doors, clock: { now: () => at }, settings: () => config, today: () => day };
      return millisecondsFor(() => {
        const unread = unreadBy(parts, player);
        const told = unread.flatMap(({ notice }) => itemFor(parts, player, notice) ?? []);
        if (told.length < notices.length - 1) throw new Error(`only ${told.length} notices were told`);
        store.notices.markRead(unread.map(({ id }) => id));
      });
    },
  };
}

function millisecondsFor(work) {
  const began = performance.now();
  work();
  return performance.now() - began;
}

/** The houses take turns, so that a busy moment on the machine falls on both. */
function medians(houses, measure) {
  const rounds = Array.from({ length: ROUNDS }, (_, round) => houses.map((house) => measure(house, round)));
  return houses.map((_, index) => rounds.map((times) => times[index]).sort((one, other) => one - other)[ROUNDS >> 1]);
}

/** Medians, with 1,000 players and with 100,000 players and a million each of results and notices. */
async function measure(scale) {
  const folder = mkdtempSync(join(tmpdir(), 'dh-bench-'));
  const houses = [];
  try {
    for (const players of [1000, 100_000 * scale]) houses.push(await fillHouse(join(folder, `${players}`), players));
    return {
      'Saving a score and its bulletins': medians(houses, (house, round) => house.saveScore(round)),
      'Since your last call': medians(houses, (house) => house.readInbox()),
    };
  } finally {
    for (const house of houses) house.close();
    rmSync(folder, { recursive: true });
  }
}

export async function scores(scale) {
  return Object.entries(await measure(scale)).map(([name, [small, large]]) => {
    console.log(`  ${name}: ${small.toFixed(2)} ms with 1,000 players, ${large.toFixed(2)} ms with ${100_000 * scale}`);
    return [`${name}, large house over small`, large / small, 2, 'x'];
  });
}

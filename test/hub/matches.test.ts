import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import darts from '../../doors/darts/index.ts';
import mastermind from '../../doors/mastermind/index.ts';
import trivia from '../../doors/trivia/index.ts';
import wordMath from '../../doors/wordmath/index.ts';
import { MINUTE, SECOND } from '../../src/hub/ports/clock.ts';
import { rankingsOf } from '../../src/scores/standings.ts';
import { Upkeep } from '../../src/store/upkeep.ts';
import { keepBulletins } from '../support/bulletins.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { matches } from '../support/matches-door.ts';
import { testHub } from '../support/test-hub.ts';

const DAY = 24 * 60 * MINUTE;

function club(doors = [matches], options = {}) {
  const house = testHub({ doors, ...options });
  const { hub, database, clock } = house;
  const rating = rankingsOf(doors[0], '').find(({ table }) => table.id === 'rating');
  return {
    ...house,
    caller: (name: string) => Object.assign(house.fromBbs(name, { door: undefined, secondsLeft: 36_000 }), { name }),
    ratings: () => hub.store.scores.top(rating, 9).map(({ name, score }) => `${name} ${score}`),
    /** This hub ends, and the next starts that much later. */
    nextHub(milliseconds: number, end = 'moving') {
      hub.close(end);
      return club(doors, { database, clock: new FakeClock(new Date(clock.now() + milliseconds).toISOString()) });
    },
  };
}

async function liveTable(house: ReturnType<typeof club>, opening = 'lo\r') {
  const [ann, bob] = [house.caller('Ann'), house.caller('Bob')];
  ann.type(opening);
  await ann.sees('Waiting for players');
  bob.type('l1');
  await expect.poll(() => ann.call.game && bob.call.game).toBeTruthy();
  return [ann, bob];
}

describe('a live match that outlives its hub', () => {
  test('is called off if both dropped, and both are told once', async () => {
    const house = club();
    for (const player of await liveTable(house)) player.hangUp();
    await house.clock.advance(5 * SECOND);
    const later = house.nextHub(3 * DAY);
    expect([later.ratings(), later.hub.store.matches.due()]).toEqual([[], []]);
    const last = later.nextHub(DAY);
    for (const name of ['Ann', 'Bob'])
      await last.caller(name).sees('Your Matches game was called off while you were away.');
    const again = last.caller('Ann');
    await again.sees('Hello, Ann');
    expect(await again.text()).not.toMatch(/called off|Resume/);
  });

  test.each([0, 30 * SECOND, 3 * DAY])(
    'ends as it would have with a hub, after %i ms without one',
    async (downtime) => {
      const house = club();
      const [ann, bob] = await liveTable(house);
      ann.hangUp();
      await house.clock.advance(MINUTE);
      bob.hangUp();
      const later = house.nextHub(downtime);
      if (downtime < MINUTE) {
        await later.clock.advance(MINUTE - downtime - 1);
        expect(later.ratings()).toEqual([]);
        await later.clock.advance(1);
      }
      expect(later.ratings()).toEqual(['Bob 1216', 'Ann 1184']);
      await later.nextHub(DAY).caller('Ann').sees('You were away too long, and forfeited your Matches game.');
    },
  );

  test("has its door's deadlines met in order, at their own times", async () => {
    const play = async (hasHub: boolean) => {
      const house = club([trivia]);
      const players = await liveTable(house, 'lo1\r');
      for (const player of players) player.hangUp();
      if (hasHub) await house.clock.advance(100 * SECOND);
      const [{ match }] = (hasHub ? house : house.nextHub(100 * SECOND)).hub.lobby.tables;
      return { moves: match.moves, state: match.state };
    };
    const withHub = await play(true);
    expect(withHub.moves).toBeGreaterThan(2);
    expect(await play(false)).toEqual(withHub);
  });

  test.each([
    ['a restart goes against one who stays away', 10 * SECOND, ['Ann 1216', 'Bob 1184']],
    ['days of being shut go against nobody', 3 * DAY, []],
  ])('waits afresh if the house closed under its players: %s', async (_, downtime, ratings) => {
    const house = club();
    await liveTable(house);
    const later = house.nextHub(downtime, 'stopped');
    const ann = later.caller('Ann');
    await ann.sees('Your seat is held');
    ann.press('Enter');
    await later.clock.advance(2 * MINUTE - 1);
    await ann.sees('5 left');
    await later.clock.advance(1);
    await ann.sees(ratings.length > 0 ? 'Ann has won' : 'called off');
    expect(later.ratings()).toEqual(ratings);
  });
});

describe('saved matches', () => {
  async function save(house: ReturnType<typeof club>, keys: string) {
    const ann = house.caller('Ann');
    ann.type(keys);
    if (keys.startsWith('lo')) {
      await ann.sees('Waiting for players');
      ann.type('b');
    }
    await expect.poll(() => ann.call.game).toBeTruthy();
    const { id } = ann.call.game.table.match;
    ann.hangUp();
    await house.clock.advance(SECOND);
    return id;
  }
  const savedIds = ({ hub }) => hub.store.matches.of(1).map(({ id }) => id);

  test('are not given up for a game begun from the lobby, and Resume lists them all', async () => {
    const house = club([darts, wordMath]);
    const ids = [await save(house, '11\r\r'), await save(house, 'lo\r'), await save(house, '21\r')];
    expect(savedIds(house)).toEqual(ids.toReversed());
    const ann = house.caller('Ann');
    await ann.sees('Your 3 unfinished games');
    ann.type('r');
    await ann.sees(/\[1\] WordMath .*begun 2030-03-01.*\n.*\[2\] Darts.*\n.*\[3\] Darts/);
    ann.type('3');
    await expect.poll(() => ann.call.game?.table.match.id).toBe(ids[0]);
  });

  test('are given up only when the caller says so, and then only the one', async () => {
    const house = club();
    const [older] = [await save(house, 'lo\r'), await save(house, 'lo\r')];
    const replacement = await save(house, '11n\r');
    expect(savedIds(house)).toEqual([replacement, older]);
  });

  test('are at most 30', async () => {
    const house = club();
    for (let count = 0; count < 30; count++) await save(house, 'lo\r');
    const ann = house.caller('Ann');
    ann.type('lo\r');
    await ann.sees('Waiting for players');
    ann.type('b');
    await ann.sees('You have 30 unfinished games.');
    expect(savedIds(house)).toHaveLength(30);
  });
});

test.each([
  [darts, 'lo\r'],
  [mastermind, 'lo\r'],
  [trivia, 'lo1\r'],
])('a rename reaches a game of $0.name, live and saved', async (door, opening) => {
  const house = club([door]);
  const upkeep = new Upkeep(house.database);
  const namesAt = ({ call }) => call.game.table.match.state.players.map(({ name }) => name).sort();
  const [ann, bob] = await liveTable(house, opening);
  upkeep.rename(upkeep.find('Ann'), 'Anna');
  house.hub.reloadPlayers();
  await expect.poll(() => namesAt(bob)).toEqual(['Anna', 'Bob']);
  await bob.sees('Anna');
  ann.hangUp();

  const cy = house.caller('Cy');
  cy.type('11\r\r');
  await expect.poll(() => cy.call.game).toBeTruthy();
  cy.hangUp();
  upkeep.rename(upkeep.find('Cy'), 'Cyril');
  const back = house.caller('Cy');
  back.type('r');
  await expect.poll(() => back.call.game && namesAt(back)).toContain('Cyril');
});

test('nobody hears of a score, and no bulletin shows it, before it is on the disk', async () => {
  const house = club([wordMath]);
  const { hub, home, logged, clock } = house;
  const updater = keepBulletins(house);
  const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map(house.caller);
  let resolve = () => {};
  const promise = new Promise<void>((done) => {
    resolve = done;
  });
  hub.store.synced = () => promise;
  ann.type('1');
  await ann.startPuzzle();
  ann.type((await ann.pairs()).join(''));
  await expect.poll(() => hub.lobby.unsynced !== null).toBe(true);
  updater.write();
  cy.type('s');
  await clock.advance(SECOND);
  await expect.poll(() => readdirSync(join(home.folder, 'bulletins')).join()).toMatch(/wordmath.*\.tmp/);
  const heard = async () =>
    [logged.join(), await bob.text(), await cy.text(), bulletin()].map((text) =>
      /Ann scored|Ann, |Ann +BBS/.test(text),
    );
  const bulletin = () => readFileSync(join(home.folder, 'bulletins/wordmath.txt'), 'latin1');
  expect(await heard()).toEqual([false, false, false, false]);
  resolve();
  await expect.poll(heard).toEqual([true, true, true, true]);
});

test('a fault in telling of a score is logged, and cuts off nobody who was waiting for it', async () => {
  const { hub, logged } = club();
  hub.lobby.afterSync(Promise.resolve(), () => {
    throw new Error('made-up fault');
  });
  await hub.lobby.unsynced;
  expect(logged.join()).toContain('could not be announced');
});

test('a ban that is made with no hub up forfeits a live game when one starts', async () => {
  const house = club();
  await liveTable(house);
  house.hub.close('stopped');
  const upkeep = new Upkeep(house.database);
  upkeep.setBanned(upkeep.find('Ann'), true);
  const later = house.nextHub(DAY);
  expect([later.ratings(), later.hub.store.matches.due()]).toEqual([['Bob 1216', 'Ann 1184'], []]);
});

test('a game is put away though its caller leaves while a move is being worked out', async () => {
  const slow = {
    ...matches,
    modes: [{ id: 'game', name: 'Game', blurb: '' }],
    *apply(state) {
      while (!call.ended) {
        ann.hangUp();
        // A slice of work lasts a millisecond.
        for (const until = performance.now() + 2; performance.now() < until; );
        yield;
      }
      return { state };
    },
    putAway: (state) => ({ state: { ...state, left: 1 } }),
  };
  const house = club([slow]);
  const ann = house.fromBbs('Ann', { door: 'matches' });
  const { call } = ann;
  ann.type('\r');
  await ann.sees('5 left');
  ann.type('1');
  await expect.poll(() => house.hub.store.matches.of(call.visit.player.id)[0].state.left).toBe(1);
});

test('the log says when a saved game needs migrate', async () => {
  const solo = { ...matches, modes: [{ id: 'game', name: 'Game', blurb: '' }] };
  const house = club([solo]);
  const ann = house.fromBbs('Ann', { door: 'matches' });
  ann.type('\r');
  await ann.sees('5 left');
  house.hub.close('stopped');
  const later = club([{ ...solo, version: 2 }], { database: house.database });
  await later.caller('Ann').sees('Hello, Ann');
  expect(later.logged.join()).toContain('games of version 1 cannot be opened until the door has migrate');
});

import { expect, test } from 'vitest';
import wordMath from '../../doors/wordmath/index.ts';
import { DAY, daysAfter } from '../../src/scores/calendar.ts';
import { awardDaily } from '../../src/scores/championship.ts';
import { dailyRankingsOf } from '../../src/scores/standings.ts';
import { finish } from '../../src/sdk/index.ts';
import { club, visit } from '../support/club.ts';

async function withPlayers(...names: string[]) {
  const house = club({ doors: [wordMath] });
  for (const name of names) await visit(house, name);
  const { store } = house.hub;
  const daily = (day: string) => dailyRankingsOf(wordMath, day)[0];
  return {
    ...house,
    store,
    today: house.hub.today(),
    players: names.map((name) => house.upkeep.find(name)),
    timesOn: (day: string) => store.scores.top(daily(day), 9).map(({ name, score }) => `${name} ${score}`),
    pointsIn: (month: string) => store.championship.top(month, 9).map(({ name, points }) => `${name} ${points}`),
    solves({ id }, day: string, value: number) {
      store.daily.setStreak('wordmath', id, day, 5);
      store.scores.record(daily(day), { playerId: id, callId: store.calls.latestOf(id), value, at: 0 });
      awardDaily(store, daily(day), id);
    },
  };
}

test('a merge pools this month, and leaves an earlier month its champion', async () => {
  const { players, solves, upkeep, pointsIn, clock, today } = await withPlayers('Ann', 'Bob', 'Cy');
  const [ann, bob, cy] = players;
  solves(ann, '2030-02-01', 1);
  solves(bob, '2030-02-01', 2);
  solves(cy, '2030-02-02', 2);
  solves(ann, '2030-02-02', 1);
  solves(cy, '2030-02-03', 1);
  solves(bob, today, 1);
  solves(cy, daysAfter(today, 1), 1);
  upkeep.merge(cy, bob, [wordMath], clock.now() + DAY);
  expect([pointsIn('2030-02'), pointsIn('2030-03')]).toEqual([['Ann 20', 'Bob 17'], ['Bob 20']]);
});

test("a link keeps the BBS player's attempt on a day too old to have its attempt stored", async () => {
  const { players, solves, store, timesOn, clock, today } = await withPlayers('Ann', 'Bob');
  const days = Array.from({ length: 12 }, (_, day) => daysAfter(today, day - 12));
  for (const day of days) for (const [place, player] of players.entries()) solves(player, day, 9 - place);
  finish(store.links.merge(players[1].id, players[0].id, [wordMath], clock.now(), today));
  expect(days.flatMap(timesOn)).toEqual(days.map(() => 'Ann 9'));
});

test("a new season does not pay twice for first place in today's daily game", async () => {
  const { players, solves, upkeep, pointsIn, today } = await withPlayers('Ann', 'Bob');
  solves(players[0], today, 1);
  upkeep.archive('Spring', today);
  solves(players[1], today, 2);
  expect(pointsIn('2030-03')).toEqual(['Ann 10', 'Bob 7']);
});

test('removing scores ends a streak, and gives no second attempt', async () => {
  const { players, solves, upkeep, store, today } = await withPlayers('Ann');
  solves(players[0], today, 1);
  upkeep.removeScores(players[0], null);
  expect(store.daily.streakOn('wordmath', players[0].id, today)).toBe(0);
});

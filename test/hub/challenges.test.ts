import { describe, expect, test } from 'vitest';
import darts from '../../doors/darts/index.ts';
import { MINUTE, SECOND } from '../../src/hub/ports/clock.ts';
import { DAY } from '../../src/scores/calendar.ts';
import { whoseTurn } from '../../src/scores/news.ts';
import { RATING_TABLE } from '../../src/scores/standings.ts';
import { type Club, club, type Member, visit } from '../support/club.ts';
import { matchesByTurns, pick } from '../support/race-door.ts';

const [RACE, TURNS] = ['1', '2'];

async function houseOf(names = ['Ann', 'Bob'], options = {}) {
  const house = club({ doors: [pick, matchesByTurns], ...options });
  for (const name of names) await visit(house, name);
  return house;
}

/** From the main menu to the new challenge's own. */
const issue = (caller: Member, game: string, rival: string | null, shown: string | RegExp = 'Withdraw', line = '') =>
  caller.does(`cn${game}${rival ? `n${rival}\r1` : 'a'}${line}\r`, shown);

/** Issues a race, and plays it if there is a digit. */
const race = (house: Club, from: string, to: string | null, digit?: number) =>
  visit(house, from, async (caller) => {
    await issue(caller, RACE, to);
    if (digit !== undefined) await caller.does(`p${digit}`, 'Picked');
  });

const answer = (house: Club, name: string, digit: number) =>
  visit(house, name, (caller) => caller.does(`c1p${digit}`, 'Picked'));

const ratings = ({ hub }: Club, door = 'pick') =>
  hub.store.scores.top({ door, table: RATING_TABLE, day: '' }, 9).map(({ name, score }) => `${name} ${score}`);

const leftOver = ({ database }: Club) =>
  database.all('SELECT id FROM matches UNION ALL SELECT id FROM challenges WHERE coalesce(due_at, opening)');

test("a challenger's board is given if they have a namesake", async () => {
  const house = await houseOf();
  await race(house, 'Ann', 'bob');
  await visit(house, 'Bob', async (bob) => {
    await bob.does('c1', 'Accept and play');
    expect(await bob.text()).not.toContain('That is');
  });
  house.hub.store.players.create({ board: 'direct', user: 'ann', name: 'Ann' }, null, 0);
  await visit(house, 'Bob', (bob) => bob.does('c1', 'That is Ann (BBS).'));
});

test('the bulletin lists first whoever is due soonest', async () => {
  const house = await houseOf(['Ann', 'Bob', 'Cy']);
  await race(house, 'Ann', 'bob', 3);
  await house.clock.advance(DAY);
  await race(house, 'Ann', 'cy', 3);
  const { store, doors } = house.hub;
  expect(whoseTurn(store, doors, house.clock.now(), 'UTC').join()).toMatch(/^Bob to answer.*Cy to answer/);
});

test('a result is still news after a call on which its door was away', async () => {
  const house = await houseOf();
  await race(house, 'Ann', 'bob', 3);
  await answer(house, 'Bob', 7);
  const away = club({ doors: [matchesByTurns], database: house.database });
  await visit(away, 'Ann');
  expect(await visit(house, 'Ann')).toContain('Bob beat you');
});

describe('a race', () => {
  test('is one deal for both, and shows nothing of the first result until the second is in', async () => {
    const house = await houseOf();
    const ann = await house.caller('Ann');
    await issue(ann, RACE, 'bob');
    await ann.does('p', 'Pick one');
    const [deal] = /Deal \d+/.exec(await ann.text());
    await ann.does('7', 'Picked');
    const bob = await house.caller('Bob');
    await bob.does('\rs', 'No scores yet');
    await bob.does('\rnq', 'Main menu');
    await bob.does('c1p', deal);
    expect(bob.raw).not.toContain('#7');
    await bob.does('4\r', /#4 .* #7/);
    await bob.sees('Ann beat you in a Pick race (Digit).');
    expect([ratings(house), leftOver(house)]).toEqual([['Ann 1216', 'Bob 1184'], []]);
    expect(house.hub.store.scores.top({ door: 'pick', table: pick.scoreTables[0], day: '' }, 9)).toEqual([]);
  });

  test('cannot be watched, and its clock runs while its player is away', async () => {
    const house = await houseOf();
    const ann = await house.caller('Ann');
    await issue(ann, RACE, null);
    await ann.does('p', 'at 0.');
    const bob = await house.caller('Bob');
    await bob.does('l', 'Lobby');
    expect(await bob.text()).not.toContain('Watch');
    const back = await house.nextHub(5 * MINUTE).caller('Ann');
    await back.sees('is running!');
    await back.does('1', 'at 300000.');
  });

  test.each([
    [5, 5, 'A draw You drew with Bob in a Pick race (Digit). Your rating is 1200 (+0).'],
    [1, 0, 'You won You beat Bob in a Pick race (Digit). Your rating is 1216 (+16).'],
    [0, 0, 'No result Neither you nor Bob finished a Pick race (Digit).'],
  ])('of %i against %i is told to the challenger once', async (first, second, told) => {
    const house = await houseOf();
    await race(house, 'Ann', 'bob', first);
    await answer(house, 'Bob', second);
    expect([await visit(house, 'Ann'), await visit(house, 'Ann')]).toEqual([told, '']);
  });

  test('that is open goes to the first who takes it up', async () => {
    const house = await houseOf(['Ann', 'Bob', 'Cy']);
    await race(house, 'Ann', null, 3);
    const cy = await house.caller('Cy');
    await cy.does('c1', 'Accept and play');
    await answer(house, 'Bob', 4);
    await cy.does('p', 'no longer waiting for you');
    expect(ratings(house)).toEqual(['Bob 1216', 'Ann 1184']);
  });

  test('can be withdrawn only until its challenger has seen it', async () => {
    const house = await houseOf();
    await visit(house, 'Ann', async (ann) => {
      await issue(ann, RACE, 'bob');
      await ann.does('w', 'You have none yet');
    });
    expect(await visit(house, 'Bob')).toBe('');
    await visit(house, 'Ann', async (ann) => {
      await issue(ann, RACE, 'bob');
      await ann.does('p', 'Pick one');
      const [{ id }] = house.hub.store.challenges.of(1);
      expect(house.hub.challenges.turnDown(ann.call.visit.player, id)).toMatch(/seen the game/);
    });
  });

  test('that is declined costs nothing, and a result can be followed by a rematch', async () => {
    const house = await houseOf();
    await race(house, 'Ann', 'bob', 3);
    await visit(house, 'Bob', (bob) => bob.does('c1d', 'You declined'));
    expect(await visit(house, 'Ann')).toBe('Declined Bob declined your challenge to a Pick race (Digit).');
    expect([ratings(house), leftOver(house)]).toEqual([[], []]);
    await race(house, 'Ann', 'bob', 3);
    await visit(house, 'Bob', (bob) => bob.does('c1p2\rrAgain\r', 'You have challenged Ann'));
    expect(await visit(house, 'Ann')).toMatch(
      /^You won .* Challenge Bob challenges you to a Pick race \(Digit\)\. "Again"$/,
    );
  });

  test("is called off by its door's fault", async () => {
    const house = await houseOf();
    await race(house, 'Ann', 'bob', 3);
    await visit(house, 'Bob', (bob) => bob.does('c1p!', 'run into a fault'));
    expect(await visit(house, 'Ann')).toMatch(/^Called off/);
    expect([ratings(house), leftOver(house)]).toEqual([[], []]);
  });
});

describe.each([
  ['a hub running', (house: Club, time: number) => house.clock.advance(time).then(() => house)],
  ['no hub', async (house: Club, time: number) => house.nextHub(time)],
])('time, with %s,', (_, pass) => {
  test('lapses an unanswered challenge on its day and not before, at no cost', async () => {
    let house = await houseOf();
    await race(house, 'Ann', 'bob', 3);
    house = await pass(house, 7 * DAY - 1);
    expect(house.hub.store.challenges.of(1)).toHaveLength(1);
    house = await pass(house, 1);
    expect([ratings(house), leftOver(house)]).toEqual([[], []]);
    expect(await visit(house, 'Ann')).toBe(
      'Lapsed Bob did not answer your challenge to a Pick race (Digit). It costs nothing.',
    );
  });

  test('forfeits a race that was seen and left', async () => {
    let house = await houseOf();
    await race(house, 'Ann', 'bob', 1);
    await visit(house, 'Bob', (bob) => bob.does('c1p', 'Pick one'));
    house = await pass(house, 8 * DAY);
    expect([ratings(house), leftOver(house)]).toEqual([['Ann 1216', 'Bob 1184'], []]);
    expect(await visit(house, 'Bob')).toMatch(/^You lost Ann beat you in a Pick race \(Digit\): you ran out of days\./);
  });

  test('forfeits a challenger who never plays, in the month in which the days ran out', async () => {
    let house = await houseOf();
    await race(house, 'Ann', 'bob');
    await answer(house, 'Bob', 1);
    house = await pass(house, 45 * DAY);
    expect(ratings(house)).toEqual(['Bob 1216', 'Ann 1184']);
    expect(house.hub.store.championship.top('2030-03', 9)).toMatchObject([{ name: 'Bob', points: 6 }]);
  });

  test('gives each turn its days, and then forfeits whoever it waits for', async () => {
    let house = await houseOf();
    await visit(house, 'Ann', (ann) => issue(ann, TURNS, 'bob'));
    await visit(house, 'Bob', (bob) => bob.does('c1p1', '4 left'));
    house = await pass(house, 3 * DAY - 1);
    await visit(house, 'Ann', (ann) => ann.does('c1p\r1', '3 left'));
    house = await pass(house, 3 * DAY - 1);
    expect(ratings(house, 'matches')).toEqual([]);
    house = await pass(house, 1);
    expect([ratings(house, 'matches'), leftOver(house)]).toEqual([['Ann 1216', 'Bob 1184'], []]);
  });
});

describe('a game of turns', () => {
  async function begun() {
    const house = await houseOf();
    await visit(house, 'Ann', (ann) => issue(ann, TURNS, 'bob'));
    await visit(house, 'Bob', (bob) => bob.does('c1p1', 'now waits for Ann'));
    return house;
  }

  test('first tells what has happened since, and only once', async () => {
    const house = (await begun()).nextHub(DAY);
    const ann = await house.caller('Ann');
    await ann.does('1', /Since your last turn.*4 left, Ann to move/s);
    await ann.does('\r', 'Secret: of Ann');
    await ann.escapeKey();
    await ann.does('1', 'Secret: of Ann');
    expect(await ann.text()).not.toContain('Since your last turn');
  });

  test('is live when both are on, with no turn limit, and goes on waiting when one leaves', async () => {
    const house = await begun();
    const [ann, bob] = [await house.caller('Ann'), await house.caller('Bob')];
    await ann.does('1\r1', '3 left');
    await bob.sees('Your turn! Against Ann in Matches (Five).');
    await bob.does('\tc1p\r', '3 left, Bob');
    expect(await bob.text()).not.toContain('Press Tab and then C');
    await house.clock.advance(9 * MINUTE);
    await bob.does('1', '2 left');
    await ann.sees('2 left, Ann');
    await bob.leaves();
    await ann.does('2\r', 'You beat Bob');
    expect(await visit(house, 'Bob')).toMatch(/^You lost/);
    await ann.leaves();
    expect(await visit(house, 'Ann')).toBe('');
  });

  test('does not run out on somebody who is at the table', async () => {
    const house = (await begun()).nextHub(3 * DAY - MINUTE);
    const ann = await house.caller('Ann');
    await ann.does('1\r', '4 left');
    await house.clock.advance(5 * MINUTE);
    await ann.does('1', '3 left');
    expect(ratings(house, 'matches')).toEqual([]);
  });

  test('is lost by giving up, but not by a stray key', async () => {
    const house = await begun();
    await visit(house, 'Bob', async (bob) => {
      await bob.does('c1g\r', 'Look at the game');
      await bob.does('gy', 'you gave up');
    });
    expect([ratings(house, 'matches'), leftOver(house)]).toEqual([['Ann 1216', 'Bob 1184'], []]);
  });

  test("does not tire a darts player's arm while the rival lingers, or while they read", async () => {
    const house = await houseOf(['Ann', 'Bob'], { doors: [darts] });
    await visit(house, 'Ann', (ann) => issue(ann, '3', 'bob'));
    await visit(house, 'Bob', async (bob) => {
      await bob.does('c1p', 'Throw');
      for (let dart = 0; dart < 3; dart++) {
        bob.type('3\r');
        await house.clock.advance(SECOND);
        if (bob.call.game.table.match.state.game.undecided) bob.type('\r');
      }
      await bob.sees('now waits for Ann');
      await house.clock.advance(5 * MINUTE);
    });
    const ann = await house.caller('Ann');
    await ann.does('1', 'Since your last turn');
    await house.clock.advance(5 * MINUTE);
    await ann.does('\r', 'Arm  ■■■■■■■■■■');
  });

  test('carries on under the next hub', async () => {
    const house = await begun();
    const ann = await house.caller('Ann');
    await ann.does('1\r', '4 left');
    const again = house.nextHub(SECOND).fromBbs('Ann', { door: undefined, checkpoint: ann.line.checkpoint });
    await again.sees('4 left, Ann to move');
  });
});

describe('limits', () => {
  test('are one unanswered to a rival in a door, and five in all', async () => {
    const rivals = ['Bob', 'Cy', 'Di', 'Ed', 'Flo'];
    const house = await houseOf(['Ann', ...rivals]);
    await race(house, 'Ann', 'bob');
    await visit(house, 'Ann', (ann) => ann.does('cn1nbob\r1', 'Bob has yet to answer your Pick challenge.'));
    for (const rival of rivals.slice(1)) await race(house, 'Ann', rival);
    await visit(house, 'Ann', (ann) => ann.does('cn', '5 of your challenges are waiting'));
  });

  test('are twelve a day, of which a pair has ten rated and one in the championship', async () => {
    const house = await houseOf();
    for (let count = 0; count < 12; count++) {
      await race(house, 'Ann', 'bob', 9);
      await answer(house, 'Bob', 1);
    }
    expect(house.database.get("SELECT count(*) AS games FROM results WHERE score_table = 'wins'")).toEqual({
      games: 20,
    });
    expect(house.hub.store.championship.top('2030-03', 9).map(({ points }) => points)).toEqual([6, 2]);
    await visit(house, 'Ann', (ann) => ann.does('cn', '12 challenges in a day'));
  });

  test('keep out guests', async () => {
    const guest = (await houseOf()).direct();
    guest.type('gc');
    await guest.sees('sign up: press Tab and then A');
  });

  test('include a block, which stops challenges both ways but ends no game', async () => {
    const house = await houseOf();
    await visit(house, 'Ann', (ann) => issue(ann, TURNS, 'bob'));
    await visit(house, 'Bob', (bob) => bob.does('c1p1', '4 left'));
    await race(house, 'Ann', 'bob');
    await race(house, 'Ann', null);
    await visit(house, 'Bob', async (bob) => {
      await bob.does('c1by', 'Ann is blocked');
      expect(await bob.text()).toMatch(/Waiting .*Declined/s);
      expect(await bob.text()).not.toContain('Open');
    });
    await visit(house, 'Ann', (ann) => ann.does('cn1nbob\r1', 'Bob is not taking your challenges.'));
    await visit(house, 'Bob', (bob) => bob.does('cu1', 'Open'));
  });
});

describe('the sysop', () => {
  test('renames a player everywhere', async () => {
    const house = await houseOf();
    await race(house, 'Ann', 'bob', 3);
    await visit(house, 'Ann', (ann) => issue(ann, TURNS, 'bob'));
    await visit(house, 'Bob', (bob) => bob.does('c2p1', '4 left'));
    house.upkeep.rename(house.upkeep.find('Bob'), 'Robert');
    expect(await visit(house, 'Ann')).toMatch(/Against Robert in Matches/);
  });

  test('calls off the challenges of a banned player, even one that is being played', async () => {
    const house = await houseOf();
    await race(house, 'Ann', 'bob', 3);
    const bob = await house.caller('Bob');
    await bob.does('1p', 'Pick one');
    house.upkeep.setBanned(house.upkeep.find('Ann'), true);
    house.hub.reloadPlayers();
    await bob.sees('That game has been called off.');
    expect([ratings(house), leftOver(house)]).toEqual([[], []]);
  });

  test('merges two players: their games against others go on, and those between them do not count', async () => {
    const house = await houseOf(['Ann', 'Bob', 'Cy']);
    const { upkeep, hub, database } = house;
    await race(house, 'Ann', 'bob', 9);
    await answer(house, 'Bob', 1);
    await race(house, 'Bob', 'ann', 5);
    await visit(house, 'Cy', (cy) => issue(cy, TURNS, 'bob'));
    await visit(house, 'Bob', async (bob) => {
      await bob.does('d15', 'Picked');
      await bob.does('\rqgwHello\r\rc1p1', '4 left');
    });
    await visit(house, 'Cy', (cy) => cy.does('c1p\r2', '2 left'));
    upkeep.merge(upkeep.find('Bob'), upkeep.find('Ann'), hub.doors, house.clock.now());
    expect(database.all('PRAGMA foreign_key_check')).toEqual([]);
    expect(hub.store.championship.top('2030-03', 9)).toMatchObject([{ name: 'Ann', points: 10 }]);
    expect(hub.store.lines.latest(9)).toMatchObject([{ from: { name: 'Ann' }, text: 'Hello' }]);
    expect(await visit(house, 'Ann', (ann) => ann.does('c1p\r2\r', 'You beat Cy'))).toBe(
      'Your turn Against Cy in Matches (Five). 3 days left.',
    );
    expect(leftOver(house)).toEqual([]);
  });

  test('archives a season, and games in progress are rated in the next', async () => {
    const house = await houseOf();
    await race(house, 'Ann', 'bob', 9);
    await answer(house, 'Bob', 1);
    await race(house, 'Ann', 'bob', 1);
    house.upkeep.archive('First');
    await answer(house, 'Bob', 9);
    expect(ratings(house)).toEqual(['Bob 1216', 'Ann 1184']);
    expect(house.hub.store.championship.top('2030-03', 9).map(({ points }) => points)).toEqual([6, 2]);
  });

  test('takes a door away, and nobody forfeits for that', async () => {
    const house = await houseOf();
    await visit(house, 'Ann', (ann) => issue(ann, TURNS, 'bob'));
    await visit(house, 'Bob', (bob) => bob.does('c1p1', '4 left'));
    house.hub.doors.pop();
    expect(await visit(house, 'Ann')).toBe('');
    await house.clock.advance(4 * DAY);
    expect([ratings(house, 'matches'), leftOver(house)]).toEqual([[], []]);
  });
});

import { describe, expect, test } from 'vitest';
import mastermind from '../../doors/mastermind/index.ts';
import trivia from '../../doors/trivia/index.ts';
import wordMath from '../../doors/wordmath/index.ts';
import { MINUTE, SECOND } from '../../src/hub/ports/clock.ts';
import { figureText } from '../../src/scores/sheet.ts';
import { rankingsOf } from '../../src/scores/standings.ts';
import { ChatScene } from '../../src/ui/screens/chat.ts';
import { nextGuess } from '../doors/mastermind/read-screen.ts';
import { matches } from '../support/matches-door.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';

function club(options = {}) {
  const house = testHub({ doors: [matches, wordMath], config: '[time]\nidle_minutes = 60', ...options });
  const { hub } = house;
  const caller = (name: string, terminal = new Terminal()) =>
    Object.assign(house.fromBbs(name, { door: undefined, secondsLeft: 36_000 }, terminal), { name });
  const standings = (id: string) => {
    const ranking = rankingsOf(matches, hub.today()).find(({ table }) => table.id === id);
    return hub.store.scores.top(ranking, 9).map((row) => `${row.name} ${figureText(ranking.table, row)}`);
  };
  return { ...house, caller, standings };
}

/** The first opens a table from the lobby, and the others join it. They come back in the order of play. */
async function seat<Player extends Terminal>(host: Player, ...others: Player[]) {
  host.type(`lo${'2'.repeat(others.length - 1)}\r`);
  await host.sees('Waiting for players');
  for (const other of others) other.type('l1');
  return inOrder(host, ...others);
}

async function inOrder(...players) {
  for (const player of players) await player.sees(/5 left.*\n(?![\s\S]*has won)/);
  const { seats } = players[0].call.game.table.match;
  return seats.flatMap(({ name }) => players.filter((player) => player.call.name === name));
}

/** The first to move wins. */
async function playOut(first, second) {
  for (const [player, take, left] of [
    [first, '2', 3],
    [second, '2', 1],
  ] as const) {
    player.type(take);
    for (const side of [first, second]) await side.sees(`${left} left`);
  }
  first.type('1');
  for (const side of [first, second]) await side.sees('has won');
}

test('two callers meet through the news and the lobby, take turns, and are rated once', async () => {
  const { caller, standings } = club();
  const [ann, bob] = [caller('Ann'), caller('Bob', new Terminal('plain'))];
  ann.type('lo\r');
  await bob.sees('News: Ann is waiting in the lobby: Matches, Game.');
  bob.type('l');
  await bob.sees('1. Join: Matches, Game: Ann, 1 seat free');
  bob.press('Enter');
  const [first, second] = await inOrder(ann, bob);

  second.type('1');
  await second.sees('It is not your turn.');
  await playOut(first, second);
  await first.sees('rating is now 1216 (+16)');
  await second.sees('rating is now 1184 (-16)');
  expect(standings('rating')).toEqual([`${first.name} 1216`, `${second.name} 1184`]);
  expect(standings('wins')).toEqual([`${first.name} 1-0-0`, `${second.name} 0-1-0`]);
  expect(bob.raw).not.toContain('\x1b');
  expect(bob.raw).toMatch(/has won[\s\S]*rating is now/);
});

test('a rematch is offered, kept from the lobby, and an Enter meant for the game does not take it', async () => {
  const { caller, clock, hub, standings } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  await playOut(first, second);
  second.press('Enter');
  await clock.advance(SECOND);
  await second.sees('has won');

  first.press('Enter');
  await second.sees(`${first.name} wants a rematch`);
  expect(hub.lobby.gatherings.open).toEqual([]);
  second.type('r');
  const again = await inOrder(first, second);
  expect(await second.text()).not.toContain('Press R');
  await playOut(...again);
  expect(
    standings('won')
      .map((row) => Number(row.at(-1)))
      .reduce((sum, won) => sum + won),
  ).toBe(2);
});

test('players can talk while a rematch waits for an answer', async () => {
  const { caller, clock } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  await playOut(first, second);
  first.press('Enter');
  await clock.advance(SECOND);
  second.type('\tsOne moment\r');
  await first.sees(`${second.name}: One moment`);
  first.type('\tsNo hurry\r');
  await second.sees(`${first.name}: No hurry`);
});

test('a rematch that is declined goes to the lobby', async () => {
  const { caller, clock, hub } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  await playOut(first, second);
  first.press('Enter');
  await clock.advance(SECOND);
  await second.escapeKey();
  await first.sees(`${second.name} has left without a rematch`);
  expect(hub.lobby.gatherings.open).toHaveLength(1);
});

test("closing the house decides no guest's game", async () => {
  const { caller, direct, hub, standings } = club();
  const guest = direct();
  guest.type('g');
  await guest.sees('Hello, guest');
  await seat(caller('Ann'), guest);
  hub.close('stopped');
  expect([standings('won'), hub.store.matches.due().length]).toEqual([[], 1]);
});

describe('one who gives up a duel', () => {
  async function duel() {
    const house = club({ doors: [mastermind] });
    const [ann, bob, cy] = ['Ann', 'Bob', 'Cy'].map((name) => house.caller(name));
    ann.type('lo2\r');
    await ann.sees('Waiting for players');
    for (const rival of [bob, cy]) rival.type('l1');
    await cy.sees('first guess');
    cy.type('.y');
    await expect.poll(() => cy.call.isPlayingLive).toBe(false);
    const rating = rankingsOf(mastermind, '').find(({ table }) => table.id === 'rating');
    const ratings = () => house.hub.store.scores.top(rating, 9).map(({ name, score }) => `${name} ${score}`);
    return { ...house, ann, cy, ratings };
  }

  test('is rated below one who loses it, and may leave without being asked', async () => {
    const { ann, cy, ratings } = await duel();
    await cy.escapeKey();
    await cy.sees('Lobby');
    for (let guesses = 1; guesses < 12 && ratings().length === 0; guesses++) {
      ann.type(`${nextGuess(await ann.lines())}\r`);
      await ann.sees(new RegExp(`║ +${guesses} .*[X•-] +║|The code was`));
    }
    expect(ratings()).toEqual(['Ann 1216', 'Bob 1200', 'Cy 1184']);
  });

  test('does not make a winner of either of two idlers', async () => {
    const { clock, ratings, ann } = await duel();
    await clock.advance(3 * MINUTE);
    await ann.sees('called off');
    expect(ratings()).toEqual([]);
  });
});

test('an invitation reaches a caller in another game, which is saved when they join', async () => {
  const { caller } = club();
  const [ann, bob] = [caller('Ann'), caller('Bob')];
  bob.type('2');
  await bob.startPuzzle();
  ann.type('lo\r');
  await ann.sees('Waiting for players');
  ann.type('i');
  await ann.sees(/Bob +Playing WordMath/);
  ann.press('Enter');
  await bob.sees('Ann invites you to Matches, Game. Press Tab and then J');
  ann.type('i');
  await ann.sees('nobody else to invite');
  bob.type('\tj');
  await playOut(...(await inOrder(ann, bob)));
  await bob.escapeKey();
  await bob.sees('Your unfinished WordMath');
});

test('a watcher sees no secret and cannot move, and all share one line of talk', async () => {
  const { caller } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  const watcher = caller('Cy');
  watcher.type('l');
  await watcher.sees(/\[1\] Watch +Matches, Game: \w+ and \w+/);
  watcher.type('12\tsGood \x01luck\r');
  for (const listener of [first, second, watcher]) await listener.sees(/5 left[\s\S]*Cy: Good luck/);
  first.type('2\tsThanks\r');
  await watcher.sees(/3 left.*Secret: hidden[\s\S]*: Thanks/);
  expect(watcher.raw).not.toMatch(/of (Ann|Bob)/);

  watcher.type('\tsAgain\r'.repeat(12));
  await watcher.sees('You have said a lot');
});

test('a solo game can be watched until it is put away, but a daily game is not listed', async () => {
  const { caller } = club();
  const [solo, daily, watcher] = [caller('Solo'), caller('Daily'), caller('Cy')];
  solo.type('2');
  await solo.startPuzzle();
  daily.type('23y');
  await daily.sees('Letter or digit');
  watcher.type('l');
  await watcher.sees('WordMath, Classic, Easy: Solo');
  expect(await watcher.text()).not.toContain('Daily');
  watcher.type('1');
  await watcher.sees(/Long division[\s\S]*Watching Solo/);
  solo.hangUp();
  await watcher.sees('Solo has put the game away');
});

describe('a dropped line', () => {
  test('holds the seat, and its player calls back to finish', async () => {
    const { caller, clock, standings } = club();
    const [first, second] = await seat(caller('Ann'), caller('Bob'));
    first.hangUp();
    await second.sees(`${first.name} has gone. The seat is held for 2:00`);
    await clock.advance(2 * MINUTE - SECOND);
    await second.sees(`Seat held for ${first.name}`);

    const back = caller(first.name);
    await back.sees('Your seat is held at Matches');
    back.press('Enter');
    await second.sees(`${first.name} is back`);
    await clock.advance(MINUTE);
    await playOut(back, second);
    expect(standings('wins')[0]).toBe(`${first.name} 1-0-0`);
  });

  test('is forfeited after the grace, which calling back does not renew, and the others play on', async () => {
    const { caller, clock, standings } = club();
    const [first, second, third] = await seat(caller('Ann'), caller('Bob'), caller('Cy'));
    first.hangUp();
    await clock.advance(MINUTE);
    const back = caller(first.name);
    back.press('Enter');
    await back.sees('5 left');
    back.hangUp();
    await clock.advance(MINUTE);
    await second.sees(`${first.name} did not come back, and forfeits`);

    await playOut(second, third);
    expect(standings('rating')).toEqual([`${second.name} 1216`, `${third.name} 1200`, `${first.name} 1184`]);
    expect(standings('wins').sort()).toEqual(
      [`${second.name} 1-0-0`, `${third.name} 0-1-0`, `${first.name} 0-1-0`].sort(),
    );
    await caller(first.name).sees('You were away too long, and forfeited your');
  });

  test('on both sides, one after the other, goes against the first to go', async () => {
    const { caller, clock, standings } = club();
    const [first, second] = await seat(caller('Ann'), caller('Bob'));
    second.hangUp();
    await clock.advance(MINUTE);
    first.hangUp();
    await clock.advance(MINUTE);
    expect(standings('wins')).toEqual([`${first.name} 1-0-0`, `${second.name} 0-1-0`]);
  });

  test('on both sides at once calls the game off, with no result', async () => {
    const { caller, clock, standings, hub } = club();
    for (const player of await seat(caller('Ann'), caller('Bob'))) player.hangUp();
    await clock.advance(2 * MINUTE);
    expect([standings('rating'), hub.store.matches.due(), clock.pending]).toEqual([[], [], 0]);
  });
});

test('an idle player is warned and forfeited, whatever keys they press', async () => {
  const { caller, clock, standings } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  await clock.advance(150 * SECOND);
  await first.sees('Move within 0:30, or you forfeit');
  await clock.advance(25 * SECOND);
  expect(await first.text()).toContain('or you forfeit');
  first.type('x');
  await clock.advance(5 * SECOND);
  await first.sees('You took too long, and have forfeited that game.');
  await second.sees(`${second.name} has won`);
  expect(standings('wins')).toEqual([`${second.name} 1-0-0`, `${first.name} 0-1-0`]);
});

test('an idle Pyramid ends by its own time limits, as a draw, and nobody is forfeited', async () => {
  const { caller, clock, hub, logged } = club({ doors: [trivia] });
  const [ann, bob] = [caller('Ann'), caller('Bob')];
  ann.type('lo2\r');
  await ann.sees('Waiting for players');
  bob.type('l1');
  await expect.poll(() => bob.call.game).toBeTruthy();
  await clock.advance(20 * MINUTE);
  expect(hub.lobby.tables.size).toBe(0);
  expect(ann.raw + bob.raw).not.toContain('forfeit');
  const tally = rankingsOf(trivia, hub.today()).find(({ table }) => table.id === 'wins');
  expect(
    hub.store.scores.top(tally, 9).map(({ counts }) => counts.join('-')),
    logged.join(),
  ).toEqual(['0-0-1', '0-0-1']);
});

test('a chat with the sysop holds up the table only for the grace', async () => {
  const { caller, clock } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  await clock.advance(170 * SECOND);
  const chat = ChatScene.begin(first.call);
  await clock.advance(2 * MINUTE - SECOND);
  expect(await second.text()).toContain('5 left');
  await clock.advance(SECOND);
  await second.sees(`${second.name} has won`);
  await first.sees('Chat with the sysop');
  chat.end();
  await first.sees('You took too long, and have forfeited that game.');
});

test('Esc asks before it forfeits', async () => {
  const { caller } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  await first.escapeKey();
  first.press('Enter');
  await first.losesSightOf('Leave this game?');
  await first.escapeKey();
  first.type('y');
  await second.sees(`${second.name} has won`);
  await first.sees('Lobby');
});

test('a game goes on after a restart, and its result is recorded once', async () => {
  const before = club();
  const [first, second] = await seat(before.caller('Ann'), before.caller('Bob'));
  first.type('2');
  await second.sees('3 left');
  before.hub.close('stopped');

  const after = club({ database: before.database });
  const [one, two] = [after.caller(first.name), after.caller(second.name)];
  one.press('Enter');
  two.type('\r2');
  await one.sees('1 left');
  one.type('1');
  await two.sees('has won');
  after.hub.close('stopped');

  const later = club({ database: before.database });
  await later.clock.advance(10 * MINUTE);
  expect(later.hub.lobby.tables.size).toBe(0);
  expect(later.standings('wins')).toEqual([`${first.name} 1-0-0`, `${second.name} 0-1-0`]);
});

test('a door that throws ends the table for all, with no result', async () => {
  const fragile = { ...matches, apply: () => JSON.parse('planted fault') };
  const { caller, hub, logged } = club({ doors: [fragile] });
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  first.type('1');
  for (const player of [first, second]) await player.sees('has run into a fault');
  expect(hub.store.matches.due()).toEqual([]);
  expect(logged.filter((line) => line.startsWith('ERROR'))).toHaveLength(1);
});

describe('at one keyboard', () => {
  test('two Enters from the title seat the computer, which thinks only while its opponent is there', async () => {
    const { caller, clock, standings } = club();
    const ann = caller('Ann');
    ann.type('1\r\r1');
    await ann.sees('4 left, Computer to move');
    ann.hangUp();
    await clock.advance(10 * MINUTE);

    const back = caller('Ann');
    back.press('Enter');
    await back.sees('4 left');
    await clock.advance(SECOND);
    back.type('1');
    await clock.advance(SECOND);
    await back.sees('Computer has won');
    expect([standings('won'), standings('rating')]).toEqual([[], []]);

    await clock.advance(SECOND);
    back.press('Enter');
    await back.sees('5 left, Computer to move');
  });

  test('a friend has a typed name, gets the keyboard in turn, and scores nothing', async () => {
    const { caller, standings } = club();
    const ann = caller('Ann');
    ann.type('1\r1\rann\r');
    await ann.sees('That name is at the table already');
    ann.type('Pal\r1');
    await ann.sees('4 left, Pal to move. Secret: of Pal');
    ann.type('1');
    await ann.sees('Secret: of Ann');
    ann.type('12');
    await ann.sees('Pal has won');
    expect([standings('won'), standings('wins')]).toEqual([[], []]);
  });

  test('a host who tires of waiting begins against the computer', async () => {
    const { caller, hub } = club();
    const ann = caller('Ann');
    ann.type('lo\r');
    await ann.sees('B Begin against the computer');
    ann.type('b');
    await ann.sees('5 left, Ann to move');
    expect(hub.news.items).toEqual([]);
  });

  test('a bot whose moves are always refused ends its game', async () => {
    const stubborn = {
      ...matches,
      apply: (state, seat, ...rest) => (seat === 1 ? { rejected: 'No.' } : matches.apply(state, seat, ...rest)),
    };
    const { caller, clock } = club({ doors: [stubborn] });
    const ann = caller('Ann');
    ann.type('1\r\r1');
    await ann.sees('4 left');
    await clock.advance(10 * SECOND);
    await ann.sees('has run into a fault');
  });
});

describe('the rating cannot be farmed', () => {
  test('with a guest, whose dropped line forfeits at once', async () => {
    const { caller, direct, standings } = club();
    const guest = direct();
    guest.type('g');
    await guest.sees('Hello, guest');
    const ann = caller('Ann');
    await seat(ann, guest);
    guest.hangUp();
    await ann.sees('Ann has won');
    expect([standings('rating'), standings('wins')]).toEqual([[], []]);
  });

  test('with a friend at the keyboard', async () => {
    const { caller, standings } = club();
    const [ann, bob] = [caller('Ann'), caller('Bob')];
    ann.type('lo1\rPal\r');
    await ann.sees('Pal, with Ann');
    bob.type('l1');
    await bob.sees('5 left');
    await bob.escapeKey();
    bob.type('y');
    await ann.sees('Bob has left, and forfeits');
    ann.type('221');
    await ann.sees('has won');
    expect(standings('rating')).toEqual([]);
  });

  test('by one pair playing all day', async () => {
    const { caller, clock, standings } = club();
    let players = await seat(caller('Ann'), caller('Bob'));
    for (let game = 0; game < 12; game++) {
      await playOut(...players);
      await clock.advance(SECOND);
      for (const player of players) player.type('r');
      players = await inOrder(...players);
    }
    const [won, lost] = /(\d+)-(\d+)-0/.exec(standings('wins')[0]).slice(1).map(Number);
    expect(won + lost).toBe(10);
  });
});

test("a player's statistics show the door's figures, their rating and their tally", async () => {
  const { caller, clock } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  await playOut(first, second);
  await clock.advance(SECOND);
  const again = caller(first.name);
  again.type('m');
  await again.sees(/Last matches taken ·+ 1[\s\S]*Rating ·+ 1216, ranked 1[\s\S]*against callers ·+ 1-0-0/);
});

test('a ban is explained to its player, and forfeits their live game at once', async () => {
  const { caller, hub, database, standings } = club();
  const [banned, rival] = await seat(caller('Ann'), caller('Bob'));
  database.run('UPDATE players SET banned = 1 WHERE id = ?', banned.call.visit.player.id);
  hub.reloadPlayers();
  await banned.sees('closed these games to you');
  await rival.sees('has won');
  expect(standings('rating')[0]).toContain(rival.name);
});

test('a caller who is sent to another game is told of their held seat', async () => {
  const { caller, fromBbs } = club();
  const [first, second] = await seat(caller('Ann'), caller('Bob'));
  first.hangUp();
  await second.sees('seat is held');
  await fromBbs(first.name, { door: 'wordmath' }).sees(/Your seat at Matches is held for 2:00/);
});

test('table talk is not offered to somebody who waits alone', async () => {
  const ann = club().caller('Ann');
  ann.type('lo\r');
  await ann.sees('Nobody else is here yet.');
});

test('the rest of a line that is being typed as the table fills is no move', async () => {
  const { caller } = club();
  const [ann, bob] = [caller('Ann'), caller('Bob')];
  ann.type('lo\r\tpsec');
  await ann.sees('Reason: sec');
  bob.type('l1');
  await ann.sees('5 left');
  ann.type('ret12\r');
  const [first] = await inOrder(ann, bob);
  expect(await ann.text()).toMatch(/5 left(?![\s\S]*not your turn)/);
  first.type('1');
  await ann.sees('4 left');
});

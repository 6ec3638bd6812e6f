/** "Since your last call", the Today card, the championship, the wall and the news. */

import { describe, expect, test } from 'vitest';
import { DAY } from '../../src/scores/calendar.ts';
import { frontPage } from '../../src/scores/news.ts';
import { ordinal } from '../../src/scores/sheet.ts';
import { keepBulletins } from '../support/bulletins.ts';
import { type Club, club, visit } from '../support/club.ts';
import { FakeClock } from '../support/fake-clock.ts';
import { pick } from '../support/race-door.ts';

const other = { ...pick, id: 'other', name: 'Other' };
const houseOf = (options = {}) => club({ doors: [pick, other], ...options });
const score = (house: Club, name: string, digit: number, door = 1) =>
  visit(house, name, (caller) => caller.does(`${door}1${digit}`, 'Picked'));
const daily = (house: Club, name: string, digit: number) =>
  visit(house, name, (caller) => caller.does(`d1${digit}`, 'Picked'));
const standings = ({ hub }: Club, month = '2030-03') =>
  hub.store.championship.top(month, 9).map(({ name, points }) => `${name} ${points}`);

describe('since your last call', () => {
  test('tells who took a record, as it stands when it is read, and once', async () => {
    const house = houseOf();
    await score(house, 'Ann', 3);
    await score(house, 'Bob', 5);
    await score(house, 'Cy', 7);
    await score(house, 'Di', 4);
    const later = house.nextHub(DAY);
    expect(await visit(later, 'Ann')).toBe('Record Cy has taken your Pick record (Highest): 7 to your 3.');
    expect([await visit(later, 'Ann'), await visit(later, 'Cy'), await visit(later, 'Di')]).toEqual(['', '', '']);
  });

  test('tells of a place lost, and says nothing if it has come back', async () => {
    const house = houseOf();
    for (const [name, digit] of Object.entries({ Ann: 9, Bob: 5, Cy: 3, Di: 7 })) await score(house, name, digit);
    expect(await visit(house, 'Bob')).toBe('Place lost You have slipped from 2nd to 3rd in Pick (Highest), behind Di.');
    house.upkeep.removeScores(house.upkeep.find('Di'), null);
    expect(await visit(house, 'Cy')).toBe('');
  });

  test("gives one who was sent to a game that game's part, and keeps the rest", async () => {
    const house = houseOf();
    for (const door of [1, 2]) await score(house, 'Ann', 3, door);
    for (const door of [1, 2]) await score(house, 'Bob', 5, door);
    const ann = await house.caller('Ann', 'utf8', 'other');
    await ann.sees('your Other record');
    expect(await ann.text()).not.toContain('Pick record');
    await ann.does('1', 'Other: Highest');
    await ann.leaves();
    expect(await visit(house, 'Ann')).toMatch(/^Record Bob has taken your Pick record[^.]*\.$/);
  });

  test('keeps a page that was never reached', async () => {
    const house = houseOf();
    await visit(house, 'Ann');
    for (let count = 0; count < 11; count++) house.hub.store.notices.add(1, { kind: 'calledOff', door: 'pick' }, 0);
    const ann = await house.caller('Ann');
    await ann.sees('More news');
    await ann.leaves();
    expect((await visit(house, 'Ann')).match(/was called off/g)).toHaveLength(2);
  });
});

describe('the Today card', () => {
  test('plays what is waiting with one key, and then shows it played, with the streak', async () => {
    let house = houseOf();
    await daily(house, 'Ann', 4);
    house = house.nextHub(DAY);
    const ann = await house.caller('Ann');
    await ann.sees('2 daily games waiting. Your streak: 1 day');
    await ann.does('d\r6', 'Enter Next: Other');
    await ann.does('\r2\r', /Pick +Played: 6, 1st\. Streak: 2 days\..*\n.*Other +Played: 2, 1st\. Streak: 1 day\./);
    await ann.does('y', /1 March 2030 +Pick: Ann/);
    await ann.does('11', /Daily digit, 2030-03-01.*Ann +BBS +4/s);
  });

  test('goes back to an attempt that was left, and gives no second', async () => {
    const house = houseOf({ doors: [pick] });
    await visit(house, 'Ann', (ann) => ann.does('d\r', 'at 0.'));
    await house.clock.advance(5000);
    await visit(house, 'Ann', async (ann) => {
      await ann.does('d', 'Your clock is running!');
      await ann.does('\r', 'at 5000.');
      await ann.does('0\r1', 'at 5000. Picked');
      await ann.does('s', 'Daily digit');
    });
  });
});

describe('the championship', () => {
  test('pays a daily by its places as they change, and nothing for nought', async () => {
    const house = houseOf();
    for (const [name, digit] of Object.entries({ A: 1, B: 2, C: 3, D: 4, E: 6, F: 6, G: 0, H: 7 }))
      await daily(house, name, digit);
    expect(standings(house)).toEqual(['H 10', 'E 7', 'F 7', 'D 4', 'A 3', 'B 3', 'C 3']);
    house.upkeep.removeScores(house.upkeep.find('H'), null);
    house.upkeep.removePoints(house.upkeep.find('H'), null, '2030-03');
    house.upkeep.awardDailiesAgain(house.hub.doors, '2030-03-01');
    expect(standings(house)).toEqual(['E 10', 'F 10', 'D 5', 'C 4', 'A 3', 'B 3']);
  });

  test('counts the best twelve days, so a better latecomer wins, and pays nothing for other games', async () => {
    let house = houseOf();
    for (let day = 1; day <= 31; day++) {
      await daily(house, 'Regular', 5);
      await score(house, 'Grinder', 9);
      if (day > 19) await visit(house, 'Latecomer', (caller) => caller.does('d\r9\r9', 'Enter Done'));
      house = house.nextHub(DAY);
    }
    expect(standings(house)).toEqual(['Latecomer 240', 'Regular 120']);
  });

  test("ends at the board's own midnight, gives a title for one month, and passes it on after a ban", async () => {
    let house = houseOf({
      config: '[board]\ntime_zone = "America/Chicago"',
      clock: new FakeClock('2030-04-01T04:50:00Z'),
    });
    await daily(house, 'Bob', 3);
    await daily(house, 'Ann', 5);
    const late = await house.caller('Cy');
    await late.does('d1', 'Pick one');
    await house.clock.advance(9 * 60_000);
    await late.does('x', 'Pick one');
    await house.clock.advance(2 * 60_000);
    await late.does('9', 'Picked');
    expect([standings(house), standings(house, '2030-04')]).toEqual([['Ann 10', 'Bob 7'], []]);
    const greets = (name: string, words: RegExp) => visit(house, name, (caller) => caller.sees(words));
    expect(await greets('Ann', /Hello, Ann \(Champion\)/)).toMatch(
      /^Champion You are the champion of March, with 10 points!/,
    );
    await late.does('\rqw', /Cy +BBS/);
    house.upkeep.setBanned(house.upkeep.find('Ann'), true);
    await greets('Bob', /Hello, Bob \(Champion\)/);
    house = house.nextHub(30 * DAY);
    await greets('Bob', /Hello, Bob ─/);
    await visit(house, 'Bob', (bob) => bob.does('dh\r', /Hall of fame.*Bob +BBS +7 +Mar 2030/s));
  });

  test('names places in English', () => {
    expect([1, 2, 3, 4, 11, 12, 13, 21, 102, 111].map(ordinal).join(' ')).toBe(
      '1st 2nd 3rd 4th 11th 12th 13th 21st 102nd 111th',
    );
  });
});

describe('the wall', () => {
  const write = (house: Club, name: string, text: string) =>
    visit(house, name, (caller) => caller.does(`gw${text}\r`, 'Last callers'));

  test('keeps a line as text, on screen and in both bulletins, and shows who called last', async () => {
    const house = houseOf();
    const bulletins = keepBulletins(house);
    await write(house, 'Ann', '|04@CLS@ <b>hi</b> %UN');
    await house.clock.advance(3 * 3_600_000);
    await visit(house, 'Bob', (bob) => bob.does('g', /Ann +\|04@CLS@ <b>hi<\/b> %UN.*Ann +BBS +3 hours ago/s));
    const { ascii, ansi } = bulletins.bulletins.find(({ name }) => name === 'wall').render();
    for (const file of [ascii, ansi]) expect(file.toString('latin1')).toContain('Ann, 1 March: !04aCLSa <b>hi</b> -UN');
    bulletins.stop();
  });

  test('gives the board of a player who has a namesake', async () => {
    const house = houseOf();
    const bulletins = keepBulletins(house);
    await write(house, 'Ann', 'It is I');
    await write(house, 'Bob', 'And I');
    const [ann, bob] = ['Ann', 'Bob'].map((name) => house.upkeep.find(name));
    const namesake = house.hub.store.players.create({ board: 'direct', user: 'ann', name: 'ANN' }, null, 0);
    house.hub.store.lines.add({ kind: 'wall', text: 'No, it is I', at: house.clock.now() }, namesake.id, null);
    await visit(house, 'Bob', (caller) =>
      caller.does('g', /Ann \(BBS\) +It is I.*Bob +And I.*ANN \(Direct\) +No, it/s),
    );
    const { ascii } = bulletins.bulletins.find(({ name }) => name === 'wall').render();
    expect(ascii.toString()).toContain('ANN (Direct), 1 March: No, it is I');
    expect([ann, bob].map(({ id }) => house.hub.store.players.hasNamesake(id))).toEqual([true, false]);
    bulletins.stop();
  });

  test('takes five lines a day from a player, and none from a guest', async () => {
    const house = houseOf();
    for (let count = 0; count < 5; count++) await write(house, 'Ann', `Line ${count}`);
    await visit(house, 'Ann', (ann) => ann.does('gw', 'That is 5 lines in a day.'));
    const guest = house.direct();
    guest.type('ggw');
    await guest.sees(/Line 4.*Guests can only read/s);
  });

  test('hides a muted player, who can still challenge but sends no line', async () => {
    const house = houseOf();
    await write(house, 'Ann', 'Something rude');
    house.upkeep.setMuted(house.upkeep.find('Ann'), true);
    await visit(house, 'Ann', async (ann) => {
      await ann.does('gw', /Nobody has written.*The sysop has muted you/s);
      await ann.does('\rcn1a', 'Send it');
      await ann.does('\r', 'Withdraw');
    });
  });

  test('can be switched off, which leaves the last callers', async () => {
    const house = houseOf();
    await write(house, 'Ann', 'From before');
    house.settings.board.wall = false;
    await visit(house, 'Bob', (bob) => bob.does('gw', /switched the wall off.*Ann +BBS.*switched the wall off/s));
  });

  test('leaves its name to a door that had it first', async () => {
    const bulletins = keepBulletins(houseOf({ doors: [{ ...pick, id: 'wall' }] }));
    const named = bulletins.bulletins.filter(({ name }) => name === 'wall');
    expect(named.map((each) => each.render().ascii.toString())).toEqual([expect.stringContaining('Pick high scores')]);
    bulletins.stop();
  });
});

describe('the news', () => {
  test('has names on both sides', async () => {
    const house = houseOf();
    for (const [name, digit] of Object.entries({ Ann: 3, Bob: 5 })) {
      await score(house, name, digit);
      await daily(house, name, digit);
    }
    expect(house.hub.news.items.map(({ text }) => text).sort()).toEqual([
      'Bob leads the championship, 3 points ahead of Ann.',
      "Bob leads today's Pick with 5, ahead of Ann (3).",
      "Pick record: Bob, 5 (Highest), beating Ann's 3.",
    ]);
  });

  test('lets no kind crowd out the rest', () => {
    const many = (kind, at) => Array.from({ length: 30 }, () => ({ kind, at, text: '' }));
    const kinds = frontPage([...many('record', 9), ...many('waiting', 0), { kind: 'result', at: 1, text: '' }]).map(
      ({ kind }) => kind,
    );
    expect(kinds.slice(0, 3)).toEqual(['waiting', 'record', 'result']);
    expect(kinds.filter((kind) => kind === 'record')).toHaveLength(6);
  });
});

test('scores have an index of the tables that are not empty', async () => {
  const house = houseOf();
  await score(house, 'Ann', 3, 2);
  await visit(house, 'Ann', async (ann) => {
    await ann.does('d15\rqs', 'Which table?');
    const entries = (await ann.text()).match(/(?<=\[\d\] ).*?(?= {2})/g);
    expect(entries).toEqual(['Championship', 'Pick: Daily digit', 'Pick: Longest daily streak', 'Other: Highest']);
    await ann.does('4', /Page 4 of 4.*Other: Highest/s);
  });
});

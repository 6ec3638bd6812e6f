import { describe, expect, test } from 'vitest';
import { chalked } from '../../../doors/darts/bed-names.ts';
import { FRAME_MS, wobble } from '../../../doors/darts/hand.ts';
import darts from '../../../doors/darts/index.ts';
import { REGULARS } from '../../../doors/darts/regulars.ts';
import { wrap } from '../../../src/sdk/index.ts';
import { Oche } from './oche.ts';
import { inAnsi, reacting, toldTo } from './thrower.ts';

const feats = ({ engine }: Oche) => engine.feats.map(({ feat }) => feat);

function playOut(oche: Oche, thrower: (oche: Oche) => void) {
  for (oche.press(['Enter']); !oche.winners; ) {
    if (oche.state.turn === 1) oche.engine.wait(1000);
    else if (oche.game.undecided) oche.press(['Enter']);
    else thrower(oche);
  }
  return oche;
}

describe('the pub ladder', () => {
  test('has ten regulars, with their own faces and words that fit under them', () => {
    expect(new Set(REGULARS.map(({ portrait }) => portrait)).size).toBe(10);
    const lines = REGULARS.flatMap(({ says: { hello: _, ...short } }) => Object.values(short));
    expect(lines.filter((line) => wrap(line, 15).length > 3)).toEqual([]);
    expect(REGULARS.filter(({ name, says }) => name.length > 14 || wrap(says.hello, 22).length > 4)).toEqual([]);
  });

  test('introduces the regular, and the arm is fresh however long that is read', () => {
    const oche = new Oche('ladder', { rung: 5 });
    expect(toldTo(oche)).toContain('Rung 5 of 10: Short Killer against Velvet, the cat.');
    expect(oche.wait(60_000).press(['Enter']).text()).toContain('■'.repeat(10));
    expect(oche.state.players[0].darts).toBe(0);
  });

  test('a win is a rung up and a score, and the regular has the last word', () => {
    const oche = new Oche('ladder')
      .press(['Enter'])
      .with({ left: [40, 301] })
      .throws('D20');
    expect([oche.scores, oche.memories.get(0).rung]).toEqual([[{ seat: 0, table: 'ladder', value: 1 }], 2]);
    expect(toldTo(oche, 0)).toMatch(/Up to rung 2\.\nPuddles says: "Water off my back, dear."/);
  });

  test.each([
    [1, 1],
    [4, 3],
  ])('a loss or a match given up at rung %i leaves them at %i', (rung, next) => {
    const lost = playOut(new Oche('ladder', { rung }), (oche) => oche.throws('-'));
    const left = new Oche('ladder', { rung }).press(['Enter']).leave(0);
    for (const oche of [lost, left]) expect([oche.scores, oche.memories.get(0).rung]).toEqual([[], next]);
  });

  test('leaving at the introduction costs nothing', () => {
    expect(new Oche('ladder', { rung: 4 }).leave(0).memories.get(0)).toEqual({ rung: 4 });
  });

  test('the top is a feat, and is played again', () => {
    const oche = new Oche('ladder', { rung: 10 }).press(['Enter']).with({ left: [2, 501] });
    oche.state = { ...oche.state, players: oche.state.players.map((player) => ({ ...player, darts: 30 })) };
    expect([feats(oche.throws('D1')), oche.memories.get(0).rung]).toEqual([['top'], 10]);
  });

  test('gets harder: a fair thrower nearly always wins the first three, and the last three less often', () => {
    const wins = (rungs: number[]) =>
      rungs
        .flatMap((rung) => Array.from({ length: 20 }, (_, seed) => new Oche('ladder', { rung, seed: `${seed}` })))
        .filter((oche) => playOut(oche, inAnsi(reacting)).winners.join() === '0').length / 60;
    expect(wins([1, 2, 3])).toBeGreaterThan(0.9);
    expect(wins([8, 9, 10])).toSatisfy((share: number) => share > 0.4 && share < 0.85);
  });
});

describe('the daily targets', () => {
  test('are six, and earn 10 for a hit and 3 for the same number', () => {
    const oche = new Oche('daily');
    for (const bed of oche.game.beds) oche.throws(`${chalked(bed).replace('Bull', 'B')} ${bed.number} -`);
    expect(oche.scores).toEqual([{ seat: 0, table: 'daily', value: 6 * 13 }]);
    expect(new Set(oche.game.beds.map(({ number }) => number)).size).toBe(6);
  });

  test('give everybody the same shake and pull for each dart, whenever and however they throw', () => {
    const [quick, slow] = [new Oche('daily'), new Oche('daily')];
    const shake = ({ state }: Oche) => [
      state.pullSeed,
      ...Array.from({ length: 40 }, (_, frame) => wobble(state, state.readyAt + frame * FRAME_MS)),
    ];
    slow.plain = true;
    while (!quick.winners) {
      expect(shake(slow)).toEqual(shake(quick));
      quick.wait(1000).throws('B');
      slow.wait(7777).press(['Enter']);
    }
    expect(shake(new Oche('daily', { seed: 'another day' }))).not.toEqual(shake(new Oche('daily')));
  });

  test('go in the table from two hits, even if they are given up', () => {
    const scored = (last: string) =>
      new Oche('daily')
        .throws(`${'- '.repeat(15)}${last}`)
        .leave(0)
        .scores.map(({ value }) => value);
    expect(['25 25 B', '- B B', 'B B'].map(scored)).toEqual([[], [20], [20]]);
  });
});

describe('Killer', () => {
  const behind = (by: number) => new Oche('killer').throws('- '.repeat(30).trim()).with({ scores: [0, by] });

  test('the short game has seven rows, and no D or T to choose', () => {
    const oche = new Oche('short-killer').throws('T20 T19 T18 T20 T19 T18 T17 T16 T15 T17 T16 T15 B B T14 B 25');
    expect([oche.winners, oche.game.scores]).toEqual([[0], [25, 0]]);
  });

  test('a player who is behind after five visits may concede, when they have been asked, and is beaten', () => {
    expect(behind(20).press(['c', 'c']).winners).toBeNull();
    const oche = behind(20).press(['c', 'y']);
    expect([oche.winners, darts.whyOut(oche.state, 0)]).toEqual([[1], 'beaten']);
    for (const early of [behind(0), new Oche('killer').with({ scores: [0, 500] })])
      expect(() => early.play({ kind: 'concede' })).toThrow('cannot do that');
  });

  test('conceding leaves the slate as it stood', () => {
    const oche = behind(20).with({ marks: [{ 19: 2 }, { 19: 3 }] });
    expect(oche.press(['c', 'y']).text()).toMatch(/X .*19.* Θ/);
  });

  test('the computer concedes a lost cause, unless it has more rows open', () => {
    expect(behind(301).botMove(14)).toEqual({ kind: 'concede' });
    expect(behind(300).botMove(14).kind).toBe('throw');
    expect(
      behind(301)
        .with({ marks: [{ 20: 3 }, {}] })
        .botMove(14).kind,
    ).toBe('throw');
  });
});

test("a thrower's words go when their name does", () => {
  const oche = new Oche('501').throws('20 20 20');
  expect(oche.text()).toContain('60 scored');
  expect(oche.wait(2000).text()).not.toContain('60 scored');
});

test('time under the help does not tire the arm, or rest it', () => {
  const meter = (oche: Oche) => /Arm {2}(■+)/.exec(oche.text())?.[1].length;
  const oche = new Oche('301').wait(14_000).press(['f']);
  const before = meter(oche);
  oche.ui = darts.uncovered(oche.seen, oche.ui, oche.now, oche.wait(60_000).now);
  expect([before, meter(oche)]).toEqual([7, 7]);
  expect(meter(oche.throws('1').wait(12_000))).toBe(7);
});

test.each([
  ['t19 l3 +2', 'T19', { x: -3, y: 2 }],
  ['rr-', 'T20', { x: 2, y: -1 }],
  ['l3t19', 'T19', { x: -3, y: 0 }],
  ['bulll2=', 'Bull', { x: -2, y: 1 }],
  ['bl', 'Bull', { x: -1, y: 0 }],
  ['5r9r9', '5', { x: 9, y: 0 }],
])('in plain text "%s" aims at %s, off by %j', (typed, target, aimOff) => {
  const oche = Object.assign(new Oche('501'), { plain: true }).press([...typed]);
  const { move } = darts.onKey(oche.seen, oche.ui, 'Enter', oche.view());
  expect([chalked(move.target), move.aimOff]).toEqual([target, aimOff]);
});

test('aiming off adds up through a visit, and starts afresh with the next', () => {
  const oche = Object.assign(new Oche('six'), { plain: true });
  expect(toldTo(oche.press(['l', '3', 'Enter', 'Up', 'Left', 'Enter']))).toMatch(
    /Dart 3\. Aiming 4 left and 1 high\. Target/,
  );
  expect(toldTo(oche.press(['Enter']))).toMatch(/It went .*\nDart 1\. Pulling \w+ and \w+\. Target/);
});

test.each([
  ['501', 'T20 T20 T20 - - - T20 T20 T20 - - - T20 T19 D12', ['maximum', 'ton-out', 'fifteen', 'nine']],
  ['301', 'T20 T20 11 - - - T20 T20 B', ['ton-out', 'cherry', 'big-fish']],
  ['301', '7 D7 T7', ['shanghai']],
  ['301', 'T20 T20 T19', []],
])('the feats of a %s of %s', (game, thrown, earned) => {
  expect(feats(new Oche(game).throws(thrown))).toEqual(earned);
});

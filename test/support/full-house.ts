import { SECOND } from '../../src/hub/ports/clock.ts';
import { rankingsOf } from '../../src/scores/standings.ts';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { manyDoors } from '../hosted/many-doors.ts';
import { FakeClock } from './fake-clock.ts';
import { testHub } from './test-hub.ts';

export const LONG_NAME = 'Pretend Person of Nowhere';
export const NAMES = [
  ...['Demo Dragon', 'Test Pilot', LONG_NAME, 'Mock Turtle', 'Placeholder', 'Stand In', 'Made-up Marksman'],
  ...['Onlooker', 'Dummy Run', 'Paper Tiger', 'Toy Soldier', 'Spare Part', 'Trial Balloon', 'Unreal Estate', 'Sampler'],
];
export const GRAFFITI = [
  'Three dailies before breakfast',
  'Who keeps taking my 180 off the board? Own up now!',
  'Darts night on Friday',
];

/** A hub in the middle of March whose tables, wall and lists are full. Sampler is last in every table. */
export async function fullHouse({ board = 'Sample BBS', hosted = 0 } = {}) {
  const house = testHub({
    config: `[board]\nname = "${board}"\nsysop = "Sample Sysop"\n${manyDoors(hosted, 'scores = "scores.ans"')}`,
    doors: BUILT_IN_DOORS,
    clock: new FakeClock('2030-03-20T19:00:00Z'),
  });
  const { hub, clock } = house;
  const { store } = hub;
  store.boards.add({ tag: 'ABC', secretHash: '', addresses: [] });
  for (const [place, name] of NAMES.entries()) {
    const caller = house.fromBbs(name, { door: undefined });
    await caller.sees('Main menu');
    const { callId, player } = caller.call.visit;
    const [playerId, at] = [player.id, clock.now()];
    for (const door of BUILT_IN_DOORS)
      for (const ranking of ['2030-03-19', '2030-03-20'].flatMap((day) => rankingsOf(door, day))) {
        const { better, keep, unit } = ranking.table;
        const value = (better === 'lower' ? 3 + place : 20 - place) * (unit === 'time' ? 17 * SECOND : 1);
        if (keep === 'best' && (name !== 'Sampler' || ranking.day !== '2030-03-20'))
          store.scores.record(ranking, { playerId, callId, value, at });
      }
    store.championship.setTotal(playerId, '2030-03', 400 - 19 * place, 19 - place);
    store.championship.setTotal(playerId, `2029-${String(1 + (place % 12)).padStart(2, '0')}`, 300 + place, 20);
    if (name === LONG_NAME) store.championship.setTotal(playerId, '2030-02', 410, 22);
    for (let day = 1; day <= 20; day++)
      if (day % 6 > 0)
        store.championship.award({
          playerId,
          day: `2030-03-${String(day).padStart(2, '0')}`,
          door: 'wordmath',
          source: { table: 'daily' },
          points: 2 + ((day * 7) % 19),
        });
    store.lines.add({ kind: 'wall', text: GRAFFITI[(place + 2) % 3], at }, playerId, null);
    caller.hangUp();
    await clock.advance(70 * SECOND);
  }
  return house;
}

/** New players who race each other in pairs, for as long as the hub lasts. One of each has 40 columns, by SSH. */

import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from 'vitest';
import type { Rng } from '../../src/sdk/index.ts';
import { PasserBy } from './passer-by.ts';
import { race, STAGES } from './race.ts';

const MOST_PAIRS_FOR_A_HUB = 20;

async function signUp(caller: PasserBy, name: string) {
  return (await caller.hears(/New caller/)) && caller.say(`n${name}\rsecret\rsecret\r`, /Main menu/);
}

export class RacingPairs {
  /** By challenger, the stages that the pair were told of. */
  readonly told = new Map<string, number>();

  /** Resolves when the hub has gone. */
  async keepRacing({ port, ssh, exited }, rng: Rng) {
    let hasGone = false;
    const gone = exited.then(() => {
      hasGone = true;
    });
    for (let pairs = 0; pairs < MOST_PAIRS_FOR_A_HUB && !hasGone; pairs++) {
      const [challenger, rival] = [new PasserBy('utf8'), new PasserBy('plain')];
      const [name, rivalName] = ['Racer', 'Rival'].map((role) => `${role} ${this.told.size}x`);
      this.told.set(name, 0);
      // A call that the kill cuts short may never be answered or refused.
      await Promise.race([Promise.allSettled([challenger.bySsh(ssh), rival.byTelnet(port)]), gone]);
      if (!hasGone && (await signUp(challenger, name)) && (await signUp(rival, rivalName)))
        this.told.set(name, await race(challenger, rival, rivalName, () => sleep(rng.int(0, 300))));
      for (const caller of [challenger, rival]) caller.drop(false);
    }
  }

  /** Whatever they were told is on record, and a race that is decided has rated both its players, once. */
  check(database) {
    const rows = database.all(
      `SELECT name, ended_at IS NOT NULL AS isDecided, record ->> '$.legs[1].result' IS NOT NULL AS hasRivalRun,
         (SELECT count(*) FROM results WHERE player_id IN (challenger_id, opponent_id) AND score_table = 'rating') AS ratings
       FROM challenges JOIN players ON players.id = challenger_id`,
    );
    for (const { name, isDecided, ratings } of rows) expect(ratings, `the ratings of ${name}`).toBe(2 * isDecided);
    for (const [name, stages] of this.told) {
      const theirs = rows.filter((row) => row.name === name);
      const kept = theirs.reduce((sum, { hasRivalRun, isDecided }) => sum + 1 + hasRivalRun + isDecided, 0);
      expect(theirs.length, `the challenges of ${name}`).toBeLessThanOrEqual(1);
      expect(kept, `${name} was told that the race was ${STAGES[stages - 1]}`).toBeGreaterThanOrEqual(stages);
    }
  }

  get decided() {
    return [...this.told.values()].filter((stages) => stages === STAGES.length).length;
  }
}

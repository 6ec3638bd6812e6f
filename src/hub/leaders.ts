import type { Hub } from './hub.ts';
import type { RankedScore, Ranking } from './ports/store.ts';
import { isFeat } from './rankings.ts';

/** Who leads each table. Views ask on every frame, so an answer is kept until that door next has a score. */
export class Leaders {
  private readonly hub: Hub;
  private readonly byDoor = new Map<string, Map<string, RankedScore | null>>();

  constructor(hub: Hub) {
    this.hub = hub;
    hub.events.on('scored', (door) => this.byDoor.delete(door.id));
  }

  of(ranking: Ranking): RankedScore | null {
    const known = this.byDoor.get(ranking.door) ?? new Map<string, RankedScore | null>();
    this.byDoor.set(ranking.door, known);
    const key = `${ranking.table.id} ${ranking.day}`;
    if (!known.has(key))
      known.set(key, this.hub.store.scores.top(ranking, 1).find(({ score }) => isFeat(ranking.table, score)) ?? null);
    return known.get(key) ?? null;
  }
}

import type { FactStore, Store } from '../hub/ports/store.ts';
import { boardStore } from './boards.ts';
import { callStore, pageStore } from './calls.ts';
import { blockStore, challengeStore } from './challenges.ts';
import { championshipStore, storyStore } from './championship.ts';
import { credentialStore } from './credentials.ts';
import { dailyStore } from './daily.ts';
import type { Database } from './database.ts';
import { doorNameStore } from './door-names.ts';
import { featStore } from './feats.ts';
import { hostedUsageStore } from './hosted-usage.ts';
import { lineStore } from './lines.ts';
import { linkStore } from './links.ts';
import { matchStore } from './matches.ts';
import { meetingStore } from './meetings.ts';
import { memoryStore } from './memories.ts';
import { noticeStore } from './notices.ts';
import { playerStore } from './players.ts';
import { scoreStore } from './scores.ts';

function factStore(database: Database): FactStore {
  return {
    get: (name) => database.get<{ value: string }>('SELECT value FROM facts WHERE name = ?', name)?.value ?? null,
    set(name, value) {
      database.run('INSERT OR REPLACE INTO facts VALUES (?, ?)', name, value);
    },
  };
}

export function storeIn(database: Database): Store {
  const store: Store = {
    players: playerStore(database),
    credentials: credentialStore(database),
    links: linkStore(database, () => store),
    doorNames: doorNameStore(database),
    hostedUsage: hostedUsageStore(database),
    boards: boardStore(database),
    matches: matchStore(database),
    challenges: challengeStore(database),
    blocks: blockStore(database),
    lines: lineStore(database),
    notices: noticeStore(database),
    championship: championshipStore(database),
    stories: storyStore(database),
    feats: featStore(database),
    memories: memoryStore(database),
    meetings: meetingStore(database),
    scores: scoreStore(database),
    daily: dailyStore(database),
    calls: callStore(database),
    pages: pageStore(database),
    facts: factStore(database),
    synced: () => database.synced(),
    transaction: (work) => database.transaction(work),
  };
  return store;
}

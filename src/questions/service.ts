import type { QuestionSource } from '../hub/ports/questions.ts';
import type { Settings } from '../hub/ports/services.ts';
import type { Question, QuestionBank, Rng } from '../sdk/index.ts';
import { Catalogue } from './catalogue.ts';
import { chooseFor, chooseForAll } from './choose.ts';
import { keysOf } from './identity.ts';
import { LIMITS } from './limits.ts';
import type { QuestionRecords } from './port.ts';
import { type Volumes, volumesOn } from './volumes.ts';

/** The shipped volumes and the imported packs as one bank. It follows changes to either as they are made. */
export class QuestionService implements QuestionSource {
  private readonly volumes: Volumes;
  private readonly records: QuestionRecords;
  private readonly settings: () => Settings;
  private latest: Catalogue | null = null;
  private hasReadAhead = false;

  constructor(volumes: Volumes, records: QuestionRecords, settings: () => Settings) {
    this.volumes = volumes;
    this.records = records;
    this.settings = settings;
  }

  /** As the files, the settings and the database now stand. */
  catalogue(): Catalogue {
    const shipped = this.volumes.cards(volumesOn(this.settings()));
    if (this.latest?.shipped !== shipped || this.latest.revision !== this.records.revision())
      this.latest = new Catalogue(shipped, this.records);
    return this.latest;
  }

  /** Without it, the first question keeps every caller waiting while all the volumes are read. */
  readAhead(): void {
    if (!this.hasReadAhead) void this.volumes.readAhead(volumesOn(this.settings()));
    this.hasReadAhead = true;
  }

  bankFor(playerIds: number[], rng: Rng): QuestionBank {
    return {
      categories: () => this.catalogue().categories(),
      draw: (wish) => this.drawn(({ buckets }) => chooseFor(wish, buckets, this.records.sightings(playerIds), rng)),
      drawForAll: (difficulty, except) => this.drawn(({ buckets }) => chooseForAll(difficulty, except, buckets, rng)),
    };
  }

  markShown(playerIds: number[], questionIds: string[]): void {
    this.records.markSeen(playerIds, keysOf(questionIds));
  }

  report(questionId: string, reporter: string, at: number): void {
    for (const key of keysOf([questionId])) this.records.report(key, reporter, at, LIMITS.reports);
  }

  private drawn(choose: (catalogue: Catalogue) => number | null): Question | null {
    const catalogue = this.catalogue();
    const key = choose(catalogue);
    if (key === null) return null;
    // Another process may have removed its pack in this very moment.
    return catalogue.question(key) ?? (this.catalogue() === catalogue ? null : this.drawn(choose));
  }
}

import { appendFileSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, join } from 'node:path';
import { type DoorPlan, readDoorPlan } from '../config/door-plan.ts';
import { plainKey } from '../config/toml.ts';
import { type Home, makeDataFolder } from '../home/home.ts';
import { Problem, reasonOf } from '../home/problem.ts';
import type { Door, DoorConfig } from '../sdk/index.ts';
import { divertingStdout, importDoor, NotTried } from './import-door.ts';
import { ownerOf } from './names.ts';
import { doorFolders, doorsFolder, editionOf, packageFolder } from './sources.ts';

const MOST_ADDED_DOORS = 100;
const TRIED_AT_ONCE = Math.min(4, availableParallelism());

/** A folder or a package, as last read. */
interface Reading {
  folder?: string;
  edition?: string;
  door?: Door;
  fault?: string;
}

export interface AddedDoor {
  /** The same object through every edition, since menus and tables hold on to it. */
  door: Door;
  folder: string;
  edition: string;
  settings: DoorConfig;
}

/** Every door of a home: the built-in games, and those that the sysop has added and that can be loaded. */
export class DoorRegistry {
  /** Changed in place, so a hub that is given it is always up to date. */
  readonly doors: Door[];
  /** By source: "doors/NAME" or "package NAME". */
  added = new Map<string, AddedDoor>();
  /** By source. One that is in `added` too goes on as it was before it broke. */
  faults = new Map<string, string>();
  private readonly home: Home;
  private readonly builtIn: Door[];
  private readonly everSeen: Set<string>;
  private readings = new Map<string, Reading>();
  private plan: DoorPlan | null = null;

  constructor(home: Home, builtIn: Door[]) {
    this.home = home;
    this.builtIn = builtIn;
    this.doors = [...builtIn];
    this.everSeen = new Set(idsIn(home.doorsSeen));
  }

  /** Whether a section that no door here claims may be a broken or removed one's. One that cannot load has no known id. */
  readonly mayBeAway = (section: string): boolean =>
    [...this.readings].some(([source, { door }]) => !door && !this.added.has(source)) ||
    [...this.everSeen].some((id) => plainKey(id) === plainKey(section));

  /** Loads what is new or changed. `changed` is called in the same turn as `doors` changes. One call at a time. */
  async refresh(changed: (sources: string[]) => void = () => {}): Promise<void> {
    const isFirst = this.plan === null;
    const plan = readDoorPlan(this.home, this.plan);
    this.plan = plan;
    const places = this.places(plan);
    const readings = new Map<string, Reading>(places.map(([source]) => [source, {}]));
    const queue = places.entries();
    const work = async (): Promise<void> => {
      for (const [index, [source, locate]] of queue) {
        const tooMany = { fault: `at most ${MOST_ADDED_DOORS} doors can be added; remove another` };
        readings.set(source, index < MOST_ADDED_DOORS ? await this.read(source, locate) : tooMany);
      }
    };
    const readAll = (): Promise<unknown> => Promise.all(Array.from({ length: TRIED_AT_ONCE }, work));
    // A door may print as it is imported. Later, stdout belongs to a running hub's log.
    await (isFirst && places.length > 0 ? divertingStdout(readAll) : readAll());
    this.readings = readings;

    const before = this.added;
    this.admit(plan);
    this.remember();
    const sources = [...new Set([...before.keys(), ...this.added.keys()])];
    const different = sources.filter((source) => before.get(source) !== this.added.get(source));
    if (different.length > 0) changed(different);
  }

  /** The title art in a door's own folder. */
  artOf(name: string): string | undefined {
    const added = [...this.added.values()].find(({ door }) => [door.id, `${door.id}-narrow`].includes(name));
    return added && join(added.folder, `title${name.slice(added.door.id.length)}.ans`);
  }

  /** Notes the ids, so that the config's sections for them are no error once the doors have gone. */
  private remember(): void {
    // A folder that has never loaded is most likely named for its id.
    const ids = [...this.readings].map(([source, { door }]) => door?.id ?? /^doors\/([\w-]+)$/.exec(source)?.[1]);
    const fresh = ids.flatMap((id) => (id === undefined || this.everSeen.has(id) ? [] : [id]));
    for (const id of fresh) this.everSeen.add(id);
    if (fresh.length === 0) return;
    try {
      makeDataFolder(this.home);
      appendFileSync(this.home.doorsSeen, `${fresh.join('\n')}\n`);
    } catch {
      // Only the owner may, and the doors are none the worse.
    }
  }

  private places({ packages }: DoorPlan): [string, () => string][] {
    const { home } = this;
    const named = packages.map((name): [string, () => string] => [`package ${name}`, () => packageFolder(home, name)]);
    try {
      const folders = doorFolders(
        home,
        this.builtIn.map(({ id }) => id),
      );
      return [
        ...folders.map((folder): [string, () => string] => [`doors/${basename(folder)}`, () => folder]),
        ...named,
      ];
    } catch (error) {
      const refuse = (): never => {
        throw new Problem(
          `${doorsFolder(home)} cannot be read (${reasonOf(error)}); make it a folder of this account's`,
        );
      };
      return [['doors', refuse], ...named];
    }
  }

  private async read(source: string, locate: () => string): Promise<Reading> {
    const reading: Reading = {};
    try {
      reading.folder = locate();
      reading.edition = editionOf(reading.folder);
      const earlier = this.readings.get(source);
      if (earlier?.edition === reading.edition) return earlier;
      return { ...reading, door: await importDoor(reading.folder, reading.edition) };
    } catch (error) {
      const fault =
        error instanceof Problem ? error.message : `it cannot be read (${reasonOf(error)}); mend or remove it`;
      return error instanceof NotTried ? { fault } : { ...reading, fault };
    }
  }

  private admit(plan: DoorPlan): void {
    const before = this.added;
    const admitted = new Map<string, AddedDoor>();
    const clashOf = ({ id }: Door): string | null => {
      const taken = [...this.builtIn, ...[...admitted.values()].map(({ door }) => door)].map((door) => door.id);
      const owner = ownerOf(id, taken, plan.hostedCodes);
      return owner && `its id "${id}" belongs to ${owner}; give it another`;
    };
    // Of two with one id, a door keeps it from a copy of itself.
    const claim = ([source, { door }]: [string, Reading]): number =>
      (source === `doors/${door?.id}` ? 2 : 0) + Number(before.has(source));
    this.faults = new Map();
    for (const [source, reading] of [...this.readings].sort((one, other) => claim(other) - claim(one))) {
      const earlier = before.get(source);
      try {
        const { door, folder = '', edition = '', fault } = reading;
        if (!door) throw new Problem(fault);
        const clash = clashOf(door);
        if (clash) throw new Problem(clash);
        if (earlier?.edition === edition) admitted.set(source, earlier);
        else
          admitted.set(source, {
            folder,
            edition,
            settings: plan.settingsOf(door),
            door: renewed(earlier?.door, door),
          });
      } catch (error) {
        this.faults.set(source, reasonOf(error));
        if (earlier && !clashOf(earlier.door)) admitted.set(source, earlier);
      }
    }
    this.added = admitted;
    const doors = [...this.readings.keys()].flatMap((source) => admitted.get(source)?.door ?? []);
    this.doors.splice(this.builtIn.length, Infinity, ...doors);
  }
}

function renewed(old: Door | undefined, latest: Door): Door {
  if (old?.id !== latest.id) return { ...latest };
  for (const member of Object.keys(old)) Reflect.deleteProperty(old, member);
  return Object.assign(old, latest);
}

function idsIn(path: string): string[] {
  try {
    return readFileSync(path, 'utf8').split('\n').filter(Boolean);
  } catch {
    return [];
  }
}

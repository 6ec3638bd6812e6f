/** Whether a value is a door at all. A description finishes the sentence "... must be". */

import { z } from 'zod';
import { BRIGHT, Colour } from '../screen/colour.ts';
import { type WrittenDoor, withDefaults } from './defaults.ts';
import type { ChallengeGame, Door, DoorConfig } from './door.ts';

export const DOOR_ID = /^[a-z][a-z0-9_-]{0,15}$/;
const DOOR_ID_RULE = 'a lower-case letter, then at most 15 more letters, digits, - or _';
const MOST_SEATS = 9;
const MOST_FAULTS_SHOWN = 3;
/** The hub keeps these for every door. */
const HOUSE_TABLES = ['streak', 'rating', 'wins'];

const matching = (pattern: RegExp, error: string): z.ZodString => z.string({ error }).regex(pattern, { error });
const text = (least: number, most: number): z.ZodString =>
  matching(new RegExp(`^\\P{C}{${least},${most}}$`, 'u'), `one line of ${least} to ${most} characters`);
const oneOf = (choices: string[]): z.ZodType => z.enum(choices, { error: `one of ${choices.join(', ')}` });
const record = <Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> =>
  z.object(shape, { error: `an object with ${Object.keys(shape).slice(0, 3).join(', ')}` });

function whole(least: number, most: number): z.ZodNumber {
  const error = `a whole number from ${least} to ${most}`;
  return z.number({ error }).int({ error }).min(least, { error }).max(most, { error });
}

function list<Item extends z.ZodType>(item: Item, least: number, most: number): z.ZodArray<Item> {
  const error = `a list of ${least} to ${most}`;
  return z.array(item, { error }).min(least, { error }).max(most, { error });
}

function listById<Item extends z.ZodType<{ id: string }>>(item: Item, least: number, most: number): z.ZodArray<Item> {
  return list(item, least, most).refine((items) => new Set(items.map(({ id }) => id)).size === items.length, {
    error: 'a list in which each id differs',
  });
}

function asciiLines(most: number, width: number): z.ZodType {
  return list(matching(new RegExp(`^[ -~]{0,${width}}$`), `at most ${width} ASCII characters`), 1, most);
}

const flag = z.boolean({ error: 'true or false' }).optional();
const method = z.custom((value) => typeof value === 'function', { error: 'a function' });
const colours = Object.keys(Colour);
const named = { id: text(1, 40), name: text(1, 24) };

const option = record({
  ...named,
  default: text(1, 40),
  choices: listById(record({ ...named, blurb: text(0, 60) }), 1, 100),
}).refine((given) => given.choices.some(({ id }) => id === given.default), {
  error: 'an option whose default is the id of one of its choices',
});

const mode = record({
  ...named,
  blurb: text(0, 44),
  options: listById(option, 0, 12).optional(),
  daily: flag,
  seats: record({ fewest: whole(1, MOST_SEATS), most: whole(1, MOST_SEATS) })
    .refine(({ fewest, most }) => fewest <= most, { error: 'a range, with fewest no more than most' })
    .optional(),
  computer: record({ skills: whole(1, 100), usualSkill: whole(1, 100) }).optional(),
}).refine(({ daily, seats }) => !daily || (seats?.most ?? 1) === 1, { error: 'for one seat, since it is daily' });

const challengeGame = record({
  kind: oneOf(['race', 'turns']),
  name: text(1, 24),
  mode: text(1, 40),
  options: z.record(z.string(), z.string({ error: "a choice's id" }), { error: 'an object' }).optional(),
});

/** With no digit or sign, it cannot be taken for part of the score, or for a board's colour code. */
const unitWord = matching(/^\p{sc=Latin}[\p{sc=Latin} -]{0,9}$/u, 'a letter, then at most 9 letters, spaces or -');

const scoreTable = record({
  ...named,
  id: named.id.refine((id) => !HOUSE_TABLES.includes(id), { error: `none of ${HOUSE_TABLES.join(', ')}` }),
  keep: oneOf(['best', 'bestRun', 'sum', 'mean', 'latest', 'tally']),
  over: record({ games: whole(1, 1000), unplayed: z.number({ error: 'a number' }) }).optional(),
  better: oneOf(['higher', 'lower']),
  unit: oneOf(['points', 'time', 'days', 'guesses', 'darts', 'dollars']),
  unitName: record({ one: unitWord, many: unitWord }).optional(),
  perfect: z.int({ error: 'a whole number' }).optional(),
  doubtful: z.number({ error: 'a number' }).optional(),
})
  .refine(({ unit, unitName }) => !unitName || unit === 'points', { error: 'in points, since it has a unitName' })
  .refine(({ keep, perfect }) => perfect === undefined || keep === 'best', {
    error: 'one that keeps the best, since it has a perfect score',
  });

const feat = record({ id: named.id, name: text(1, 20), blurb: text(1, 48) });

const setting = z.union(
  [
    z.object({ default: z.boolean() }),
    z.object({ default: z.int(), least: z.int(), most: z.int() }),
    z.object({ default: z.string(), longest: z.int() }),
    z.object({ default: z.string(), choices: z.array(z.string()) }),
  ],
  { error: 'a default: true or false, a number with least and most, or text with longest or choices' },
);

const NEEDED = ['setup', 'apply', 'leave', 'result', 'onKey', 'draw', 'narrate'];
const OPTIONAL_IN_PLAY = ['seenBy', 'initialUi', 'keys', 'toMove', 'whyOut', 'bot', 'deadline', 'nextFrameAt'];
const OPTIONAL_IN_A_RACE = ['raceResult', 'raceAgainst'];
const OPTIONAL = [
  ...OPTIONAL_IN_PLAY,
  ...OPTIONAL_IN_A_RACE,
  'settingsFault',
  'statistics',
  'mergeMemories',
  'rename',
  'migrate',
  'putAway',
  'reveal',
  'share',
  'drawNarrow',
  'uncovered',
];

const SHAPE = record({
  id: matching(DOOR_ID, DOOR_ID_RULE),
  name: text(1, 20),
  blurb: text(0, 44),
  modes: listById(mode, 1, 9),
  challenges: list(challengeGame, 0, 9).optional(),
  theme: record({
    bar: oneOf(colours.slice(0, BRIGHT)),
    frame: oneOf(colours),
    accent: oneOf(colours),
  }).optional(),
  help: list(
    record({ title: text(1, 60), lines: asciiLines(18, 73), narrowLines: asciiLines(60, 37).optional() }),
    1,
    20,
  ).optional(),
  scoreTables: listById(scoreTable, 0, 200).optional(),
  feats: listById(feat, 0, 16).optional(),
  settings: z.record(z.string(), setting, { error: 'an object' }).optional(),
  isAimed: flag,
  version: whole(1, 1_000_000).optional(),
  ...Object.fromEntries(NEEDED.map((name) => [name, method])),
  ...Object.fromEntries(OPTIONAL.map((name) => [name, method.optional()])),
});

export function defaultSettings({ settings = {} }: Pick<Door, 'settings'>): DoorConfig {
  return Object.fromEntries(Object.entries(settings).map(([key, each]) => [key, each.default]));
}

function challengeFault(door: Door, { kind, name, mode: id, options = {} }: ChallengeGame): string | null {
  const mode = door.modes.find((each) => each.id === id && !each.daily);
  if (!mode) return 'mode must be the id of a mode that is not daily';
  const isOffered = ([option, choice]: [string, string]): boolean | undefined =>
    mode.options?.find((each) => each.id === option)?.choices.some((each) => each.id === choice);
  if (!Object.entries(options).every(isOffered)) return `options must be among those of the mode ${id}`;
  if (door.challenges?.filter((each) => each.name === name).length !== 1) return 'name must differ from the others';
  if (kind === 'race') return door.raceResult ? null : 'kind is race, so raceResult must be a function';
  if (!door.toMove) return 'kind is turns, so toMove must be a function';
  const { fewest = 1, most = 1 } = mode.seats ?? {};
  return fewest <= 2 && most >= 2 ? null : 'kind is turns, so its mode must take two seats';
}

/** The door with its defaults filled in. Throws, naming the members that are wrong. */
export function asDoor(value: unknown): Door {
  const faults = (SHAPE.safeParse(value).error?.issues ?? []).map(
    ({ path, message }) => `${z.core.toDotPath(path) || 'a door'} must be ${message}`,
  );
  if (faults.length > MOST_FAULTS_SHOWN) faults.splice(MOST_FAULTS_SHOWN, Infinity, 'and more');
  if (faults.length > 0) throw new TypeError(faults.join('; '));
  if (Object.values(value as object).filter((member) => typeof member === 'function').length < NEEDED.length)
    throw new TypeError('a door must be a plain object, not an instance of a class');
  const door = withDefaults(value as WrittenDoor<unknown, unknown, unknown, unknown>);
  if (!door.bot && door.modes.some(({ computer }) => computer))
    throw new TypeError('bot must be a function, since a mode seats the computer');
  for (const [index, game] of (door.challenges ?? []).entries()) {
    const fault = challengeFault(door, game);
    if (fault) throw new TypeError(`challenges[${index}].${fault}`);
  }
  return door;
}

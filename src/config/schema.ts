/** Every key of config/doorhouse.toml, with its default. */

import * as z from 'zod';
import { MAX_BOARD_NAME_LENGTH } from '../hub/boards.ts';
import { LONGEST_CALL_MINUTES } from '../hub/time-keeper.ts';
import { isAddressRange } from '../net/addresses.ts';
import { MAX_NAME_LENGTH } from '../scores/boards.ts';
import type { Door, DoorConfig, Setting } from '../sdk/index.ts';
import { number, oneOf, path, SECTION, shownText, text, wholeNumber } from './fields.ts';
import { type HostedConfig, hostedSection } from './hosted.ts';

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat('en', { timeZone }));
  } catch {
    return false;
  }
}

function machineTimeZone(): string {
  const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();
  return timeZone && isTimeZone(timeZone) ? timeZone : 'UTC';
}

const minutes = number(0, LONGEST_CALL_MINUTES);
const NO_ANSWER = 'a whole number from 15 to 3600, or 0 for never';
const onOrOff = z.boolean({ error: 'true or false' });
const PORT = 'a port from 0 to 65535, or "off"';
const port = z.union([wholeNumber(0, 65535, PORT), z.literal('off')], { error: PORT });
const RANGES = 'a list of addresses or ranges, such as ["192.0.2.7", "2001:db8::/48"]';
const ranges = z.array(z.string({ error: RANGES }).refine(isAddressRange, { error: RANGES }), { error: RANGES });
const ORIGINS = 'a list such as ["https://bbs.example"], or ["*"] for any';
const origin = z
  .string({ error: ORIGINS })
  .overwrite((value) => value.toLowerCase().replace(/\/$/, ''))
  .regex(/^(\*|https?:\/\/[^/\s]+)$/, { error: ORIGINS });
const PACKAGES = 'a list of names of npm packages, with no versions, such as ["doorhouse-fourup"]';
const packageName = z
  .string({ error: PACKAGES })
  .trim()
  .regex(/^(@\w[\w.-]*\/)?\w[\w.-]*$/, { error: PACKAGES });
const WEB_PATH = 'a path such as "/doors"';
const webPath = z
  .string({ error: WEB_PATH })
  .overwrite((value) => value.replace(/^\/*/, '/').replace(/\/+$/, ''))
  .regex(/^(\/[\w.~-]+)*$/, { error: WEB_PATH });

const bulletinPaths = z.object({ ascii: path.optional(), ansi: path.optional() }, SECTION);
export type BulletinPaths = z.infer<typeof bulletinPaths>;

export const SECTIONS = {
  board: z.object(
    {
      name: shownText(MAX_BOARD_NAME_LENGTH),
      sysop: shownText(MAX_NAME_LENGTH),
      time_zone: text(60)
        .refine(isTimeZone, { error: 'a time zone such as "UTC" or "America/Chicago"' })
        .default(machineTimeZone),
      wall: onOrOff.default(true),
      linking: onOrOff.default(true),
      address: shownText(80),
    },
    SECTION,
  ),
  listen: z.object(
    {
      host: text(255).default('127.0.0.1'),
      telnet: port.default(2323),
      web: port.default(8023),
      rlogin: port.default(5513),
      petscii: port.default('off'),
      ssh: port.default('off'),
      ssh_old_algorithms: onOrOff.default(false),
      telnet_tls: port.default(2992),
      web_tls: port.default(8443),
      rlogin_tls: port.default(5514),
    },
    SECTION,
  ),
  tls: z.object({ certificate: path.optional(), key: path.optional() }, SECTION),
  web: z.object({ path: webPath.default(''), origins: z.array(origin, { error: ORIGINS }).default([]) }, SECTION),
  time: z.object(
    {
      daily_minutes: minutes.default(120),
      guest_minutes: minutes.default(30),
      unstated_minutes: minutes.default(120),
      idle_minutes: number(0.01, LONGEST_CALL_MINUTES).default(10),
      no_answer_seconds: wholeNumber(0, 3600, NO_ANSWER)
        .refine((seconds) => seconds === 0 || seconds >= 15, { error: NO_ANSWER })
        .default(85),
    },
    SECTION,
  ),
  limits: z.object(
    {
      calls: wholeNumber(1, 50_000).default(1000),
      waiting: wholeNumber(1, 50_000).default(2000),
      login_seconds: wholeNumber(10, 3600).default(180),
      connections_per_address: wholeNumber(1, 50_000).default(10),
      connects_per_minute: wholeNumber(1, 50_000).default(30),
      failed_logins: wholeNumber(1, 50_000).default(20),
      sign_ups: wholeNumber(1, 50_000).default(10),
    },
    SECTION,
  ),
  tables: z.object(
    {
      turn_seconds: number(1, 3600).default(180),
      grace_seconds: number(0, 3600).default(120),
      answer_days: wholeNumber(1, 60).default(7),
      turn_days: wholeNumber(1, 60).default(3),
    },
    SECTION,
  ),
  sysop: z.object({ printer: path.default('data/printer.txt') }, SECTION),
  access: z.object(
    {
      sysop_group: text(64).optional(),
      door_group: text(64).optional(),
      allow: ranges.default([]),
      deny: ranges.default([]),
      proxies: ranges.default([]),
      unlimited: ranges.default(['127.0.0.1', '::1']),
    },
    SECTION,
  ),
  /** Also holds a section for each door. */
  bulletins: z.object({ folder: path.default('bulletins'), rows: wholeNumber(1, 100).default(10) }, SECTION),
  packages: z.object({ doors: z.array(packageName, { error: PACKAGES }).default([]) }, SECTION),
  dos_paths: z.record(z.string(), path, SECTION),
  hosted: z.record(z.string(), hostedSection, SECTION),
};

export type Sections = { [Name in keyof typeof SECTIONS]: z.infer<(typeof SECTIONS)[Name]> };

export interface Config extends Omit<Sections, 'hosted'> {
  hosted: HostedConfig[];
  /** By door, and for the house. */
  doorBulletins: Record<string, BulletinPaths>;
  doors: Record<string, DoorConfig>;
}

export type ConfiguredDoor = Pick<Door, 'id' | 'settings' | 'settingsFault'>;

export const HOUSE_BULLETIN = 'house';
export const LEAGUE_BULLETIN = 'league';
/** These two give way to a door of the same name, which a sysop may have had before they came. */
export const CHAMPIONSHIP_BULLETIN = 'championship';
export const WALL_BULLETIN = 'wall';
export const OWN_BULLETINS = [HOUSE_BULLETIN, LEAGUE_BULLETIN, CHAMPIONSHIP_BULLETIN, WALL_BULLETIN];
export const boardBulletin = (tag: string): string => `board-${tag.toLowerCase()}`;

/** Whether `[bulletins]`, or a bulletin of the house's, has a use for the name already. */
export function isReservedBulletin(name: string): boolean {
  return (
    [HOUSE_BULLETIN, LEAGUE_BULLETIN, ...Object.keys(SECTIONS.bulletins.shape)].includes(name) ||
    name.startsWith(boardBulletin(''))
  );
}

function settingSchema(setting: Setting): z.ZodType {
  if ('least' in setting) return wholeNumber(setting.least, setting.most).default(setting.default);
  if ('longest' in setting) return text(setting.longest).default(setting.default);
  return 'choices' in setting ? oneOf(setting.choices).default(setting.default) : onOrOff.default(setting.default);
}

function doorSection({ settings }: ConfiguredDoor): z.ZodObject {
  const entries = Object.entries({ logo: { default: true }, ...settings });
  return z.object(Object.fromEntries(entries.map(([key, setting]) => [key, settingSchema(setting)])), SECTION);
}

export function schemaFor(doors: ConfiguredDoor[], hostedBulletins: string[] = []): z.ZodObject {
  const names = [...OWN_BULLETINS, ...doors.map(({ id }) => id), ...hostedBulletins];
  const bulletins = names.map((name) => [name, bulletinPaths]);
  return z.object({
    ...Object.fromEntries(doors.map((door) => [door.id, doorSection(door)])),
    ...SECTIONS,
    bulletins: SECTIONS.bulletins.extend(Object.fromEntries(bulletins)),
  });
}

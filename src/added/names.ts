import { HOUSE_BULLETIN, LEAGUE_BULLETIN, SECTIONS } from '../config/schema.ts';
import { plainKey } from '../config/toml.ts';

const RESERVED: [string, string[]][] = [
  ['a section or key of the config', [...Object.keys(SECTIONS), ...Object.keys(SECTIONS.bulletins.shape)]],
  ['a bulletin', [HOUSE_BULLETIN, LEAGUE_BULLETIN]],
  ["the house's art", ['menu', 'welcome', 'goodbye']],
  ['Doorhouse itself', ['doorhouse', 'door', 'doors', 'remove', 'archive', 'constructor', 'node_modules']],
];

/** What an id already belongs to, or null. The config reads - and _ alike, so ids that differ only in those collide. */
export function ownerOf(id: string, doorIds: string[], hostedCodes: string[]): string | null {
  if (id.startsWith('board-')) return "a board's bulletin";
  const owners: typeof RESERVED = [...RESERVED, ['another door', doorIds], ['a hosted door', hostedCodes]];
  return owners.find(([, names]) => names.map(plainKey).includes(plainKey(id)))?.[0] ?? null;
}

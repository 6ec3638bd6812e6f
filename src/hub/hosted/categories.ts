/** The order of hosted doors, and of their categories. */

import { foldName } from '../boards.ts';
import type { HostedDoor } from '../ports/hosting.ts';

const NO_CATEGORY = 'Other doors';

export interface DoorCategory {
  name: string;
  doors: HostedDoor[];
}

/** A door with no order comes after those that have one. */
export const byOrder = (one: HostedDoor, other: HostedDoor): number =>
  (one.order ?? Number.MAX_SAFE_INTEGER) - (other.order ?? Number.MAX_SAFE_INTEGER);

/** "Cave 9" is before "Cave 10". A collator would load its tables into every hub. */
const sortKey = (name = ''): string => foldName(name).replace(/\d+/g, (digits) => digits.padStart(12, '0'));

export function sortedBy(doors: HostedDoor[], field: 'name' | 'category'): HostedDoor[] {
  return doors
    .map((door) => ({ door, key: sortKey(door[field]) }))
    .sort((one, other) => byOrder(one.door, other.door) || Number(one.key > other.key) - Number(one.key < other.key))
    .map(({ door }) => door);
}

/** A category stands where its first door would. Names that differ only in letter case are one category. */
export function categoriesOf(doors: HostedDoor[]): DoorCategory[] {
  const categories = new Map<string, DoorCategory>();
  for (const name of [...sortedBy(doors, 'category').flatMap(({ category }) => category || []), NO_CATEGORY])
    if (!categories.has(foldName(name))) categories.set(foldName(name), { name, doors: [] });
  for (const door of sortedBy(doors, 'name')) categories.get(foldName(door.category || NO_CATEGORY))?.doors.push(door);
  return [...categories.values()].filter((category) => category.doors.length > 0);
}

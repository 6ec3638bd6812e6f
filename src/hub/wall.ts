/** The lines that players leave for each other: on the wall, with a challenge, or after a win. */

import type { NamedPlayer } from '../match/challenge.ts';
import { DAY } from '../scores/calendar.ts';
import type { Services } from './ports/services.ts';
import type { Player, WrittenLine } from './ports/store.ts';

export const MAX_LINE_LENGTH = 50;
const WALL_LINES_A_DAY = 5;

type Parts = Pick<Services, 'store' | 'clock' | 'settings'>;

export const BARE_WALL = 'Nobody has written on the wall yet.';
export const WALL_IS_OFF = 'The sysop has switched the wall off.';
export const MUTED = 'The sysop has muted you.';

/** Null if they may leave a line. */
export function whySilent({ settings }: Parts, player: Player | null): string | null {
  if (!settings().board.wall) return WALL_IS_OFF;
  if (!player) return 'Guests can only read. To write, sign up: press Tab and then A.';
  return player.muted ? MUTED : null;
}

export function whyNotOnWall(parts: Parts, player: Player | null): string | null {
  const written = player ? parts.store.lines.onWallSince(player.id, parts.clock.now() - DAY) : 0;
  return (
    whySilent(parts, player) ??
    (written < WALL_LINES_A_DAY ? null : `That is ${WALL_LINES_A_DAY} lines in a day. Leave some wall for others.`)
  );
}

/** Without those of players whom the reader has blocked. */
export function readableBy(
  { store, settings }: Parts,
  player: NamedPlayer | null,
  lines: WrittenLine[],
): WrittenLine[] {
  const blocked = player && lines.length > 0 ? store.blocks.of(player.id).map(({ id }) => id) : [];
  return settings().board.wall ? lines.filter(({ from }) => !blocked.includes(from.id)) : [];
}

export function lineOf(
  parts: Parts,
  reader: NamedPlayer,
  challengeId: number,
  kind: WrittenLine['kind'],
): WrittenLine | undefined {
  return readableBy(parts, reader, parts.store.lines.ofChallenge(challengeId)).find((line) => line.kind === kind);
}

/** A finished daily game in a few lines that spoil nothing, to pass on. */

import type { HubCall } from '../../hub/house.ts';
import type { Scene } from '../../hub/scene.ts';
import { askDoor } from '../../hub/tables/ask-door.ts';
import type { Visit } from '../../hub/visit.ts';
import type { Match } from '../../match/match.ts';
import { figureText, ordinal } from '../../scores/sheet.ts';
import { dailyRankingsOf } from '../../scores/standings.ts';
import {
  type Area,
  type Canvas,
  type Door,
  drawHeading,
  drawParagraphs,
  inset,
  type Key,
  type KeyHint,
  type Narration,
  splitRows,
  style,
  type Theme,
} from '../../sdk/index.ts';
import { sharedLines } from '../../sdk/limits.ts';

export interface DailyResult {
  /** Such as "2nd of 5". Null without a score. */
  rank: string | null;
  lines: string[];
}

export function dailyResultOf({ hub, names }: HubCall, visit: Visit, door: Door, match: Match): DailyResult {
  const { scores } = hub.store;
  const [ranking] = dailyRankingsOf(door, match.day);
  const own = ranking && visit.player && scores.placeOf(ranking, visit.player.id);
  const rank = own ? `${ordinal(own.rank)} of ${scores.count(ranking)}` : null;
  const told = askDoor(door, () => sharedLines(door, match.state));
  const figure = own && told.length === 0 ? [figureText(ranking.table, own)] : [];
  return {
    rank,
    lines: [
      `${door.name} daily, ${match.day}`,
      ...told,
      ...figure,
      ...(rank ? [`${rank} so far`] : []),
      `at ${names.board}`,
    ],
  };
}

const ADVICE = 'These lines give nothing away. Copy them into a message.';

/** It has no frame, which a selection would take with it. */
export class ShareScene implements Scene {
  readonly theme: Theme;
  readonly isForCopying = true;
  private readonly call: HubCall;
  private readonly lines: string[];

  constructor(call: HubCall, theme: Theme, lines: string[]) {
    this.call = call;
    this.theme = theme;
    this.lines = lines;
  }

  onKey(key: Key): boolean {
    const isDone = key === 'Enter' || key.toUpperCase() === 'Q';
    if (isDone) this.call.scenes.back();
    return isDone;
  }

  keys(): KeyHint[] {
    return [{ key: 'Enter', does: 'Done' }];
  }

  draw(canvas: Canvas, area: Area): void {
    drawHeading(canvas, this.theme, 'Your result', '', area);
    const rest = drawParagraphs(canvas, splitRows(area, 2)[1], this.lines, style('white'));
    drawParagraphs(canvas, inset(rest, 0, 1), [ADVICE], style('cyan'));
  }

  narrate(afresh: boolean): Narration {
    return { lines: afresh ? ['', ADVICE, '', ...this.lines, ''] : [], prompt: 'Press Enter to go back: ' };
  }
}

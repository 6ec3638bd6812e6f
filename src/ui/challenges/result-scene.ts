import type { Call } from '../../hub/call.ts';
import type { Headline } from '../../hub/challenges/wording.ts';
import { signed } from '../../hub/challenges/wording.ts';
import type { Scene } from '../../hub/scene.ts';
import { spokenKeys } from '../../hub/scene.ts';
import type { Challenge, Side } from '../../match/challenge.ts';
import { hasQuit, otherSide, SIDES } from '../../match/challenge.ts';
import type { Area, Door, Figure, Finale, Key, KeyHint, Narration, Theme } from '../../sdk/index.ts';
import {
  type Canvas,
  DOOR_AREA,
  drawCentred,
  drawFigures,
  drawFinale,
  drawHeading,
  drawPanel,
  drawParagraphs,
  inset,
  isNarrow,
  lettering,
  splitColumns,
  splitRows,
  style,
  wrap,
} from '../../sdk/index.ts';
import { EnterGuard } from '../widgets/enter-guard.ts';
import { drawAbridgedHeading, drawMore, MORE, seesNarrow } from '../widgets/narrow.ts';
import { BLANK_ROW, drawRows, screenfuls, type TextRow, wrapped } from '../widgets/text-rows.ts';

export interface ResultSheet {
  challenge: Challenge;
  /** The reader's. */
  side: Side;
  headline: Headline;
  /** By side, with any title. */
  names: string[];
  /** Under the two cards: how the pair stand, the last moves, and lines that were left. */
  notes: string[];
  actions: (KeyHint & { go(): void })[];
}

const drawLarge = lettering({
  A: '▄▀▀▄/█▄▄█/█  █',
  D: '█▀▀▄/█  █/█▄▄▀',
  E: '█▀▀▀/█▀▀ /█▄▄▄',
  I: '▀█▀/ █ /▄█▄',
  L: '█   /█   /█▄▄▄',
  N: '█▄  █/█ █ █/█  ▀█',
  O: '▄▀▀▄/█  █/▀▄▄▀',
  R: '█▀▀▄/█▄▄▀/█  █',
  S: '▄▀▀▀/ ▀▀▄/▄▄▄▀',
  T: '▀▀█▀▀/  █  /  █  ',
  U: '█  █/█  █/▀▄▄▀',
  W: '█   █/█ ▄ █/▀▄▀▄▀',
  Y: '█   █/ ▀▄▀ /  █  ',
  ' ': '  /  /  ',
});

const LETTER_ROWS = 3;
const MOST_NOTES_WITH_MARGINS = 3;

const WON: Finale = { words: 'YOU WON', colours: ['white', 'yellow', 'yellow'], confetti: 60 };
const LOST: Finale = { words: 'YOU LOST', colours: ['white', 'brightRed', 'red'] };
const DRAWN: Finale = { words: 'A DRAW', colours: ['white', 'brightCyan', 'cyan'] };
const DONE: Finale = { words: 'DONE', colours: ['white', 'brightCyan', 'cyan'] };

function finaleOf({ challenge, side }: ResultSheet): Finale {
  const { ending } = challenge;
  if (!ending || SIDES.every((each) => hasQuit(challenge, each))) return DONE;
  return ending.winner === null ? DRAWN : ending.winner === side ? WON : LOST;
}

/** A rival's figures are not shown until both have finished. */
function figuresOf({ challenge, side: reader }: ResultSheet, side: Side): Figure[] {
  const { result, rating } = challenge.legs[side];
  if (!challenge.ending && side !== reader) return [['Yet to finish', '']];
  const own = result?.figures.map(({ label, value }): Figure => [label, value]) ?? [];
  const absent: Figure[] = challenge.game.kind === 'race' && !result ? [['Did not play', '']] : [];
  return [
    ...own,
    ...absent,
    ...(rating ? [['Rating', `${rating.rating} (${signed(rating.change)})`] satisfies Figure] : []),
  ];
}

function narrowCard(sheet: ResultSheet, theme: Theme, side: Side, width: number): TextRow[] {
  const hasWon = sheet.challenge.ending?.winner === side;
  const name: TextRow = hasWon
    ? { text: ` ${sheet.names[side]}`, colour: 'yellow', paper: theme.bar, right: { text: 'WINNER ' } }
    : { text: ` ${sheet.names[side]}`, colour: 'black', paper: 'grey' };
  const figures = figuresOf(sheet, side).map(
    ([label, value]): TextRow => ({
      text: ` ${label}`,
      colour: 'cyan',
      right: { text: value && `${value} `, colour: hasWon ? 'yellow' : 'white' },
      isMore: true,
    }),
  );
  return [name, ...figures].flatMap((row) => wrapped(row, width, 1));
}

/** One card is under the other. The banner has margins if that leaves room for everything. */
function narrowPlan(sheet: ResultSheet, theme: Theme, area: Area): { banner: Area; room: Area; parts: TextRow[][] } {
  const width = area.width - 2;
  const notes = sheet.notes.flatMap((text) => wrapped({ text, colour: 'cyan' }, width));
  const rows = [
    ...wrapped({ text: sheet.headline.text, colour: 'white' }, width),
    BLANK_ROW,
    ...[sheet.side, otherSide(sheet.side)].flatMap((side) => narrowCard(sheet, theme, side, width)),
    ...(notes.length > 0 ? [BLANK_ROW, ...notes] : []),
  ];
  const hasMargins = 1 + LETTER_ROWS + 2 + rows.length <= area.height;
  const [, banner, rest] = splitRows(area, 1, LETTER_ROWS + (hasMargins ? 2 : 0));
  const room = inset(rest, 1, 0);
  return { banner, room, parts: rows.length <= room.height ? [rows] : screenfuls(rows, room.height - 1) };
}

/** The two sides of a challenge, side by side. */
export class ResultScene implements Scene {
  readonly theme: Theme;
  private readonly call: Call;
  private readonly door: Door;
  private readonly build: () => ResultSheet;
  private readonly enterGuard: EnterGuard;
  private sheet: ResultSheet;
  private part = 0;

  constructor(call: Call, door: Door, build: () => ResultSheet) {
    this.call = call;
    this.door = door;
    this.theme = door.theme;
    this.build = build;
    this.sheet = build();
    this.enterGuard = new EnterGuard(call.hub.clock);
    this.enterGuard.start();
  }

  shown(): void {
    this.sheet = this.build();
  }

  onKey(key: Key): boolean {
    if (this.enterGuard.isRepeat(key)) return true;
    const action = this.sheet.actions.find((each) => each.key === key.toUpperCase());
    if (action) action.go();
    else if (key === 'Enter') this.call.scenes.back();
    else if (key === MORE.key && this.parts > 1) this.part = (this.part + 1) % this.parts;
    else return false;
    return true;
  }

  keys(): KeyHint[] {
    return [{ key: 'Enter', does: 'Done' }, ...(this.parts > 1 ? [MORE] : []), ...this.sheet.actions];
  }

  draw(canvas: Canvas, area: Area): void {
    if (isNarrow(area)) this.drawNarrow(canvas, area);
    else this.drawWide(canvas);
  }

  private get parts(): number {
    return seesNarrow(this.call) ? narrowPlan(this.sheet, this.theme, this.call.area).parts.length : 1;
  }

  private drawNarrow(canvas: Canvas, area: Area): void {
    const { sheet, theme } = this;
    const { banner, room, parts } = narrowPlan(sheet, theme, area);
    const part = this.part % parts.length;
    drawAbridgedHeading(canvas, area, theme, `${this.door.name}: ${sheet.challenge.game.name}`);
    drawFinale(canvas, banner, (banner.height - LETTER_ROWS) >> 1, drawLarge, finaleOf(sheet));
    drawRows(canvas, room, parts[part] ?? []);
    if (parts.length > 1)
      drawMore(canvas, area, area.height - 1, theme, MORE.key, `${part + 1} of ${parts.length} ${MORE.key}`);
  }

  private drawWide(canvas: Canvas): void {
    const { sheet, theme } = this;
    const { challenge, side, headline, notes } = sheet;
    const rows = Math.max(1, ...SIDES.map((each) => figuresOf(sheet, each).length));
    const margin = notes.length > MOST_NOTES_WITH_MARGINS ? 0 : 1;
    const [heading, banner, cards, , words] = splitRows(DOOR_AREA, 1, 5 + 2 * margin, rows + 2 + 2 * margin, 1);
    const [left, middle, right] = splitColumns(cards, 37, 5);
    drawHeading(canvas, theme, `${this.door.name} challenge`, challenge.game.name, heading);
    drawFinale(canvas, banner, 1 + margin, drawLarge, finaleOf(sheet));
    drawCentred(canvas, middle.y + Math.floor(middle.height / 2), 'v', style('white'), middle);
    this.drawCard(canvas, left, side, margin);
    this.drawCard(canvas, right, otherSide(side), margin);
    const rest = drawParagraphs(canvas, inset(words, 2, 0), [headline.text], style('white'), 'centre');
    const lines = notes.flatMap((note) => wrap(note, rest.width));
    const gap = lines.length < rest.height ? 1 : 0;
    drawParagraphs(canvas, splitRows(rest, gap)[1], lines.slice(gap - rest.height), style('cyan'), 'centre');
  }

  narrate(afresh: boolean): Narration {
    const { sheet } = this;
    const cards = [sheet.side, otherSide(sheet.side)].flatMap((side) => {
      const figures = figuresOf(sheet, side).map((figure) => figure.filter(Boolean).join(': '));
      return figures.length > 0 ? `${sheet.names[side]}. ${figures.join('. ')}.` : [];
    });
    return {
      lines: afresh ? ['', sheet.headline.text, ...cards, ...sheet.notes] : [],
      prompt: spokenKeys(this.keys()).replace(/\.$/, ': '),
    };
  }

  private drawCard(canvas: Canvas, area: Area, side: Side, margin: number): void {
    const { sheet, theme } = this;
    const hasWon = sheet.challenge.ending?.winner === side;
    const look: Theme = hasWon
      ? { ...theme, frame: 'yellow', accent: 'white' }
      : { ...theme, frame: 'darkGrey', accent: 'grey' };
    const inside = drawPanel(canvas, area, look, sheet.names[side]);
    if (hasWon) canvas.text(area.x + area.width - 10, area.y + area.height - 1, ' WINNER ', style('black', 'brown'));
    drawFigures(
      canvas,
      inset(inside, 0, margin),
      figuresOf(sheet, side),
      style('cyan'),
      style(hasWon ? 'yellow' : 'white'),
    );
  }
}

import { roughly } from '../../hub/challenges/wording.ts';
import type { CallWith } from '../../hub/house.ts';
import type { WrittenLine } from '../../hub/ports/store.ts';
import type { Scene } from '../../hub/scene.ts';
import { HOUSE_THEME, spokenKeys } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import { BARE_WALL, MAX_LINE_LENGTH, readableBy, WALL_IS_OFF, whyNotOnWall, whySilent } from '../../hub/wall.ts';
import { boardLabel } from '../../scores/boards.ts';
import type { Titler } from '../../scores/championship.ts';
import { titlerOn } from '../../scores/championship.ts';
import type { Area, ColourName, Key, KeyHint, Narration } from '../../sdk/index.ts';
import {
  type Canvas,
  DOOR_AREA,
  drawCentred,
  drawHeading,
  drawPanel,
  drawParagraphs,
  fit,
  inset,
  isNarrow,
  splitRows,
  style,
} from '../../sdk/index.ts';
import { drawAbridgedHeading, seesNarrow, shortened } from '../widgets/narrow.ts';
import { drawRows, type TextRow, wrapped } from '../widgets/text-rows.ts';
import { lineScene } from './write-line.ts';

type WallCall = CallWith<'events' | 'today'>;

const LINES_SHOWN = 12;
const LINES_READ = 60;
const CALLERS_SHOWN = 5;
const NAME_WIDTH = 23;
const NARROW_NAME_WIDTH = 34;
const NO_CALLERS = 'Nobody else has called yet.';
const SPRAYS: ColourName[] = ['brightGreen', 'brightCyan', 'brightMagenta', 'yellow', 'brightRed', 'brightBlue'];

function sprayOf({ from }: WrittenLine): ColourName {
  return SPRAYS[from.id % SPRAYS.length] ?? 'white';
}

function drawBricks(canvas: Canvas, { x, y, width, height }: Area): void {
  for (let row = y; row < y + height; row++)
    canvas.text(
      x,
      row,
      '▀▀▀▀▀▀▀ '
        .repeat(width)
        .slice(4 * (row % 2))
        .slice(0, width),
      style('red'),
    );
}

/** The lines that callers have left, the latest at the bottom, and who called last. */
export class WallScene implements Scene {
  readonly theme = HOUSE_THEME;
  private readonly call: WallCall;
  private readonly visit: Visit;
  private lines: WrittenLine[] = [];
  private callers: { name: string; board: string; when: string }[] = [];
  private titled: Titler = (_, name) => name;
  /** How many of the latest lines have been scrolled past. */
  private skipped = 0;

  constructor(call: WallCall, visit: Visit) {
    this.call = call;
    this.visit = visit;
  }

  shown(): void {
    const { hub } = this.call;
    const { player } = this.visit;
    this.titled = titlerOn(hub.store, hub.today());
    this.lines = readableBy(hub, player, hub.store.lines.latest(LINES_READ, 'wall'));
    this.skipped = 0;
    this.callers = hub.store.calls
      .lastCallers(CALLERS_SHOWN + 1)
      .filter(({ id }) => id !== player?.id)
      .slice(0, CALLERS_SHOWN)
      .map(({ id, name, board, at }) => ({
        name: this.titled(id, name),
        board: boardLabel(board),
        when: `${roughly(hub.clock.now() - at)} ago`,
      }));
  }

  onKey(key: Key): boolean {
    const letter = key.toUpperCase();
    if (key === 'Enter' || letter === 'Q') this.call.scenes.back();
    else if (letter === 'W') this.write();
    else if (letter === 'O' && this.isPaged) {
      this.skipped = this.hasOlder ? this.skipped + this.page.length : 0;
      this.call.presenter.retell();
    } else return false;
    return true;
  }

  keys(): KeyHint[] {
    return [
      { key: 'Enter', does: 'Done' },
      ...(whySilent(this.call.hub, this.visit.player) ? [] : [{ key: 'W', does: 'Write a line' }]),
      ...(this.isPaged ? [{ key: 'O', does: this.hasOlder ? 'Older lines' : 'Latest lines' }] : []),
    ];
  }

  draw(canvas: Canvas, area: Area): void {
    if (isNarrow(area)) this.drawNarrow(canvas, area);
    else this.drawWide(canvas);
  }

  private drawNarrow(canvas: Canvas, area: Area): void {
    const { top, bottom, callers, page } = this.narrowPlan(area);
    drawAbridgedHeading(canvas, area, this.theme, this.call.names.board);
    const wall = drawPanel(canvas, top, { ...this.theme, frame: 'red' }, 'The wall');
    let { y } = wall;
    for (const line of page) {
      const rows = this.narrowRows(line, wall.width);
      drawRows(canvas, { ...wall, y }, rows);
      canvas.text(wall.x, y, this.signature(line), style('grey'));
      y += rows.length;
    }
    if (page.length === 0) y = drawParagraphs(canvas, wall, [this.whyBare], style('grey'), 'centre').y;
    drawBricks(canvas, splitRows(inset(wall, -1, 0), y - wall.y)[1]);
    drawRows(canvas, drawPanel(canvas, bottom, this.theme, 'Last callers'), callers);
  }

  private signature({ from, signature }: WrittenLine): string {
    return `${this.titled(from.id, signature, NARROW_NAME_WIDTH)}:`;
  }

  private narrowRows(line: WrittenLine, width: number): TextRow[] {
    return wrapped({ text: `${this.signature(line)} ${line.text}`, colour: sprayOf(line) }, width, 1);
  }

  /** The wall has the rows that the callers leave, and as many lines as fit in them. */
  private narrowPlan(area: Area): { top: Area; bottom: Area; callers: TextRow[]; page: WrittenLine[] } {
    const width = area.width - 4;
    const listed = this.callers.flatMap(({ name, board, when }) =>
      wrapped(
        { text: shortened(name, width), colour: 'white', right: { text: `${board}, ${when}`, colour: 'cyan' } },
        width,
      ),
    );
    const callers = listed.length > 0 ? listed : [{ text: NO_CALLERS }];
    const [, top, bottom] = splitRows(area, 1, -(callers.length + 2));
    const page: WrittenLine[] = [];
    let room = top.height - 2;
    for (const line of this.lines.slice(this.skipped)) {
      room -= this.narrowRows(line, width).length;
      if (room < 0) break;
      page.unshift(line);
    }
    return { top, bottom, callers, page };
  }

  private drawWide(canvas: Canvas): void {
    const [heading, top, bottom] = splitRows(DOOR_AREA, 1, LINES_SHOWN + 2);
    drawHeading(canvas, this.theme, this.call.names.board, '', heading);
    const wall = drawPanel(canvas, top, { ...this.theme, frame: 'red' }, 'The wall');
    drawBricks(canvas, splitRows(inset(wall, -1, 0), this.page.length)[1]);
    if (this.page.length === 0) drawCentred(canvas, wall.y + 5, `  ${this.whyBare}  `, style('grey'), wall);
    for (const [row, line] of this.page.entries()) {
      const { from, signature, text } = line;
      const name = fit(this.titled(from.id, signature, NAME_WIDTH), NAME_WIDTH).trimEnd();
      canvas.text(wall.x + NAME_WIDTH - name.length, wall.y + row, name, style('grey'));
      canvas.text(wall.x + NAME_WIDTH + 2, wall.y + row, fit(text, MAX_LINE_LENGTH), style(sprayOf(line)));
    }
    const { x, y } = drawPanel(canvas, bottom, this.theme, 'Last callers');
    if (this.callers.length === 0) canvas.text(x + 1, y, NO_CALLERS, style('grey'));
    for (const [row, { name, board, when }] of this.callers.entries()) {
      canvas.text(x + 1, y + row, name, style('white'));
      canvas.text(x + 40, y + row, `${fit(board, 14)}${when.padStart(19)}`, style('cyan'));
    }
  }

  narrate(afresh: boolean): Narration {
    const written = this.page.map(({ from, signature, text }) => `${this.titled(from.id, signature)}: ${text}`);
    const callers = this.callers.map(({ name, board, when }) => `${name} (${board}), ${when}.`);
    const lines = [
      '',
      'The wall',
      ...(written.length > 0 ? written : [this.whyBare]),
      'Last callers',
      ...(callers.length > 0 ? callers : [NO_CALLERS]),
    ];
    return { lines: afresh ? lines : [], prompt: spokenKeys(this.keys()).replace(/\.$/, ': ') };
  }

  private get page(): WrittenLine[] {
    if (seesNarrow(this.call)) return this.narrowPlan(this.call.area).page;
    return this.lines.slice(this.skipped, this.skipped + LINES_SHOWN).reverse();
  }

  private get isPaged(): boolean {
    return this.lines.length > this.page.length;
  }

  private get hasOlder(): boolean {
    return this.lines.length > this.skipped + this.page.length;
  }

  private get whyBare(): string {
    return this.call.hub.settings().board.wall ? BARE_WALL : WALL_IS_OFF;
  }

  private write(): void {
    const { call, visit } = this;
    const { hub } = call;
    const refusal = whyNotOnWall(hub, visit.player);
    const written = (text: string): void => {
      if (text && visit.player) {
        hub.store.lines.add({ kind: 'wall', text, at: hub.clock.now() }, visit.player.id, null);
        hub.events.emit('news');
      }
      call.scenes.back();
    };
    if (refusal) call.complain(refusal);
    else
      call.scenes.open(
        lineScene(call, 'Write on the wall', 'Every caller can read this, and it goes in a bulletin.', written),
      );
  }
}

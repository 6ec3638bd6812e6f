import type { Call } from '../../hub/call.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import {
  type Area,
  type Canvas,
  type ColourName,
  DOOR_AREA,
  drawHeading,
  drawPanel,
  editLine,
  isNarrow,
  type Key,
  type KeyHint,
  type Narration,
  type Point,
  splitRows,
  style,
  wrap,
} from '../../sdk/index.ts';
import { NoticeScene } from '../widgets/notice.ts';

const LINE_LENGTH = DOOR_AREA.width - 5;
/** Enough for the tallest panel. */
const LINES_KEPT = 16;

/** It says that a page has gone out, so a chat takes its place. */
export class PageNotice extends NoticeScene {}

/** One side of a chat. */
class Speaker {
  readonly name: string;
  private lines: { text: string; runsOn: boolean }[] = [];
  typed = '';

  constructor(name: string) {
    this.name = name;
  }

  /** Returns the line that this key finished, by Enter or by wrapping. */
  type(key: Key): string | null {
    const text = editLine(this.typed, key, Infinity) ?? this.typed;
    this.typed = text;
    if (key !== 'Enter' && text.length <= LINE_LENGTH) return null;
    const [line = '', rest = ''] = wrap(text, LINE_LENGTH);
    this.typed = rest;
    this.lines = [...this.lines, { text: line, runsOn: key !== 'Enter' }].slice(-LINES_KEPT);
    return line;
  }

  /** Returns where the next character will go. */
  draw(canvas: Canvas, panel: Area, colour: ColourName): Point {
    const { x, y, height } = drawPanel(canvas, panel, { ...HOUSE_THEME, accent: colour }, this.name);
    const rows = this.rowsIn(panel).slice(-height);
    for (const [row, line] of rows.entries()) canvas.text(x, y + row, line, style(colour));
    return { x: x + (rows.at(-1)?.length ?? 0), y: y + rows.length - 1 };
  }

  /** A narrow panel joins the lines that ran on, and wraps them afresh. */
  private rowsIn(panel: Area): string[] {
    if (!isNarrow(panel)) return [...this.lines.map(({ text }) => text), this.typed];
    const said = this.lines.map(({ text, runsOn }) => text + (runsOn ? ' ' : '\n')).join('');
    // A stand-in for the cursor keeps the spaces before it.
    const rows = `${said}${this.typed}_`.split('\n').flatMap((paragraph) => wrap(paragraph, panel.width - 4));
    return rows.with(-1, rows.at(-1)?.slice(0, -1) ?? '');
  }
}

/** The sysop above and the caller below, both typing at once. A plain-text caller gets it line by line. */
export class ChatScene implements Scene {
  readonly theme = HOUSE_THEME;
  readonly isTyping = true;
  /** Where the sysop's own cursor belongs, as of the last drawing. */
  sysopCursor = { x: 0, y: 0 };
  private readonly call: Call;
  private readonly sysop: Speaker;
  private readonly caller: Speaker;
  private untold: string[] = [];

  private constructor(call: Call) {
    this.call = call;
    this.sysop = new Speaker(call.names.sysop);
    this.caller = new Speaker(call.name);
  }

  /** The caller's scenes stay as they are underneath, so they come back exactly. */
  static begin(call: Call): ChatScene {
    const chat = new ChatScene(call);
    call.paging = false;
    if (call.scenes.top instanceof PageNotice) call.scenes.back();
    chat.setOpen(true);
    call.presenter.display.ring();
    return chat;
  }

  end(): void {
    if (this.call.chat !== this || this.call.ended) return;
    // A plain-text caller has yet to hear a line that the sysop did not finish.
    if (this.sysop.typed) this.sysopTypes('Enter');
    this.call.presenter.narrate();
    if (this.call.terminal.kind === 'plain') this.call.complain('The chat has ended.');
    this.setOpen(false);
  }

  sysopTypes(key: Key): void {
    this.call.time.keyPressed();
    const line = this.sysop.type(key);
    if (line) this.untold = [...this.untold, `${this.sysop.name}: ${line}`].slice(-100);
    this.call.refresh();
  }

  onKey(key: Key): boolean {
    if (key === 'Escape') this.end();
    else if (this.caller.type(key) !== null) this.untold.push('');
    return true;
  }

  keys(): KeyHint[] {
    return [{ key: 'Esc', does: 'End the chat' }];
  }

  draw(canvas: Canvas, area: Area): void {
    const half = (area.height - 1) >> 1;
    const [heading, top, bottom] = splitRows(area, 1, half, half);
    drawHeading(
      canvas,
      this.theme,
      'Chat with the sysop',
      isNarrow(area) ? 'Time stopped' : 'Your time is stopped',
      heading,
    );
    this.sysopCursor = this.sysop.draw(canvas, top, 'yellow');
    canvas.cursor = this.caller.draw(canvas, bottom, 'brightCyan');
  }

  narrate(afresh: boolean): Narration {
    const opening = [
      '',
      `${this.sysop.name} is here to chat, and your time is stopped. Type a line and press Enter. ${this.call.terminal.nameKeys('Esc')} ends the chat.`,
    ];
    const lines = [...(afresh ? opening : []), ...this.untold];
    this.untold = [];
    return { lines, prompt: '> ', typed: this.caller.typed };
  }

  private setOpen(open: boolean): void {
    const { call } = this;
    call.chat = open ? this : null;
    call.time.keyPressed();
    call.time.setRunning(!open);
    if (call.game && !call.game.isWatching) call.game.table.notePresence(call.game.visit.owner);
    call.presenter.retell();
    call.changed();
  }
}

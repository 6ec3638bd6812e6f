import { type DoorTraits, FrameWriter } from '../screen/frame-writer.ts';
import { textBytes } from '../screen/machines.ts';
import { Control } from '../screen/petscii.ts';
import { PetsciiWriter } from '../screen/petscii-writer.ts';
import { CLEAR_SCREEN, MOUSE_OFF, MOUSE_ON, SHOW_CURSOR } from '../screen/sequences.ts';
import { Teletype } from '../screen/teletype.ts';
import { Canvas, DOOR_AREA, type Narration, style, wrap } from '../sdk/index.ts';
import type { Line } from './ports/line.ts';
import type { Terminal } from './terminal.ts';

const FAREWELL_ROWS = 24;
/** Enough plain text to fill a watching sysop's screen. */
const SCROLLBACK_CHARACTERS = 2000;

type DrawnLine = Pick<Line, 'write' | 'drawsAs'>;

/** Sends frames or plain text down one line, whichever its terminal takes. */
export class Display {
  private readonly line: DrawnLine;
  private readonly terminal: Terminal;
  private frames: FrameWriter | PetsciiWriter | null = null;
  private teletype: Teletype | null = null;
  private scrollback = '';
  private hasMouse = false;

  constructor(line: DrawnLine, terminal: Terminal) {
    this.line = line;
    this.terminal = terminal;
    line.drawsAs?.(terminal.kind, terminal.size);
  }

  /** Forgets what the terminal shows, so that the next frame is sent whole. */
  reset(): void {
    this.setMouse(false);
    // Plain text cannot undo colours or a hidden cursor, so do that while escape bytes are still allowed.
    if (this.terminal.kind === 'plain') this.clearFrame();
    this.frames = null;
    this.line.drawsAs?.(this.terminal.kind, this.terminal.size);
  }

  setMouse(isOn: boolean): void {
    if (this.terminal.machine) return;
    if (isOn !== this.hasMouse) this.line.write(Buffer.from(isOn ? MOUSE_ON : MOUSE_OFF));
    this.hasMouse = isOn;
  }

  measureLine(): void {
    if (this.terminal.machine) return;
    const question = this.terminal.roundTrip.question();
    if (question) this.line.write(question);
  }

  /** A hosted door scrolls the terminal's own rows, so it is not centred. */
  show(frame: Canvas, door?: DoorTraits, isCentred = door === undefined): void {
    const { kind, machine, layout, firstRow } = this.terminal;
    const origin = isCentred ? layout.origin : { x: 0, y: 0 - firstRow };
    if (this.frames?.origin.x !== origin.x || this.frames.origin.y !== origin.y)
      this.frames = machine ? new PetsciiWriter() : new FrameWriter(kind === 'utf8' ? 'utf8' : 'cp437', origin);
    this.teletype = null;
    const bytes = this.frames.write(frame, door);
    if (bytes.length > 0) this.line.write(bytes);
  }

  /** Puts the frame last sent on a canvas. False if the terminal shows none. */
  recall(canvas: Canvas): boolean {
    this.frames?.recall(canvas);
    return this.frames !== null;
  }

  tell(narration: Narration, pressed = '', carriesOn = false): void {
    const { isOurs, size, machine } = this.terminal;
    const isFirst = this.teletype === null;
    this.teletype ??= new Teletype();
    // Our page wraps plain text itself.
    this.teletype.width = isOurs ? Infinity : Math.max(20, Math.min(DOOR_AREA.width, size.columns - 1));
    const text = carriesOn ? this.teletype.carryOn(narration) : this.teletype.write(narration, pressed);
    this.scrollback = (this.scrollback + text).slice(-SCROLLBACK_CHARACTERS);
    if (text) this.line.write(textBytes(text, machine, isFirst));
  }

  ring(): void {
    this.line.write(textBytes('\x07', this.terminal.machine));
  }

  /** The last screen. It leaves the terminal as a BBS or a shell expects it: plain colours, cursor on a fresh line. */
  sayFarewell(words: string, art: Canvas | null): void {
    const { area, frame } = this.terminal.layout;
    if (this.terminal.machine) this.clearFrame();
    if (this.terminal.kind === 'plain' || this.terminal.machine) {
      this.tell({ lines: words ? [words] : [], prompt: '' });
      return;
    }
    const canvas = new Canvas(frame.columns, FAREWELL_ROWS);
    if (art) canvas.paste(art, 0, 0);
    let y = art ? Math.min(art.height + 1, FAREWELL_ROWS - 3) : 1;
    for (const line of words ? wrap(words, area.width - 2) : []) canvas.text(1, y++, line, style('white'));
    canvas.cursor = { x: 0, y: Math.min(y + 1, FAREWELL_ROWS - 1) };
    this.reset();
    this.show(canvas, undefined, false);
    this.line.write(Buffer.from('\x1b[0m'));
  }

  forgetScrollback(): void {
    this.scrollback = '';
  }

  /** What a plain-text caller's screen holds, for a sysop to watch. */
  drawScrollback(canvas: Canvas): void {
    const lines = this.scrollback.split('\r\n').slice(-DOOR_AREA.height).map(applyBackspaces);
    for (const [row, line] of lines.entries()) canvas.text(0, row, line);
    canvas.cursor = { x: lines.at(-1)?.length ?? 0, y: lines.length - 1 };
  }

  private clearFrame(): void {
    if (this.frames)
      this.line.write(this.terminal.machine ? Buffer.of(Control.clear) : Buffer.from(CLEAR_SCREEN + SHOW_CURSOR));
    this.frames = null;
  }
}

function applyBackspaces(line: string): string {
  return line.split('\b \b').reduce((text, part) => text.slice(0, -1) + part);
}

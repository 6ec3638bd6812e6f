import { clickAt } from '../screen/keys.ts';
import { SCREEN_ROWS } from '../screen/shadow-view.ts';
import {
  type Area,
  Canvas,
  clickOf,
  DOOR_AREA,
  type Door,
  isNarrow,
  type Key,
  type KeyHint,
  NARROW_AREA,
  type Theme,
} from '../sdk/index.ts';
import { memoize } from '../sdk/layer.ts';
import type { Animator } from './animator.ts';
import { type Banner, drawBanner, drawKeys, drawStatus, houseKeys, keysOf, type Status } from './chrome.ts';
import { Display } from './display.ts';
import { frameOf } from './layout.ts';
import { Pace } from './pace.ts';
import { Alarm, SECOND } from './ports/clock.ts';
import type { Line, Place } from './ports/line.ts';
import type { Scene } from './scene.ts';
import type { SceneStack } from './scene-stack.ts';
import type { Terminal } from './terminal.ts';
import type { TimeKeeper } from './time-keeper.ts';
import { type PrintedCall, Transcript } from './transcript.ts';

const BANNER_TIME = 12 * SECOND;
const MAX_UNTOLD_BANNERS = 10;
const SHORTEST_FRAME_MS = 20;
const DELAY_OF_A_SLOW_LINE = 4 * SECOND;
const COLOURLESS: Theme = { bar: 'black', frame: 'grey', accent: 'grey' };
const SLOW_LINE_HINT = 'Your line seems slow. For lighter screens press Tab, T and S.';

/** Every call is drawn here in turn, so a call keeps only the frame last sent. */
const scratch = new Canvas();
const narrowScratch = memoize((columns: number, rows: number) => new Canvas(columns, rows));

function scratchFor(area: Area): Canvas {
  const { columns, rows } = frameOf(area);
  return isNarrow(area) ? narrowScratch(columns, rows) : scratch;
}

/** For a hosted door, on a terminal with room for all of it. A frame's last cell is never sent, so a spare row helps. */
const doorScratch = {
  exact: new Canvas(scratch.width, SCREEN_ROWS),
  taller: new Canvas(scratch.width, SCREEN_ROWS + 1),
};

interface PresentedCall extends PrintedCall {
  readonly hub: PrintedCall['hub'] & { animator: Animator; door(id: string): Door | undefined };
  readonly terminal: Terminal;
  readonly time: TimeKeeper;
  readonly scenes: SceneStack;
  readonly scene: Scene | undefined;
  readonly chat: Scene | null;
  readonly game: (Scene & { note(): string | null }) | undefined;
  readonly talk: { hasCompany: boolean } | undefined;
  readonly visit: { titledName: string } | null;
  readonly names: { board: string };
  readonly place: Place | null;
  readonly ended: boolean;
  readonly isSlow: boolean;
  readonly caller: { speed?: number | undefined };
  refresh(): void;
}

/** Decides what a caller is shown and when: the top scene, the two house rows, and any banner. */
export class Presenter {
  readonly display: Display;
  owesBell = false;
  private readonly call: PresentedCall;
  private readonly line: Line;
  private readonly pace: Pace;
  private readonly frameAlarm: Alarm;
  private readonly bannerAlarm: Alarm;
  private transcript: Transcript | null = null;
  private banner: (Banner & { untilKey: boolean }) | null = null;
  private untold: Banner[] = [];
  private afresh = true;
  private pressed = '';
  /** The next frame answers a key, and is not only the next of an animation. */
  private isAnswering = false;
  private isHeldBack = false;
  private wasSlow = false;
  private hasHintedSlow = false;
  private lastDrawn: Scene | undefined;

  constructor(call: PresentedCall, line: Line) {
    this.call = call;
    this.line = line;
    this.pace = new Pace(call.hub.clock, call.caller.speed);
    this.display = new Display(
      {
        congested: false,
        listen: () => {},
        close: () => {},
        drawsAs: (kind, size) => line.drawsAs?.(kind, size),
        write: (bytes) => {
          this.pace.wrote(bytes.length);
          line.write(bytes);
        },
      },
      call.terminal,
    );
    call.terminal.roundTrip.listener = { asked: () => this.pace.asked(), answered: () => this.lineAnswered() };
    this.frameAlarm = new Alarm(call.hub.clock);
    this.bannerAlarm = new Alarm(call.hub.clock);
  }

  private get isPlain(): boolean {
    return this.call.terminal.kind === 'plain';
  }

  private get isAiming(): boolean {
    const { hub, place } = this.call;
    return Boolean(place && hub.door(place.door)?.isAimed);
  }

  private get status(): Status {
    const { visit, game, names, node, time } = this.call;
    return {
      name: visit?.titledName ?? '',
      board: names.board,
      note: game?.note() ?? null,
      node,
      minutesLeft: time.minutesLeft,
    };
  }

  /** The next narration says everything, as for a new scene. */
  retell(): void {
    this.afresh = true;
  }

  startOver(): void {
    this.display.reset();
    this.retell();
  }

  keyPressed(character: string): void {
    this.pressed = character;
    this.isAnswering = true;
    if (this.banner?.untilKey) this.banner = null;
  }

  showBanner(words: string, untilKey: boolean, tone: Banner['tone'] = 'alert'): void {
    const text = tone === 'talk' ? words : this.call.terminal.nameKeys(words);
    this.banner = { text, untilKey, tone };
    this.untold = [...this.untold, { text, tone }].slice(-MAX_UNTOLD_BANNERS);
    this.bannerAlarm.set(BANNER_TIME, () => {
      this.banner = null;
      this.call.hub.animator.due(this.call);
    });
  }

  ringIfOwed(): void {
    if (this.owesBell && !this.call.ended) this.display.ring();
    this.owesBell = false;
  }

  setPrinting(printing: boolean): void {
    if (printing === (this.transcript !== null)) return;
    this.transcript?.close();
    this.transcript = printing ? new Transcript(this.call) : null;
    if (!this.isPlain) this.retell();
  }

  /** Words are told after every key, since none may be skipped. */
  narrate(): void {
    const { scene } = this.call;
    if (scene && (this.isPlain || this.transcript)) {
      const told = scene.narrate(this.afresh, (words) => this.call.terminal.nameKeys(words));
      const untold = (isOutcome: boolean): string[] =>
        this.untold.filter(({ tone }) => (tone === 'outcome') === isOutcome).map(({ text }) => text);
      const prompt = scene.hosted ? told.prompt : this.call.terminal.nameKeys(told.prompt);
      const narration = { ...told, prompt, lines: [...untold(false), ...told.lines, ...untold(true)] };
      const carriesOn = scene.hosted !== undefined && !this.afresh && this.untold.length === 0;
      if (this.isPlain) this.display.tell(narration, this.pressed, carriesOn);
      if (scene.isPrivate) this.display.forgetScrollback();
      else this.transcript?.add(scene.hosted ? { ...narration, typed: '' } : narration, this.pressed);
      this.afresh = false;
    }
    if (scene) this.untold = [];
    this.pressed = '';
  }

  /** A frame is drawn once for a batch of keys, and not at all while the line is behind. */
  draw(): void {
    const { scene } = this.call;
    this.stopAnimating();
    if (!scene || this.isPlain || this.line.congested) return;
    const { terminal } = this.call;
    const { isAiming } = this;
    if (this.call.isSlow !== this.wasSlow) this.pace.forget();
    this.wasSlow = this.call.isSlow;
    if (this.holdsBack(scene)) return;
    // Wiping the last screen cell by cell would cost more than the new one.
    if (this.call.isSlow && scene !== this.lastDrawn) this.display.reset();
    this.lastDrawn = scene;
    this.isAnswering = false;
    // The mouse keeps a terminal from selecting text, but on our page people expect to click.
    this.display.setMouse(!scene.isForCopying && (isAiming || (terminal.isOurs && !scene.hosted)));
    if (isAiming) this.display.measureLine();
    const keys = this.keysOf(scene);
    const frame = this.drawFrame(terminal.layout.area, keys);
    this.display.show(frame, scene.hosted && { scrolledOff: scene.hosted.takeScrolledOff() });
    this.line.showed?.({ frame, keys, isTyping: scene.isTyping ?? false });
    scene.sent?.(this.call.isSlow ? this.pace.roundTrip(terminal.answersQueries) : null);
    const wait = scene.nextFrameIn?.() ?? null;
    if (wait !== null) this.drawIn(wait);
    if (wait !== null || this.call.isSlow) this.measureBacklog();
  }

  /** A game says when it needs drawing, so a passing minute changes only the status line. False if that will not do. */
  drawStatusAlone(): boolean {
    const { scene, game } = this.call;
    const { area } = this.call.terminal.layout;
    const canvas = scratchFor(area);
    if (!game || scene !== game || this.banner || this.line.congested || !this.display.recall(canvas)) return false;
    drawStatus(canvas, area, this.chromeTheme(game), this.status);
    this.display.show(canvas);
    return true;
  }

  /** A click on a button is that button's key. Any other is only for a door that is aimed. */
  keyFor(key: Key): Key | null {
    const click = clickOf(key);
    if (!click || this.call.scene?.hosted) return key;
    const { area, origin } = this.call.terminal.layout;
    const cell = { x: click.x - origin.x, y: click.y - origin.y };
    if (cell.x < 0 || cell.y < 0) return null;
    return this.drawFrame(area).keyAt(cell) ?? (this.isAiming ? clickAt(cell) : null);
  }

  /** What the sysop sees of this call. It is good until the next call is drawn. */
  picture(): Canvas {
    if (this.call.scene?.isPrivate) {
      scratch.clear();
      scratch.text(1, 1, 'This screen is private.');
      return scratch;
    }
    const isWide = this.isPlain || !isNarrow(this.call.terminal.layout.area);
    if (!this.isPlain || this.call.chat) return this.drawFrame(isWide ? DOOR_AREA : NARROW_AREA);
    scratch.clear();
    this.display.drawScrollback(scratch);
    return scratch;
  }

  close(): void {
    this.stopAnimating();
    this.bannerAlarm.clear();
    this.setPrinting(false);
  }

  private drawIn(milliseconds: number): void {
    this.frameAlarm.set(Math.max(SHORTEST_FRAME_MS, milliseconds), () => this.call.hub.animator.due(this.call));
  }

  /** While the line is behind, an animation skips frames. So does everything, on a line that is known to be slow. */
  private holdsBack(scene: Scene): boolean {
    const { isSlow, terminal } = this.call;
    const isAnimation = !this.isAnswering && scene === this.lastDrawn && scene.nextFrameIn !== undefined;
    const wait = isSlow || isAnimation ? this.pace.wait({ answersQueries: terminal.answersQueries, isSlow }) : 0;
    this.isHeldBack = wait > 0;
    if (!this.isHeldBack) return false;
    this.measureBacklog();
    this.drawIn(wait);
    return true;
  }

  private measureBacklog(): void {
    const { answersQueries, roundTrip } = this.call.terminal;
    const query = answersQueries && this.pace.wantsQuery && roundTrip.question(true);
    if (query) this.line.write(query);
  }

  private lineAnswered(): void {
    const isLate = this.pace.answered() > DELAY_OF_A_SLOW_LINE;
    if (isLate && this.isHeldBack && !this.call.isSlow && !this.hasHintedSlow) {
      this.hasHintedSlow = true;
      this.showBanner(SLOW_LINE_HINT, true, 'outcome');
    }
    if (this.isHeldBack) this.call.refresh();
  }

  private stopAnimating(): void {
    this.frameAlarm.clear();
    this.call.hub.animator.forget(this.call);
  }

  private drawHostedDoor(scene: Scene): Canvas {
    const { size, firstRow } = this.call.terminal;
    const canvas = size.rows < SCREEN_ROWS ? scratch : doorScratch[size.rows === SCREEN_ROWS ? 'exact' : 'taller'];
    canvas.clear();
    scene.draw(canvas, DOOR_AREA);
    // A door's prompt is mostly at the bottom.
    if (this.banner) drawBanner(canvas, DOOR_AREA, scene.theme, this.banner, firstRow);
    return canvas;
  }

  private chromeTheme({ theme }: Scene): Theme {
    return this.call.isSlow ? COLOURLESS : theme;
  }

  private keysOf(scene: Scene): KeyHint[] {
    const { chat, talk, terminal } = this.call;
    const keys = chat || scene.hosted ? scene.keys() : [...scene.keys(), ...houseKeys(talk?.hasCompany ?? false)];
    return keys.map((hint) =>
      hint.key === 'Esc' || hint.key === 'Tab'
        ? { ...hint, key: terminal.nameKeys(hint.key), presses: keysOf(hint) }
        : hint,
    );
  }

  private drawFrame(area: Area, keys?: KeyHint[]): Canvas {
    const { scene, chat, scenes } = this.call;
    if (scene?.hosted) return this.drawHostedDoor(scene);
    const canvas = scratchFor(area);
    canvas.clear();
    if (!scene) return canvas;
    // A popup's backdrop is a luxury.
    (chat ?? (this.call.isSlow ? scene : scenes)).draw(canvas, area);
    drawKeys(canvas, area, this.chromeTheme(scene), keys ?? this.keysOf(scene));
    drawStatus(canvas, area, this.chromeTheme(scene), this.status);
    if (this.banner) drawBanner(canvas, area, scene.theme, this.banner);
    return canvas;
  }
}

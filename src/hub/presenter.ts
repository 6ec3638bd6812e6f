import { clickAt } from '../screen/keys.ts';
import { type Canvas, clickOf, DOOR_AREA, type Door, isNarrow, type Key, NARROW_AREA } from '../sdk/index.ts';
import type { Animator } from './animator.ts';
import type { Banner } from './chrome.ts';
import { Display } from './display.ts';
import { blankFrame, drawFrame, drawStatusOf, type FramedCall, keysOn } from './frame.ts';
import { PacedLine } from './paced-line.ts';
import { Alarm, SECOND } from './ports/clock.ts';
import type { Line, Place } from './ports/line.ts';
import type { Scene } from './scene.ts';
import { type PrintedCall, Transcript } from './transcript.ts';

const BANNER_TIME = 12 * SECOND;
const MAX_UNTOLD_BANNERS = 10;
const SHORTEST_FRAME_MS = 20;
const SLOW_LINE_HINT = 'Your line seems slow. For lighter screens press Tab, T and S.';

interface PresentedCall extends PrintedCall, FramedCall {
  readonly hub: PrintedCall['hub'] & { animator: Animator; door(id: string): Door | undefined };
  readonly place: Place | null;
  readonly ended: boolean;
  readonly caller: { speed?: number | undefined };
  refresh(): void;
}

/** Decides when a caller is sent a frame or told something, and keeps their banner. */
export class Presenter {
  readonly display: Display;
  owesBell = false;
  private readonly call: PresentedCall;
  private readonly line: Line;
  private readonly paced: PacedLine;
  private readonly frameAlarm: Alarm;
  private readonly bannerAlarm: Alarm;
  private transcript: Transcript | null = null;
  private banner: (Banner & { untilKey: boolean }) | null = null;
  private untold: Banner[] = [];
  private afresh = true;
  private pressed = '';
  /** The next frame answers a key, and is not only the next of an animation. */
  private isAnswering = false;
  private lastDrawn: Scene | undefined;

  constructor(call: PresentedCall, line: Line) {
    this.call = call;
    this.line = line;
    this.paced = new PacedLine(call, line, () => this.showBanner(SLOW_LINE_HINT, true, 'outcome'));
    this.display = new Display(this.paced, call.terminal);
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

  showBanner(words: string, untilKey: boolean, tone: Banner['tone'] = 'alert', lasts = BANNER_TIME): void {
    const text = tone === 'talk' ? words : this.call.terminal.nameKeys(words);
    this.banner = { text, untilKey, tone };
    this.untold = [...this.untold, { text, tone }].slice(-MAX_UNTOLD_BANNERS);
    this.bannerAlarm.set(lasts, () => {
      this.banner = null;
      this.call.hub.animator.due(this.call);
    });
  }

  /** For when the caller has gone where the news sent them, or has left the table whose talk it is. */
  dropBanner(tone: Banner['tone']): void {
    if (this.banner?.tone === tone) this.banner = null;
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
    const isAnimation = !this.isAnswering && scene === this.lastDrawn && scene.nextFrameIn !== undefined;
    const heldFor = this.paced.holdBack(isAnimation);
    if (heldFor > 0) {
      this.drawIn(heldFor);
      return;
    }
    // Wiping the last screen cell by cell would cost more than the new one.
    if (this.call.isSlow && scene !== this.lastDrawn) this.display.reset();
    this.lastDrawn = scene;
    this.isAnswering = false;
    // The mouse keeps a terminal from selecting text, but on our page people expect to click.
    this.display.setMouse(!scene.isForCopying && (isAiming || (terminal.isOurs && !scene.hosted)));
    if (isAiming) this.display.measureLine();
    const keys = keysOn(this.call, scene);
    const frame = drawFrame(this.call, terminal.layout.area, this.banner, this.line.showed !== undefined, keys);
    this.display.show(frame, scene.hosted && { scrolledOff: scene.hosted.takeScrolledOff() });
    this.line.showed?.({ frame, keys, isTyping: scene.isTyping ?? false });
    scene.sent?.(this.paced.roundTrip);
    const wait = scene.nextFrameIn?.() ?? null;
    if (wait !== null) this.drawIn(wait);
    if (wait !== null || this.call.isSlow) this.paced.measureBacklog();
  }

  /** A game says when it needs drawing, so a passing minute changes only the status line. False if that will not do. */
  drawStatusAlone(): boolean {
    const { scene, game } = this.call;
    const { area } = this.call.terminal.layout;
    const canvas = blankFrame(area);
    if (!game || scene !== game || this.banner || this.line.congested || !this.display.recall(canvas)) return false;
    drawStatusOf(this.call, canvas, area, game);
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
    return drawFrame(this.call, area, this.banner, true).keyAt(cell) ?? (this.isAiming ? clickAt(cell) : null);
  }

  /** What the sysop sees of this call. It is good until the next call is drawn. */
  picture(): Canvas {
    const { call, isPlain } = this;
    const area = !isPlain && isNarrow(call.terminal.layout.area) ? NARROW_AREA : DOOR_AREA;
    if ((!isPlain || call.chat) && !call.scene?.isPrivate) return drawFrame(call, area, this.banner);
    const canvas = blankFrame(area);
    if (call.scene?.isPrivate) canvas.text(1, 1, 'This screen is private.');
    else this.display.drawScrollback(canvas);
    return canvas;
  }

  close(): void {
    this.stopAnimating();
    this.bannerAlarm.clear();
    this.setPrinting(false);
  }

  private drawIn(milliseconds: number): void {
    this.frameAlarm.set(Math.max(SHORTEST_FRAME_MS, milliseconds), () => this.call.hub.animator.due(this.call));
  }

  private stopAnimating(): void {
    this.frameAlarm.clear();
    this.call.hub.animator.forget(this.call);
  }
}

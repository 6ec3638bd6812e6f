import { admits, type Wait, type Waiter } from '../../hub/hosted/hosted-doors.ts';
import type { HubCall } from '../../hub/house.ts';
import { Alarm, SECOND } from '../../hub/ports/clock.ts';
import type { HostedDoor } from '../../hub/ports/hosting.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import { type Area, type Canvas, counted, type Key, type KeyHint, listed, type Narration } from '../../sdk/index.ts';
import { drawAbridgedHeading } from '../widgets/narrow.ts';
import { drawPopup, popupWidth } from '../widgets/popup.ts';
import { BLANK_ROW, drawRows, type TextRow, wrapped } from '../widgets/text-rows.ts';
import type { DoorExit } from './door-exit.ts';
import { HostedScene } from './hosted-scene.ts';

const RETRY = SECOND / 5;
/** After so long, the caller may be looking elsewhere. */
const BELL_AFTER = 10 * SECOND;
const MOST_NAMES_SAID = 10;
const WIDTH = 56;
const ADVICE = 'Wait here, and you will go in by yourself.';

function whoIsIn(inside: string[]): string {
  const others = inside.length > MOST_NAMES_SAID ? [counted(inside.length - MOST_NAMES_SAID, 'other')] : [];
  return `${listed([...inside.slice(0, MOST_NAMES_SAID), ...others])} ${inside.length > 1 ? 'are' : 'is'} in it`;
}

function causeOf({ reason, inside }: Wait, name: string): string {
  const once = inside.length > 0 ? `, once it is empty: ${whoIsIn(inside)}` : '';
  switch (reason) {
    case 'full':
      return `This door is full${inside.length > 0 ? `: ${whoIsIn(inside)}` : ''}.`;
    case 'saving':
      return `${name} is saving an earlier call.`;
    case 'daily':
      return `${name} ${once ? 'must do' : 'is doing'} its daily maintenance${once}.`;
    case 'sysop':
      return `The sysop ${once ? 'needs to work' : 'is working'} on ${name}${once}.`;
    case 'test':
      return `${name} is being made ready for its first caller.`;
  }
}

/** A caller who waits for a node of a hosted door. */
export class QueueScene implements Scene, Waiter {
  readonly theme = HOUSE_THEME;
  readonly code: string;
  readonly player: Player;
  private readonly call: HubCall;
  private readonly door: HostedDoor;
  private readonly exit: DoorExit;
  private readonly alarm: Alarm;
  private readonly joinedAt: number;
  private wait: Wait;
  private told = '';

  constructor(call: HubCall, door: HostedDoor, exit: DoorExit, player: Player, wait: Wait) {
    this.call = call;
    this.door = door;
    this.code = door.code;
    this.exit = exit;
    this.player = player;
    this.wait = wait;
    this.alarm = new Alarm(call.hub.clock);
    this.joinedAt = call.hub.clock.ticks();
  }

  join(): void {
    this.call.hub.hosted.queue.add(this);
    this.call.scenes.open(this);
    this.lookLater();
  }

  /** The door's clock must not start under a chat or a menu. */
  isReady(): boolean {
    return this.call.scene === this;
  }

  onKey(key: Key): boolean {
    const givesUp = key === 'Escape' || key.toUpperCase() === 'Q';
    if (givesUp) this.exit.leave();
    return givesUp;
  }

  keys(): KeyHint[] {
    return [{ key: 'Esc', does: 'Stop waiting' }];
  }

  draw(canvas: Canvas, area: Area): void {
    const { call, door, theme } = this;
    const paragraphs: TextRow[] = [
      { text: causeOf(this.wait, door.name), colour: 'white' },
      BLANK_ROW,
      { text: this.place, colour: 'yellow' },
      { text: ADVICE, colour: 'cyan' },
    ];
    const rows = paragraphs.flatMap((paragraph) => wrapped(paragraph, popupWidth(area, WIDTH)));
    drawAbridgedHeading(canvas, area, theme, call.names.board);
    drawRows(canvas, drawPopup(canvas, area, theme, door.name, { width: WIDTH, height: rows.length }), rows);
  }

  narrate(afresh: boolean): Narration {
    const words = `${causeOf(this.wait, this.door.name)} ${this.place}`;
    const lines = afresh ? ['', words, ADVICE] : words === this.told ? [] : [words];
    this.told = words;
    return { lines, prompt: 'Press Q to stop waiting: ' };
  }

  closed(): void {
    this.alarm.clear();
    this.call.hub.hosted.queue.delete(this);
  }

  private get place(): string {
    return this.wait.place === 1 ? 'You are next.' : `You are number ${this.wait.place} in the queue.`;
  }

  private lookLater(): void {
    this.alarm.set(RETRY, () => this.call.act(() => this.look()));
  }

  private look(): void {
    const { call } = this;
    // They may have been renamed as they waited.
    const player = call.visit?.player ?? this.player;
    const { hosted, clock } = call.hub;
    this.lookLater();
    if (!this.isReady()) return;
    // To wait is not to be idle.
    call.time.keyPressed();
    const door = hosted.named(this.code);
    if (!door || !admits(door, call.visit?.admittedAs ?? null)) {
      this.exit.leaveSaying('The sysop has closed this door.');
      return;
    }
    const found = hosted.vacancy(door, player, this);
    if (!('node' in found)) {
      this.wait = found;
      return;
    }
    if (clock.ticks() - this.joinedAt >= BELL_AFTER) call.presenter.display.ring();
    call.scenes.closeTo(call.scenes.depth - 1);
    new HostedScene(call, door, this.exit).enter(player, found);
  }
}

import type { Channel } from '../home/channel.ts';
import { houseNames } from '../hub/boards.ts';
import type { Call } from '../hub/call.ts';
import { Alarm, type Clock, SECOND } from '../hub/ports/clock.ts';
import type { Size } from '../hub/ports/line.ts';
import { Canvas } from '../screen/canvas.ts';
import { FrameWriter } from '../screen/frame-writer.ts';
import { type Charset, type Key, KeyDecoder } from '../screen/keys.ts';
import { callsByNode } from './actions.ts';
import { ConsoleController, type ControllerHub } from './console-controller.ts';
import { drawConsole } from './draw-console.ts';
import type { FromConsole, HubProcess, Request, ToClient } from './protocol.ts';
import { switchesOf } from './switches.ts';

/** However busy the house, a console is drawn no more often than this. */
const FRAME_MS = 25;
const NOTICE_TIME = 8 * SECOND;
const KEY_PATIENCE = { escape: 60, sequence: 400 };
export const SHORTEST_GAP_BETWEEN_RINGS = SECOND / 4;
const WINDOW = { smallest: { columns: 20, rows: 8 }, largest: { columns: 250, rows: 100 } };

type ConsoleEvent = 'changed' | 'drawn' | 'arrived' | 'bell' | 'paged' | 'left';

export type ConsoleHub = ControllerHub & {
  clock: Clock;
  pager: { consoles: number };
  events: Record<'on' | 'off', (event: ConsoleEvent, listener: (call: Call) => void) => void>;
  nameOf(door: string): string | undefined;
};

function canvasFor({ columns, rows }: Size): Canvas {
  const { smallest, largest } = WINDOW;
  return new Canvas(
    Math.min(largest.columns, Math.max(smallest.columns, columns)),
    Math.min(largest.rows, Math.max(smallest.rows, rows)),
  );
}

/** The hub's end of one `doorhouse sysop`. The console is drawn here, so that process is only a terminal. */
export class ConsoleSession {
  private readonly hub: ConsoleHub;
  private readonly channel: Channel<Request | FromConsole, ToClient>;
  private readonly charset: Charset;
  private readonly controller: ConsoleController;
  private readonly decoder: KeyDecoder;
  private readonly alarms: Record<'frame' | 'tick' | 'key' | 'quiet', Alarm>;
  private canvas: Canvas;
  private writer: FrameWriter;
  private notice: { words: string; until: number } | null = null;
  private inShell = false;
  private isTyping: boolean;

  private readonly listeners = {
    changed: (): void => this.drawSoon(),
    drawn: (call: Call): void => void (call === this.controller.selected && this.drawSoon()),
    arrived: (call: Call): void => this.report(`${call.name} is on node ${call.node}.`, call.switches.alarm),
    bell: (call: Call): void => void (call.switches.alarm && this.ring()),
    paged: (call: Call): void => {
      const [page] = this.hub.store.pages.waiting();
      const who = call.visit ? `${call.name} on node ${call.node} is paging` : page?.name;
      this.report(`${who}: ${page?.reason}`, call.switches.pageBell);
    },
    left: (call: Call): void => {
      const isNext = call.switches.afterCall === 'sysopNext';
      if (isNext || call === this.controller.selected)
        this.report(`${call.name} has left node ${call.node}.${isNext ? ' You are next.' : ''}`, isNext);
    },
  };

  constructor(
    hub: ConsoleHub,
    hubProcess: HubProcess,
    channel: ConsoleSession['channel'],
    { size, charset, wasTyping }: Extract<FromConsole, { type: 'attach' }>,
  ) {
    this.hub = hub;
    this.channel = channel;
    this.charset = charset;
    this.canvas = canvasFor(size);
    this.writer = new FrameWriter(charset);
    const alarm = (): Alarm => new Alarm(hub.clock);
    this.alarms = { frame: alarm(), tick: alarm(), key: alarm(), quiet: alarm() };
    this.controller = new ConsoleController(hub, hubProcess, {
      tell: (words) => this.report(words, false),
      quit: () => channel.send({ type: 'quit', words: '' }),
      openShell: () => {
        this.inShell = true;
        channel.send({ type: 'shell' });
      },
    });
    if (wasTyping) this.controller.mode = { name: 'chatOver', why: 'The hub has restarted.' };
    this.isTyping = wasTyping;
    this.decoder = new KeyDecoder({
      key: (key) => this.takeKey(key),
      altKey: (letter) => this.takeKey(`Alt-${letter}`),
    });
    this.decoder.charset = charset;
    channel.listen({
      message: (message) => this.hear(message),
      bytes: (bytes) => this.receive(bytes),
      drained: () => this.drawSoon(),
      closed: () => this.close(),
    });
    this.subscribe('on');
    hub.pager.consoles++;
    this.draw();
  }

  private subscribe(how: 'on' | 'off'): void {
    const { changed, ...aboutOneCall } = this.listeners;
    this.hub.events[how]('changed', changed);
    for (const event of ['drawn', 'arrived', 'bell', 'paged', 'left'] as const)
      this.hub.events[how](event, aboutOneCall[event]);
  }

  private close(): void {
    this.subscribe('off');
    for (const alarm of Object.values(this.alarms)) alarm.clear();
    this.hub.pager.consoles--;
    this.controller.endChat();
  }

  private hear(message: Request | FromConsole): void {
    if (message.type === 'resized') this.canvas = canvasFor(message.size);
    else if (message.type === 'shellEnded') {
      this.inShell = false;
      if (message.fault) this.report(message.fault, false);
    }
    this.startOver();
  }

  private receive(bytes: Buffer): void {
    this.decoder.feed(bytes);
    const { unfinished } = this.decoder;
    if (unfinished) this.alarms.key.set(KEY_PATIENCE[unfinished], () => this.decoder.giveUp());
    else this.alarms.key.clear();
  }

  private takeKey(key: Key): void {
    if (this.inShell) return;
    this.notice = null;
    this.controller.catchUp();
    if (key === 'Ctrl-L') this.startOver();
    else this.controller.onKey(key);
    const isTyping = ['chat', 'chatOver', 'message'].includes(this.controller.mode.name);
    if (isTyping !== this.isTyping) this.channel.send({ type: 'typing', isTyping });
    this.isTyping = isTyping;
    this.drawSoon();
  }

  private report(words: string, rings: boolean): void {
    this.notice = { words, until: this.hub.clock.ticks() + NOTICE_TIME };
    if (rings) this.ring();
    this.drawSoon();
  }

  private ring(): void {
    if (this.alarms.quiet.isSet) return;
    this.alarms.quiet.set(SHORTEST_GAP_BETWEEN_RINGS, () => {});
    this.channel.sendBytes(Buffer.of(0x07));
  }

  private startOver(): void {
    this.writer = new FrameWriter(this.charset);
    this.drawSoon();
  }

  private drawSoon(): void {
    if (!this.alarms.frame.isSet) this.alarms.frame.set(FRAME_MS, () => this.draw());
  }

  private draw(): void {
    const { hub, controller, canvas, notice } = this;
    if (this.inShell || this.channel.congested) return;
    // Idle times move by themselves.
    this.alarms.tick.set(SECOND, () => this.draw());
    controller.catchUp();
    try {
      const calls = callsByNode(hub);
      const lists = {
        calls,
        selected: controller.selected,
        pages: hub.store.pages.waiting(),
        recent: hub.store.calls.recent(
          canvas.height,
          calls.flatMap(({ visit }) => visit?.callId ?? []),
        ),
        timeZone: hub.settings().board.time_zone,
        now: hub.clock.now(),
        board: houseNames(hub.settings(), hub.store).board,
        switches: switchesOf(hub, controller.selected),
        gameOf: ({ place }: Call): string => (place && hub.nameOf(place.door)) ?? 'Menu',
      };
      drawConsole(canvas, controller.mode, lists, notice && notice.until > hub.clock.ticks() ? notice.words : null);
    } catch (error) {
      hub.log.error('A console could not be drawn', error);
      controller.endChat();
      controller.selected = null;
      return;
    }
    const bytes = this.writer.write(canvas);
    if (bytes.length > 0) this.channel.sendBytes(bytes);
  }
}

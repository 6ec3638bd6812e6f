import { Problem, reasonOf } from '../home/problem.ts';
import type { Call } from '../hub/call.ts';
import { SECOND } from '../hub/ports/clock.ts';
import type { Services } from '../hub/ports/services.ts';
import { clockTime, editLine, type Key } from '../sdk/index.ts';
import { ChatScene } from '../ui/screens/chat.ts';
import { adjustTime, callsByNode, kick, MAX_MESSAGE_LENGTH, say } from './actions.ts';
import { type Command, commandFor } from './key-map.ts';
import type { HubProcess } from './protocol.ts';
import { type SwitchHub, switchesOf, toggleExit, toggleFlag, toggleSysopNext } from './switches.ts';

export type ControllerHub = SwitchHub & Pick<Services, 'log' | 'settings' | 'store'>;

export type ConsoleMode =
  | { name: 'keys' }
  | { name: 'help' }
  | { name: 'chat'; call: Call; chat: ChatScene }
  /** A chat ended, or the hub changed, under the sysop's fingers, and the rest of their sentence must not be taken for commands. */
  | { name: 'chatOver'; why: string }
  | { name: 'message'; text: string }
  | { name: 'confirmStop' };

export interface ConsoleOutput {
  tell(words: string): void;
  openShell(): void;
  quit(): void;
}

const KEYS: ConsoleMode = { name: 'keys' };

/** In a chat the others are typing, or would move the console away from it. */
function isCommandInChat(key: Key): boolean {
  const isKeptOut = ['Tab', 'BackTab', 'Left', 'Right', 'Home', 'F5'].includes(key);
  return key.length > 1 && commandFor(key) !== undefined && !isKeptOut;
}

/** What one console has selected, and what its keys do. */
export class ConsoleController {
  mode: ConsoleMode = KEYS;
  selected: Call | null = null;
  /** A key meant for a caller who has just left must not reach another. */
  private hasLostSelection = false;
  private readonly hub: ControllerHub;
  private readonly process: HubProcess;
  private readonly output: ConsoleOutput;

  constructor(hub: ControllerHub, hubProcess: HubProcess, output: ConsoleOutput) {
    this.hub = hub;
    this.process = hubProcess;
    this.output = output;
  }

  onKey(key: Key): void {
    try {
      const words = this.respond(key);
      if (words) this.output.tell(words);
    } catch (error) {
      if (!(error instanceof Problem)) this.hub.log.error('A console key failed', error);
      const reason = reasonOf(error);
      this.output.tell(`${reason.charAt(0).toUpperCase()}${reason.slice(1)}.`);
    }
  }

  /** Lets go of a call that has ended, and of a chat that the caller has left. */
  catchUp(): void {
    const { mode } = this;
    if (mode.name === 'chat' && (mode.call.ended || mode.call.chat !== mode.chat))
      this.mode = { name: 'chatOver', why: `${mode.call.name} has ${mode.call.ended ? 'gone' : 'left the chat'}.` };
    if (!this.selected?.ended) return;
    this.selected = null;
    this.hasLostSelection = true;
  }

  endChat(): void {
    const { mode } = this;
    this.mode = KEYS;
    if (mode.name === 'chat') mode.call.act(() => mode.chat.end());
  }

  private respond(key: Key): string | undefined {
    const { mode } = this;
    const cancels = key === 'Escape' || key === 'Ctrl-C';
    switch (mode.name) {
      case 'chat':
        if (cancels || key === 'F10') this.endChat();
        else if (isCommandInChat(key)) return this.run(commandFor(key));
        else mode.chat.sysopTypes(key);
        return undefined;
      case 'chatOver':
        if (cancels || key === 'Tab') this.mode = KEYS;
        return key === 'Tab' || (!cancels && isCommandInChat(key)) ? this.run(commandFor(key)) : undefined;
      case 'message':
        this.mode =
          cancels || key === 'Enter'
            ? KEYS
            : { ...mode, text: editLine(mode.text, key, MAX_MESSAGE_LENGTH) ?? mode.text };
        return key === 'Enter' && mode.text.trim() ? say(this.hub, mode.text) : undefined;
      case 'confirmStop':
        this.mode = KEYS;
        if (key.toUpperCase() !== 'Y') return 'The house stays open.';
        this.process.stop();
        return 'Warning the callers, and saving their games...';
      case 'help':
        this.mode = KEYS;
        return cancels || commandFor(key) === 'help' ? undefined : this.run(commandFor(key));
      case 'keys':
        return this.run(commandFor(key));
    }
  }

  private run(command: Command | undefined): string | undefined {
    const { hub, selected, output } = this;
    const enter = (mode: ConsoleMode): undefined => {
      this.mode = mode;
    };
    const commands: Record<Command, () => string | undefined> = {
      next: () => this.step(1),
      previous: () => this.step(-1),
      list: () => this.select(null),
      chat: () => this.beginChat(this.target()),
      giveMinute: () => adjustTime(hub.log, this.target(), 1),
      takeMinute: () => adjustTime(hub.log, this.target(), -1),
      giveTen: () => adjustTime(hub.log, this.target(), 10),
      takeTen: () => adjustTime(hub.log, this.target(), -10),
      kick: () => kick(this.target()),
      printer: () => this.togglePrinter(),
      pageBell: () => toggleFlag(hub, selected, 'pageBell'),
      alarm: () => toggleFlag(hub, selected, 'alarm'),
      display: () => toggleFlag(hub, selected, 'display'),
      sysopNext: () => toggleSysopNext(this.target()),
      exitAfter: () => toggleExit(this.target()),
      clearPages: () => this.clearPages(),
      say: () => enter({ name: 'message', text: '' }),
      stop: () => enter({ name: 'confirmStop' }),
      help: () => enter({ name: 'help' }),
      shell: () => void output.openShell(),
      quit: () => void output.quit(),
    };
    return command && commands[command]();
  }

  /** With one caller on, there is no doubt who is meant. */
  private target(): Call {
    const [only, another] = this.hub.calls.values();
    const call = this.selected ?? (another || this.hasLostSelection ? undefined : only);
    if (!call) throw new Problem(only ? 'press Tab to select a node first' : 'nobody is on');
    return call;
  }

  private step(by: number): string | undefined {
    const calls = callsByNode(this.hub);
    if (calls.length === 0) throw new Problem('nobody is on');
    const index = this.selected ? calls.indexOf(this.selected) + by : Math.min(0, by);
    return this.select(calls.at(index % calls.length) ?? null);
  }

  private select(call: Call | null): string | undefined {
    this.selected = call;
    this.hasLostSelection = false;
    const page = call?.paging && this.hub.store.pages.waiting().find(({ node }) => node === call.node);
    return page ? `${page.name} is paging: ${page.reason}` : undefined;
  }

  private beginChat(call: Call): string | undefined {
    if (call.chat) throw new Problem(`another console is chatting with ${call.name}`);
    this.hub.store.pages.clear(call);
    this.selected = call;
    this.mode = { name: 'chat', call, chat: ChatScene.begin(call) };
    this.hub.log.info(`Node ${call.node}: the sysop chats with ${call.name}`);
    const grace = clockTime(this.hub.settings().tables.grace_seconds * SECOND);
    return call.isPlayingLive ? `They are at a live table, which waits only ${grace} for their move.` : undefined;
  }

  private togglePrinter(): string {
    const { hub, selected } = this;
    const where = switchesOf(hub, selected).printer ? '' : ` It goes to ${this.process.openPrinter()}`;
    return toggleFlag(hub, selected, 'printer') + where;
  }

  private clearPages(): string {
    const { hub } = this;
    hub.store.pages.clear();
    for (const call of hub.calls.values()) call.paging = false;
    hub.events.emit('changed');
    return 'No pages are waiting.';
  }
}

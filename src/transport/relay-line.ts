import type { Socket } from 'node:net';
import { Channel } from '../home/channel.ts';
import { type FromRelay, RELAY_VERSION, type RelayedCaller, type ToRelay } from '../home/relay-protocol.ts';
import { foldName, houseNames, MAX_BOARD_NAME_LENGTH } from '../hub/boards.ts';
import { Alarm, SECOND } from '../hub/ports/clock.ts';
import type { CallEnd, Caller, Checkpoint, Identity, Line, LineListener } from '../hub/ports/line.ts';
import type { Services } from '../hub/ports/services.ts';
import { BBS_BOARD, LOCAL_BOARD, MAX_NAME_LENGTH } from '../scores/boards.ts';
import { noticeBytes } from '../screen/machines.ts';
import { cleanText } from '../screen/text.ts';

const TIME_TO_SAY_HELLO = 30 * SECOND;

interface RelayHub extends Pick<Services, 'clock' | 'log' | 'settings' | 'store'> {
  answer(line: Line, caller: Caller): void;
  nameOf(door: string): string | undefined;
  noSuchDoor(door: string): string;
}

/** The hub's end of a `doorhouse door`. */
export class RelayLine implements Line {
  private readonly hub: RelayHub;
  private readonly channel: Channel<FromRelay, ToRelay>;
  private readonly troubleWith: (door: string) => string | undefined;
  private listener: LineListener | null = null;

  constructor(hub: RelayHub, socket: Socket, troubleWith: (door: string) => string | undefined) {
    this.hub = hub;
    this.troubleWith = troubleWith;
    this.channel = new Channel(socket);
    const silence = new Alarm(hub.clock);
    silence.set(TIME_TO_SAY_HELLO, () => socket.destroy());
    this.channel.listen({
      message: (message) => {
        if (message.type === 'resized') this.listener?.resized(message.size);
        else if (silence.isSet) {
          silence.clear();
          this.greeted(message.version, message.caller);
        }
      },
      bytes: (bytes) => this.listener?.received(bytes),
      drained: () => this.listener?.drained(),
      closed: () => {
        silence.clear();
        this.listener?.hungUp();
      },
    });
  }

  get congested(): boolean {
    return this.channel.congested;
  }

  listen(listener: LineListener): void {
    this.listener = listener;
  }

  write(bytes: Buffer): void {
    this.channel.sendBytes(bytes);
  }

  keep(checkpoint: Checkpoint): void {
    this.channel.send({ type: 'checkpoint', checkpoint });
  }

  close(end: CallEnd): void {
    this.channel.send({ type: 'end', end });
    this.channel.close();
  }

  private greeted(version: number, relayed: RelayedCaller): void {
    try {
      if (version !== RELAY_VERSION)
        throw new Error('it is from another release; run doorhouse stop to finish upgrading');
      if (relayed.door === undefined || this.hub.nameOf(relayed.door)) this.hub.answer(this, this.callerOf(relayed));
      else this.refuseUnknown(relayed.door);
    } catch (error) {
      this.hub.log.error('A door could not be connected', error);
      this.write(noticeBytes('Sorry, this door cannot open just now.', relayed?.terminal?.machine));
      this.close('fault');
    }
  }

  private refuseUnknown(door: string): void {
    this.channel.send({ type: 'failed', why: this.troubleWith(door) ?? this.hub.noSuchDoor(door) });
    this.channel.close();
  }

  private callerOf({ user, names, dropFileNames, ...caller }: RelayedCaller): Caller {
    const { hub } = this;
    const configured = hub.settings().board;
    const board =
      cleanText(names?.board ?? configured.name ?? dropFileNames.board ?? '', MAX_BOARD_NAME_LENGTH) || undefined;
    const sysop =
      cleanText(names?.sysop ?? configured.sysop ?? dropFileNames.sysop ?? '', MAX_NAME_LENGTH) || undefined;
    // Some boards write one alias for everybody, so a player is the name and the alias together.
    const identity: Identity = user
      ? {
          board: BBS_BOARD,
          user: [user.name ?? user.alias, user.alias ?? user.name].map((part) => foldName(part ?? '')).join('\n'),
          name: cleanText(user.displayName, MAX_NAME_LENGTH),
        }
      : { board: LOCAL_BOARD, user: 'sysop', name: sysop ?? houseNames(hub.settings(), hub.store).sysop };
    return { ...caller, identity, names: { board, sysop } };
  }
}

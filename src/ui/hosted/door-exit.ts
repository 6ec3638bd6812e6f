import type { Call } from '../../hub/call.ts';
import type { HostedDoor } from '../../hub/ports/hosting.ts';
import { NoticeScene } from '../widgets/notice.ts';

/** The way back from a hosted door, or from its queue, to wherever the caller chose it. */
export class DoorExit {
  private readonly call: Call;
  private readonly door: HostedDoor;
  /** How many scenes lie under the door. With none, leaving it ends the call. */
  private readonly depth: number;

  constructor(call: Call, door: HostedDoor) {
    this.call = call;
    this.door = door;
    this.depth = call.scenes.depth;
  }

  leave(): void {
    if (this.depth === 0) this.call.end('goodbye');
    else this.call.scenes.backTo(this.depth);
  }

  leaveSaying(words: string, then = (): void => this.leave()): void {
    const { call } = this;
    call.scenes.backTo(this.depth);
    call.scenes.open(new NoticeScene(call, this.door.name, words, then));
  }

  /** A BBS that sent the caller straight here learns of it from the exit code. */
  failToOpen(): void {
    this.leaveSaying('Sorry, this door cannot open just now. The sysop will find why in the log.', () =>
      this.depth === 0 ? this.call.end('fault', '') : this.leave(),
    );
  }
}

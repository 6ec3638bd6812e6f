import { SocketStream } from '../net/byte-stream.ts';
import type { Entrance } from '../net/listener.ts';
import { noticeBytes } from '../screen/machines.ts';
import { type TelnetHub, TelnetLine } from '../telnet/telnet-line.ts';

/** With a machine, it is that machine's own port. */
export function telnetEntrance(hub: TelnetHub, machine?: 'petscii'): Entrance {
  return {
    lane: 'call',
    refusal: (words) => noticeBytes(`Sorry. ${words}`, machine),
    accept(socket, pass) {
      new TelnetLine(hub, new SocketStream(socket, hub.clock), pass, { wayIn: 'telnet', usualKind: 'plain', machine });
    },
  };
}

import ssh2, { type ParsedKey } from 'ssh2';
import type { Entrance } from '../net/listener.ts';
import { algorithmsFor, hostKeysFor } from './algorithms.ts';
import { SshConnection, type SshHub } from './ssh-connection.ts';

const IDENT = 'Doorhouse';
const DISCONNECT = 1;
const TOO_MANY_CONNECTIONS = 12;

// Some BBS terminals never answer these, and would be cut off. The call has a heartbeat of its own.
ssh2.Server.KEEPALIVE_CLIENT_INTERVAL = 0;

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

/** A disconnect message may come before any key exchange (RFC 4253, 6 and 11.1), and clients print its words. */
function refusal(words: string): Buffer {
  const text = Buffer.from(`Sorry. ${words}`);
  const payload = Buffer.concat([
    Buffer.of(DISCONNECT),
    uint32(TOO_MANY_CONNECTIONS),
    uint32(text.length),
    text,
    uint32(0),
  ]);
  const padding = 16 - ((payload.length + 5) % 8);
  const packet = Buffer.concat([Buffer.of(padding), payload, Buffer.alloc(padding)]);
  return Buffer.concat([Buffer.from(`SSH-2.0-${IDENT}\r\n`), uint32(packet.length), packet]);
}

export function sshEntrance(hub: SshHub, hostKeys: ParsedKey[], takesOld: boolean): Entrance {
  const options = {
    ident: IDENT,
    hostKeys: hostKeysFor(hostKeys, takesOld).map((key) => ({ key })),
    algorithms: algorithmsFor(takesOld),
  };
  return {
    lane: 'call',
    refusal,
    accept(socket, pass) {
      const connection = new SshConnection(hub, socket, pass);
      // A server each, which listens on nothing, since the library does not say which socket a client came by.
      new ssh2.Server(options, (client) => connection.greeted(client, takesOld)).injectSocket(socket);
    },
  };
}

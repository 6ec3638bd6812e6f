import type { Socket } from 'node:net';
import { BurstLimiter } from '../hub/burst-limiter.ts';
import { SECOND } from '../hub/ports/clock.ts';
import type { Caller, Line } from '../hub/ports/line.ts';
import type { Services } from '../hub/ports/services.ts';
import { SocketStream } from '../net/byte-stream.ts';
import type { Gate, Pass } from '../net/gate.ts';
import type { Entrance } from '../net/listener.ts';
import { readOpening } from '../net/opening.ts';
import { type Machine, noticeBytes } from '../screen/machines.ts';
import { cleanText, wrap } from '../screen/text.ts';
import { terminalFacts } from '../telnet/terminal-types.ts';
import { type Handshake, readHandshake, recognise, wishedFor } from './rlogin-handshake.ts';
import { RloginLine } from './rlogin-line.ts';

const TIME_FOR_HANDSHAKE = 10 * SECOND;
const ACKNOWLEDGE = '\0';
const MAX_CODE_SHOWN = 16;
const HANDSHAKES_IN_A_TURN = 2;

interface RloginHub extends Pick<Services, 'clock' | 'log' | 'store'> {
  answer(line: Line, caller: Caller): { announce(words: string, untilKey: boolean): void } | null;
  nameOf(door: string): string | undefined;
  noSuchDoor(door: string): string;
}

function refusal(words: string, machine?: Machine): Buffer {
  const text = `Sorry. ${words}`;
  return Buffer.concat([Buffer.from(ACKNOWLEDGE), noticeBytes(machine ? text : wrap(text, 79).join('\r\n'), machine)]);
}

function answer(hub: RloginHub, gate: Gate, socket: Socket, pass: Pass, handshake: Handshake): void {
  const stream = new SocketStream(socket, hub.clock);
  const { code, isMeantAsGame } = wishedFor(handshake.wish);
  const terminal = terminalFacts(isMeantAsGame ? null : code, null, 'cp437');
  const known = recognise(handshake, pass.address, hub.store.boards.all());
  if ('toLog' in known) {
    gate.note(pass.address, `was turned away from RLogin: ${known.toLog}`);
    stream.write(refusal(known.toCaller, terminal.machine));
    socket.resume();
    stream.close();
    return;
  }
  // A board's many callers all come from its one address.
  pass.leave();
  stream.write(Buffer.from(ACKNOWLEDGE));
  const door = hub.nameOf(code) ? code : undefined;
  const call = hub.answer(new RloginLine(stream, hub.clock), {
    wayIn: 'rlogin',
    origin: `${known.identity.board} at ${pass.address}`,
    identity: known.identity,
    isStillVouchedFor: () => 'identity' in recognise(handshake, pass.address, hub.store.boards.all()),
    door,
    terminal,
  });
  if (door !== undefined || !isMeantAsGame) return;
  const shown = cleanText(code, MAX_CODE_SHOWN);
  hub.log.error(
    `${known.identity.board} asked by RLogin for xtrn=${shown}, and got the menu: ${hub.noSuchDoor(shown)}`,
  );
  call?.announce(`There is no game called ${shown} here. This is the main menu.`, true);
}

export function rloginEntrance(hub: RloginHub, gate: Gate): Entrance {
  // Connections that were let in a few at a time may still all speak at once.
  const handshakes = new BurstLimiter(HANDSHAKES_IN_A_TURN);
  const answerInTurn = async (socket: Socket, pass: Pass): Promise<void> => {
    const handshake = await readOpening(socket, hub.clock, TIME_FOR_HANDSHAKE, readHandshake);
    await new Promise<void>((go) => handshakes.run(go));
    if (!handshake || handshake === 'broken' || socket.destroyed) socket.destroy();
    else answer(hub, gate, socket, pass, handshake);
  };
  return {
    lane: 'handshake',
    refusal,
    accept: (socket, pass) =>
      void answerInTurn(socket, pass).catch((error: unknown) => {
        hub.log.error('An RLogin call could not be answered', error);
        socket.destroy();
      }),
  };
}

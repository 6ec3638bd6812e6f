import { OFF, ON } from '../formats/pcboard-sys.ts';
import { type FittedCall, MAX_INT16, NO_PASSWORD, PORT, SPEED } from './call.ts';
import { cp437Bytes } from './encoding.ts';

function text(value: string | number, size = String(value).length): Buffer {
  return cp437Bytes(String(value).slice(0, size).padEnd(size));
}

function byte(value: number | boolean): Buffer {
  return Buffer.of(Number(value));
}

function int16(value: number): Buffer {
  const bytes = Buffer.alloc(2);
  bytes.writeInt16LE(value);
  return bytes;
}

/** Version 15's 146 bytes. A door for version 14 reads the first 128. */
export function pcboardSys(call: FittedCall): Buffer {
  return Buffer.concat([
    text(ON), // local display
    text(OFF), // printer
    text(OFF), // page bell
    text(OFF), // caller alarm
    text(' '), // sysop next
    text(ON), // error correction
    text(call.ansi ? 'Y' : 'N'), // offset 11
    text('U'), // unavailable for node chat
    text(SPEED, 5),
    text(SPEED, 5),
    int16(call.userNumber),
    text(call.firstName, 15), // offset 25
    text(NO_PASSWORD, 12),
    int16(call.time.minuteOfDay), // logon
    int16(0), // minutes used earlier today
    text(call.time.clock), // offset 56
    int16(call.minutesLeft), // minutes allowed
    int16(MAX_INT16), // no download limit
    byte(0), // conference
    Buffer.alloc(10), // conferences joined and scanned
    int16(0), // conference's extra minutes
    int16(0), // credit minutes
    text('', 4), // language suffix
    text(call.name, 25), // offset 84
    int16(call.minutesLeft),
    byte(call.node),
    text('00:00'), // no event
    text('0 '), // event is off: this flag alone is written backwards
    text(OFF), // slide event
    Buffer.alloc(4), // memorised message
    text(PORT, 1),
    text(' '), // PCBoard's own
    byte(0), // terse, RIP and alias bits
    byte(call.ansi), // offset 128
    int16(1), // country
    int16(437), // code page
    text('YN'), // the keys for yes and no
    byte(0), // language
    text('', 3), // spare
    byte(true), // out in a door
    byte(false), // event running
    byte(false), // uploads stopped
    int16(0), // conference
    int16(call.node), // offset 144, which tells node 32 from the space that means "no network"
  ]);
}

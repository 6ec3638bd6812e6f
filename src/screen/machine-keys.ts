/** The keyboards of the old machines. Each key is one byte, so there are no sequences to wait for. */

import type { Machine } from './machines.ts';

/**
 * A C64 has no Esc or Tab, so RUN/STOP and CLR/HOME stand in. Its ← and ↑ keys would not do: they send the bytes of
 * _ and ^, which handles and passwords hold. CLR is the name that fits a full row of keys, so Shift may be down too.
 */
export const COMMODORE_STAND_INS = { Esc: 'STOP', Tab: 'CLR' };

// biome-ignore format: a table
const COMMODORE_KEYS: Record<number, string> = {
  3: 'Escape', 27: 'Escape', 19: 'Tab', 147: 'Tab', 141: 'Enter', 20: 'Backspace', 148: 'Insert',
  145: 'Up', 17: 'Down', 157: 'Left', 29: 'Right',
  133: 'F1', 137: 'F2', 134: 'F3', 138: 'F4', 135: 'F5', 139: 'F6', 136: 'F7', 140: 'F8',
  160: ' ', 164: '_', 221: '|',
};

// biome-ignore format: a table
const ATARI_KEYS: Record<number, string> = {
  27: 'Escape', 127: 'Tab', 155: 'Enter', 126: 'Backspace', 254: 'Delete',
  28: 'Up', 29: 'Down', 30: 'Left', 31: 'Right',
};

/** The inverse key sets the top bit of whatever is typed. */
function atariInverse(byte: number): string | undefined {
  return byte >= 0xa0 && byte <= 0xfc ? String.fromCharCode(byte - 0x80) : undefined;
}

export class MachineKeyboard {
  /** A Commodore's small letters are ASCII's capitals. SyncTERM's C64 mode sends ASCII, which its first small letter shows. */
  private sendsAscii = false;

  /** The key that a byte is, where that is not as in ASCII. */
  keyOf(machine: Machine, byte: number): string | undefined {
    return machine === 'petscii'
      ? (COMMODORE_KEYS[byte] ?? this.commodoreLetter(byte))
      : (ATARI_KEYS[byte] ?? atariInverse(byte));
  }

  private commodoreLetter(byte: number): string | undefined {
    if (byte >= 0x61 && byte <= 0x7a) this.sendsAscii = true;
    if (byte >= 0x41 && byte <= 0x5a && !this.sendsAscii) return String.fromCharCode(byte + 0x20);
    return byte >= 0xc1 && byte <= 0xda ? String.fromCharCode(byte - 0x80) : undefined;
  }
}

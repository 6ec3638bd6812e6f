/** carrier.asm, assembled, so that a sysop needs no assembler. A test holds the two together. */
export const CARRIER_COM = Buffer.from(
  'eb3600000000009c2eff1e020150522e803e060100750dbafe03eca82075162efe060601bafc03b013eebaf903ec240a' +
    'ee7402cd0c5a58cf803e8000007404e83b00c3bafb03b083eebaf803b001ee42b000eebafb03b003eebafc03eee81d00' +
    'b80835cd21891e02018c060401ba0701b80825cd21ba1400b80031cd21b840008ec0b9040026a16c00f4263b066c0074' +
    'f8e2f2c3',
  'hex',
);

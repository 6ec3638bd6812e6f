/** carrier.asm, assembled, so that a sysop needs no assembler. A test holds the two together. */
export const CARRIER_COM = Buffer.from(
  'eb3600000000009c2eff1e020150522e803e060100750dbafe03eca82075162efe060601bafc03b013eebaf903ec240a' +
    'ee7402cd0c5a58cf803e800000742fe86600ba600131c9b43ccd2189c3b800b88ed831d2b9a00fb440cd21b8004ccd21' +
    '443a5c53435245454e2e42494e00bafb03b083eebaf803b001ee42b000eebafb03b003eebafc03eee81d00b80835cd21' +
    '891e02018c060401ba0701b80825cd21ba1400b80031cd21b840008ec0b9040026a16c00f4263b066c0074f8e2f2c3',
  'hex',
);

const [COLUMNS, ROWS] = [80, 24];

/** Just enough of a terminal to read Doorhouse's frames, cheaply enough to keep ten thousand. It has no colours. */
export class Screen {
  cells = Buffer.alloc(COLUMNS * ROWS, ' ');
  x = 0;
  y = 0;
  state = 'ground';
  first = 0;
  number = 0;

  constructor(isUtf8, reply) {
    this.isUtf8 = isUtf8;
    this.reply = reply;
  }

  row(y, from = 0, to = COLUMNS) {
    return this.cells.latin1Slice(y * COLUMNS + from, y * COLUMNS + to);
  }

  rows(from, to) {
    return this.cells.latin1Slice(from * COLUMNS, to * COLUMNS);
  }

  feed(bytes, length) {
    for (let index = 0; index < length; index++) {
      const byte = bytes[index];
      if (this.state === 'csi') this.continueCsi(byte);
      else if (this.state === 'escape') {
        this.state = 'csi';
        this.first = this.number = 0;
      } else if (byte === 0x1b) this.state = 'escape';
      else if (byte === 0x0d) this.x = 0;
      // Of a UTF-8 character, the last byte is kept.
      else if (this.isUtf8 && (byte & 0xc0) === 0x80) this.cells[this.y * COLUMNS + this.x - 1] = byte;
      else if (byte >= 0x20) this.cells[this.y * COLUMNS + this.x++] = byte;
    }
  }

  continueCsi(byte) {
    if (byte >= 0x30 && byte <= 0x39) this.number = 10 * this.number + byte - 0x30;
    else if (byte === 0x3b) {
      this.first = this.number;
      this.number = 0;
    } else if (byte >= 0x40) {
      this.state = 'ground';
      if (byte !== 0x6d) this.command(String.fromCharCode(byte));
    }
  }

  command(final) {
    if (final === 'H') {
      this.y = Math.min(ROWS, this.first || 1) - 1;
      this.x = Math.min(COLUMNS, this.number || 1) - 1;
    } else if (final === 'C') this.x += this.number;
    else if (final === 'J') this.cells.fill(' ');
    else if (final === 'K') this.cells.fill(' ', this.y * COLUMNS + this.x, (this.y + 1) * COLUMNS);
    else if (final === 'n') this.reply(`\x1b[${this.y + 1};${this.x + 1}R`);
  }
}

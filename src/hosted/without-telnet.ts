import { Transform } from 'node:stream';

const COMMAND =
  /\xff(?:\xff|[\xfb-\xfe][\s\S]|\xfa[\s\S]{0,64}?\xff\xf0|[\xf1\xf9])|\xff(?:[\xfb-\xfe]|\xfa[\s\S]{0,65})?$/g;
const WHOLE_COMMAND = /^\xff(?:[\xff\xf1\xf9]|[\xfb-\xfe][\s\S]|\xfa[\s\S]*\xff\xf0)$/;

/**
 * DOOR32.SYS promises a door a telnet socket, so some negotiate and double their FF bytes. Others send art as it is,
 * so an FF before anything but a command is kept.
 */
export function withoutTelnet(): Transform {
  let unfinished = '';
  return new Transform({
    transform(bytes: Buffer, _encoding, done) {
      const text = unfinished + bytes.toString('latin1');
      unfinished = '';
      const data = text.replace(COMMAND, (command) => {
        if (!WHOLE_COMMAND.test(command)) unfinished = command;
        return command === '\xff\xff' ? '\xff' : '';
      });
      done(null, Buffer.from(data, 'latin1'));
    },
  });
}

import type { HubCall } from '../../hub/house.ts';
import type { DoorFault } from '../../hub/tables/ask-door.ts';
import { apologyFor } from '../../hub/tables/wording.ts';
import { cleanText } from '../../screen/text.ts';
import { NoticeScene } from '../widgets/notice.ts';

const LONGEST_CAUSE = 200;
/** An added door's files are imported with their edition. */
const LINE_OF_THE_DOOR = /([^/]+)\?edition=\w+:(\d+)/;

function forAuthor(cause: unknown): string {
  const [, file, line] = LINE_OF_THE_DOOR.exec((cause instanceof Error && cause.stack) || '') ?? [];
  return cleanText(`${file ? `Line ${line} of ${file}: ` : ''}${cause}`, LONGEST_CAUSE);
}

/** Ends the game in which a door threw. A fault in a watcher's view only ends the watching. */
export function apologise(call: HubCall, fault: DoorFault): void {
  const { game } = call;
  if (game && !game.isWatching) game.table.fail(fault);
  else call.hub.log.error(`The ${fault.door.id} door failed for ${call.name}`, fault.cause);
  if (call.game) call.game.dismissed(apologyFor(fault.door));
  else if (!game) call.scenes.open(new NoticeScene(call, 'Sorry', apologyFor(fault.door)));
  // Whoever plays in their own terminal is probably the door's author.
  if (call.caller.wayIn === 'local') call.complain(forAuthor(fault.cause));
}

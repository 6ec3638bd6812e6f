import { Channel } from '../home/channel.ts';
import type { Home } from '../home/home.ts';
import { connectLocal } from '../home/local-socket.ts';
import { Problem } from '../home/problem.ts';
import type { Request, Requests, ToClient } from './protocol.ts';

const PATIENCE_MS = 20_000;
/** A hosted door may have a minute to save. */
const PATIENCE_TO_STOP_MS = 75_000;

/** Puts one request to the running hub. Undefined means that none runs. A hub told to go is waited for. */
export async function askHub<Asked extends Request>(
  home: Home,
  request: Asked,
): Promise<Requests[Asked['type']]['gives'] | undefined> {
  const socket = await connectLocal(home, 'control');
  if (!socket) return undefined;
  const channel = new Channel<ToClient, Request>(socket);
  const endsHub = request.type === 'stop' || request.type === 'giveWay';
  return new Promise((resolve, reject) => {
    let outcome = (): void => resolve(undefined);
    socket.setTimeout(request.type === 'stop' ? PATIENCE_TO_STOP_MS : PATIENCE_MS, () => {
      outcome = () => reject(new Problem(`the hub does not answer; its process id is in ${home.log}`));
      socket.destroy();
    });
    channel.listen({
      closed: () => outcome(),
      message(message) {
        if (message.type === 'refusal') outcome = () => reject(new Problem(message.reason));
        else if (message.type === 'answer') outcome = () => resolve(message.answer as Requests[Asked['type']]['gives']);
        if (!endsHub || message.type === 'refusal') channel.close();
      },
    });
    channel.send(request);
  });
}

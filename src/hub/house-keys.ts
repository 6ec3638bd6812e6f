import type { Key } from '../sdk/index.ts';
import type { Caller } from './ports/line.ts';
import type { Presenter } from './presenter.ts';
import type { Scene } from './scene.ts';
import type { SceneStack } from './scene-stack.ts';

interface KeyedCall<Self> {
  readonly hub: {
    screens: { toggleHouseMenu(call: Self): void; showHelp(call: Self, about: Scene): void };
    notify(event: 'bell', call: Self): void;
  };
  readonly caller: Caller;
  readonly visit: object | null;
  readonly chat: Scene | null;
  readonly scene: Scene | undefined;
  readonly scenes: SceneStack;
  readonly presenter: Presenter;
  end(end: 'goodbye'): void;
}

/** Gives a key to the top scene, unless it is the house's. `?` and Esc are the house's if the scene has no use for them. */
export function routeKey<Self extends KeyedCall<Self>>(call: Self, key: Key): void {
  const { hub, scene, scenes } = call;
  if (key === 'Ctrl-L') call.presenter.startOver();
  else if (scene?.hosted && key !== 'Tab') scene.onKey(key);
  else if (key === 'Ctrl-G' && call.visit) hub.notify('bell', call);
  else if (key === 'Ctrl-C' && call.caller.wayIn === 'local') call.end('goodbye');
  else if (key === 'Tab' && !call.chat) hub.screens.toggleHouseMenu(call);
  else if (!scene || scene.onKey(key)) return;
  else if (key === '?') hub.screens.showHelp(call, scene);
  else if (key === 'Escape' && scenes.depth > 1) scenes.back();
}

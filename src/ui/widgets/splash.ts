import type { Call } from '../../hub/call.ts';
import type { Scene } from '../../hub/scene.ts';
import type { Area, Canvas, Key, KeyHint, Narration, Theme } from '../../sdk/index.ts';
import { type Menu, type MenuOptions, MenuScene } from './menu.ts';

/** Art on a screen of its own. */
class SplashScene implements Scene {
  readonly theme: Theme;
  private readonly call: Call;
  private readonly artName: string;

  constructor(call: Call, theme: Theme, artName: string) {
    this.call = call;
    this.theme = theme;
    this.artName = artName;
  }

  onKey(_key: Key): boolean {
    this.call.scenes.back();
    return true;
  }

  keys(): KeyHint[] {
    return [{ key: 'Enter', does: 'Go on' }];
  }

  draw(canvas: Canvas, area: Area): void {
    const art = this.call.art(this.artName);
    if (art) canvas.clip(area, () => canvas.paste(art, 0, 0));
    canvas.button(area, 'Enter');
  }

  narrate(): Narration {
    return { lines: [], prompt: 'Press Enter to go on: ' };
  }
}

/** Opens a full-screen menu. A sysop's art that leaves no room for the menu is shown before it instead. */
export function openTitledMenu(call: Call, options: MenuOptions, build: () => Menu): void {
  call.scenes.open(new MenuScene(call, options, build));
  if (!options.art || call.terminal.kind === 'plain' || call.isCarryingOn) return;
  const art = call.art(options.art.name);
  if (art && art.height > options.art.rows) call.scenes.open(new SplashScene(call, options.theme, options.art.name));
}

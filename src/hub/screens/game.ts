import type { Canvas, Door, GameChoice, HelpPage, Key, KeyHint, Narration, Reaction, Theme } from '../../sdk/index.ts';
import type { Call } from '../call.ts';
import type { SavedGame } from '../ports/store.ts';
import { MenuScene } from '../scenes/menu.ts';
import { NoticeScene } from '../scenes/notice.ts';
import { type Scene, spokenKeys } from '../scenes/scene.ts';
import { askDoor, type DoorFault, Table } from '../table.ts';
import type { Visit } from '../visit.ts';
import { scoresScene } from './scores.ts';

/** Deals a new game and opens it on top of the first `depth` scenes. It replaces a saved game of the same mode. */
export function startGame(call: Call, visit: Visit, door: Door, choice: GameChoice, depth: number): void {
  call.after(Table.deal(call.hub, visit, door, choice), (table) => {
    const replaced = visit.savedGames().find((game) => game.door === door.id && game.mode === choice.mode);
    call.scenes.backTo(depth);
    if (replaced) giveUp(call, visit, door, replaced);
    table.begin();
    call.scenes.open(new GameScene(call, visit, table));
  });
}

/** An old game that the door can no longer read must not stand in the way of a new one. */
function giveUp(call: Call, visit: Visit, door: Door, saved: SavedGame): void {
  try {
    Table.resume(call.hub, visit, door, saved).abandon();
  } catch (error) {
    call.hub.log.error(`Node ${call.node}: an old ${door.name} game of ${visit.name} could not be closed`, error);
  }
}

export function resumeGame(call: Call, visit: Visit, door: Door, saved: SavedGame): void {
  call.scenes.open(new GameScene(call, visit, Table.resume(call.hub, visit, door, saved)));
}

/** Ends the game in which a door threw. Its saved state goes too, since resuming it would only throw again. */
export function apologise(call: Call, { door, cause }: DoorFault): void {
  call.hub.log.error(`Node ${call.node}: the ${door.id} door failed for ${call.name}`, cause);
  call.table?.discard();
  while (call.table) call.scenes.back();
  call.scenes.open(
    new NoticeScene(
      call,
      'Sorry',
      `Sorry, ${door.name} has run into a fault, and that game had to end. Your scores are safe, and the sysop has the details.`,
    ),
  );
}

/** A door's game, with the hub's keys round it. */
class GameScene implements Scene {
  readonly theme: Theme;
  readonly help: HelpPage[];
  private readonly call: Call;
  private readonly visit: Visit;
  private readonly table: Table;
  private readonly door: Door;
  private readonly depth: number;
  private narrated: { seen: unknown; ui: unknown } | null = null;
  private scoredIn: string | undefined;

  constructor(call: Call, visit: Visit, table: Table) {
    this.call = call;
    this.visit = visit;
    this.table = table;
    this.door = table.door;
    this.theme = table.door.theme;
    this.help = table.door.help;
    this.depth = call.scenes.depth;
    call.table = table;
    table.setClockRunning(!call.chat);
    call.moveTo({ door: table.door.id, mode: table.choice.mode });
  }

  closed(): void {
    this.call.table = null;
    this.table.save();
  }

  onKey(key: Key): boolean {
    const { door, table } = this;
    if (table.isOver && this.onKeyAfterGame(key)) return true;
    const reaction = askDoor(door, () => door.onKey(table.seen, table.ui, key));
    if (reaction) this.react(reaction);
    else if (key === 'Escape' && !table.isOver && !table.willBeKept) this.confirmLeaving();
    else return false;
    return true;
  }

  keys(): KeyHint[] {
    const { door, table } = this;
    const own = askDoor(door, () => door.keys(table.seen, table.ui));
    const leave = own.some(({ key }) => key === 'Esc') ? [] : [{ key: 'Esc', does: 'Leave' }];
    if (!table.isOver) return [...own, ...leave];
    return [
      { key: 'Enter', does: table.daily ? 'Done' : 'Play again' },
      { key: 'S', does: 'Scores' },
      ...own,
      ...leave,
    ];
  }

  draw(canvas: Canvas): void {
    const { door, table } = this;
    const { view } = table;
    askDoor(door, () => door.draw(table.seen, table.ui, canvas, view));
  }

  nextFrameIn(): number | null {
    const { door, table } = this;
    const { now } = table.view;
    const at = askDoor(door, () => door.nextFrameAt?.(table.seen, table.ui, now) ?? null);
    return at === null ? null : at - now;
  }

  narrate(afresh: boolean): Narration {
    const { door, table } = this;
    const { seen, ui, view } = table;
    const previous = afresh ? null : this.narrated;
    const told = askDoor(door, () => door.narrate(seen, ui, previous, view));
    this.narrated = { seen, ui };
    if (table.isOver)
      return {
        lines: told.lines,
        prompt: `Enter to ${table.daily ? 'go back' : 'play again'}, S for scores, Esc to leave: `,
      };
    return previous
      ? told
      : { ...told, lines: ['', ...told.lines, spokenKeys([...this.keys(), { key: '?', does: 'Help' }])] };
  }

  private react({ ui, move }: Reaction<unknown, unknown>): void {
    const { call, table } = this;
    if (move === undefined || table.isOver) {
      table.setUi(ui);
      return;
    }
    call.after(table.consider(move), (outcome) => {
      if ('rejected' in outcome) call.complain(outcome.rejected);
      else {
        table.commit(outcome, ui);
        this.scoredIn = outcome.scores?.[0]?.table ?? this.scoredIn;
      }
    });
  }

  private onKeyAfterGame(key: Key): boolean {
    const { call, door, table } = this;
    if (key === 'Enter' && table.daily) call.scenes.back();
    else if (key === 'Enter') startGame(call, this.visit, door, table.choice, this.depth);
    else if (key.toUpperCase() === 'S') call.scenes.open(scoresScene(call, [door], this.scoredIn));
    else return false;
    return true;
  }

  private confirmLeaving(): void {
    const { scenes } = this.call;
    const menu = new MenuScene(this.call, { theme: this.theme }, () => ({
      title: 'Leave this game?',
      intro: "A guest's game is not saved.",
      items: [
        { key: 'Y', label: 'Yes, leave it', choose: () => scenes.backTo(this.depth) },
        { key: 'N', label: 'No, play on', choose: () => scenes.back() },
      ],
    }));
    scenes.open(menu);
  }
}

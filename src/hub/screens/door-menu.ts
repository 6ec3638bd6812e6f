/** From a door's title to the start of a game. */

import { counted, type Door, type GameChoice, type Mode } from '../../sdk/index.ts';
import { USUAL_NAMES } from '../boards.ts';
import type { Call } from '../call.ts';
import type { SavedGame } from '../ports/store.ts';
import { helpScene } from '../scenes/book.ts';
import { type Menu, type MenuItem, MenuScene } from '../scenes/menu.ts';
import { NoticeScene } from '../scenes/notice.ts';
import { openTitledMenu } from '../scenes/splash.ts';
import type { Visit } from '../visit.ts';
import { resumeGame, startGame } from './game.ts';
import { confirmGoodbye, goodbyeItem } from './house-menu.ts';
import { scoresScene } from './scores.ts';

/** "Classic, Easy". */
export function describeGame(door: Door, choice: GameChoice): string {
  const mode = door.modes.find(({ id }) => id === choice.mode);
  const picks = (mode?.options ?? []).map(
    ({ id, choices }) => choices.find((each) => each.id === choice.options[id])?.name,
  );
  return [mode?.name, ...picks].filter(Boolean).join(', ');
}

export function enterDoor(call: Call, visit: Visit, door: Door): void {
  new DoorMenu(call, visit, door).open();
}

class DoorMenu {
  private readonly call: Call;
  private readonly visit: Visit;
  private readonly door: Door;
  /** How many scenes lie under the title. With none, leaving the door ends the call. */
  private readonly depth: number;

  constructor(call: Call, visit: Visit, door: Door) {
    this.call = call;
    this.visit = visit;
    this.door = door;
    this.depth = call.scenes.depth;
  }

  open(): void {
    const { call, door } = this;
    const onEscape = (): void => (this.depth === 0 ? confirmGoodbye(call) : call.scenes.back());
    openTitledMenu(call, { theme: door.theme, help: door.help, art: { name: door.id, rows: 12 }, onEscape }, () =>
      this.titleMenu(),
    );
  }

  private titleMenu(): Menu {
    const { call, door } = this;
    call.moveTo({ door: door.id, mode: null });
    const saved = this.visit.savedGames().filter((game) => game.door === door.id);
    const modes = door.modes.map((mode, index) => {
      const unfinished = saved.find((game) => game.mode === mode.id);
      return {
        key: String(index + 1),
        label: mode.name,
        blurb: this.blurbOf(mode, unfinished),
        choose: () => this.chooseMode(mode, unfinished),
      };
    });
    const back = { key: 'Q', label: 'Quit', blurb: 'Back to the main menu', choose: () => call.scenes.back() };
    const sysop = call.names.sysop === USUAL_NAMES.sysop ? '' : `, sysop ${call.names.sysop}`;
    return {
      title: `${door.name} at ${call.names.board}${sysop}`,
      items: [
        ...saved.slice(0, 1).map((game) => this.resumeItem(game)),
        ...modes,
        { key: 'S', label: 'Scores', blurb: 'Who is best', choose: () => call.scenes.open(scoresScene(call, [door])) },
        {
          key: 'H',
          label: 'How to play',
          blurb: 'The rules and the keys',
          choose: () => call.scenes.open(helpScene(call, door.theme, door.help)),
        },
        this.depth === 0 ? goodbyeItem(call) : back,
      ],
    };
  }

  private blurbOf(mode: Mode, unfinished: SavedGame | undefined): string {
    if (!mode.daily) return mode.blurb;
    const today = this.call.hub.today();
    const streak = this.visit.streak(this.door, today);
    const streakText = streak > 0 ? ` Your streak: ${counted(streak, 'day')}` : '';
    if (unfinished?.day === today) return 'Your clock is running';
    if (this.visit.hasSeenDaily(this.door, today)) return `Played today.${streakText}`;
    return streak > 0 ? `Waiting for you.${streakText}` : mode.blurb;
  }

  private resumeItem(saved: SavedGame): MenuItem {
    const choose = (): void => {
      this.backToTitle();
      resumeGame(this.call, this.visit, this.door, saved);
    };
    return { key: 'R', label: 'Resume', blurb: `Your unfinished game: ${describeGame(this.door, saved)}`, choose };
  }

  private chooseMode(mode: Mode, unfinished: SavedGame | undefined): void {
    if (mode.daily) this.offerDaily(mode, unfinished);
    else if (!unfinished) this.askOptions(mode, {});
    else {
      const fresh = { key: 'N', label: 'New game', blurb: 'Give that one up', choose: () => this.askOptions(mode, {}) };
      this.popUp({ title: mode.name, items: [this.resumeItem(unfinished), fresh] });
    }
  }

  private offerDaily(mode: Mode, unfinished: SavedGame | undefined): void {
    const { call, visit, door } = this;
    const today = call.hub.today();
    const refuse = (why: string): void => call.scenes.open(new NoticeScene(call, mode.name, why));
    if (!visit.player) refuse('The daily game is for callers with a handle. Sign up on your next call to take part.');
    else if (unfinished?.day === today) this.resumeItem(unfinished).choose();
    else if (visit.hasSeenDaily(door, today))
      refuse(
        `You have had today's attempt. The next is ready at midnight, ${call.hub.settings().board.time_zone} time.`,
      );
    else {
      this.popUp({
        title: `${mode.name}, ${today}`,
        intro:
          'Everybody gets the same game today, and one attempt. Your clock starts when you see it, and runs on if you leave or lose the line.',
        items: [
          { key: 'Y', label: 'Start my attempt', choose: () => this.askOptions(mode, {}) },
          { key: 'N', label: 'Not now', choose: () => this.backToTitle() },
        ],
      });
    }
  }

  /** Asks for each option not yet picked, then starts the game. */
  private askOptions(mode: Mode, picked: Record<string, string>): void {
    const option = mode.options?.find(({ id }) => picked[id] === undefined);
    if (!option) {
      startGame(this.call, this.visit, this.door, { mode: mode.id, options: picked }, this.depth + 1);
      return;
    }
    this.popUp({
      title: `${mode.name}: ${option.name}`,
      default: String(option.choices.findIndex(({ id }) => id === option.default) + 1),
      items: option.choices.map(({ id, name, blurb }, index) => ({
        key: String(index + 1),
        label: name,
        blurb,
        choose: () => this.askOptions(mode, { ...picked, [option.id]: id }),
      })),
    });
  }

  private popUp(menu: Menu): void {
    const { call, door } = this;
    call.scenes.open(new MenuScene(call, { theme: door.theme, help: door.help }, () => menu));
  }

  private backToTitle(): void {
    this.call.scenes.backTo(this.depth + 1);
  }
}

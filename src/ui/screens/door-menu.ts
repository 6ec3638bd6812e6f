/** A door's title screen. */

import { USUAL_NAMES } from '../../hub/boards.ts';
import type { HubCall } from '../../hub/house.ts';
import { describeGame } from '../../hub/tables/seats.ts';
import type { Visit } from '../../hub/visit.ts';
import { counted, type Door, type Mode } from '../../sdk/index.ts';
import { offerSignUp } from '../account/sign-up.ts';
import { challengesItems } from '../challenges/list.ts';
import { helpScene } from '../widgets/book.ts';
import { type Menu, type MenuItem, MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { openTitledMenu } from '../widgets/splash.ts';
import { companyItems, wallItem } from './company.ts';
import { GameScene } from './game.ts';
import { askingGoodbyeItem, confirmGoodbye } from './house-menu.ts';
import { setUpGame } from './set-up.ts';
import { resumeItems, type UnfinishedGame, unfinishedGames } from './starting.ts';
import { DAILY_NEEDS_A_HANDLE, todayItems } from './today.ts';

/** With the id of a mode, it goes on as if the caller had chosen that. */
export function enterDoor(call: HubCall, visit: Visit, door: Door, modeId?: string): void {
  const menu = new DoorMenu(call, visit, door);
  const mode = door.modes.find(({ id }) => id === modeId);
  menu.open();
  if (mode) menu.goTo(mode);
}

class DoorMenu {
  private readonly call: HubCall;
  private readonly visit: Visit;
  private readonly door: Door;
  /** How many scenes lie under the title. With none, leaving the door ends the call. */
  private readonly depth: number;

  constructor(call: HubCall, visit: Visit, door: Door) {
    this.call = call;
    this.visit = visit;
    this.door = door;
    this.depth = call.scenes.depth;
  }

  open(): void {
    const { call, door } = this;
    const options = {
      theme: door.theme,
      help: door.help,
      heading: door.name,
      ...(call.hub.configOf(door).logo !== false && { art: { name: door.id, rows: 12 } }),
      news: () => call.hub.news.waiting(door),
      onShown: () => call.moveTo({ door: door.id, mode: null }),
      onEscape: () => (this.depth === 0 ? confirmGoodbye(call) : call.scenes.back()),
    };
    openTitledMenu(call, options, () => this.titleMenu());
  }

  goTo(mode: Mode): void {
    this.backToTitle();
    this.chooseMode(mode, this.savedIn(mode, unfinishedGames(this.call, this.visit)));
  }

  private savedIn(mode: Mode, games: UnfinishedGame[]): UnfinishedGame | undefined {
    return games.find(({ door, match, isLive }) => door === this.door && match.mode === mode.id && !isLive);
  }

  private titleMenu(): Menu {
    const { call, door, visit } = this;
    const unfinished = unfinishedGames(call, visit).filter((game) => game.door === door);
    const modes = door.modes.map((mode, index) => {
      const saved = this.savedIn(mode, unfinished);
      return {
        key: String(index + 1),
        label: mode.name,
        blurb: this.blurbOf(mode, saved),
        choose: () => this.chooseMode(mode, saved),
      };
    });
    const help = {
      key: 'H',
      label: 'How to play',
      choose: () => call.scenes.open(helpScene(call, door.theme, door.help)),
    };
    const back = { key: 'Q', label: 'Main menu', choose: () => call.scenes.back() };
    const sysop = call.names.sysop === USUAL_NAMES.sysop ? '' : `, sysop ${call.names.sysop}`;
    return {
      title: `${door.name} at ${call.names.board}${sysop}`,
      items: [...this.resumeItems(unfinished), ...modes, ...this.resultItems()],
      extras: [
        ...companyItems(call, visit, [door]),
        help,
        ...this.acrossCalls(unfinished),
        this.depth === 0 ? askingGoodbyeItem(call) : back,
      ],
    };
  }

  private resultItems(): MenuItem[] {
    const { call, visit, door } = this;
    const match = visit.lastResults.get(door.id);
    if (!match) return [];
    const choose = (): void => GameScene.showResult(call, visit, match);
    return [{ key: 'V', label: 'View result', blurb: `Your last game: ${describeGame(door, match)}`, choose }];
  }

  /** A caller who has no main menu gets the wall here too. */
  private acrossCalls(unfinished: UnfinishedGame[]): MenuItem[] {
    const { call, visit, door } = this;
    const challenges = challengesItems(call, visit, [door]).map(({ blurb: _, count, ...item }) => ({
      ...item,
      label: count > 0 ? `${item.label} (${count})` : item.label,
    }));
    const today = todayItems(call, visit, [door], unfinished).map(({ blurb: _, ...item }) => item);
    const wall =
      this.depth === 0
        ? [{ ...wallItem(call, visit), label: call.hub.settings().board.wall ? 'Wall' : 'Callers' }]
        : [];
    return [...challenges, ...today, ...wall];
  }

  private blurbOf(mode: Mode, saved: UnfinishedGame | undefined): string {
    if (!mode.daily) return mode.blurb;
    const today = this.call.hub.today();
    const streak = this.visit.streak(this.door, today);
    const streakText = streak > 0 ? ` Your streak: ${counted(streak, 'day')}` : '';
    if (saved?.match.day === today) return 'Your clock is running';
    if (this.visit.hasSeenDaily(this.door, today)) return `Played today.${streakText}`;
    return streak > 0 ? `Waiting for you.${streakText}` : mode.blurb;
  }

  private resumeItems(games: UnfinishedGame[]): MenuItem[] {
    const blurbOf = ({ match, isLive }: UnfinishedGame): string =>
      `${isLive ? 'Your seat is held' : 'Your unfinished game'}: ${describeGame(this.door, match)}`;
    return resumeItems(this.call, games, blurbOf, (game) => this.resume(game));
  }

  private resume(game: UnfinishedGame): void {
    this.backToTitle();
    game.resume();
  }

  private chooseMode(mode: Mode, saved: UnfinishedGame | undefined): void {
    if (mode.daily) this.offerDaily(mode, saved);
    else if (!saved) this.setUp(mode);
    else {
      const fresh = { key: 'N', label: 'New game', blurb: 'Give that one up', choose: () => this.setUp(mode, saved) };
      this.popUp({ title: mode.name, items: [...this.resumeItems([saved]), fresh] });
    }
  }

  private offerDaily(mode: Mode, saved: UnfinishedGame | undefined): void {
    const { call, visit, door } = this;
    const today = call.hub.today();
    const refuse = (why: string): void => call.scenes.open(new NoticeScene(call, mode.name, why));
    if (!visit.player) offerSignUp(call, visit, mode.name, DAILY_NEEDS_A_HANDLE, () => this.offerDaily(mode, saved));
    else if (saved?.match.day === today) this.resume(saved);
    else if (visit.hasSeenDaily(door, today))
      refuse(
        `You have had today's attempt. The next is ready at midnight, ${call.hub.settings().board.time_zone} time.`,
      );
    else {
      this.popUp({
        title: `${mode.name}, ${today}`,
        intro:
          'Everybody gets the same game today, and one attempt. Any clock in it starts when you see it, and runs on if you leave or lose the line.',
        items: [
          { key: 'Y', label: 'Start my attempt', choose: () => this.setUp(mode, saved) },
          { key: 'N', label: 'Not now', choose: () => this.backToTitle() },
        ],
      });
    }
  }

  private setUp(mode: Mode, saved?: UnfinishedGame): void {
    setUpGame(this.call, this.visit, this.door, mode, { depth: this.depth + 1, replaces: saved?.match });
  }

  private popUp(menu: Menu): void {
    const { call, door } = this;
    call.scenes.open(new MenuScene(call, { theme: door.theme, help: door.help }, () => menu));
  }

  private backToTitle(): void {
    this.call.scenes.backTo(this.depth + 1);
  }
}

/** From a chosen mode to its game: options, seats and friends' names. */

import { MAX_HANDLE_LENGTH } from '../../hub/accounts.ts';
import { foldName } from '../../hub/boards.ts';
import type { HubCall } from '../../hub/house.ts';
import { seatRange, seatsFor } from '../../hub/tables/seats.ts';
import type { Visit } from '../../hub/visit.ts';
import { cleanText } from '../../screen/text.ts';
import type { Door, GameChoice, Mode, ModeOption } from '../../sdk/index.ts';
import { type FormRow, FormScene } from '../widgets/form.ts';
import { hotKeyAt, MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { QuestionScene } from '../widgets/question.ts';
import { cycled, type Picks, SeatPlan } from './seat-plan.ts';
import { type GamePlace, startGame, waitAt } from './starting.ts';

export interface SetUpPlace extends GamePlace {
  /** They came from the lobby to open a table. */
  forCallers?: boolean;
}

export function setUpGame(call: HubCall, visit: Visit, door: Door, mode: Mode, place: SetUpPlace): void {
  new SetUp(call, visit, door, mode, place).open();
}

class SetUp {
  private readonly call: HubCall;
  private readonly visit: Visit;
  private readonly door: Door;
  private readonly mode: Mode;
  private readonly place: SetUpPlace;
  private readonly picks: Picks;
  private readonly seats: SeatPlan;

  constructor(call: HubCall, visit: Visit, door: Door, mode: Mode, place: SetUpPlace) {
    this.call = call;
    this.visit = visit;
    this.door = door;
    this.mode = mode;
    this.place = place;
    const key = `${door.id} ${mode.id}`;
    this.picks = visit.lastPicks.get(key) ?? {};
    visit.lastPicks.set(key, this.picks);
    this.seats = new SeatPlan(mode, this.picks);
    if (place.forCallers) this.seats.waitForCallers();
  }

  open(): void {
    const { call, door, mode, seats } = this;
    const options = mode.options ?? [];
    const [only, another] = options;
    if (seatRange(mode).most > 1 || another) {
      const rowsOf = (leading: boolean): FormRow[] =>
        options.filter(({ leads = false }) => leads === leading).map((option) => this.rowFor(option));
      const form = {
        title: `${door.name}: ${mode.name}`,
        rows: () => [...rowsOf(true), ...seats.rows(), ...rowsOf(false)],
        action: () => (seats.callers > 0 ? 'Open the table' : 'Play'),
        submit: () => this.askNames([]),
      };
      call.scenes.open(new FormScene(door.theme, door.help, form));
    } else if (only) this.offerChoices(only);
    else this.begin([]);
  }

  private indexOf(option: ModeOption): number {
    const configured = option.setting && this.call.hub.configOf(this.door)[option.setting];
    const usual = String(configured ?? option.default);
    return (
      this.picks[option.id] ??
      Math.max(
        0,
        option.choices.findIndex(({ id }) => id === usual),
      )
    );
  }

  private rowFor(option: ModeOption): FormRow {
    const index = this.indexOf(option);
    const { name = '', blurb = '' } = option.choices[index] ?? {};
    const step = (by: number): void => {
      this.picks[option.id] = cycled(index, by, 0, option.choices.length - 1);
    };
    return { name: option.name, value: name, blurb, step };
  }

  /** One question is better asked as a menu, which shows all its answers. */
  private offerChoices(option: ModeOption): void {
    const { call, door, mode } = this;
    const items = option.choices.map(({ name, blurb }, index) => ({
      key: hotKeyAt(index),
      label: name,
      blurb,
      choose: () => {
        this.picks[option.id] = index;
        this.begin([]);
      },
    }));
    const menu = { title: `${mode.name}: ${option.name}`, default: hotKeyAt(this.indexOf(option)), items };
    call.scenes.open(new MenuScene(call, { theme: door.theme, help: door.help }, () => menu));
  }

  private askNames(friends: string[]): void {
    const { call, visit } = this;
    if (friends.length === this.seats.here - 1) {
      this.begin(friends);
      return;
    }
    const usual = `Player ${friends.length + 2}`;
    const answered = (text: string): string | undefined => {
      const name = cleanText(text, MAX_HANDLE_LENGTH) || usual;
      if ([visit.name, 'Computer', ...friends].map(foldName).includes(foldName(name)))
        return 'That name is at the table already.';
      if (call.hub.accounts.names.isLikeSysop(name)) return 'That name is reserved.';
      this.askNames([...friends, name]);
      return undefined;
    };
    const intro = `Who is sharing your keyboard? Enter alone calls them ${usual}.`;
    call.scenes.open(new QuestionScene({ title: usual, intro, label: 'Name', maxLength: MAX_HANDLE_LENGTH, answered }));
  }

  private begin(friends: string[]): void {
    const { call, visit, door, mode, place } = this;
    const { callers, computers } = this.seats;
    const picked = (mode.options ?? []).map((option) => [option.id, option.choices[this.indexOf(option)]?.id]);
    const choice: GameChoice = { mode: mode.id, options: Object.fromEntries(picked) };
    if (!call.hub.doors.includes(door))
      call.scenes.open(new NoticeScene(call, door.name, `The sysop has taken ${door.name} away for now.`));
    else if (callers === 0) startGame(call, visit, door, choice, seatsFor([{ visit, friends }], computers), place);
    else {
      const gathering = call.hub.lobby.gatherings.create({
        door,
        choice,
        callers: callers + 1,
        computers,
        byInvitation: false,
      });
      waitAt(call, { visit, friends }, gathering, place.depth);
    }
  }
}

import type { CallWith } from '../../hub/house.ts';
import { type Scene, spokenKeys } from '../../hub/scene.ts';
import type { Gathering, Member } from '../../hub/tables/gathering.ts';
import { describeGame, describeOptions, type Party } from '../../hub/tables/seats.ts';
import type { Table } from '../../hub/tables/table.ts';
import type { TableTalk } from '../../hub/tables/talk.ts';
import { withFullStop } from '../../hub/tables/wording.ts';
import type { Visit } from '../../hub/visit.ts';
import {
  type Area,
  type Canvas,
  type ColourName,
  DOOR_AREA,
  drawHeading,
  drawPanel,
  fit,
  type HelpPage,
  isNarrow,
  type Key,
  type KeyHint,
  type Narration,
  splitRows,
  style,
  type Theme,
} from '../../sdk/index.ts';
import { hotKeyAt, MenuScene } from '../widgets/menu.ts';
import { abridged, drawAbridgedHeading, seesNarrow } from '../widgets/narrow.ts';
import { BLANK_ROW, drawRows, type TextRow, wrapped } from '../widgets/text-rows.ts';
import { activityOf } from './who.ts';

type WaitingCall = CallWith<'calls' | 'lobby'>;

const MOST_TO_INVITE = 100;
/** One whole remark, and the frame. */
const FEWEST_TALK_ROWS = 5;

/** At an open table, until its seats fill. */
export class WaitingScene implements Scene, Member {
  readonly theme: Theme;
  readonly help: HelpPage[];
  readonly call: WaitingCall;
  readonly visit: Visit;
  readonly friends: string[];
  private readonly gathering: Gathering;
  private readonly sitDown: (table: Table) => void;

  private constructor(
    call: WaitingCall,
    { visit, friends }: Party,
    gathering: Gathering,
    sitDown: (table: Table) => void,
  ) {
    this.call = call;
    this.visit = visit;
    this.friends = friends;
    this.gathering = gathering;
    this.theme = gathering.plan.door.theme;
    this.help = gathering.plan.door.help;
    this.sitDown = sitDown;
  }

  static open(call: WaitingCall, party: Party, gathering: Gathering, sitDown: (table: Table) => void): void {
    const scene = new WaitingScene(call, party, gathering, sitDown);
    call.scenes.open(scene);
    call.hub.lobby.gatherings.invitedTo.delete(call);
    call.moveTo({ door: gathering.plan.door.id, mode: null });
    gathering.join(scene);
  }

  get talk(): TableTalk {
    return this.gathering.talk;
  }

  seat(table: Table): void {
    this.call.act(() => this.sitDown(table));
    if (table.isLive) this.call.presenter.display.ring();
  }

  closed(): void {
    this.gathering.leave(this);
  }

  onKey(key: Key): boolean {
    if (key.toUpperCase() === 'I') this.offerInvitations();
    else if (key.toUpperCase() === 'B' && this.mayBegin) this.gathering.begin();
    else return false;
    return true;
  }

  keys(): KeyHint[] {
    const needsComputer = (this.gathering.computersIfBegun?.count ?? 0) > this.gathering.plan.computers.count;
    const [invite, beginAlone] = seesNarrow(this.call)
      ? ['Invite', 'Begin with the computer']
      : ['Invite a caller', 'Begin against the computer'];
    return [
      { key: 'I', does: invite },
      ...(this.mayBegin ? [{ key: 'B', does: needsComputer ? beginAlone : 'Begin now' }] : []),
      { key: 'Esc', does: 'Leave' },
    ];
  }

  draw(canvas: Canvas, area: Area): void {
    if (isNarrow(area)) this.drawNarrow(canvas, area);
    else this.drawWide(canvas);
  }

  /** The talk has the rows that the seats leave, and shows its latest. */
  private drawNarrow(canvas: Canvas, area: Area): void {
    const { theme, gathering } = this;
    const { door, choice } = gathering.plan;
    const width = area.width - 4;
    const paragraph = (text: string, colour: ColourName): TextRow[] => (text ? wrapped({ text, colour }, width) : []);
    const seats = this.seatLines().map(
      ({ text, isFree }, index): TextRow => ({
        text: `${isFree ? '·' : '■'} ${index + 1}. ${abridged(text, width - 5)}`,
        colour: isFree ? 'grey' : theme.accent,
      }),
    );
    const game = [
      ...paragraph(describeGame(door, choice), 'white'),
      ...paragraph(describeOptions(door, choice), 'cyan'),
    ];
    const roomy = [...game, BLANK_ROW, ...seats, BLANK_ROW, ...paragraph(this.outlook, 'grey')];
    const rows = roomy.length + 3 + FEWEST_TALK_ROWS <= area.height ? roomy : [...game, ...seats];
    const [, top, bottom] = splitRows(area, 1, rows.length + 2);
    drawAbridgedHeading(canvas, area, theme, door.name);
    drawRows(canvas, drawPanel(canvas, top, theme, 'Waiting for players'), rows);
    if (bottom.height < 3) return;
    const room = drawPanel(canvas, bottom, theme, 'Table talk');
    const talk = gathering.talk.recent.flatMap((text) => wrapped({ text, colour: 'brightCyan' }, width, 1));
    drawRows(
      canvas,
      room,
      talk.length > 0 ? talk.slice(-room.height) : paragraph('Nobody has spoken yet.', 'darkGrey'),
    );
  }

  private drawWide(canvas: Canvas): void {
    const { theme, gathering } = this;
    const { door, choice } = gathering.plan;
    const seats = this.seatLines();
    drawHeading(canvas, theme, door.name, describeGame(door, choice));
    drawPanel(canvas, { x: 0, y: 1, width: DOOR_AREA.width, height: 14 }, theme, 'Waiting for players');
    canvas.text(3, 2, this.outlook);
    canvas.text(3, 3, describeOptions(door, choice), style('cyan'));
    for (const [row, { text, isFree }] of seats.entries()) {
      canvas.text(3, 5 + row, `${isFree ? '░░' : '██'} Seat ${row + 1}`, style(isFree ? 'darkGrey' : theme.accent));
      canvas.text(15, 5 + row, text, style(isFree ? 'grey' : 'white'));
    }
    drawPanel(canvas, { x: 0, y: 15, width: DOOR_AREA.width, height: 7 }, theme, 'Table talk');
    const { recent } = gathering.talk;
    for (const [row, line] of recent.entries()) canvas.text(2, 16 + row, fit(line, 76), style('brightCyan'));
    const hint = gathering.talk.hasCompany ? 'Press Tab and then S to say something.' : 'Nobody else is here yet.';
    if (recent.length === 0) canvas.text(3, 17, hint, style('darkGrey'));
  }

  narrate(afresh: boolean): Narration {
    const { door, choice } = this.gathering.plan;
    const seats = this.seatLines().map(({ text }, index) => `Seat ${index + 1}: ${text}`);
    const lines = [
      '',
      `${door.name}: ${withFullStop(describeGame(door, choice))} ${describeOptions(door, choice)}`,
      ...seats,
      this.outlook,
      this.call.terminal.nameKeys(spokenKeys(this.keys())),
    ];
    return { lines: afresh ? lines : [], prompt: 'Waiting for players: ' };
  }

  private get mayBegin(): boolean {
    return this.gathering.members[0] === this && this.gathering.computersIfBegun !== null;
  }

  private get outlook(): string {
    return this.gathering.plan.byInvitation
      ? 'The others have been asked. The game begins when the seats are full.'
      : 'Your table is in the lobby and the news. It begins when it is full.';
  }

  private seatLines(): { text: string; isFree: boolean }[] {
    const { members, freeSeats, plan } = this.gathering;
    const taken = [
      ...members.flatMap(({ visit, friends }) => [visit.name, ...friends.map((name) => `${name}, with ${visit.name}`)]),
      ...Array<string>(plan.computers.count).fill(`The computer, at skill ${plan.computers.skill}`),
    ];
    return [
      ...taken.map((text) => ({ text, isFree: false })),
      ...Array(freeSeats).fill({ text: 'free', isFree: true }),
    ];
  }

  private offerInvitations(): void {
    const { call, gathering } = this;
    const { lobby } = call.hub;
    const items = [...call.hub.calls.values()]
      .filter((guest) => lobby.gatherings.mayInvite(gathering, guest))
      .slice(0, MOST_TO_INVITE)
      .map((guest, index) => ({
        key: hotKeyAt(index),
        label: guest.name,
        blurb: activityOf(guest),
        choose: () => {
          call.scenes.back();
          call.overhear(lobby.gatherings.invite(gathering, this.visit, guest));
        },
      }));
    if (items.length === 0) call.complain('There is nobody else to invite just now.');
    else call.scenes.open(new MenuScene(call, { theme: this.theme }, () => ({ title: 'Invite whom?', items })));
  }
}

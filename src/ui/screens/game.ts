import { FrameHistory } from '../../hub/frame-history.ts';
import type { HubCall } from '../../hub/house.ts';
import { type Scene, spokenKeys } from '../../hub/scene.ts';
import { askDoor } from '../../hub/tables/ask-door.ts';
import type { Attendee } from '../../hub/tables/attendance.ts';
import type { Table } from '../../hub/tables/table.ts';
import type { TableTalk } from '../../hub/tables/talk.ts';
import type { Visit } from '../../hub/visit.ts';
import { type Match, seatsOf } from '../../match/match.ts';
import { type Effects, tableOf } from '../../match/step.ts';
import { dailyRankingsOf, rankingOf } from '../../scores/standings.ts';
import type { Area, Canvas, Door, HelpPage, Key, KeyHint, Narration, Reaction, Theme, View } from '../../sdk/index.ts';
import { drawDoor } from '../../sdk/layouts.ts';
import { withinLimit } from '../../sdk/limits.ts';
import { EnterGuard } from '../widgets/enter-guard.ts';
import { MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { scoresScene, tablesScene } from './scores.ts';
import { type DailyResult, dailyResultOf, ShareScene } from './share.ts';

/** A game can end under a caller's fingers, and the Enter that they meant for it must not skip the result. */
export const SURPRISE_MS = 800;
const LONGEST_PAUSE_IN_TYPING = 2000;

/** What Enter does when the game is over. */
export interface Sequel {
  does: string;
  go(finished: GameScene): void;
}

/** A door's game, with the hub's keys round it. */
export class GameScene implements Scene, Attendee {
  readonly theme: Theme;
  readonly help: HelpPage[];
  readonly call: HubCall;
  readonly visit: Visit;
  readonly table: Table;
  readonly isWatching: boolean;
  readonly isWideOnly: boolean;
  /** How many scenes lie under it. */
  readonly depth: number;
  private readonly door: Door;
  /** Null for a watcher. */
  private readonly sequel: Sequel | null;
  /** The one that has the keyboard, of this caller's seats. Null for a watcher. */
  private seat: number | null;
  private narrated: { seen: unknown; ui: unknown } | null = null;
  private scoredIn: string | undefined;
  private dailyResult: DailyResult | null = null;
  private hasToldRank = false;
  private surprisedAt = -Infinity;
  /** When they last added to a line of text that this game interrupted. */
  private typedAt = -Infinity;
  private readonly enterGuard: EnterGuard;
  /** The game time since which the help or a menu has been over it. */
  private coveredAt: number | null = null;
  private drawnAt = 0;
  private frames: FrameHistory | undefined;

  private constructor(call: HubCall, visit: Visit, table: Table, sequel: Sequel | null) {
    const isWatching = sequel === null;
    this.sequel = sequel;
    this.call = call;
    this.visit = visit;
    this.table = table;
    this.isWatching = isWatching;
    this.door = table.door;
    this.isWideOnly = table.door.drawNarrow === undefined;
    this.theme = table.door.theme;
    this.help = table.door.help;
    this.depth = call.scenes.depth;
    this.enterGuard = new EnterGuard(call.hub.clock);
    // A finished game is shown to whoever played it, though they left it or have been merged since.
    const own = table.match.seats.findIndex(({ owner }) => owner === visit.owner);
    this.seat = isWatching ? null : (seatsOf(table.match, visit.owner)[0] ?? (table.isOver ? Math.max(0, own) : null));
    this.passKeyboard();
  }

  static watch(call: HubCall, visit: Visit, table: Table): void {
    GameScene.open(call, visit, table, null);
  }

  static open(call: HubCall, visit: Visit, table: Table, sequel: Sequel | null): GameScene {
    const scene = new GameScene(call, visit, table, sequel);
    const { mode, challenge } = table.match;
    call.scenes.open(scene);
    const playing = challenge ? { mode: null, challenge: challenge.id } : { mode };
    call.moveTo({ door: table.door.id, ...(scene.isWatching ? { mode: null } : playing) });
    if (challenge) call.presenter.dropBanner('outcome');
    table.attend(scene);
    if (table.isPastItsDay)
      call.overhear(`The day of this game, ${table.match.day}, is over. It is now only for practice.`, 'outcome');
    return scene;
  }

  /** Shows a finished game again, on top of the scenes that there are. */
  static showResult(call: HubCall, visit: Visit, finished: Match): void {
    const table = call.hub.lobby.resultOf(finished);
    const sequel = { does: 'Done', go: () => call.scenes.back() };
    if (table) call.scenes.open(new GameScene(call, visit, table, sequel));
    else call.complain('That game has changed since, and its result cannot be shown.');
  }

  closed(): void {
    if (this.dailyResult) this.call.offerCopy(null);
    this.call.presenter.dropBanner('talk');
    this.table.depart(this);
  }

  shown(): void {
    const { door, table, seat, coveredAt } = this;
    this.coveredAt = null;
    this.offerResult();
    if (coveredAt === null || seat === null || table.isOver || !door.uncovered) return;
    const { seen, ui } = this.sight();
    this.react(seat, { ui: askDoor(door, () => door.uncovered?.(seen, ui, coveredAt, table.now)) });
  }

  covered(): void {
    const { door, table, seat } = this;
    this.coveredAt ??= table.now;
    const deadline = table.isOver ? null : askDoor(door, () => door.deadline?.(table.match.state));
    if (deadline?.seat === seat) this.call.complain("Your game's clock is still running.");
  }

  get talk(): TableTalk {
    return this.table.talk;
  }

  get isChatting(): boolean {
    return this.call.chat !== null;
  }

  moved({ scores, result }: Effects, byThem: boolean, synced: Promise<void> | null): void {
    const { visit, table, call } = this;
    if (synced) call.input.waitForDisk(synced);
    const own = scores.filter(({ seat }) => table.match.seats[seat]?.callId === visit.callId);
    for (const score of own) visit.scored(rankingOf(this.door, score.table, table.match.day), score.value);
    this.scoredIn = scores[0]?.table.id ?? this.scoredIn;
    if (result) visit.forgetStandings();
    if (result && !this.isWatching) visit.lastResults.set(this.door.id, table.match);
    if (result && !byThem) this.surprisedAt = call.hub.clock.ticks();
    if (byThem && this.absentToMove)
      call.overhear(`The game now waits for ${this.absentToMove}. Press Esc to leave.`, 'outcome');
    // Nothing is announced before it is on the disk. With no score to wait for, the very next key may ask for it.
    const offer = (): void => call.act(() => this.offerResult());
    if (result && synced) synced.then(offer, () => {});
    else if (result) offer();
    this.passKeyboard();
    call.refresh();
  }

  dismissed(words: string): void {
    const { call } = this;
    call.act(() => {
      if (call.game !== this) return;
      call.scenes.backTo(this.depth);
      call.scenes.open(new NoticeScene(call, this.door.name, words));
    });
  }

  /** For the status line, in place of the board's name. */
  note(): string | null {
    const { table } = this;
    if (this.isWatching) return `Watching ${table.names}`;
    if (this.dailyResult?.rank)
      return `You are ${this.dailyResult.rank}${table.match.day === this.call.hub.today() ? ' today' : ''}`;
    if (this.absentToMove) return this.call.terminal.nameKeys(`${this.absentToMove}'s turn. Esc leaves`);
    const absent = table.isOver || !table.isLive ? undefined : table.owners.find((owner) => !table.attendeeOf(owner));
    return absent ? `Seat held for ${table.nameOf(absent)}` : null;
  }

  /** For the farewell. */
  fateOnLeaving(): string {
    const { table, visit } = this;
    if (this.isWatching || table.isOver || !visit.player) return '';
    if (table.match.isRace) return ' Your race is saved, and its clock runs on.';
    if (!table.isLive) return ' Your game is saved for your next call.';
    if (!this.call.isPlayingLive) return '';
    return ` Your seat is held for ${table.graceLeft(visit.owner)}.`;
  }

  /** The rest of that line may be a password, and is no move. */
  interruptedTyping(): void {
    this.typedAt = this.call.hub.clock.ticks();
  }

  onKey(key: Key): boolean {
    const { door, table, seat } = this;
    if (seat === null) return false;
    if (this.call.hub.clock.ticks() - this.typedAt < LONGEST_PAUSE_IN_TYPING) {
      this.typedAt = key === 'Enter' || key === 'Escape' ? -Infinity : this.call.hub.clock.ticks();
      return true;
    }
    if (this.call.hub.clock.ticks() - this.surprisedAt < SURPRISE_MS && key !== 'Escape') return true;
    if (this.enterGuard.isRepeat(key) && table.isOver) return true;
    if (key === 'Enter' && !table.isOver) this.enterGuard.start();
    const { seen, ui, view } = this.sight();
    view.shownAt = this.shownAt() ?? view.now;
    const reaction = askDoor(door, () => door.onKey(seen, ui, key, view));
    if (reaction) this.react(seat, reaction);
    else if (table.isOver) return this.onKeyAfterGame(key);
    else if (key === 'Escape' && (table.isLive ? this.call.isPlayingLive : !this.visit.player)) this.confirmLeaving();
    else return false;
    return true;
  }

  keys(): KeyHint[] {
    const { door, table } = this;
    const { seen, ui, view } = this.sight();
    // A door in JavaScript may give a digit as a number.
    const asText = ({ key, does, presses }: KeyHint): KeyHint => ({
      key: String(key),
      does: String(does),
      presses: presses?.map(String),
    });
    const own = this.isWatching
      ? []
      : askDoor(door, () => withinLimit('the list of keys', door.keys(seen, ui, view)).map(asText));
    const unclaimed = (hints: KeyHint[]): KeyHint[] => hints.filter((hint) => !own.some(({ key }) => key === hint.key));
    // Here too, since the news of a feat may cover the status line.
    const rank = this.dailyResult?.rank;
    const afterGame = [
      { key: 'Enter', does: this.sequel?.does ?? '' },
      { key: 'S', does: 'Scores' },
      ...(this.dailyResult ? [{ key: 'C', does: rank ? `Share: ${rank}` : 'Share' }] : []),
    ];
    const first = (table.isOver && !this.isWatching ? afterGame : []).map(
      (hint) => own.find(({ key }) => key === hint.key) ?? hint,
    );
    return [...first, ...own.filter((hint) => !first.includes(hint)), ...unclaimed([{ key: 'Esc', does: 'Leave' }])];
  }

  draw(canvas: Canvas, area: Area): void {
    const { seen, ui, view } = this.sight();
    view.area = area;
    this.drawnAt = view.now;
    askDoor(this.door, () => drawDoor(this.door, seen, ui, canvas, view));
  }

  sent(roundTrip: number | null): void {
    if (!this.door.isAimed) return;
    this.frames ??= new FrameHistory();
    this.frames.add({ sentAt: this.call.hub.clock.ticks(), roundTrip, now: this.drawnAt });
  }

  nextFrameIn(): number | null {
    const { door, table, drawnAt } = this;
    if (!door.nextFrameAt) return null;
    const { seen, ui, view } = this.sight();
    // Asked about any later moment, a door could skip a change that has not been drawn.
    const at = askDoor(door, () => door.nextFrameAt?.(seen, ui, drawnAt, view) ?? null);
    return at === null ? null : table.timeUntil(at);
  }

  narrate(afresh: boolean): Narration {
    const { seen, ui, view } = this.sight();
    const previous = afresh ? null : this.narrated;
    const told = askDoor(this.door, () => withinLimit('the narration', this.door.narrate(seen, ui, previous, view)));
    this.narrated = { seen, ui };
    if (this.isWatching) return { lines: told.lines, prompt: 'You are watching. Tab to talk, Esc to leave: ' };
    const rank = this.dailyResult?.rank && (afresh || !this.hasToldRank) ? [`${this.note()}.`] : [];
    this.hasToldRank ||= rank.length > 0;
    if (this.table.isOver)
      return { lines: [...told.lines, ...rank], prompt: spokenKeys(this.keys()).replace(/\.$/, ': ') };
    const keys = [
      ...this.keys(),
      { key: '?', does: 'Help' },
      ...(this.table.isLive || (this.table.isTurnByTurn && this.talk.hasCompany) ? [{ key: 'Tab', does: 'Talk' }] : []),
    ];
    return previous ? told : { ...told, lines: ['', ...told.lines, this.call.terminal.nameKeys(spokenKeys(keys))] };
  }

  /** In a game of turns that must now wait for a later call, whom it waits for. */
  private get absentToMove(): string | null {
    const { table } = this;
    const awaited = table.isTurnByTurn && !this.isWatching ? table.toMove.map((seat) => table.match.seats[seat]) : [];
    return awaited.some((seat) => table.attendeeOf(seat?.owner ?? '')) ? null : (awaited[0]?.name ?? null);
  }

  /** What the door's view functions are given. A watcher is shown the figures of the player. */
  private sight(): { seen: unknown; ui: unknown; view: View } {
    const { door, table, seat } = this;
    const { visit } = (this.isWatching && table.players[0]) || this;
    const seen = table.seenBy(seat);
    const { now } = table;
    return {
      seen,
      ui: this.uiFor(seen),
      view: {
        area: this.call.area,
        now,
        shownAt: now,
        plain: this.call.terminal.kind === 'plain',
        slow: this.call.isSlow,
        config: this.call.hub.configOf(door),
        guest: visit.player === null,
        streak: visit.streak(door, table.match.day),
        leader: (id) => this.call.hub.leaders.of(rankingOf(door, tableOf(door, id), table.match.day)),
        standing: (id) => visit.standing(rankingOf(door, tableOf(door, id), table.match.day)),
      },
    };
  }

  private uiFor(seen: unknown): unknown {
    const { door, table, seat } = this;
    return seat === null ? askDoor(door, () => door.initialUi(seen)) : table.match.uis[seat];
  }

  private shownAt(): number | undefined {
    const { hub, terminal } = this.call;
    if (terminal.kind === 'plain') return undefined;
    return this.frames?.shownAt(hub.clock.ticks(), terminal.roundTrip.milliseconds);
  }

  /** Among friends, the keyboard goes to the next of them who is to move, and otherwise stays where it is. */
  private passKeyboard(): void {
    const { table, seat } = this;
    if (seat === null || table.toMove.includes(seat)) return;
    const awaited = seatsOf(table.match, this.visit.owner).filter((each) => table.toMove.includes(each));
    this.seat = awaited.find((each) => each > seat) ?? awaited[0] ?? seat;
  }

  private react(seat: number, { ui, move }: Reaction<unknown, unknown>): void {
    const { call, table } = this;
    call.after(table.play({ type: 'key', seat, ui, move }), (refusal) => refusal && call.complain(refusal.rejected));
  }

  private offerResult(): void {
    const { call, visit, door, table } = this;
    if (!table.daily || !table.isOver || this.isWatching || call.game !== this) return;
    this.dailyResult = dailyResultOf(call, visit, door, table.match);
    call.offerCopy(this.dailyResult.lines.join('\n'));
  }

  private onKeyAfterGame(key: Key): boolean {
    if (key === 'Enter' || key.toUpperCase() === 'R') this.sequel?.go(this);
    else if (key.toUpperCase() === 'S') this.showScores();
    else if (key.toUpperCase() === 'C' && this.dailyResult)
      this.call.scenes.open(new ShareScene(this.call, this.theme, this.dailyResult.lines));
    else return false;
    return true;
  }

  private showScores(): void {
    const { call, door, table, scoredIn } = this;
    const isRated = table.isLive || table.match.challenge;
    const dailies = dailyRankingsOf(door, table.match.day).map((ranking) => ({ door, ranking }));
    const isPastDay = table.daily && table.match.day !== call.hub.today();
    const first = isRated ? 'rating' : table.daily ? dailies[0]?.ranking.table.id : scoredIn;
    call.scenes.open(isPastDay ? tablesScene(call, dailies) : scoresScene(call, [door], first));
    if (!isRated && !scoredIn && table.match.seats.length > 1)
      call.overhear('That game was a friendly. To be rated, challenge another caller.');
  }

  private confirmLeaving(): void {
    const { call, table, visit } = this;
    const leave = (): void =>
      call.after(table.play({ type: 'leave', owner: visit.owner, why: 'left' }), () => call.scenes.backTo(this.depth));
    call.scenes.open(
      new MenuScene(call, { theme: this.theme }, () => ({
        title: 'Leave this game?',
        intro: table.isLive ? 'The others play on, and you forfeit.' : "A guest's game is not saved.",
        default: table.isLive ? 'N' : 'Y',
        items: [
          { key: 'Y', label: 'Yes, leave it', choose: leave },
          { key: 'N', label: 'No, play on', choose: () => call.scenes.back() },
        ],
      })),
    );
  }
}

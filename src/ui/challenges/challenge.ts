/** One challenge: what can be done with it, and playing it. */

import { noticeOf } from '../../hub/challenges/ending.ts';
import { recapFor } from '../../hub/challenges/recap.ts';
import { headlineOf, roughly } from '../../hub/challenges/wording.ts';
import type { HubCall } from '../../hub/house.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import type { Table } from '../../hub/tables/table.ts';
import type { Visit } from '../../hub/visit.ts';
import { lineOf } from '../../hub/wall.ts';
import type { Challenge, Side } from '../../match/challenge.ts';
import { hasResult, isAwaited, mayWithdraw, otherSide, sideOf } from '../../match/challenge.ts';
import { seatsOf } from '../../match/match.ts';
import { boardLabel } from '../../scores/boards.ts';
import type { Door } from '../../sdk/index.ts';
import { counted } from '../../sdk/index.ts';
import { GameScene } from '../screens/game.ts';
import type { Menu } from '../widgets/menu.ts';
import { MenuScene } from '../widgets/menu.ts';
import { NoticeScene } from '../widgets/notice.ts';
import { confirmBlock } from './blocking.ts';
import { openResult } from './result.ts';

const RACE_RULE =
  'Each of you plays the same game alone, and has one try. Any clock starts when you see it, and runs on if you leave.';

/** A player's dealings with one challenge, on top of the scenes that there were when it was opened. */
export class ChallengeScreens {
  private readonly call: HubCall;
  private readonly visit: Visit;
  private readonly player: Player;
  private readonly id: number;
  private readonly depth: number;

  constructor(call: HubCall, visit: Visit, player: Player, id: number) {
    this.call = call;
    this.visit = visit;
    this.player = player;
    this.id = id;
    this.depth = call.scenes.depth;
  }

  /** With `isDirect`, a game that is under way and waiting for them opens at once. */
  open(isDirect = false): void {
    const { call, player } = this;
    const { hub } = call;
    const challenge = hub.store.challenges.byId(this.id);
    const door = challenge && hub.door(challenge.door);
    const side = challenge ? sideOf(challenge, player.id) : 0;
    if (!challenge || !door || (challenge.players[side] ?? player).id !== player.id)
      this.say('That challenge has gone, or somebody else has taken it up.');
    else if (hasResult(challenge) || (!challenge.ending && challenge.legs[side].result))
      openResult(call, player, door, challenge, ({ id }) => new ChallengeScreens(call, this.visit, player, id).open());
    else if (isDirect && isAwaited(challenge, side) && challenge.legs[side].matchId !== null) this.play();
    else {
      hub.store.notices.remove(player.id, noticeOf(challenge));
      const menu = this.menuFor(challenge, door, side);
      call.scenes.open(new MenuScene(call, { theme: door.theme, help: door.help }, () => menu));
    }
  }

  play(): void {
    this.withTable((table) => {
      const { call, visit } = this;
      const sit = (at: Table): void =>
        void GameScene.open(call, visit, at, { does: 'Result', go: () => this.afterGame() });
      const recap = this.recapAt(table);
      if (recap.length === 0) {
        sit(table);
        return;
      }
      // Reading is not to tire an arm, so they sit down only afterwards.
      if (table.players.length === 0) table.putAway('');
      call.scenes.open(new NoticeScene(call, 'Since your last turn', recap.join('\n'), () => this.withTable(sit)));
    });
  }

  private recapAt(table: Table): string[] {
    const { door, match } = table;
    try {
      return recapFor(door, match, seatsOf(match, this.visit.owner)[0] ?? 0, this.call.hub.configOf(door));
    } catch (error) {
      // Or it would throw on every call, until they had forfeited.
      table.fail(error);
      throw error;
    }
  }

  private withTable(use: (table: Table) => void): void {
    const { call, player, id } = this;
    const { challenges } = call.hub;
    call.after(challenges.openingToAccept(player, id), (opening) => {
      call.scenes.backTo(this.depth);
      const table = challenges.tableFor(player, id, opening);
      if (typeof table === 'string') this.say(table);
      else use(table);
    });
  }

  private afterGame(): void {
    this.call.scenes.backTo(this.depth);
    this.open();
  }

  private menuFor(challenge: Challenge, door: Door, side: Side): Menu {
    const { call, player } = this;
    const { hub } = call;
    const { game, ending, isAccepted, players, legs, dueAt } = challenge;
    const rival = players[otherSide(side)];
    const line = lineOf(hub, player, challenge.id, 'challenge');
    const isInvited = side === 1 && !isAccepted && !ending;
    const hasBegun = legs[side].matchId !== null;
    const turnRule = `You take a turn on each call, with ${counted(hub.settings().tables.turn_days, 'day')} for each. Whoever accepts goes first.`;
    const intro = [
      headlineOf(challenge, side, door.name, hub.clock.now()).text,
      ...(rival && hub.store.players.hasNamesake(rival.id)
        ? [`That is ${rival.name} (${boardLabel(rival.board)}).`]
        : []),
      ...(line ? [`${line.from.name}: "${line.text}"`] : []),
      ...(ending || hasBegun ? [] : ['', game.kind === 'race' ? RACE_RULE : turnRule]),
      ...(isInvited ? [`It is rated, and lapses at no cost in ${roughly(dueAt - hub.clock.now())}.`] : []),
    ];
    const play = { key: 'P', choose: () => this.play() };
    const items = [
      isInvited && { ...play, label: 'Accept and play' },
      !isInvited && isAwaited(challenge, side) && { ...play, label: hasBegun ? 'Play on' : 'Play my side now' },
      !ending && hasBegun && !isAwaited(challenge, side) && { ...play, label: 'Look at the game' },
      { key: 'Q', label: !ending && isAwaited(challenge, side) ? 'Later' : 'Back', choose: () => call.scenes.back() },
      isInvited && players[1] !== null && { key: 'D', label: 'Decline', choose: () => this.turnDown() },
      side === 0 && mayWithdraw(challenge) && { key: 'W', label: 'Withdraw', choose: () => this.turnDown() },
      !ending && hasBegun && { key: 'G', label: 'Give up', choose: () => this.confirmGivingUp() },
      rival !== null &&
        (side === 1 || isAccepted) && {
          key: 'B',
          label: `Block ${rival.name}`,
          choose: () => confirmBlock(call, player, rival, this.depth),
        },
    ];
    return {
      title: `${door.name}: ${game.name}`,
      intro: intro.join('\n'),
      items: items.filter((item) => item !== false),
    };
  }

  private turnDown(): void {
    const refusal = this.call.hub.challenges.turnDown(this.player, this.id);
    this.call.scenes.backTo(this.depth);
    if (refusal) this.say(refusal);
  }

  private confirmGivingUp(): void {
    const { call, visit } = this;
    const giveUp = (table: Table): void =>
      call.after(table.play({ type: 'leave', owner: visit.owner, why: 'left' }), () => this.open());
    const menu = {
      title: 'Give up?',
      intro: 'It ends as if you had left the game, and is rated.',
      default: 'N',
      items: [
        { key: 'Y', label: 'Yes, give up', choose: () => this.withTable(giveUp) },
        { key: 'N', label: 'No', choose: () => call.scenes.back() },
      ],
    };
    call.scenes.open(new MenuScene(call, { theme: HOUSE_THEME }, () => menu));
  }

  private say(words: string): void {
    this.call.scenes.open(new NoticeScene(this.call, 'Challenge', words));
  }
}

import type { Challenge, NamedPlayer, Side } from '../../match/challenge.ts';
import { isAwaited, mayWithdraw, NEW_LEG, sideAtSeat, sideOf, withLeg } from '../../match/challenge.ts';
import type { Match, MatchSeat } from '../../match/match.ts';
import { canOpen, modeOf } from '../../match/match.ts';
import { raceFrom } from '../../match/step.ts';
import { DAY, dayOf } from '../../scores/calendar.ts';
import type { ChallengeGame, Door, GameChoice } from '../../sdk/index.ts';
import type { Services } from '../ports/services.ts';
import { askDoor } from '../tables/ask-door.ts';
import type { Lobby } from '../tables/lobby.ts';
import type { Table } from '../tables/table.ts';
import { ownerFor } from '../visit.ts';
import type { ChallengeChange } from './ending.ts';
import { endWithoutResult, noticeOf } from './ending.ts';
import { MOST_BLOCKED, whyNoMore, whyNotAccept, whyNotThem } from './limits.ts';
import { sidesToMove } from './progress.ts';

export type ChallengeParts = Pick<Services, 'store' | 'clock' | 'settings' | 'doors' | 'log'> & {
  lobby: Pick<Lobby, 'deal' | 'tableOf' | 'openTableOf'>;
};

export interface Offer {
  door: Door;
  game: ChallengeGame;
  /** Null for anybody. */
  opponent: NamedPlayer | null;
}

const GONE = 'That challenge is no longer waiting for you.';

function choiceOf(door: Door, { kind, mode, options }: ChallengeGame): GameChoice {
  const usual = (modeOf(door, { mode })?.options ?? []).map((option) => [option.id, option.default]);
  return { mode, options: { ...Object.fromEntries(usual), ...options }, isRace: kind === 'race' };
}

/** What players do with challenges. Where a method returns text, that is why it could not be done. */
export class Challenges {
  private readonly parts: ChallengeParts;
  private readonly changed: (change: ChallengeChange) => void;

  constructor(parts: ChallengeParts, changed: (change: ChallengeChange) => void) {
    this.parts = parts;
    this.changed = changed;
  }

  refusal(player: NamedPlayer, { door, opponent }: Offer): string | null {
    const { store, clock } = this.parts;
    return whyNoMore(store, player.id, clock.now()) ?? whyNotThem(store, player.id, opponent?.id ?? null, door);
  }

  /** A race is dealt as it is issued, so that both get the same whatever changes in between. Nobody is shown it. */
  async openingFor(player: NamedPlayer, { door, game, opponent }: Offer): Promise<Match | null> {
    if (game.kind !== 'race') return null;
    const rivals = opponent ? [this.seatOf(opponent)] : [];
    return (await this.parts.lobby.deal(door, choiceOf(door, game), [this.seatOf(player)], rivals)).match;
  }

  issue(player: NamedPlayer, offer: Offer, opening: Match | null, line: string): Challenge | string {
    const { store, clock, settings } = this.parts;
    const { door, game, opponent } = offer;
    const refusal = this.refusal(player, offer);
    if (refusal) return refusal;
    if (opening && askDoor(door, () => door.result(opening.state)))
      return `${door.name} has nothing to race over just now. Please tell the sysop.`;
    const now = clock.now();
    const draft: Omit<Challenge, 'id'> = {
      door: door.id,
      game,
      players: [player, opponent],
      legs: [NEW_LEG, NEW_LEG],
      isAccepted: false,
      toMove: [],
      issuedAt: now,
      dueAt: now + settings().tables.answer_days * DAY,
      ending: null,
    };
    return this.commit(() => {
      const challenge = { ...draft, id: store.challenges.add(draft, opening) };
      if (line) store.lines.add({ kind: 'challenge', text: line, at: now }, player.id, challenge.id);
      if (opponent) store.notices.add(opponent.id, noticeOf(challenge), now);
      return { challenge, told: [1] };
    });
  }

  /** The opening of a game of turns that this player is about to accept. Otherwise null. */
  async openingToAccept(player: NamedPlayer, id: number): Promise<Match | null> {
    const { challenge, door, side } = this.find(player, id) ?? {};
    if (!challenge || !door || challenge.game.kind !== 'turns' || challenge.isAccepted || side !== 1) return null;
    const seats = [player, challenge.players[0]].map((each) => this.seatOf(each));
    return (await this.parts.lobby.deal(door, choiceOf(door, challenge.game), seats)).match;
  }

  /** Accepts it, begins their race or reopens the saved game, whichever is next. */
  tableFor(player: NamedPlayer, id: number, opening: Match | null): Table | string {
    const found = this.find(player, id);
    if (!found) return GONE;
    const { door, side } = found;
    let { challenge } = found;
    if (challenge.legs[side].matchId === null) {
      const refusal = side === 1 && whyNotAccept(this.parts.store, player.id, challenge);
      const match = challenge.game.kind === 'race' ? this.raceOf(player, door, challenge) : opening;
      if (refusal || !match) return refusal || GONE;
      challenge = this.commit(() => this.begin(player, door, found.challenge, match));
    }
    const { matchId } = challenge.legs[side];
    const isKept = matchId !== null && this.parts.store.matches.has(matchId);
    return (
      this.tableOf(challenge, side) ?? (isKept ? `${door.name} has changed, and cannot open that game just now.` : GONE)
    );
  }

  /** Null if that side has no match in progress that its door can open. */
  tableOf({ legs, players, game }: Challenge, side: Side): Table | null {
    const { matchId } = legs[side];
    const seated = game.kind === 'race' ? [players[side]] : [0, 1].map((seat) => players[sideAtSeat(seat)]);
    return matchId === null
      ? null
      : this.parts.lobby.tableOf(
          matchId,
          seated.flatMap((player) => (player ? this.seatOf(player) : [])),
        );
  }

  /** Declines one that they were sent, or withdraws their own. */
  turnDown(player: NamedPlayer, id: number): string | null {
    const { store, clock } = this.parts;
    const { challenge, side } = this.find(player, id) ?? {};
    if (!challenge?.players[side ?? 0] || challenge.isAccepted) return 'It is too late for that.';
    if (side === 0 && !mayWithdraw(challenge)) return 'You have seen the game, so the challenge stands.';
    this.commit(() => endWithoutResult(store, challenge, side === 0 ? 'withdrawn' : 'declined', clock.now()));
    return null;
  }

  /** Games that have begun go on, so that a block is no way out of a lost one. */
  block(player: NamedPlayer, other: NamedPlayer): string | null {
    const { store } = this.parts;
    if (store.blocks.of(player.id).length >= MOST_BLOCKED)
      return `You have blocked ${MOST_BLOCKED} players. Please unblock one first.`;
    store.blocks.set(player.id, other.id, true);
    for (const { id, players, isAccepted } of store.challenges.of(player.id))
      if (players[0].id === other.id && !isAccepted) this.turnDown(player, id);
    return null;
  }

  commit(change: () => ChallengeChange): Challenge {
    const done = this.parts.store.transaction(change);
    this.changed(done);
    return done.challenge;
  }

  /** One in progress that is theirs, or that they could take up. */
  private find(player: NamedPlayer, id: number): { challenge: Challenge; door: Door; side: Side } | null {
    const challenge = this.parts.store.challenges.byId(id);
    const door = this.parts.doors.find((each) => each.id === challenge?.door);
    if (!challenge || challenge.ending || !door || !modeOf(door, challenge.game)) return null;
    const side = sideOf(challenge, player.id);
    return (challenge.players[side] ?? player).id === player.id ? { challenge, door, side } : null;
  }

  private raceOf(player: NamedPlayer, door: Door, { id }: Challenge): Match | null {
    const { opening, finished } = this.parts.store.challenges.dealOf(id);
    if (!opening || !canOpen(door, opening)) return null;
    return askDoor(door, () => raceFrom(door, opening, this.seatOf(player), finished));
  }

  private begin(player: NamedPlayer, door: Door, before: Challenge, opening: Match): ChallengeChange {
    const { store, clock, settings } = this.parts;
    const now = clock.now();
    const side = sideOf(before, player.id);
    const day = dayOf(now, settings().board.time_zone);
    const matchId = store.matches.save(
      { ...opening, day, startedAt: now, challenge: { id: before.id, side } },
      now,
      null,
    );
    const turnEnds = now + settings().tables.turn_days * DAY;
    let challenge = withLeg(before, side, { matchId });
    if (side === 1) {
      challenge = {
        ...challenge,
        players: [before.players[0], player],
        isAccepted: true,
        dueAt: Math.max(before.dueAt, turnEnds),
      };
      store.notices.remove(player.id, noticeOf(challenge));
    }
    if (!opening.isRace)
      challenge = { ...withLeg(challenge, 0, { matchId }), toMove: sidesToMove(door, opening), dueAt: turnEnds };
    store.challenges.save(challenge);
    return { challenge, told: side === 1 && isAwaited(challenge, 0) ? [0] : [] };
  }

  private seatOf({ id, name }: NamedPlayer): MatchSeat {
    const callId = this.parts.store.calls.latestOf(id);
    return { kind: 'caller', name, owner: ownerFor(id), playerId: id, callId, skill: 0, hasLeft: false };
  }
}

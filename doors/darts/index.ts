import type { Door } from '../../src/sdk/index.ts';
import { initialUi, type Ui, uncovered } from './aim.ts';
import { bot } from './bot.ts';
import { draw, nextFrameAt } from './draw.ts';
import { drawCompact } from './draw-compact.ts';
import { FEATS } from './feats.ts';
import { type Move, ofSeat, type Seen, type State } from './game.ts';
import { HELP } from './help.ts';
import { keys, onKey } from './input.ts';
import { isRegularToThrow, LADDER_TABLE, regularsMove } from './ladder.ts';
import { CHALLENGES, MODES } from './modes.ts';
import { narrate } from './narrate.ts';
import { isScratched } from './njm.ts';
import { THEME } from './palette.ts';
import { deadline, raceAgainst, raceResult, recordedDart } from './race.ts';
import { SCORE_TABLES } from './records.ts';
import { apply, leave, result, setup } from './rules.ts';
import { share } from './share.ts';
import { mergeMemories, statistics } from './statistics.ts';
import { DAILY_TABLE } from './targets.ts';

const darts: Door<State, Move, Seen, Ui> = {
  id: 'darts',
  name: 'Darts',
  blurb: 'A real board and a shaky hand',
  theme: THEME,
  help: HELP,
  modes: MODES,
  challenges: CHALLENGES,
  scoreTables: [...SCORE_TABLES, LADDER_TABLE, DAILY_TABLE],
  feats: FEATS,
  statistics,
  mergeMemories,
  isAimed: true,
  version: 1,
  setup,
  apply,
  leave,
  result,
  share,
  raceResult,
  raceAgainst,
  deadline: (state) => deadline(state) ?? regularsMove(state),
  seenBy: (state, seat) => ({ seat, ...state }),
  rename: (state, seat, name) => ({
    ...state,
    players: state.players.map((player, index) => (index === seat ? { ...player, name } : player)),
  }),
  toMove: (state) => (state.winners || recordedDart(state) || isRegularToThrow(state) ? [] : [state.turn]),
  whyOut: ({ game, players }, seat) =>
    ofSeat(players, seat).hasConceded || (game.kind === 'njm' && isScratched(ofSeat(game.lives, seat)))
      ? 'beaten'
      : null,
  bot,
  initialUi,
  onKey,
  uncovered,
  keys,
  draw,
  drawNarrow: drawCompact,
  nextFrameAt,
  narrate,
};

export default darts;

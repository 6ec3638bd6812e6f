import type { Door } from '../../src/sdk/index.ts';
import { draw, nextFrameAt } from './draw.ts';
import { FEATS } from './feats.ts';
import type { Move, Seen, State } from './game.ts';
import { HELP } from './help.ts';
import { keys, onKey } from './input.ts';
import { CHALLENGES, MODES, SETTINGS } from './modes.ts';
import { narrate } from './narrate.ts';
import { THEME } from './palette.ts';
import { mergeMemories, statistics } from './record.ts';
import { apply, leave, putAway, result, setup } from './rules.ts';
import { raceResult, SCORE_TABLES } from './scoring.ts';
import { reveal, seenBy } from './secrets.ts';
import { share } from './share.ts';
import { deadline } from './timing.ts';
import { toMove } from './turns.ts';
import { initialUi, type Ui } from './ui.ts';

const trivia: Door<State, Move, Seen, Ui> = {
  id: 'trivia',
  name: 'Trivia',
  blurb: 'Quiz games for one to nine players',
  theme: THEME,
  help: HELP,
  modes: MODES,
  challenges: CHALLENGES,
  scoreTables: SCORE_TABLES,
  feats: FEATS,
  settings: SETTINGS,
  statistics,
  mergeMemories,
  version: 1,
  setup,
  apply,
  leave,
  putAway,
  reveal,
  share,
  result,
  raceResult,
  seenBy,
  rename: (state, seat, name) => ({
    ...state,
    players: state.players.map((player, index) => (index === seat ? { ...player, name } : player)),
  }),
  toMove,
  whyOut: ({ players }, seat) => (players[seat]?.status === 'out' ? 'beaten' : null),
  deadline,
  initialUi,
  onKey,
  keys,
  draw,
  drawNarrow: draw,
  nextFrameAt,
  narrate,
};

export default trivia;

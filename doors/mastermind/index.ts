import type { Door } from '../../src/sdk/index.ts';
import { bot } from './bot.ts';
import { nextFrameAt } from './clock.ts';
import { draw } from './draw.ts';
import { FEATS } from './feats.ts';
import type { Move, Seen, State } from './game.ts';
import { HELP } from './help.ts';
import { keys } from './hints.ts';
import { initialUi, onKey, type Ui } from './input.ts';
import { CHALLENGES, MODES } from './modes.ts';
import { narrate } from './narrate.ts';
import { THEME } from './palette.ts';
import { mergeMemories, statistics } from './record.ts';
import { apply, deadline, leave, result, setup } from './rules.ts';
import { raceResult, SCORE_TABLES } from './scoring.ts';
import { reveal, seenBy } from './secrets.ts';
import { SETTINGS, settingsFault } from './settings.ts';
import { share } from './share.ts';
import { toMove, whyOut } from './turns.ts';

const mastermind: Door<State, Move, Seen, Ui> = {
  id: 'mastermind',
  name: 'Mastermind',
  blurb: 'Crack the hidden code, alone or in a race',
  theme: THEME,
  help: HELP,
  modes: MODES,
  challenges: CHALLENGES,
  scoreTables: SCORE_TABLES,
  feats: FEATS,
  settings: SETTINGS,
  settingsFault,
  statistics,
  mergeMemories,
  version: 1,
  setup,
  apply,
  leave,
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
  whyOut,
  bot,
  deadline,
  initialUi,
  onKey,
  keys,
  draw,
  drawNarrow: draw,
  nextFrameAt,
  narrate,
};

export default mastermind;

import type { Door, ModeOption, ScoreTable } from '../../src/sdk/index.ts';
import { draw } from './draw.ts';
import { drawNarrow } from './draw-narrow.ts';
import { nextFrameAt } from './figures.ts';
import type { Move, Seen, State } from './game.ts';
import { HELP } from './help.ts';
import { initialUi, onKey, type Ui } from './input.ts';
import { keys } from './keys.ts';
import { narrate } from './narrate.ts';
import { THEME } from './palette.ts';
import { FEATS, mergeMemories, statistics } from './record.ts';
import { apply, leave, result, reveal, seenBy, setup } from './rules.ts';
import { raceResult } from './scoring.ts';
import { share } from './share.ts';

const DIFFICULTY: ModeOption = {
  id: 'difficulty',
  name: 'Difficulty',
  default: 'easy',
  choices: [
    { id: 'easy', name: 'Easy', blurb: 'One column at a time gives each letter' },
    { id: 'normal', name: 'Normal', blurb: 'Put clues together to narrow letters down' },
    { id: 'hard', name: 'Hard', blurb: 'Try a digit and see where it fails' },
  ],
};

function runTables(modeId: string, modeName: string): ScoreTable[] {
  return DIFFICULTY.choices.map(({ id }) => ({
    id: `${modeId}-${id}`,
    name: `${modeName}, ${id}`,
    keep: 'bestRun',
    better: 'higher',
    unit: 'points',
    doubtful: 50_000,
  }));
}

const wordMath: Door<State, Move, Seen, Ui> = {
  id: 'wordmath',
  name: 'WordMath',
  blurb: 'Crack a long division written in letters',
  theme: THEME,
  help: HELP,
  modes: [
    { id: 'classic', name: 'Classic', blurb: 'Random letters, 500 points a puzzle', options: [DIFFICULTY] },
    { id: 'word', name: 'Word mode', blurb: 'The key spells a word: guess it for 250 more', options: [DIFFICULTY] },
    { id: 'daily', name: 'Daily puzzle', blurb: 'One try, the same for all, against the clock', daily: true },
  ],
  challenges: DIFFICULTY.choices.map(({ id, name }) => ({
    kind: 'race',
    name: `${name} puzzle`,
    mode: 'classic',
    options: { difficulty: id },
  })),
  scoreTables: [
    ...runTables('classic', 'Classic'),
    ...runTables('word', 'Word mode'),
    { id: 'daily', name: 'Daily puzzle', keep: 'best', better: 'lower', unit: 'time', daily: true, doubtful: 45_000 },
  ],
  feats: FEATS,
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
  initialUi,
  onKey,
  keys,
  draw,
  drawNarrow,
  nextFrameAt,
  narrate,
};

export default wordMath;

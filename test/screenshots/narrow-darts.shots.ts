import { test } from 'vitest';
import { HELP } from '../../doors/darts/help.ts';
import darts from '../../doors/darts/index.ts';
import { FrameWriter } from '../../src/screen/frame-writer.ts';
import { Canvas, DOOR_AREA } from '../../src/sdk/index.ts';
import { awaitYellow, runUntil } from '../doors/darts/read-screen.ts';
import { narrowArea, SCENES } from '../doors/darts/scenes.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot, shootFile } from './camera.ts';
import { BOARD } from './scenery.ts';

const LOOKS = {
  '21': { area: narrowArea(21) },
  '22': { area: narrowArea(22) },
  '27': { area: narrowArea(27) },
  '37': { area: narrowArea(37) },
  slow: { area: narrowArea(21), slow: true },
  'slow-wide': { area: DOOR_AREA, slow: true },
};

test.for(Object.entries(LOOKS))('Darts, every screen: %s', ([name, look]) => {
  const { width, height } = look.area;
  for (const [scene, [play]] of Object.entries(SCENES)) {
    const oche = play(look);
    const canvas = oche.engine.draw(oche.state.ladder ? 0 : oche.state.turn, new Canvas(width + 1, height + 1));
    // The picture would end at the last row that is not blank.
    canvas.text(0, height, '-');
    shootFile(`narrow-darts-${name}-${scene}`, new FrameWriter('cp437').write(canvas), width + 1);
  }
});

test('Darts: a call in 40 columns', async () => {
  const { narrow, clock } = testHub({ config: BOARD, doors: [darts] });
  const caller = narrow('Sampler', { door: 'darts' }, 33);
  await shoot('narrow-darts-title', caller, '', 'Records');
  await shoot('narrow-darts-set-up', caller, '\r', 'Players');
  caller.type('\r');
  for (const target of ['T20', 'T20', 'T19', 'T20']) {
    await runUntil(caller, clock, /Aim T/);
    caller.type(target);
    await awaitYellow(caller, clock);
    caller.type(' ');
    await clock.advance(1);
  }
  await clock.advance(2000);
  await awaitYellow(caller, clock);
  await shoot('narrow-darts', caller, '', 'Checkout');
});

test('Darts: the help in 40 columns', async () => {
  const caller = testHub({ config: BOARD, doors: [darts] }).narrow('Sampler', { door: 'darts' }, 40);
  caller.type('h');
  for (const [page, { title }] of HELP.entries())
    await shoot(`narrow-darts-help-${page + 1}`, caller, page > 0 ? '\r' : '', title.slice(0, 15));
});

import { test } from 'vitest';
import { FrameWriter } from '../../src/screen/frame-writer.ts';
import { Canvas, DOOR_AREA } from '../../src/sdk/index.ts';
import { narrowArea, SCENES } from '../doors/darts/scenes.ts';
import { shootFile } from './camera.ts';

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
    canvas.text(0, height, '-');
    shootFile(`narrow-darts-${name}-${scene}`, new FrameWriter('cp437').write(canvas), width + 1);
  }
});

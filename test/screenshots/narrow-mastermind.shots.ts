import { test, vi } from 'vitest';
import mastermind from '../../doors/mastermind/index.ts';
import { SECOND } from '../../src/hub/ports/clock.ts';
import { FrameWriter } from '../../src/screen/frame-writer.ts';
import { Canvas, DOOR_AREA, NARROW_AREA } from '../../src/sdk/index.ts';
import { POSITIONS } from '../doors/mastermind/positions.ts';
import { nextGuess } from '../doors/mastermind/read-screen.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot, shootFile } from './camera.ts';
import { BOARD } from './scenery.ts';

async function guess(caller: Terminal, keys: string) {
  const marked = (await caller.text()).match(/^║ +\d.*[X•-] +║/gm)?.length ?? 0;
  caller.type(`${keys}\r`);
  await caller.sees(new RegExp(`║ +${marked + 1} .*[X•-] +║|The code was`));
}

test.each([24, 31])('Mastermind in 40 columns and %i rows', async (rows) => {
  const { narrow, clock } = testHub({ doors: [mastermind], config: BOARD });
  const name = (screen: string) => `mastermind-narrow-${screen}${rows > 24 ? '-tall' : ''}`;
  const caller = narrow('Sampler', { door: 'mastermind' }, rows);
  await shoot(name('title'), caller, '', 'Turn the tables');
  caller.type('h');
  await caller.sees('The idea');
  for (let page = 1; rows === 24 && (await caller.text()).includes('Next page'); page++) {
    const before = await caller.text();
    await shoot(name(`help-${page}`), caller, '', 'Next page');
    caller.press('Enter');
    await vi.waitUntil(async () => (await caller.text()) !== before);
  }
  await shoot(name('help'), caller, '', 'Help');
  caller.type('q\r3333\r');
  await caller.sees('first guess');
  for (const keys of ['1122', '3345', '6251', '4613']) await guess(caller, keys);
  await clock.advance(47 * SECOND);
  await shoot(name('game'), caller, '52', /5 +▐ 5 ▌▐ 2 ▌/);
  caller.press('Backspace', 'Backspace');
  while (!(await caller.text()).includes('The code was')) await guess(caller, nextGuess(await caller.lines()));
  await shoot(name('winner'), caller, '', 'You cracked');
  await shoot(name('review'), caller, ' ', 'cracked!');
});

const LOOKS = {
  short: { area: NARROW_AREA, slow: false },
  tall: { area: { ...NARROW_AREA, height: 30 }, slow: false },
  slow: { area: NARROW_AREA, slow: true },
  'slow-wide': { area: DOOR_AREA, slow: true },
};

test.each(Object.entries(POSITIONS))('Mastermind: %s', async (name, reach) => {
  const chair = reach();
  for (const [look, { area, slow }] of Object.entries(LOOKS)) {
    const size = { columns: area.width + 1, rows: area.height };
    const { emulator } = new Terminal('utf8', size);
    const canvas = chair.resize(area, slow).engine.draw(chair.seen.seat, new Canvas(size.columns, size.rows));
    await emulator.write(new FrameWriter('utf8').write(canvas));
    shootFile(`mastermind-${look}-${name}`, emulator.toAns(), size.columns);
  }
});

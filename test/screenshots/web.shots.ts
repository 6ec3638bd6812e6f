import { test } from 'vitest';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { solveFromScreen } from '../doors/wordmath/read-screen.ts';
import { browse, PHONE, SIDEWAYS, sendForm } from '../support/browser.ts';
import { lacks } from '../support/installation.ts';
import { openHouse } from '../support/open-house.ts';
import { keepPicture, shoot } from './camera.ts';
import { BOARD, withScores } from './scenery.ts';

const UPRIGHT = { ...PHONE, deviceScaleFactor: 2 };
const SIZES = { desktop: {}, phone: UPRIGHT, 'phone-wide': { ...UPRIGHT, viewport: SIDEWAYS } };
const GAMES = { wordmath: '1\r\r', mastermind: '2\r\r', darts: '3\r\r', trivia: '4\r\r\r' };

test.skipIf(lacks('chromium')).for(Object.entries(SIZES))('the web on a %s', async ([size, options]) => {
  const house = await openHouse({ config: BOARD, doors: BUILT_IN_DOORS });
  await withScores(house);
  house.hub.store.boards.add({ tag: 'FAR', secretHash: '', addresses: [] });
  await shoot('league', house.fromBbs('Reader'), 's2', 'board against board');
  const { page, sees, type } = await browse(`http://127.0.0.1:${house.web}/`, options);
  const snap = async (name: string) => keepPicture(`web-${size}-${name}`, await page.screenshot());
  await sees('New caller');
  await snap('welcome');
  await sendForm(page, 'Surfer');
  await page.getByText('Nobody has that handle').waitFor();
  await snap('log-in');
  await page.getByRole('button', { name: 'New here?' }).click();
  await snap('sign-up');
  await page.getByRole('button', { name: 'Cancel' }).click();
  await type('nSurfer');
  await sees('Surfer');
  await snap('typing');
  await type('\rmade-up-secret\rmade-up-secret\r');
  await sees('Main menu');
  await snap('menu');
  const call = () => [...house.hub.calls.values()].find(({ name }) => name === 'Surfer');
  const toMainMenu = () => {
    call().act(() => call().scenes.backTo(1));
    return sees('Main menu');
  };
  await type('a');
  await sees('Your account');
  await snap('account');
  for (const [game, keys] of Object.entries(GAMES)) {
    await toMainMenu();
    await type(keys);
    await sees(/Esc Leave/);
    await snap(game);
  }
  await toMainMenu();
  await type('13y');
  await sees('Esc Leave');
  await type([...solveFromScreen(call().game.narrate(true).lines)].flat().join(''));
  await page.getByRole('button', { name: 'Copy result' }).waitFor();
  await sees('S Scores');
  await snap('result');
  await page.getByRole('button', { name: 'Plain text' }).click();
  await page.getByRole('log').getByText('Keys:').last().waitFor();
  await snap('plain');
  await page.goto(`http://127.0.0.1:${house.web}/scores/wordmath`);
  await snap('scores');
  for (const name of ['championship', 'wall']) {
    await page.goto(`http://127.0.0.1:${house.web}/${name}`);
    await snap(name);
  }
});

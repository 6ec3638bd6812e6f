import { test } from 'vitest';
import { BUILT_IN_DOORS } from '../../src/server/doors.ts';
import { Terminal } from '../support/terminal.ts';
import { testHub } from '../support/test-hub.ts';
import { shoot } from './camera.ts';
import { BOARD } from './scenery.ts';

const PASSWORD = 'made-up-secret\r';

test.each([80, 40])('accounts and links in %i columns', async (columns) => {
  const { fromBbs, direct, hub } = testHub({ config: BOARD, doors: BUILT_IN_DOORS });
  const size = { columns, rows: 24 };
  const terminal = { kind: 'utf8', probe: 'never', size };
  const name = (screen: string) => `${columns < 80 ? 'narrow-' : ''}account${screen}`;
  const provedKey = { type: 'ED25519', fingerprint: 'SHA256:madeUpFingerprint0123456789' };
  const dial = (caller = {}) => direct(new Terminal('utf8', size), { terminal, ...caller });
  const codeOf = (user: string) => hub.links.newCode(fromBbs(user).call.visit.player);

  // The manual's picture must not change with every run.
  const { newCode } = hub.links;
  hub.links.newCode = () => 'K7PM-3XQA';
  const onBbs = fromBbs('Sampler', { terminal }, new Terminal('utf8', size));
  await shoot(name('-on-bbs'), onBbs, '\ta', 'Your account');
  await shoot(name('-code'), onBbs, 'l', 'Your code is');
  hub.links.newCode = newCode;

  const caller = dial({ provedKey });
  await shoot(name('-welcome'), caller, '', 'Link code');
  await shoot(name('-wrong-code'), caller, 'kAAAA\r', 'That code is wrong');
  await shoot(name('-new-or-old'), caller, `${codeOf('Sampler')}\r`, 'Pick a password now');
  await shoot(name('-key-offer'), caller, `n${PASSWORD}${PASSWORD}`, 'Link your SSH key?');
  await shoot(name('-main-menu'), caller, 'y', 'sign you in');
  hub.credentials.addBrowser(caller.call.visit.player, 'Firefox on Android');
  await shoot(name(''), caller, 'a', 'Your account');
  await shoot(name('-keys'), caller, 'k', 'Firefox');

  const guest = dial();
  await shoot(name('-guest-daily'), guest, 'g13', 'Sign up now');
  guest.type(`yTest Pilot\r${PASSWORD}${PASSWORD}`);
  await shoot(name('-merge'), guest, `n\tal${codeOf('Demo Dan')}\r`, 'Merge the two?');
  await shoot(name('-forgotten'), dial(), 'lTest Pilot\rwrong-guess\r\r', 'Page the sysop');
});

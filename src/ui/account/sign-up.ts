/** Signing up, at the welcome or as a guest in the middle of a call. */

import { grantTime } from '../../hub/allowance.ts';
import type { HubCall } from '../../hub/house.ts';
import type { Player } from '../../hub/ports/store.ts';
import { HOUSE_THEME, type Scene } from '../../hub/scene.ts';
import type { Visit } from '../../hub/visit.ts';
import { MenuScene } from '../widgets/menu.ts';
import { AccountQuestion, ask, askNewPassword, strangerOn, whenAdmitted } from './ask.ts';
import { offerToLinkKey } from './keys.ts';

const TITLE = 'New caller';

const offers = new WeakSet<Scene>();
/** What a guest was last asked to sign up for. The page's form may finish what the terminal began. */
const wanted = new WeakMap<HubCall, (() => void) | undefined>();

const isSigningUp = (scene: Scene): boolean => scene instanceof AccountQuestion || offers.has(scene);

export function passwordForNewHandle(call: HubCall, handle: string, then: (player: Player) => void): Scene {
  return askNewPassword(call, { title: TITLE, intro: '' }, (password) =>
    whenAdmitted(call, call.hub.accounts.signUp(handle, password, strangerOn(call)), then),
  );
}

export function signUpScene(call: HubCall, then: (player: Player) => void): Scene {
  const intro = 'Pick a handle: the name that other callers will see.';
  return ask(
    call,
    { title: TITLE, intro },
    'Handle',
    (handle) => call.hub.accounts.signUpFault(handle) ?? passwordForNewHandle(call, handle, then),
  );
}

/** The guest keeps their node, their screen and their seats, and what they score from now on is kept. */
function promoteGuest(call: HubCall, visit: Visit, player: Player): void {
  const { hub } = call;
  const { owner, name } = visit;
  visit.become(player);
  hub.callsByPlayer.set(player.id, call);
  if (call.terminal.chosen) call.chooseTerminal(call.terminal.chosen);
  if (call.isSlow) call.chooseSlow(true);
  grantTime(call, player);
  hub.log.info(`Node ${call.node}: ${name} has signed up as ${player.name}`);
  for (const table of hub.lobby.tables)
    if (table.match.seats.some((seat) => seat.owner === owner)) call.after(table.adopt(owner, visit), () => {});
  call.changed();
  call.overhear(`Welcome, ${player.name}. Your scores are kept from now on.`, 'outcome');
}

/** Closes whatever was asking the guest to sign up, and goes on with what needed a handle. */
export function finishGuestSignUp(call: HubCall, visit: Visit, player: Player): void {
  const { scenes } = call;
  const then = scenes.find(isSigningUp) && wanted.get(call);
  promoteGuest(call, visit, player);
  while (scenes.find(isSigningUp)) scenes.closeTo(scenes.depth - 1);
  scenes.backTo(scenes.depth);
  then?.();
  offerToLinkKey(call, player);
}

/** `then` goes on with whatever needed a handle. */
export function guestSignUpScene(call: HubCall, visit: Visit, then?: () => void): Scene {
  wanted.set(call, then);
  return signUpScene(call, (player) => finishGuestSignUp(call, visit, player));
}

/** For a guest who has come to something that needs a handle. */
export function offerSignUp(call: HubCall, visit: Visit, title: string, why: string, then?: () => void): void {
  const { scenes } = call;
  const signUp = (): void => scenes.replace(guestSignUpScene(call, visit, then));
  const offer = new MenuScene(call, { theme: HOUSE_THEME }, () => ({
    title,
    intro: why,
    items: [
      { key: 'Y', label: 'Sign up now', blurb: 'It takes a handle and a password', choose: signUp },
      { key: 'N', label: 'Not now', choose: () => scenes.back() },
    ],
  }));
  offers.add(offer);
  wanted.set(call, then);
  scenes.open(offer);
}

import type { HubCall } from '../../hub/house.ts';
import { HOUSE_THEME } from '../../hub/scene.ts';
import { askToLogIn, askToSignUp, linkScene } from '../account/log-in.ts';
import { admit } from '../admission.ts';
import { openTitledMenu } from '../widgets/splash.ts';
import { confirmGoodbye } from './house-menu.ts';
import { terminalMenu } from './terminal-menu.ts';

/** A direct caller's first screen. */
export function openWelcome(call: HubCall): void {
  const options = {
    theme: HOUSE_THEME,
    heading: call.names.board,
    art: { name: 'welcome', rows: 12 },
    onEscape: () => confirmGoodbye(call),
  };
  const guest = { key: 'G', label: 'Guest', blurb: 'Play now; scores are not kept', choose: () => admit(call, null) };
  const link = {
    key: 'K',
    label: 'Link code',
    blurb: 'You play here through a BBS',
    choose: () => call.scenes.open(linkScene(call)),
  };
  openTitledMenu(call, options, () => ({
    title: `Welcome to ${call.names.board}`,
    items: [
      { key: 'L', label: 'Log in', blurb: 'You have called before', choose: () => askToLogIn(call) },
      { key: 'N', label: 'New caller', blurb: 'Pick a handle and a password', choose: () => askToSignUp(call) },
      ...(call.hub.settings().time.guest_minutes > 0 ? [guest] : []),
      ...(call.hub.links.areOn ? [link] : []),
      {
        key: 'T',
        label: 'Terminal',
        blurb: 'Character set, or plain text for screen readers',
        choose: () => call.scenes.open(terminalMenu(call)),
      },
      { key: 'Q', label: 'Goodbye', blurb: 'Hang up', choose: () => call.end('goodbye') },
    ],
  }));
}

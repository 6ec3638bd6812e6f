import type { Screens } from '../hub/call.ts';
import type { HubCall } from '../hub/house.ts';
import { takeForm } from './account/log-in.ts';
import { receive } from './reception.ts';
import { apologise } from './screens/door-fault.ts';
import { HOUSE_HELP } from './screens/help.ts';
import { toggleHouseMenu } from './screens/house-menu.ts';
import { helpScene } from './widgets/book.ts';

export const SCREENS: Screens<HubCall> = {
  greet: receive,
  takeForm,
  toggleHouseMenu,
  apologise,
  showHelp: (call, { theme, help = [] }) => call.scenes.open(helpScene(call, theme, [...help, HOUSE_HELP])),
};
